//! Deleting a set or a repertoire, once the player has been asked.

use eframe::egui::Ui;
use gomoku_app::{store::material::Material, tr};

use crate::window::{
    screen::{Env, Go},
    widgets::{self, Button},
};

/// Asks for as long as it `is_asking`. Once the file is gone, it leads back.
pub(super) fn ask(ui: &Ui, env: &Env, is_asking: &mut bool, file: &Material) -> Option<Go> {
    let title = is_asking.then(|| tr!("material-delete", name = file.name.as_str()))?;
    let (detail, delete) = (tr!("material-delete-detail"), Button::danger(tr!("delete")));
    let is_sure = widgets::confirm(ui.ctx(), title, detail, delete)?;
    *is_asking = false;
    let file = is_sure.then(|| file.clone())?;
    Some(Go::after(
        env,
        move |home| file.remove(home),
        |removed, env| Some(removed.map_or_else(|error| env.stay_for(error), |()| Go::Back)),
    ))
}
