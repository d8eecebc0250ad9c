//! The dialog that saves a game, or a diagram of its board, where the player says.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    store::{library::Summary, words},
    study::export::{Export, Kind, Subject},
    tr,
};
use gomoku_records::{Output, Style};

use super::picture;
use crate::window::{
    screen::Env,
    theme::space,
    widgets::{self, Button, Field, FilePicker, Tone},
};

pub(super) struct ExportDialog {
    pub(super) export: Export,
    /// Whether a file has been written that holds all of the record.
    pub(super) has_kept_all: bool,
    picker: FilePicker,
}

impl ExportDialog {
    pub(super) fn new(subject: Subject, game: &Summary, env: &Env) -> Box<Self> {
        let export = Export::new(subject, game, env.export_folder.clone());
        Box::new(Self { export, has_kept_all: false, picker: FilePicker::default() })
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        if let Some(path) = self.picker.poll() {
            let kind = self.export.kind();
            self.export.set_path(path.display().to_string());
            // The system's dialog has asked about replacing that file, but not in which format.
            if self.export.kind() == kind && !self.export.is_renamed() {
                self.export.write(true, picture::png);
            }
        }
        if let Some((text, is_lossy)) = self.export.poll() {
            env.notices.report(text, is_lossy);
            self.has_kept_all = !is_lossy && self.export.kind().holds_a_tree();
            return false;
        }
        let (cancelled, dismissed) =
            widgets::dialog(ctx, &tr!("export"), 560.0, |ui| self.form(ui));
        self.export.is_writing() || !(cancelled || dismissed)
    }

    /// Tells whether the player cancelled.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let Self { export, picker, .. } = self;
        let kinds = [
            (Kind::File(Output::Sgf), "SGF".to_owned()),
            (Kind::File(Output::RenLib), "RenLib".to_owned()),
            (Kind::File(Output::Psq), "PSQ".to_owned()),
            (Kind::File(Output::Moves), tr!("export-moves")),
            (Kind::File(Output::Svg), "SVG".to_owned()),
            (Kind::Png, "PNG".to_owned()),
        ];
        let mut kind = export.kind();
        if widgets::segmented(ui, &tr!("export-format"), &mut kind, kinds) {
            export.set_kind(kind);
        }
        widgets::muted(ui, kind.about());
        if kind.is_diagram() {
            let styles = [(Style::Wood, tr!("diagram-wood")), (Style::Print, tr!("diagram-print"))];
            widgets::segmented(ui, &tr!("diagram-style"), &mut export.look.style, styles);
            widgets::toggle(ui, &mut export.look.is_numbered, &tr!("numbers"));
            widgets::toggle(ui, &mut export.look.is_cropped, &tr!("diagram-crop"));
        }
        let mut path = export.path().to_owned();
        let (field, browse) = widgets::with_browse(ui, Field::new(tr!("file-path"), &mut path));
        let entered = widgets::submitted(&field);
        if field.changed() {
            export.set_path(path);
            ui.request_repaint();
        }
        if browse {
            picker.ask(tr!("export"), Some(export.target()));
        } else if export.is_renamed() {
            widgets::caption(ui, tr!("export-renamed", name = words::file_name(&export.target())));
        }
        let replace = export.met_a_file();
        match export.failure() {
            _ if export.is_writing() => widgets::waiting(ui, tr!("export-writing")),
            Some(text) => {
                widgets::banner(ui, if replace { Tone::Warning } else { Tone::Error }, &text)
            }
            None => picker.notice(ui),
        }
        ui.add_space(space::S);

        let save =
            if replace { Button::danger(tr!("replace")) } else { Button::primary(tr!("save")) };
        let can_save = !export.is_writing() && !export.path().trim().is_empty();
        let answer = widgets::cancel_or(ui, save.enabled(can_save));
        if can_save && (entered || answer == Some(true)) {
            export.write(replace && !entered, picture::png);
        }
        answer == Some(false)
    }
}
