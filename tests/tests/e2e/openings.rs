//! Every opening rule in text mode, at one screen. `lan::openings` plays the same courses.

use crate::program::Home;

/// An opening, and its steps, each after the seat that takes it.
pub(crate) const COURSES: &[(&str, &str)] = &[
    ("pro", "1 h8, 2 h9, 1 k8"),
    ("long-pro", "1 h8, 2 h9, 1 l8"),
    ("swap-first", "1 b2, 2 take black, 1 h8"),
    ("swap", "1 a1, 1 b2, 1 c4, 2 take white, 2 h8"),
    ("swap2", "1 a1, 1 b2, 1 c4, 2 take two, 2 h8, 2 h9, 1 take white"),
    ("rif", "1 h8, 1 h9, 1 i9, 2 take black, 1 g7, 2 propose j9 j10, 1 keep j9, 1 a1"),
    (
        "yamaguchi",
        "1 h8, 1 i9, 1 i7, 1 declare 1, 2 take white, 2 g7, 1 propose j9, 2 keep j9, 2 a1",
    ),
    (
        "soosorv8",
        "1 h8, 1 h9, 1 h10, 2 take black, 1 h11, 1 declare 3, 2 take white, 1 propose g9 g8 i7, \
         2 keep i7, 2 a1",
    ),
    (
        "taraguchi10",
        "1 h8, 2 take black, 1 g7, 2 take white, 1 j8, 2 take white, 2 k11, 1 take white, 2 l12, \
         1 take black, 2 a1",
    ),
    (
        "taraguchi10",
        "1 h8, 2 take white, 2 g7, 1 take black, 1 j8, 2 take black, 1 k11, 2 take ten, \
         2 propose b1 b2 b3 b4 b5 b6 b7 b8 b9 b10, 1 keep b10, 1 a1",
    ),
];

pub(crate) const TERMS: &str = "--rule renju --fouls lose --clock 30+30";

/// One step of a course.
pub(crate) struct Step<'a> {
    /// 0 for the first seat.
    pub(crate) seat: usize,
    pub(crate) typed: &'a str,
    /// The line that everybody sees.
    pub(crate) event: String,
}

pub(crate) fn steps(course: &str) -> impl Iterator<Item = Step<'_>> {
    let mut colors = ["black", "white"].into_iter().cycle();
    course.split(", ").map(move |step| {
        let (seat, typed) = (usize::from(step.starts_with('2')), &step[2..]);
        let event = match typed.split_once(' ').unwrap_or(("keep", typed)) {
            ("take", pick) => format!("took {pick} {}", ["first", "second"][seat]),
            ("keep", point) => format!("move {} {point}", colors.next().expect("endless")),
            (verb, rest) => format!("{verb}d {rest}"),
        };
        Step { seat, typed, event }
    })
}

#[test]
fn every_step_is_undone_and_outlives_a_kill() {
    for (opening, course) in COURSES {
        let home = Home::new();
        let mut game = home.start(&format!("local --text --opening {opening} {TERMS}"));
        let start = game.expect("start");
        assert!(start.ends_with(&format!("opening={opening} clock=30+30 fouls=lose")), "{start}");
        for Step { typed, event, .. } in steps(course) {
            game.ask(typed, &event);
            game.ask("undo", "undone");
            game.ask(typed, &event);
            game.kill();
            game = home.start("resume --text");
            assert_eq!(game.expect("start"), start);
        }
        game.ask("pass", "move");
    }
}

#[test]
fn a_step_outside_the_rule_is_refused_with_the_reason() {
    let input = "a1,h8,h9,h10,h11,take ten,take white,pass,h11,declare 9,declare x,declare 2,\
                 take black,g9,propose g9,propose g9 i9,propose g9 9g,propose g9 g8,keep a1,keep g8";
    let exit = Home::new().run("local --text --rule renju --opening soosorv8", input);
    let is_told = |line: &&String| !line.starts_with("move") && !line.starts_with("took");
    let expected = [
        "start first rule=renju opening=soosorv8",
        "refused a1 a1 is not allowed: this stone goes on the centre",
        "choose",
        "refused h11 a colour must be chosen first",
        "refused take ten that choice is not open now",
        "refused pass passing is allowed only in Renju, after the opening",
        "declare 8",
        "refused declare 9 the number must be from 1 to 8",
        "refused declare x \"x\" is not a number of proposals: write one such as 2",
        "declared 2",
        "choose",
        "colour black",
        "propose 2",
        "refused g9 moves must be proposed first: 2 of them",
        "refused propose g9 the number of proposed moves must be 2",
        "refused propose g9 i9 g9 and i9 are symmetrical, so only one of them may be proposed",
        "refused propose g9 9g \"9g\" is not a point: write a column letter and a row number, \
         such as h8",
        "proposed g9 g8",
        "keep",
        "refused keep a1 a1 was not proposed",
    ];
    assert_eq!(exit.lines.iter().filter(is_told).collect::<Vec<_>>(), expected);
}

#[test]
fn an_opening_without_a_swap_starts_with_a_colour_and_a_foul_loses() {
    let input = "h8,a1,k11,a3,g8,a5,i9,a7,i10,a9,i8";
    let exit = Home::new().run("local --text --rule renju --opening pro --fouls lose", input);
    assert_eq!(exit.lines[0], "start black rule=renju opening=pro fouls=lose");
    assert!(exit.lines.contains(&"over white foul".into()), "{exit:?}");
}

#[test]
fn every_command_refuses_a_board_too_small_for_the_opening() {
    for command in
        ["local", "solo", "host --bind 127.0.0.1 --port 0", "quick --bind 127.0.0.1 --port 0"]
    {
        let exit = Home::new().run(&format!("{command} --text --size 8 --opening taraguchi10"), "");
        let is_named =
            exit.stderr.contains("8x8 board is too small for taraguchi10, which needs 9x9");
        assert!(!exit.success && exit.lines.is_empty() && is_named, "{command}: {exit:?}");
    }
}
