//! Judging moves in won positions.

use gomoku_engine::coach::{self, Answer, Puzzle};
use gomoku_rules::{Color, Rule};

use crate::{NEVER, STOPPED, after, at, four_three, position};

#[test]
fn any_move_that_still_forces_the_win_is_right() {
    let game = position(Rule::Freestyle, "e8 f8 g8 h9 h10 b2 c2 d2", "d8 a2", Color::Black);
    let moves_left = |game, first| match coach::judge(&after(game, first), &NEVER) {
        Some(Answer::Right { moves_left, .. }) => Some(moves_left),
        _ => None,
    };
    assert_eq!(moves_left(&game, "h8"), Some(2));
    // A needless four.
    assert_eq!(moves_left(&game, "e2"), Some(3));
    // With two open threes, even a move that threatens nothing.
    let two_threes = position(Rule::Freestyle, "d4 e4 f4 j12 k12 l12", "", Color::Black);
    assert_eq!(moves_left(&two_threes, "o1"), Some(2));
}

#[test]
fn a_move_that_lets_the_win_go_is_shown_the_reply() {
    let race = position(Rule::Freestyle, "h8 i8 j8", "h3 i3 j3 k3", Color::Black);
    let Some(Answer::Wrong { defense: Some(reply) }) = coach::judge(&after(&race, "k8"), &NEVER)
    else {
        panic!("White makes five first");
    };
    assert!(reply == at("g3").into() || reply == at("l3").into());
    assert_eq!(coach::judge(&after(&four_three(Rule::Caro, Color::Black), "h8"), &STOPPED), None);
}

#[test]
fn the_defence_lasts_exactly_as_long_as_the_grade_says() {
    for puzzle in Puzzle::all().iter().step_by(23) {
        let mut game = puzzle.game.clone();
        for moves in (1..=puzzle.moves).rev() {
            game.play(coach::winning_line(&game, &NEVER).unwrap()[0]).unwrap();
            match coach::judge(&game, &NEVER).unwrap() {
                Answer::Won => assert_eq!(moves, 1, "{puzzle}"),
                Answer::Right { moves_left, line } => {
                    assert_eq!(moves_left, moves - 1, "{puzzle}");
                    game.play(line[0]).unwrap();
                }
                wrong => panic!("{wrong:?} in {puzzle}"),
            }
        }
    }
}

#[test]
fn an_id_depends_on_the_position_alone_and_never_changes() {
    let id = |text: &str| text.parse::<Puzzle>().unwrap().id();
    assert_eq!(id("renju 15 vcf 2 h8 a1 i8 a2"), id("renju 15 vct 3 i8 a2 h8 a1"));
    assert_ne!(id("renju 15 vcf 2 h8 a1 i8 a2"), id("caro 15 vcf 2 h8 a1 i8 a2"));
    assert_eq!(id("renju 15 vcf 2 h8 a1 i8 a2"), "d62f3bb5c2cfa928");
    assert!("renju 15 vcf 2 h8 h8".parse::<Puzzle>().is_err());
}
