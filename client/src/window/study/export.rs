//! The dialog that saves a game, or a diagram of its board, where the player says.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    store::library::Summary,
    study::export::{Export, Kind, Subject},
    tr,
};
use gomoku_records::{Output, Style};

use super::picture;
use crate::window::{
    screen::Env,
    widgets::{self, FilePicker, SaveStep},
};

pub(super) struct ExportDialog {
    pub(super) export: Export,
    /// Whether a file has been written that holds all of the record.
    pub(super) has_kept_all: bool,
    picker: FilePicker,
}

impl ExportDialog {
    pub(super) fn new(subject: Subject, game: &Summary, env: &Env) -> Box<Self> {
        let export = Export::new(subject, game, &env.export_folder);
        Box::new(Self { export, has_kept_all: false, picker: FilePicker::default() })
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        if let Some(file) = self.export.destination.poll() {
            self.has_kept_all = !file.is_lossy && self.export.kind().holds_a_tree();
            env.notices.exported(file);
            return false;
        }
        let (step, dismissed) =
            widgets::dialog(ctx, &tr!("export"), 560.0, |ui| self.form(ui, env));
        let export = &mut self.export;
        match step {
            Some(SaveStep::Typed(path)) => export.set_path(path),
            Some(SaveStep::Picked(path)) => {
                let kind = export.kind();
                export.set_path(path);
                // The system's dialog has asked about replacing that file, but not in which format.
                if export.kind() == kind && !export.destination.is_renamed() {
                    export.write(true, picture::png);
                }
            }
            Some(SaveStep::Save { replace }) => export.write(replace, picture::png),
            Some(SaveStep::Cancel) => return false,
            None => {}
        }
        export.destination.is_writing() || !dismissed
    }

    fn form(&mut self, ui: &mut Ui, env: &Env) -> Option<SaveStep> {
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
        let mut has_values = export.values.is_some();
        if kind.holds_a_tree()
            && widgets::toggle(ui, &mut has_values, &tr!("export-values")).changed()
        {
            export.values = has_values.then(|| env.kept.clone());
        }
        if kind.is_diagram() {
            let styles = [(Style::Wood, tr!("diagram-wood")), (Style::Print, tr!("diagram-print"))];
            widgets::segmented(ui, &tr!("diagram-style"), &mut export.look.style, styles);
            widgets::toggle(ui, &mut export.look.is_numbered, &tr!("numbers"));
            widgets::toggle(ui, &mut export.look.is_cropped, &tr!("diagram-crop"));
        }
        widgets::destination_form(ui, &export.destination, picker)
    }
}
