//! The buttons of a run, for the window and the page alike.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ending, Run};
use crate::{
    learn::learner::Learner,
    play::panel::{Button, Icon},
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Hint,
    Answer,
    Restart,
    Next,
}

impl Run {
    /// In the order of [`Control`].
    pub fn controls(&self, ending: Option<&Ending>) -> [Button<Control>; 4] {
        let is_over = self.attempt.is_over();
        let (label, icon) = match ending.map(|ending| &ending.onward) {
            Some(Some(onward)) => (onward.clone(), Icon::Next),
            Some(None) => (tr!("drill-finish"), Icon::Check),
            None if is_over => (tr!("drill-next"), Icon::Next),
            None => (tr!("drill-skip"), Icon::Next),
        };
        [
            Button::to(tr!("hint"), Control::Hint).icon(Icon::Bulb).enabled(!is_over),
            Button::to(tr!("drill-answer"), Control::Answer).icon(Icon::Eye).enabled(!is_over),
            Button::to(tr!("drill-restart"), Control::Restart).icon(Icon::Undo),
            Button::to(label, Control::Next).icon(icon).primary(is_over || ending.is_some()),
        ]
    }

    /// Says whether the run goes on. If not, its [`Run::sequel`] is due.
    pub fn press(&mut self, control: Control, learner: &Learner) -> bool {
        match control {
            Control::Hint => self.attempt.hint(),
            Control::Answer => self.attempt.show_answer(),
            Control::Restart => self.attempt.restart(),
            Control::Next if self.ending(learner).is_some() => return false,
            Control::Next => self.go_on(learner),
        }
        true
    }
}
