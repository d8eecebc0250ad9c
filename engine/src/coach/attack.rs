//! A forced win, told by its first stone and its decisive shape.

use gomoku_rules::{Game, Move, Point};
use serde::{Deserialize, Serialize};

use super::Shape;

/// The heart of a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// Its length.
    pub moves: u8,
    /// Its first stone.
    pub start: Point,
    /// The first shape in it that one reply cannot meet, and where that is made.
    pub blow: Option<(Shape, Point)>,
}

impl Attack {
    /// The win in `moves` that the colour to move in `game` has along `line`.
    pub fn along(game: &Game, line: &[Move], moves: u8) -> Option<Self> {
        let (mut game, attacker) = (game.clone(), game.to_move());
        let mut attack = Self { moves, start: line.first()?.point()?, blow: None };
        for &played in line {
            if let Some(point) = played.point().filter(|_| game.to_move() == attacker) {
                let shape =
                    Shape::made_by(&game, attacker, point).filter(|shape| shape.is_decisive());
                attack.blow = shape.map(|shape| (shape, point));
            }
            if attack.blow.is_some() || game.play(played).is_err() {
                break;
            }
        }
        Some(attack)
    }
}
