//! The first release's ways to ask for a step. An [`Action`] cannot say a number, a proposal or
//! the keeping of one, so at those steps of an opening these give `None`.

use std::{sync::atomic::AtomicBool, time::Duration};

use gomoku_rules::{Action, Answer, Game};

use crate::{
    External, ExternalError, Player,
    coach::{Reason, advise},
};

fn action(answer: Answer) -> Option<Action> {
    Action::try_from(&answer).ok()
}

impl Player {
    /// [`Player::answer`], as an action.
    #[deprecated = "use `answer`, which knows every opening"]
    pub fn choose(&mut self, game: &Game, stop: &AtomicBool) -> Option<Action> {
        self.answer(game, stop).and_then(action)
    }
}

impl External {
    /// [`External::answer`], as an action.
    #[deprecated = "use `answer`, which knows every opening"]
    pub fn choose(
        &mut self,
        game: &Game,
        move_time: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Action>, ExternalError> {
        Ok(self.answer(game, move_time, stop)?.and_then(action))
    }
}

/// What the coach would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A legal action.
    pub action: Action,
    /// Why.
    pub reason: Reason,
}

/// [`advise`], as an action.
#[deprecated = "use `advise`, which knows every opening"]
pub fn hint(game: &Game, stop: &AtomicBool) -> Option<Hint> {
    let advice = advise(game, stop)?;
    Some(Hint { action: action(advice.answer)?, reason: advice.reason })
}
