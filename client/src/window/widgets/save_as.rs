//! Asks where an export goes.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    store::{Destination, SimpleExport, words},
    tr,
};

use super::{
    Button, Field, FilePicker, Notices, Tone, banner, cancel_or, caption, dialog, muted, submitted,
    waiting, with_browse,
};
use crate::window::theme::space;

/// What the player has done in a [`destination_form`].
pub(crate) enum SaveStep {
    Typed(String),
    /// The system's dialog has asked about replacing the file of exactly this name.
    Picked(String),
    Save {
        replace: bool,
    },
    Cancel,
}

/// The path, what became of the latest try, and the buttons that end a dialog.
pub(crate) fn destination_form(
    ui: &mut Ui,
    destination: &Destination,
    picker: &mut FilePicker,
) -> Option<SaveStep> {
    let mut path = destination.path().to_owned();
    let (field, browse) = with_browse(ui, Field::new(tr!("file-path"), &mut path));
    if browse {
        picker.ask(tr!("export"), Some(destination.target()));
    } else if destination.is_renamed() {
        caption(ui, tr!("export-renamed", name = words::file_name(&destination.target())));
    }
    let (replace, is_writing) = (destination.met_a_file(), destination.is_writing());
    match destination.failure() {
        _ if is_writing => waiting(ui, tr!("export-writing")),
        Some(text) => banner(ui, if replace { Tone::Warning } else { Tone::Error }, &text),
        None => picker.notice(ui),
    }
    ui.add_space(space::S);
    let save = if replace { Button::danger(tr!("replace")) } else { Button::primary(tr!("save")) };
    let can_save = !is_writing && !path.trim().is_empty();
    match cancel_or(ui, save.enabled(can_save)) {
        _ if is_writing => None,
        _ if field.changed() => {
            ui.request_repaint();
            Some(SaveStep::Typed(path))
        }
        Some(true) => Some(SaveStep::Save { replace }),
        Some(false) => Some(SaveStep::Cancel),
        // Enter never replaces a file.
        None if can_save && submitted(&field) => Some(SaveStep::Save { replace: false }),
        None => picker.poll().map(|path| SaveStep::Picked(path.display().to_string())),
    }
}

/// The dialog of an export that has no options.
pub(crate) struct SaveAs {
    title: String,
    about: String,
    export: SimpleExport,
    picker: FilePicker,
}

impl SaveAs {
    pub(crate) fn new(title: String, about: String, export: SimpleExport) -> Box<Self> {
        Box::new(Self { title, about, export, picker: FilePicker::default() })
    }

    /// Shows the dialog, and tells whether it stays.
    pub(crate) fn show(&mut self, ctx: &Context, notices: &mut Notices) -> bool {
        let Self { title, about, export, picker } = self;
        if let Some(file) = export.destination.poll() {
            notices.exported(file);
            return false;
        }
        let (step, dismissed) = dialog(ctx, title, 560.0, |ui| {
            muted(ui, &*about);
            destination_form(ui, &export.destination, picker)
        });
        match step {
            Some(SaveStep::Typed(path)) => export.destination.set_path(path),
            Some(SaveStep::Picked(path)) => {
                export.destination.set_path(path);
                export.write(!export.destination.is_renamed());
            }
            Some(SaveStep::Save { replace }) => export.write(replace),
            Some(SaveStep::Cancel) => return false,
            None => {}
        }
        export.destination.is_writing() || !dismissed
    }
}
