//! The answer to a wrong move, in a lesson or a puzzle.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Game, IllegalAction, Move};
use serde::{Deserialize, Serialize};

use super::{
    Attack, Outlook, Reason,
    appraisal::{Appraisal, Appraiser},
};

const NODES: u64 = 150_000;

/// What the opponent does about a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refutation {
    /// The move is forbidden, or cannot be played at all.
    Illegal(IllegalAction),
    /// The opponent wins by force, along this line to the five.
    Loses(Attack, Vec<Move>),
    /// The opponent has this reply, and then no win is in sight for either side.
    Met(Move, Reason),
    /// There is none: the move wins anyway, or ends the game.
    Unrefuted,
}

/// What is wrong with playing `played` in `game`.
pub fn refute(game: &Game, played: Move, stop: &AtomicBool) -> Option<Refutation> {
    let mut after = game.clone();
    let refutation = match after.play(played) {
        Ok(()) => Refutation::of(&after, Appraiser::new(NODES, stop).appraise(&after)),
        Err(why) => Refutation::Illegal(why),
    };
    (!stop.load(Relaxed)).then_some(refutation)
}

impl Refutation {
    /// From the appraisal of the position after the move.
    pub(super) fn of(after: &Game, Appraisal { outlook, line, .. }: Appraisal) -> Self {
        match (outlook, line.first()) {
            (Outlook::Wins(moves), _) => Attack::along(after, &line, moves)
                .map_or(Self::Unrefuted, |attack| Self::Loses(attack, line)),
            (Outlook::Chance(_), Some(&reply)) => {
                Self::Met(reply, Reason::of(after, reply, outlook))
            }
            _ => Self::Unrefuted,
        }
    }
}
