//! The choices for a worksheet.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{
        handout::{Difficulty, Worksheet},
        words,
    },
    tr,
};
use gomoku_engine::coach::Theme;

use crate::window::{
    screen::{Env, Go, Screen},
    widgets::{self, Button, Field, Icon, SaveAs},
};

pub(crate) struct WorksheetPage {
    sheet: Worksheet,
    themes: Vec<Theme>,
    saving: Option<Box<SaveAs>>,
}

impl WorksheetPage {
    pub(crate) fn new(sheet: Worksheet) -> Self {
        Self { themes: sheet.all_themes(), sheet, saving: None }
    }

    fn form(&mut self, ui: &mut Ui, env: &Env) {
        let sheet = &mut self.sheet;
        let title = Field::new(tr!("worksheet-name"), &mut sheet.title).limit(100);
        widgets::labelled(ui, &tr!("worksheet-name"), |ui| title.show(ui));
        let levels = Difficulty::ALL.map(|level| (level, level.name()));
        widgets::choice(ui, &tr!("difficulty"), &mut sheet.difficulty, levels);
        if !self.themes.is_empty() {
            let buttons = self.themes.iter().map(|&theme| {
                (
                    Button::secondary(words::theme(theme)).selected(sheet.themes.contains(&theme)),
                    theme,
                )
            });
            match widgets::labelled(ui, &tr!("puzzles-theme"), |ui| {
                widgets::button_row(ui, buttons)
            }) {
                Some(theme) if sheet.themes.contains(&theme) => {
                    sheet.themes.retain(|&other| other != theme)
                }
                pressed => sheet.themes.extend(pressed),
            }
        }
        let counts = [6, 12, 24].map(|count: usize| (count, count.to_string()));
        let counts = counts.into_iter().chain([(usize::MAX, tr!("worksheet-all"))]);
        widgets::choice(ui, &tr!("worksheet-count"), &mut sheet.count, counts);
        let fitting = sheet.fitting().len();
        widgets::caption(ui, tr!("worksheet-fitting", count = fitting));
        if Button::primary(tr!("handout-save"))
            .icon(Icon::Export)
            .wide()
            .enabled(fitting > 0)
            .clicked(ui)
        {
            let export = sheet.export(&env.export_folder);
            self.saving = Some(SaveAs::new(tr!("handout-save"), tr!("worksheet-tip"), export));
        }
    }
}

impl Screen for WorksheetPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let back = widgets::page(ui, &tr!("worksheet"), 640.0, |ui| {
            widgets::card(ui, |ui| self.form(ui, env))
        });
        self.saving.take_if(|dialog| !dialog.show(ui.ctx(), &mut env.notices));
        back.then_some(Go::Back)
    }
}
