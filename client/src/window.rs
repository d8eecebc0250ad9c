//! The window.

use std::path::PathBuf;

use crate::{controller::Plan, store::Home};

/// What the window opens on.
pub(crate) enum FirstScreen {
    Welcome,
    File(PathBuf),
    Table(Box<Plan>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("this build has no window; use --text")]
    Unavailable,
}

/// Shows the window until it is closed. `discovery` is whether multicast may be used.
pub(crate) fn run(_: FirstScreen, _: Home, _discovery: bool) -> Result<(), WindowError> {
    Err(WindowError::Unavailable)
}
