//! `gomoku analyse` and `gomoku prove`.

use crate::program::Home;

const NAKAMURA: &str = "H8H9J7I9H6H7I6I7J6K6H5I5H4G4H2H3";

#[test]
fn analysis_is_kept_for_the_next_run_and_for_the_mirror_image() {
    let home = Home::new();
    let kept = |moves| home.run(&format!("analyse {moves} --rule renju --seconds 0"), "").lines;
    assert!(kept("h8 i9 j7").is_empty());
    let found = home.run("analyse h8 i9 j7 --rule renju --seconds 0.1", "").lines;
    assert_eq!((found.len(), &kept("h8 i9 j7")), (5, &found));
    let values = |lines: &[String]| -> Vec<_> {
        lines.iter().map(|line| line.split(' ').nth(1).map(str::to_owned)).collect()
    };
    assert_eq!(values(&kept("h8 g9 f7")), values(&found));
}

#[test]
fn a_proof_is_printed_after_the_moves_and_is_kept() {
    let home = Home::new();
    let sgf = home.run(&format!("prove {NAKAMURA} --rule renju --seconds 600"), "").lines.concat();
    let main_line = home.run("convert - --to moves", &sgf).lines.concat();
    assert!(main_line.starts_with("h8 h9 j7") && main_line.split(' ').count() == 16 + 11, "{sgf}");
    let kept = home.run(&format!("analyse {NAKAMURA} --rule renju --seconds 0"), "").lines;
    assert!(kept[0].contains(" win-6 "), "{kept:?}");
}

#[test]
fn without_a_proof_or_a_position_nothing_is_printed_and_the_cause_is_named() {
    let home = Home::new();
    for (line, cause) in [
        ("prove h8 i9 --rule renju --seconds 0.1", "no win for black was proved"),
        ("analyse h8 a1 --rule renju --opening taraguchi10", "move 2 breaks the opening rule"),
        ("analyse a1 b1 a2 b2 a3 b3 a4 b4 a5 --rule renju", "the game is over"),
        ("analyse h8 h8 --rule renju", "move 2"),
    ] {
        let exit = home.run(line, "");
        assert!(!exit.success && exit.lines.is_empty(), "{line}");
        assert!(exit.stderr.contains(cause), "{}", exit.stderr);
    }
}
