//! Two at one screen, and against the computer.

use super::driver::Driver;

#[test]
fn two_players_play_to_a_win() {
    let mut window = Driver::new();
    window.click("Two players");
    window.click("Start game");
    window.wait_for("Black to move");
    for (number, point) in (1..).zip("h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ')) {
        window.click_point(point);
        window.wait_for(&format!("Move {number}:"));
    }
    window.wait_for("Black wins");
    assert!(window.shows("Score 1–0"));
}
