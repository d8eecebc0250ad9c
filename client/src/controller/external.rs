//! External engines, which this build cannot start.

use std::{path::Path, sync::atomic::AtomicBool, time::Duration};

use gomoku_rules::{Action, Game};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExternalError {
    #[error("the engine has stopped")]
    Crashed,
}

pub(crate) struct External;

impl External {
    pub(crate) fn start(_: &Path, _: &AtomicBool) -> Result<Self, ExternalError> {
        Err(ExternalError::Crashed)
    }

    pub(crate) fn choose(
        &mut self,
        _: &Game,
        _: Duration,
        _: &AtomicBool,
    ) -> Result<Option<Action>, ExternalError> {
        Err(ExternalError::Crashed)
    }
}
