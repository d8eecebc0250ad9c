//! What there is to say about a reviewed move, in terms of the board.

use gomoku_rules::{Forbidden, Game, IllegalAction, Move, Point};

use super::{Assessment, Turn, Verdict};
use crate::coach::{Outlook, Reason, Shape};

/// The heart of a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Its length.
    pub moves: u8,
    /// Its first stone.
    pub start: Point,
    /// The first shape in it that one reply cannot meet, and where that is made.
    pub blow: Option<(Shape, Point)>,
}

/// The chief thing to say about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// It is a stone of a Swap2 opening.
    OpeningStone,
    /// Renju forbids it.
    Forbidden(Forbidden),
    /// The mover had this win, and let it go.
    Missed(Attack),
    /// The mover had to stop this win of the opponent's.
    HadToStop(Attack),
    /// This move was better, for this reason.
    Better(Move, Reason),
    /// It keeps a forced win, which takes this many moves with it.
    KeepsWin(u8),
    /// The opponent had a forced win whatever was played.
    AlreadyLost,
    /// There is no fault to find, and this is what it does.
    Sound(Reason),
}

impl Assessment {
    /// What to say about the move. A move that is no fault is told by what it does.
    pub fn explain(&self, turn: &Turn) -> Explanation {
        let reason = Reason::of(turn.position(), turn.played(), self.after);
        match (self.before, self.after, reason) {
            _ if turn.is_opening_stone => Explanation::OpeningStone,
            _ if self.verdict.is_fault() => self.explain_cost(turn),
            (Outlook::Loses(_) | Outlook::HOPELESS, ..) | (_, Outlook::Loses(_), _) => {
                Explanation::AlreadyLost
            }
            (_, _, Reason::StartsWin(moves)) => Explanation::KeepsWin(moves),
            _ => Explanation::Sound(reason),
        }
    }

    /// What the move gave away, however little that is.
    pub fn explain_cost(&self, turn: &Turn) -> Explanation {
        let position = turn.position();
        if let Err(IllegalAction::Forbidden(_, why)) = position.allows(&turn.played().into()) {
            return Explanation::Forbidden(why);
        }
        let forced = match (self.before, self.after) {
            (Outlook::Wins(moves), _) if self.verdict == Verdict::MissedWin => {
                attack(position, &self.better, moves).map(Explanation::Missed)
            }
            (Outlook::Chance(_), Outlook::Loses(moves)) => {
                attack(&turn.result(), &self.sequel, moves).map(Explanation::HadToStop)
            }
            _ => None,
        };
        forced.unwrap_or_else(|| match self.better.first() {
            Some(&better) => Explanation::Better(better, Reason::of(position, better, self.before)),
            None => Explanation::Sound(Reason::of(position, turn.played(), self.after)),
        })
    }
}

/// The win that the colour to move in `game` has along `line`.
fn attack(game: &Game, line: &[Move], moves: u8) -> Option<Attack> {
    let (mut game, attacker) = (game.clone(), game.to_move());
    let mut attack = Attack { moves, start: line.first()?.point()?, blow: None };
    for &played in line {
        if let Some(point) = played.point().filter(|_| game.to_move() == attacker) {
            let shape = Shape::made_by(&game, attacker, point).filter(|shape| shape.is_decisive());
            attack.blow = shape.map(|shape| (shape, point));
        }
        if attack.blow.is_some() || game.play(played).is_err() {
            break;
        }
    }
    Some(attack)
}
