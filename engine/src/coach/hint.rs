//! A move to play, and why.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Answer, Game, Pick};

use super::{Reason, appraisal::Appraiser};
use crate::{Level, Player, PlayerOptions};

const NODES: u64 = 300_000;

/// What the coach would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// A legal answer to the game's prompt.
    pub answer: Answer,
    /// Why.
    pub reason: Reason,
}

/// A hint for the seat to act, unless the game is over.
pub fn advise(game: &Game, stop: &AtomicBool) -> Option<Advice> {
    game.seat_to_act()?;
    let advice = if game.is_free_play() {
        let appraisal = Appraiser::new(NODES, stop).appraise(game);
        let played = *appraisal.line.first()?;
        Advice { answer: played.into(), reason: Reason::of(game, played, appraisal.outlook) }
    } else {
        let mut player = Player::new(PlayerOptions::default().with_level(Level::Expert));
        let answer = player.answer(game, stop)?;
        let reason = match answer {
            Answer::Take(Pick::Color(_)) => Reason::TakesBetterColor,
            Answer::Take(Pick::Ten) | Answer::Propose(_) => Reason::OffersStrongMoves,
            Answer::Keep(_) => Reason::KeepsWeakest,
            Answer::Play(_) if game.colors_settled() => Reason::Develops,
            _ => Reason::Balances,
        };
        Advice { answer, reason }
    };
    (!stop.load(Relaxed)).then_some(advice)
}
