//! Deleting a set or a repertoire, once the player has been asked.

use std::collections::BTreeSet;

use eframe::egui::Ui;
use gomoku_app::{
    store::{Home, material::Material},
    tr,
};

use crate::window::{
    screen::{Env, Go},
    widgets::{self, Button},
};

/// Asks for as long as it `is_asking`. Once the file is gone it leads back, and the exercises that
/// were its `own` come back no more.
pub(super) fn ask(
    ui: &Ui,
    env: &Env,
    is_asking: &mut bool,
    file: &Material,
    own: fn(&Home, &Material) -> BTreeSet<String>,
) -> Option<Go> {
    let title = is_asking.then(|| tr!("material-delete", name = file.name.as_str()))?;
    let (detail, delete) = (tr!("material-delete-detail"), Button::danger(tr!("delete")));
    let is_sure = widgets::confirm(ui.ctx(), title, detail, delete)?;
    *is_asking = false;
    let file = is_sure.then(|| file.clone())?;
    Some(Go::after(
        env,
        move |home| {
            let keys = own(home, &file);
            file.remove(home).map(|()| keys)
        },
        |removed, env| {
            let forgotten = removed.map(|keys| env.learner.forget(&keys));
            Some(forgotten.map_or_else(|error| env.stay_for(error), |()| Go::Back))
        },
    ))
}
