//! Whole games: turns, endings, passes and undo.

use gomoku_rules::{
    Color, Draw, Forbidden, Game, IllegalAction, Move, Outcome, Point, Rule, Seat, Settings, Size,
    Win,
};

use crate::{parse, played};

fn renju() -> Settings {
    Settings::default().with_rule(Rule::Renju)
}

#[test]
fn a_refused_move_names_its_reason_and_changes_nothing() {
    let mut game = played(Settings::default(), "h8");
    let before = game.clone();
    assert_eq!(game.play(parse("h8")), Err(IllegalAction::Occupied(parse("h8"))));
    for outside in ["p1", "a16", "z99"] {
        assert_eq!(
            game.play(parse(outside)),
            Err(IllegalAction::OffBoard(parse(outside), Size::default()))
        );
    }
    assert_eq!(game.play(Move::Pass), Err(IllegalAction::CannotPass));
    assert_eq!(game.allows(&parse("take black")), Err(IllegalAction::NoSuchChoice));
    assert_eq!(game, before);
}

#[test]
fn nothing_follows_the_end() {
    let mut game = played(Settings::default(), "a1 h4 a3 h5 a5 h7 a7 h8 a9 h6");
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::Second, Win::Five)));
    assert_eq!(game.winning_lines(), [["h4", "h5", "h6", "h7", "h8"].map(parse::<Point>)]);
    assert_eq!(game.seat_to_act(), None);
    for refused in [
        game.play(parse("b2")),
        game.resign(Seat::Second),
        game.stop(),
        game.agree_draw(),
        game.time_out(),
    ] {
        assert_eq!(refused, Err(IllegalAction::GameOver));
    }
}

#[test]
fn the_last_point_draws_unless_it_wins() {
    let last_move = |diagram: &str| {
        let mut game = Game::from_position(Settings::default(), parse(diagram), Color::Black);
        game.play(parse("e5")).unwrap();
        game.outcome()
    };
    assert_eq!(last_move("XXOO.\nOOXXO\nXXOOX\nOOXXO\nXXOOX"), Some(Outcome::Drawn(Draw::Full)));
    assert_eq!(
        last_move("XXXX.\nOOXOO\nXOOOX\nOOXXO\nXXOOX"),
        Some(Outcome::Won(Seat::First, Win::Five))
    );
}

#[test]
fn only_two_passes_in_a_row_draw() {
    assert_eq!(played(renju(), "h8 pass i8 pass").outcome(), None);
    assert_eq!(played(renju(), "h8 pass pass").outcome(), Some(Outcome::Drawn(Draw::Passes)));
}

#[test]
fn black_cannot_block_on_a_forbidden_point() {
    let mut game = played(renju(), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    let block = parse("g7");
    assert_eq!(
        game.play(Move::Place(block)),
        Err(IllegalAction::Forbidden(block, Forbidden::DoubleThree))
    );
    assert_eq!(game.forbidden_points(), [(block, Forbidden::DoubleThree)]);
    game.play(Move::Pass).unwrap();
    assert_eq!(game.forbidden_points(), []);
    game.play(Move::Place(block)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::Second, Win::Five)));
}

#[test]
fn rewinding_reopens_a_finished_game() {
    let mut game = played(Settings::default(), "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    game.rewind(9);
    assert!(game.outcome().is_some());
    game.rewind(game.last_step_by(Seat::Second).unwrap());
    assert_eq!(game, played(Settings::default(), "h8 a1 i8 a2 j8 a3 k8"));
}

#[test]
fn star_points_are_where_real_boards_have_them() {
    let stars = |size: &str| {
        let points = parse::<Size>(size).star_points();
        points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(stars("5"), "c3");
    assert_eq!(stars("9"), "c3 g3 e5 c7 g7");
    assert_eq!(stars("15"), "d4 l4 h8 d12 l12");
    assert_eq!(stars("19"), "d4 j4 p4 d10 j10 p10 d16 j16 p16");
    assert_eq!(stars("20"), "d4 q4 d17 q17");
}
