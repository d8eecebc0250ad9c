//! Positions drawn as boards. Each is judged under all four rules and for both colours, so that
//! one rule cannot leak into another. `*` is the move; X is to play it.

use gomoku_rules::{
    Board, Color,
    Forbidden::{self, DoubleFour, DoubleThree, Overline},
    Game, IllegalAction, Rule, Settings, Size,
};

use crate::parse;
use Verdict::{Barred, Quiet, Wins};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Wins,
    Quiet,
    Barred(Forbidden),
}

/// `diagram` is the top left corner of a 15×15 board.
fn verdict(diagram: &str, rule: Rule, mover: Color) -> Verdict {
    let size = Size::default();
    let (mut board, mut target) = (Board::new(size), None);
    for (y, row) in diagram.trim().lines().enumerate() {
        for (x, symbol) in row.split_whitespace().enumerate() {
            let point = size.point_from_top(x, y).expect("the diagram fits");
            match symbol {
                "X" => board.set(point, Some(mover)),
                "O" => board.set(point, Some(mover.other())),
                "*" => target = Some(point),
                _ => assert_eq!(symbol, "."),
            }
        }
    }
    let mut game = Game::from_position(Settings::default().with_rule(rule), board, mover);
    match game.play(target.expect("the diagram has a move").into()) {
        Ok(()) if game.outcome().is_some() => Wins,
        Ok(()) => Quiet,
        Err(IllegalAction::Forbidden(_, reason)) => Barred(reason),
        Err(other) => panic!("{other}"),
    }
}

/// Freestyle, Standard, Caro, Renju for Black. White's Renju is freestyle.
#[track_caller]
fn judge(diagram: &str, [freestyle, standard, caro, renju]: [Verdict; 4]) {
    for mover in Color::ALL {
        let renju = if mover == Color::Black { renju } else { freestyle };
        let found = ["freestyle", "standard", "caro", "renju"]
            .map(|rule| verdict(diagram, parse(rule), mover));
        assert_eq!(found, [freestyle, standard, caro, renju], "X is {mover}");
    }
}

#[track_caller]
fn only_renju_bars(diagram: &str, reason: Forbidden) {
    judge(diagram, [Quiet, Quiet, Quiet, Barred(reason)]);
}

#[test]
fn five_wins_and_four_does_not() {
    judge(". X X * X X .", [Wins; 4]);
    judge(". X X * X . X", [Quiet; 4]);
}

#[test]
fn six_wins_only_in_freestyle() {
    judge(". X X * X X X .", [Wins, Quiet, Quiet, Barred(Overline)]);
}

#[test]
fn caro_needs_one_unblocked_end_and_the_edge_does_not_block() {
    judge("O X X * X X O", [Wins, Wins, Quiet, Wins]);
    judge("O X X * X X . O", [Wins; 4]);
    judge("X X * X X O", [Wins; 4]);
}

#[test]
fn five_wins_whatever_else_the_move_makes() {
    let with_an_overline = "
        . . . X . . .
        . . . X . . .
        . X X * X X .
        . . . X . . .
        . . . X . . .
        . . . X . . .";
    judge(with_an_overline, [Wins; 4]);
    let with_two_threes = "
        . . . . . . . .
        . . . . . . . .
        . . X X . . . .
        . X X * X X . .
        . . . X X . . .";
    judge(with_two_threes, [Wins; 4]);
}

#[test]
fn two_fours_on_two_lines() {
    let diagram = "
        . . . . . .
        O X X X * .
        . . . . X .
        . . . . X .
        . . . . X .
        . . . . O .";
    only_renju_bars(diagram, DoubleFour);
}

#[test]
fn two_fours_on_one_line() {
    only_renju_bars(". X . X * X . X .", DoubleFour);
    only_renju_bars(". X X . * X . X X .", DoubleFour);
    only_renju_bars(". X X X . * . X X X .", DoubleFour);
}

#[test]
fn a_straight_four_is_one_four() {
    judge(". . X X * X . .", [Quiet; 4]);
}

#[test]
fn a_four_that_only_grows_into_six_is_no_four() {
    judge(". X X . X * X . X .", [Quiet; 4]);
}

#[test]
fn a_four_and_a_three_are_allowed() {
    let diagram = "
        . . . . . . .
        . . . . . . .
        O X X X * . .
        . . . . X . .
        . . . . X . .";
    judge(diagram, [Quiet; 4]);
}

#[test]
fn two_threes_broken_or_not() {
    let diagram = "
        . . . . . . .
        . . . . . . .
        . X X . * . .
        . . . . X . .
        . . . . X . .";
    only_renju_bars(diagram, DoubleThree);
}

#[test]
fn a_three_without_room_for_a_straight_four_is_not_real() {
    let diagram = "
        . . . . . . .
        . . . . . . .
        O . X X * . O
        . . . . X . .
        . . . . X . .";
    judge(diagram, [Quiet; 4]);
}

#[test]
fn a_three_whose_only_extension_is_forbidden_is_not_real() {
    let extension_makes_two_fours = "
        . . . . . . .
        . . . . . . .
        . X X . * . .
        . . X . X . .
        . X . . X . .
        X . . . . . .";
    judge(extension_makes_two_fours, [Quiet; 4]);
}

#[test]
fn a_three_whose_only_extension_makes_five_is_not_real() {
    let diagram = "
        . . . . . . . .
        . . . . . X . .
        . . . . X . . .
        . X X . * . . .
        . . X . X . . .
        . X . . . . . .";
    judge(diagram, [Quiet; 4]);
}
