//! The parts that the page builds its panel from.

use serde::Serialize;

use crate::messages::Act;

/// One piece of news, and what the player can do about it.
#[derive(Default, Serialize)]
pub(super) struct Card {
    pub(super) title: String,
    pub(super) detail: Option<String>,
    pub(super) tone: Tone,
    pub(super) buttons: Vec<Button>,
    /// The player picks a number from 1 to this, in place of the 1 in the one button.
    pub(super) most: Option<u16>,
    /// It says whose turn it is or who won, and gives way to aiming and to a review.
    pub(super) is_state: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tone {
    #[default]
    Plain,
    Success,
    Warning,
    /// A passing remark.
    Note,
}

impl Card {
    pub(super) fn new(title: String, tone: Tone) -> Self {
        Self { title, tone, ..Self::default() }
    }
}

#[derive(Serialize)]
pub(super) struct Button {
    label: String,
    icon: Option<&'static str>,
    is_primary: bool,
    is_enabled: bool,
    sends: Act,
    /// A title and a detail, to ask first.
    question: Option<[String; 2]>,
}

impl Button {
    pub(super) fn new(label: String, sends: impl Into<Act>) -> Self {
        let sends = sends.into();
        Self { label, icon: None, is_primary: false, is_enabled: true, sends, question: None }
    }

    pub(super) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// By its name in `dom.js`.
    pub(super) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(super) fn asking(self, title: String, detail: String) -> Self {
        Self { question: Some([title, detail]), ..self }
    }
}
