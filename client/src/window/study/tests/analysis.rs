//! Analysis that is kept, proofs, defences and the queue.

use super::*;

const NAKAMURA: &str = "Renju\nh8 h9 j7 i9 h6 h7 i6 i7 j6 k6 h5 i5 h4 g4 h2 h3";

#[test]
fn a_win_by_quiet_threats_is_proved_into_the_record_and_known_after_a_restart() {
    let mut driver = replaying(NAKAMURA);
    driver.press(Key::S);
    driver.wait_for("Black wins in 6");
    driver.assert_tidy();
    driver.click("Prove");
    driver.wait_for("The proof is in the record");
    driver.press(Key::ArrowRight);
    driver.press(Key::J);
    driver.wait_for("Black threatens a win in");
    driver.click("White’s");
    driver.wait_for("Places with unanswered defences: 0");

    let mut driver = driver.restart();
    driver.go(Go::Paste("(;RU[Renju];B[hh];W[hg];B[ji];W[ig];B[hj];W[hi];B[ij];W[ii];B[jj];W[kj];B[hk];W[ik];B[hl];W[gl];B[hn](;W[hm])(;W[aa]))".into(), None));
    driver.wait_for("A h3 L6");
}

#[test]
fn the_details_set_the_opening_rule_and_analysis_then_ranks_ten_fifth_moves() {
    let mut driver = replaying("Renju\nh8 h9 h6 g8");
    driver.press(Key::I);
    driver.assert_tidy();
    driver.click("Taraguchi-10");
    driver.click("Save");
    driver.press(Key::A);
    driver.wait_for("the first 10 can be proposed together");
    let lines = |driver: &Driver| driver.texts().iter().filter(|text| text.contains("%. ")).count();
    driver.wait_until("ten lines", |driver| lines(driver) == 10);
    driver.click("Analysis options");
    driver.click("Even pair");
    driver.wait_for("The most even moves");
}

#[test]
fn the_queue_is_paused_and_a_job_removed() {
    let mut driver = replaying("Renju\nh8 i9");
    driver.press(Key::U);
    driver.click("Add all");
    driver.wait_for("Positions: 0 of 3");
    driver.assert_tidy();
    driver.click("Pause");
    driver.wait_for("Go on");
    driver.click("Remove from the queue");
    driver.wait_for("Nothing is waiting");
}
