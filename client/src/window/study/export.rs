//! The dialog that saves a game, or a picture of its board, where the player says.

use std::io;

use eframe::egui::{Context, Ui};
use gomoku_app::{
    export::{Export, Kind, Subject},
    library::Summary,
    tr,
};
use gomoku_records::Target;
use gomoku_rules::{Game, Point};

use crate::window::{
    art,
    board::BoardView,
    screen::Env,
    theme::space,
    widgets::{self, Button, Field, FilePicker, Tone},
};

/// In pixels.
const PICTURE_SIDE: usize = 1200;

pub(super) struct ExportDialog {
    export: Export,
    picker: FilePicker,
}

impl ExportDialog {
    pub(super) fn new(subject: Subject, game: &Summary, env: &Env) -> Box<Self> {
        let export = Export::new(subject, game, env.export_folder.clone());
        Box::new(Self { export, picker: FilePicker::default() })
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        if let Some(path) = self.picker.poll() {
            self.export.path = path.display().to_string();
            // The system's dialog has asked about replacing a file.
            self.export.write(true, picture);
        }
        if let Some((text, is_lossy)) = self.export.poll() {
            if is_lossy {
                env.notices.warn(text)
            } else {
                env.notices.toast(text)
            }
            return false;
        }
        let (cancelled, dismissed) =
            widgets::dialog(ctx, &tr!("export"), 560.0, |ui| self.form(ui));
        self.export.is_writing() || !(cancelled || dismissed)
    }

    /// Tells whether the player cancelled.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let Self { export, picker } = self;
        let kinds = [
            (Kind::Record(Target::Sgf), "SGF".to_owned()),
            (Kind::Record(Target::Psq), "PSQ".to_owned()),
            (Kind::Record(Target::Moves), tr!("export-moves")),
            (Kind::Picture, tr!("export-picture")),
        ];
        let mut kind = export.kind;
        let is_new_kind = widgets::segmented(ui, &tr!("export-format"), &mut kind, kinds);
        widgets::muted(ui, kind.about());
        let path = |ui: &mut Ui| {
            let width = ui.available_width() - 104.0 - ui.spacing().item_spacing.x;
            let field = Field::new(tr!("file-path"), &mut export.path).width(width).show(ui);
            if Button::secondary(tr!("browse")).wide().clicked(ui) {
                picker.ask(tr!("export"), Some(export.target()));
            }
            (field.changed(), widgets::submitted(&field))
        };
        let (is_new_path, entered) = ui.horizontal(path).inner;
        if is_new_kind || is_new_path {
            export.edited(kind);
        }
        let replace = export.met_a_file();
        match export.failure() {
            Some(text) => {
                widgets::banner(ui, if replace { Tone::Warning } else { Tone::Error }, &text)
            }
            None => picker.notice(ui),
        }
        ui.add_space(space::S);

        let save =
            if replace { Button::danger(tr!("replace")) } else { Button::primary(tr!("save")) };
        let can_save = !export.is_writing() && !export.path.trim().is_empty();
        let buttons = [(Button::secondary(tr!("cancel")), false), (save.enabled(can_save), true)];
        let answer = widgets::button_row(ui, buttons);
        if can_save && (entered || answer == Some(true)) {
            export.write(replace && !entered, picture);
        }
        answer == Some(false)
    }
}

fn picture(game: &Game, numbers: Vec<(Point, usize)>) -> io::Result<Vec<u8>> {
    Ok(art::png(&BoardView::of(game).numbers(numbers).picture(PICTURE_SIDE))?)
}
