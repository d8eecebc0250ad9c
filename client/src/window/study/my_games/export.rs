//! The dialog that writes a collection to a file.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    store::database::Collection,
    study::games::{CollectionExport, Session},
    tr,
};

use crate::window::{
    screen::Env,
    theme::space,
    widgets::{self, Button, Field, FilePicker, Tone},
};

pub(super) struct CollectionDialog {
    name: String,
    export: CollectionExport,
    picker: FilePicker,
}

impl CollectionDialog {
    pub(super) fn new(collection: Collection, env: &Env) -> Box<Self> {
        let name = collection.name();
        let export = CollectionExport::new(collection, &env.export_folder);
        Box::new(Self { name, export, picker: FilePicker::default() })
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(&mut self, ctx: &Context, session: &Session, env: &mut Env) -> bool {
        if let Some(path) = self.picker.poll() {
            self.export.set_path(path.display().to_string());
        }
        if let Some(text) = self.export.poll() {
            env.notices.toast(text);
            return false;
        }
        let title = tr!("collection-export", name = self.name.as_str());
        let (cancelled, dismissed) =
            widgets::dialog(ctx, &title, 560.0, |ui| self.form(ui, session));
        self.export.is_writing() || !(cancelled || dismissed)
    }

    /// Tells whether the player cancelled.
    fn form(&mut self, ui: &mut Ui, session: &Session) -> bool {
        let Self { export, picker, .. } = self;
        widgets::muted(ui, tr!("collection-export-about"));
        let mut path = export.path().to_owned();
        let (field, browse) = widgets::with_browse(ui, Field::new(tr!("file-path"), &mut path));
        let replace = export.met_a_file();
        let entered = widgets::submitted(&field) && !replace;
        if field.changed() {
            export.set_path(path);
        }
        if browse {
            picker.ask(tr!("export"), Some(export.target()));
        }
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
            export.write(session);
        }
        answer == Some(false)
    }
}
