//! Offers another place for what the disk has refused, for as long as it does.

use std::time::Duration;

use eframe::egui::Ui;
use gomoku_app::{store::SimpleExport, tr};

use super::{
    screen::Env,
    widgets::{self, Button, SaveAs, Tone},
};

#[derive(Default)]
pub(super) struct Rescue {
    dialog: Option<Box<SaveAs>>,
}

impl Rescue {
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        if env.home.unsaved_files() > 0 {
            // The disk may take them at any moment.
            ui.request_repaint_after(Duration::from_secs(1));
            let button = Button::primary(tr!("rescue"));
            if widgets::strip(ui, "unsaved", Tone::Error, &tr!("rescue-offer"), button) {
                let export = SimpleExport::of_unsaved(&env.home, &env.export_folder);
                self.dialog = Some(SaveAs::new(tr!("rescue"), tr!("rescue-about"), export));
            }
        }
        self.dialog.take_if(|dialog| !dialog.show(ui.ctx(), &mut env.notices));
    }
}
