//! The error for the coach's stored forms.

/// Text that is not a stored [`Assessment`](super::Assessment) or [`Puzzle`](super::Puzzle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text is not in the form that the coach writes")]
pub struct Unreadable;
