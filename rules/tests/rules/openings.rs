//! Each opening's steps, and the refusals that name its rules.

use std::time::Duration;

use gomoku_rules::{
    Answer,
    Color::Black,
    Game, IllegalAction, Opening, Prompt, Rule,
    Seat::{First, Second},
    Settings, Size, Zone,
};

use crate::{parse, played};

fn terms(opening: &str) -> Settings {
    Settings::default().with_rule(Rule::Renju).with_opening(parse(opening))
}

#[test]
fn each_step_falls_to_the_seat_that_the_rule_names() {
    for (opening, steps, seats, black) in [
        ("pro", "h8 a1 k8", "121", First),
        ("long-pro", "h8 h9 l8", "121", First),
        ("swap-first", "b2 take-black", "12", Second),
        ("swap", "a1 b2 c3 take-white", "1112", First),
        ("rif", "h8 h9 i9 take-white a1 propose-g7-j10 keep-g7 j10", "11122122", First),
        ("rif", "h8 h9 i9 take-black a1 propose-g7-j10 keep-g7 j10", "11121211", Second),
        (
            "yamaguchi",
            "h8 i9 j6 declare-1 take-black a1 propose-g7 keep-g7 b2",
            "111121211",
            Second,
        ),
        (
            "soosorv8",
            "h8 i9 j6 take-black a1 declare-2 take-white propose-g7-o1 keep-o1 b2",
            "1112112122",
            First,
        ),
        (
            "taraguchi10",
            "h8 take-black h9 take-black j10 take-white k5 take-white d4 take-black a1",
            "12122112121",
            Second,
        ),
        (
            "taraguchi10",
            "h8 take-white h9 take-white j10 take-white k5 take-ten \
             propose-a1-a2-a3-a4-a5-a6-a7-a8-a9-a10 keep-a3 a1",
            "12212112211",
            Second,
        ),
    ] {
        let mut game = played(terms(opening), steps);
        let found: String = game.history().iter().map(|ply| ["1", "2"][ply.seat.index()]).collect();
        assert_eq!((found.as_str(), game.seat_of(Black)), (seats, black), "{steps}");
        assert_eq!(game.prompt(), Some(Prompt::Move), "{steps}");
        assert_eq!(game.allows(&parse("pass")), Ok(()));
        game.rewind(game.history().len() - 1);
        assert!(game.in_opening() && game.allows(&parse("pass")).is_err(), "{steps}");
    }
}

#[test]
fn a_refusal_names_the_broken_rule() {
    let (line, square) = ("h8 h9 h10 take-white h11", "h8 i8 i9 take-white h9");
    let proposed = format!("{line} propose-g9-g8");
    for (opening, steps, answer, reason) in [
        ("pro", "", "h9", "h9 is not allowed: this stone goes on the centre"),
        ("pro", "h8 h9", "j10", "goes outside the central 5x5 square"),
        ("long-pro", "h8 h9", "k8", "goes outside the central 7x7 square"),
        ("rif", "h8", "h10", "goes inside the central 3x3 square"),
        ("rif", "h8", "declare 2", "a stone must be played"),
        ("rif", "h8 h9 h10", "take ten", "not open"),
        ("rif", "h8 h9 h10", "keep h8", "a colour must be chosen"),
        ("rif", line, "g9", "proposed first: 2 of them"),
        ("rif", line, "propose g9", "must be 2"),
        ("rif", line, "propose g9 g9", "g9 is proposed twice"),
        ("rif", line, "propose g9 h9", "h9 is occupied"),
        ("rif", line, "propose g9 z9", "z9 is off"),
        ("rif", line, "propose g9 i9", "g9 and i9 are symmetrical"),
        ("rif", square, "propose g7 j10", "g7 and j10 are symmetrical"),
        ("rif", &proposed, "g9", "must be kept"),
        ("rif", &proposed, "keep i9", "i9 was not proposed"),
        ("yamaguchi", "h8 h9 h10", "take black", "must be declared"),
        ("yamaguchi", "h8 h9 h10", "declare 0", "from 1 to 116"),
        ("soosorv8", line, "declare 9", "from 1 to 8"),
        ("taraguchi10", "h8", "take ten", "not open"),
    ] {
        let refusal = played(terms(opening), steps).allows(&parse(answer)).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{steps} {answer}: {refusal}");
    }
}

#[test]
fn a_board_too_small_for_the_opening_is_refused() {
    let smallest: Vec<_> = Opening::ALL.iter().map(|o| o.smallest_board().get()).collect();
    assert_eq!(smallest, [5, 5, 6, 8, 5, 5, 5, 5, 5, 9]);
    let settings = terms("taraguchi10").with_size(parse("8"));
    let refusal = settings.check().unwrap_err();
    assert_eq!(refusal.to_string(), "the 8x8 board is too small for taraguchi10, which needs 9x9");
    assert_eq!(Game::new(settings).play(parse("e5")), Err(refusal));
}

#[test]
fn an_even_board_counts_from_the_upper_right_central_point() {
    let game = Game::new(terms("pro").with_size(Size::new(20).unwrap()));
    assert_eq!(game.allows(&parse("k11")), Ok(()));
    let refusal = IllegalAction::OutsideZone(parse("j10"), Zone::Within(1));
    assert_eq!(game.allows(&parse("j10")), Err(refusal));
}

#[test]
fn a_proposal_bars_its_images() {
    let game = played(terms("rif"), "h8 i8 i9 take-white h9");
    let barred = game.symmetrical_to(&[parse("g7"), parse("g8"), parse("z9")]);
    let barred: Vec<_> = barred.iter().map(|(point, by)| format!("{point}={by}")).collect();
    assert_eq!(barred, ["h7=g8", "i10=g8", "j9=g8", "j10=g7"]);
}

#[test]
fn a_turn_of_several_steps_earns_one_increment() {
    let mut game = Game::new(terms("yamaguchi").with_clock(Some(parse("1+10"))));
    for step in ["h8", "h9", "i9", "declare 1", "take black", "a1", "propose g7", "keep g7", "a2"] {
        game.answer(parse(step), Duration::from_secs(1)).unwrap();
    }
    let seconds = [First, Second].map(|seat| game.time_left(seat).unwrap().as_secs());
    assert_eq!(seconds, [60 - 7 + 30, 60 - 2 + 20]);
}

#[test]
fn answers_are_read_loosely_and_written_one_way() {
    assert_eq!(parse::<Answer>(" Propose  G7\tj9 ").to_string(), "propose g7 j9");
    for text in
        ["declare", "declare -1", "declare 70000", "keep", "keep g7 g8", "propose 7g", "take"]
    {
        assert!(text.parse::<Answer>().is_err(), "{text}");
    }
}
