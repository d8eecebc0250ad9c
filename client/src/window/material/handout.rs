//! The choices for a game's handout.

use eframe::egui::Ui;
use gomoku_app::{
    learn::handout::{self, Numbering},
    tr,
};
use gomoku_records::Record;

use crate::window::{
    screen::{Env, Go, Screen},
    widgets::{self, Button, Icon, SaveAs},
};

pub(super) struct HandoutPage {
    record: Record,
    numbering: Numbering,
    saving: Option<Box<SaveAs>>,
}

impl HandoutPage {
    pub(super) fn new(record: Record) -> Self {
        Self { record, numbering: Numbering::default(), saving: None }
    }

    fn form(&mut self, ui: &mut Ui, env: &Env) {
        widgets::muted(ui, tr!("handout-about"));
        let (name, first) = (tr!("handout-first"), self.numbering.skipped as u64 + 1);
        let numbers: Vec<_> = (1..=self.record.moves().count() as u64).collect();
        let stepper =
            |ui: &mut Ui| widgets::stepper(ui, &name, first, &numbers, &first.to_string());
        let first = widgets::row(ui, |ui| widgets::body(ui, &name), stepper).1.unwrap_or(first);
        self.numbering.skipped = first as usize - 1;
        if first > 1 {
            widgets::toggle(ui, &mut self.numbering.restarts, &tr!("handout-restart"));
        }
        if Button::primary(tr!("handout-save")).icon(Icon::Export).wide().clicked(ui) {
            let export = handout::of_game(self.record.clone(), self.numbering, &env.export_folder);
            self.saving = Some(SaveAs::new(tr!("handout-save"), tr!("handout-about"), export));
        }
    }
}

impl Screen for HandoutPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let back = widgets::page(ui, &tr!("handout"), 480.0, |ui| {
            widgets::card(ui, |ui| self.form(ui, env))
        });
        self.saving.take_if(|dialog| !dialog.show(ui.ctx(), &mut env.notices));
        back.then_some(Go::Back)
    }
}
