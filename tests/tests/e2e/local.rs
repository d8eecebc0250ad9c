//! Two players at one screen, in text mode.

use crate::program::Home;

#[track_caller]
fn transcript(flags: &str, input: &str) -> Vec<String> {
    let exit = Home::new().run(&format!("local --text {flags}"), input);
    assert!(exit.success && exit.stderr.is_empty(), "{exit:?}");
    exit.lines
}

#[test]
fn a_win_can_be_undone_and_a_new_game_begun() {
    let lines = transcript("", "h8,a1,i8,a2,j8,a3,k8,a4,L8,b2,undo,position,start,position");
    assert_eq!(lines[..3], ["start black", "move black h8", "move white a1"]);
    let expected = [
        "move black l8",
        "over black five",
        "refused b2 the game is over",
        "undone 8",
        "position h8 a1 i8 a2 j8 a3 k8 a4",
        "start black",
        "position",
    ];
    assert_eq!(lines[9..], expected);
}

#[test]
fn uneven_terms_are_resumed_and_hold_for_the_next_game() {
    let (home, start) = (Home::new(), "start black clock=60+5/30+2 handicap=2");
    let first = home.run("local --text --handicap 2 --clock 60+5/30+2", "i10,h8");
    assert_eq!(first.lines, [start, "refused i10 i10 is occupied", "move black h8"]);
    let resumed = home.run("resume --text", "g6,i9,start,g6").lines;
    let taken = "refused g6 g6 is occupied";
    assert_eq!(resumed[resumed.len() - 4..], [taken, "move white i9", start, taken]);
    let refused = home.run("local --text --handicap 2 --opening swap2", "");
    assert!(!refused.success && refused.stderr.contains("only with the free opening"));
}

#[test]
fn a_refusal_quotes_the_input_and_changes_nothing() {
    let expected = [
        "start black",
        "refused undo there is no move to take back",
        "move black h8",
        "refused H8 h8 is occupied",
        "refused p1 p1 is off the 15x15 board",
        "refused pass passing is allowed only in Renju, after the opening",
        "refused x [2Jy that is neither a point nor a command; type help",
        "refused say hi that needs a LAN game",
        "position h8",
    ];
    assert_eq!(transcript("", "undo,h8,H8,p1,pass,x\u{1b}[2Jy,say hi,position"), expected);
}

#[test]
fn a_line_of_any_length_is_one_refusal() {
    let lines = transcript("", &format!("{},h8", "x".repeat(100_000)));
    assert_eq!(lines.len(), 3);
    assert_eq!(lines[2], "move black h8");
}

#[test]
fn nothing_is_read_after_quit() {
    assert_eq!(transcript("", "h8,quit,h9,position"), ["start black", "move black h8"]);
}

#[test]
fn a_draw_needs_consent() {
    let lines = transcript("", "h8,draw,decline,draw,accept");
    assert_eq!(lines[2..], ["offer draw", "declined draw", "offer draw", "over draw agreed"]);
}

#[test]
fn renju_refuses_a_forbidden_block_and_allows_a_pass() {
    let lines = transcript("--rule renju", "h8,g6,f6,g5,f7,g4,h7,g3,g2,a1,g7,pass,g7");
    let expected = [
        "refused g7 g7 is forbidden to Black: double three",
        "move black pass",
        "move white g7",
        "over white five",
    ];
    assert_eq!(lines[11..], expected);
}

#[test]
fn swap2_asks_for_each_choice() {
    let lines = transcript("--opening swap2 --size 9", "g6,e6,e7,take two,a1,a2,take white,b1");
    let expected = [
        "start first size=9 opening=swap2",
        "move black g6",
        "move white e6",
        "move black e7",
        "choose",
        "took two second",
        "move white a1",
        "move black a2",
        "choose",
        "took white first",
        "colour white",
        "move white b1",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_clock_runs_out_without_any_input() {
    let home = Home::new();
    assert_eq!(home.start("local --text --clock 0.001+0").expect("over"), "white time");
}

#[test]
fn a_script_longer_than_what_is_read_ahead_runs_to_its_end() {
    let exit = Home::new().run("local --text", &format!("{}h8", " ,".repeat(25_000)));
    assert_eq!(exit.lines, ["start black", "move black h8"]);
}
