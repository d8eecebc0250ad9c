//! A move to play, and why.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Action, Choice, Game};

use super::{Reason, appraisal::Appraiser};
use crate::{Level, Player, PlayerOptions};

const NODES: u64 = 300_000;

/// What the coach would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A legal action.
    pub action: Action,
    /// Why.
    pub reason: Reason,
}

/// A hint for the seat to act, unless the game is over.
pub fn hint(game: &Game, stop: &AtomicBool) -> Option<Hint> {
    game.seat_to_act()?;
    let hint = if game.colors_settled() {
        let appraisal = Appraiser { nodes: NODES, stop }.appraise(game);
        let played = *appraisal.line.first()?;
        Hint { action: played.into(), reason: Reason::of(game, played, appraisal.outlook) }
    } else {
        let mut player = Player::new(PlayerOptions::default().with_level(Level::Expert));
        match player.choose(game, stop)? {
            action @ Action::Choose(Choice::Take(_)) => {
                Hint { action, reason: Reason::TakesBetterColor }
            }
            action => Hint { action, reason: Reason::Balances },
        }
    };
    (!stop.load(Relaxed)).then_some(hint)
}
