//! The dialog that saves a game, or a picture of its board, where the player says.

use std::{
    io,
    path::{Path, PathBuf},
    slice,
    sync::Arc,
};

use eframe::egui::{Context, Ui};
use gomoku_app::{
    library::{self, Summary},
    tr, words,
};
use gomoku_records::{ReadError, Record, Target, Warning};
use gomoku_rules::{Game, Point};

use super::job::Job;
use crate::window::{
    art,
    board::BoardView,
    screen::Env,
    theme::space,
    widgets::{self, Button, Field, FilePicker, Picked, Tone},
};

/// In pixels.
const PICTURE_SIDE: usize = 1200;

/// What is being exported.
#[derive(Clone)]
pub(super) enum Subject {
    /// A saved game. Its picture shows the end.
    File(PathBuf),
    Shown(Arc<Shown>),
}

/// A record, with the position on show and the numbers on its stones.
pub(super) struct Shown {
    pub(super) record: Record,
    pub(super) game: Game,
    pub(super) numbers: Vec<(Point, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Record(Target),
    Picture,
}

enum Failure {
    Read(ReadError),
    Write(io::Error),
}

enum Notice {
    NoDialog,
    /// Saving again replaces the file.
    Exists,
    Failed(Failure),
}

pub(super) struct Export {
    subject: Subject,
    kind: Kind,
    path: String,
    picker: FilePicker,
    writing: Option<Job<Result<Vec<Warning>, Failure>>>,
    notice: Option<Notice>,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Record(target) => target.extension(),
            Self::Picture => "png",
        }
    }

    fn about(self) -> String {
        match self {
            Self::Record(Target::Sgf) => tr!("export-sgf-about"),
            Self::Record(Target::Psq) => tr!("export-psq-about"),
            Self::Record(_) => tr!("export-moves-about"),
            Self::Picture => tr!("export-picture-about"),
        }
    }
}

impl Export {
    pub(super) fn new(subject: Subject, game: &Summary) -> Self {
        let kind = Kind::Record(Target::Sgf);
        let path = library::export_folder()
            .join(library::file_name_for(game))
            .with_extension(kind.extension());
        let path = path.display().to_string();
        Self { subject, kind, path, picker: FilePicker::default(), writing: None, notice: None }
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        match self.picker.poll() {
            Some(Picked::File(path)) => {
                self.path = path.display().to_string();
                // The system's dialog has asked about replacing a file.
                self.write(ctx, true);
            }
            Some(Picked::Unavailable) => self.notice = Some(Notice::NoDialog),
            Some(Picked::Cancelled) | None => {}
        }
        if let Some(result) = self.writing.as_mut().and_then(Job::poll) {
            self.writing = None;
            self.notice = Some(match result {
                Ok(losses) => {
                    self.tell(&losses, env);
                    return false;
                }
                Err(Failure::Write(error)) if error.kind() == io::ErrorKind::AlreadyExists => {
                    Notice::Exists
                }
                Err(failure) => Notice::Failed(failure),
            });
        }
        let (cancelled, dismissed) =
            widgets::dialog(ctx, &tr!("export"), 560.0, |ui| self.form(ui));
        self.writing.is_some() || !(cancelled || dismissed)
    }

    /// Tells whether the player cancelled.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let kinds = [
            (Kind::Record(Target::Sgf), "SGF".to_owned()),
            (Kind::Record(Target::Psq), "PSQ".to_owned()),
            (Kind::Record(Target::Moves), tr!("export-moves")),
            (Kind::Picture, tr!("export-picture")),
        ];
        if widgets::segmented(ui, &tr!("export-format"), &mut self.kind, kinds) {
            self.path =
                Path::new(&self.path).with_extension(self.kind.extension()).display().to_string();
            self.notice = None;
        }
        widgets::muted(ui, self.kind.about());
        let entered = ui.horizontal(|ui| self.path_field(ui)).inner;
        self.show_notice(ui);
        ui.add_space(space::S);

        let replace = matches!(self.notice, Some(Notice::Exists));
        let save =
            if replace { Button::danger(tr!("replace")) } else { Button::primary(tr!("save")) };
        let can_save = self.writing.is_none() && !self.path.trim().is_empty();
        let answer = widgets::button_row(
            ui,
            [(Button::secondary(tr!("cancel")), false), (save.enabled(can_save), true)],
        );
        if can_save && (entered || answer == Some(true)) {
            self.write(ui.ctx(), replace && !entered);
        }
        answer == Some(false)
    }

    /// Tells whether Enter was pressed in it.
    fn path_field(&mut self, ui: &mut Ui) -> bool {
        let width = ui.available_width() - 104.0 - ui.spacing().item_spacing.x;
        let field = Field::new(tr!("file-path"), &mut self.path).width(width).show(ui);
        if field.changed() {
            self.notice = None;
        }
        if Button::secondary(tr!("browse")).wide().clicked(ui) {
            self.picker.save(ui.ctx(), tr!("export"), words::file_name(&self.target()));
        }
        widgets::submitted(&field)
    }

    fn show_notice(&self, ui: &mut Ui) {
        let name = words::file_name(&self.target());
        let failed = |reason: String| tr!("export-failed", name = name.as_str(), reason = reason);
        let (tone, text) = match &self.notice {
            None => return,
            Some(Notice::NoDialog) => (Tone::Info, tr!("no-file-dialog")),
            Some(Notice::Exists) => (Tone::Warning, tr!("export-exists", name = name.as_str())),
            Some(Notice::Failed(Failure::Read(error))) => {
                (Tone::Error, failed(words::read_error(error)))
            }
            Some(Notice::Failed(Failure::Write(error)))
                if error.kind() == io::ErrorKind::NotFound =>
            {
                (Tone::Error, failed(tr!("export-no-folder")))
            }
            Some(Notice::Failed(Failure::Write(error))) => {
                (Tone::Error, failed(words::io_error(error)))
            }
        };
        widgets::banner(ui, tone, &text);
    }

    /// A bare name goes in the usual folder.
    fn target(&self) -> PathBuf {
        library::export_folder().join(library::typed_path(&self.path))
    }

    fn write(&mut self, ctx: &Context, replace: bool) {
        let (subject, kind, path) = (self.subject.clone(), self.kind, self.target());
        self.writing = Some(Job::start(ctx, move || {
            let (content, losses) = subject.render(kind)?;
            library::write_export(&path, &content, replace).map_err(Failure::Write)?;
            Ok(losses)
        }));
    }

    fn tell(&self, losses: &[Warning], env: &mut Env) {
        let path = self.target().display().to_string();
        if losses.is_empty() {
            env.notices.toast(tr!("export-done", path = path));
        } else {
            let losses = losses.iter().map(words::warning).collect::<Vec<_>>().join(" · ");
            env.notices.warn(tr!("export-lossy", path = path, losses = losses));
        }
    }
}

/// The content of a file, and what its format could not hold.
type Rendered = Result<(Vec<u8>, Vec<Warning>), Failure>;

impl Subject {
    fn render(&self, kind: Kind) -> Rendered {
        match self {
            Self::Shown(shown) => {
                let board = BoardView::of(&shown.game).numbers(shown.numbers.iter().copied());
                render(kind, slice::from_ref(&shown.record), board)
            }
            Self::File(path) => {
                let records = gomoku_records::read_file(path).map_err(Failure::Read)?.records;
                let end = records[0].game_at(records[0].end_of_line(records[0].root()));
                render(kind, &records, BoardView::of(&end).numbered(&end))
            }
        }
    }
}

fn render(kind: Kind, records: &[Record], board: BoardView<'_>) -> Rendered {
    match kind {
        Kind::Record(target) => {
            let writing = gomoku_records::write(records, target);
            Ok((writing.text.into_bytes(), writing.warnings))
        }
        Kind::Picture => {
            let png = art::png(&board.picture(PICTURE_SIDE));
            Ok((png.map_err(|error| Failure::Write(error.into()))?, Vec::new()))
        }
    }
}
