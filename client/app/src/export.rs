//! Saves a game, or a picture of its board, where the player says.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use gomoku_records::{ReadError, Record, Target, Warning};
use gomoku_rules::{Game, Point};

use crate::{
    library::{self, Notebook, Summary},
    study::Cursor,
    task::Task,
    tr, words,
};

/// To write on stones.
pub type Numbers = Vec<(Point, usize)>;
/// Makes a PNG of a position.
pub type Painter = fn(&Game, Numbers) -> io::Result<Vec<u8>>;

/// What is being exported.
#[derive(Clone)]
pub enum Subject {
    /// A saved game. Its picture shows the end.
    File(PathBuf),
    /// A record, with the position on show and the numbers on its stones.
    Shown(Arc<(Record, Game, Numbers)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Record(Target),
    Picture,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Record(target) => target.extension(),
            Self::Picture => "png",
        }
    }

    pub fn about(self) -> String {
        match self {
            Self::Record(Target::Sgf) => tr!("export-sgf-about"),
            Self::Record(Target::Psq) => tr!("export-psq-about"),
            Self::Record(_) => tr!("export-moves-about"),
            Self::Picture => tr!("export-picture-about"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] io::Error),
}

pub struct Export {
    subject: Subject,
    /// Where a bare name goes.
    folder: PathBuf,
    pub kind: Kind,
    /// As the player typed it.
    pub path: String,
    writing: Option<Task<Result<Vec<Warning>, Failure>>>,
    failure: Option<Failure>,
}

impl Export {
    pub fn new(subject: Subject, game: &Summary, folder: PathBuf) -> Self {
        let path = folder.join(library::file_name_for(game) + ".sgf").display().to_string();
        Self {
            subject,
            folder,
            kind: Kind::Record(Target::Sgf),
            path,
            writing: None,
            failure: None,
        }
    }

    /// Call it when the kind or the path has changed.
    pub fn edited(&mut self, kind: Kind) {
        if std::mem::replace(&mut self.kind, kind) != kind {
            self.path =
                Path::new(&self.path).with_extension(kind.extension()).display().to_string();
        }
        self.failure = None;
    }

    pub fn target(&self) -> PathBuf {
        self.folder.join(library::typed_path(&self.path))
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Whether the latest try met a file, which the next may replace.
    pub fn met_a_file(&self) -> bool {
        matches!(&self.failure, Some(Failure::Write(error)) if error.kind() == io::ErrorKind::AlreadyExists)
    }

    pub fn write(&mut self, replace: bool, paint: Painter) {
        let (subject, kind, path) = (self.subject.clone(), self.kind, self.target());
        self.writing = Some(Task::in_turn(move || {
            let (content, losses) = render(&subject, kind, paint)?;
            library::write_export(&path, &content, replace)?;
            Ok(losses)
        }));
    }

    /// Once the file is written: a word on it, and whether its format left anything out.
    pub fn poll(&mut self) -> Option<(String, bool)> {
        let losses = Task::take(&mut self.writing)?.map_err(|why| self.failure = Some(why)).ok()?;
        let path = self.target().display().to_string();
        if losses.is_empty() {
            return Some((tr!("export-done", path = path), false));
        }
        let losses = losses.iter().map(words::warning).collect::<Vec<_>>().join(" · ");
        Some((tr!("export-lossy", path = path, losses = losses), true))
    }

    /// Why the latest try failed.
    pub fn failure(&self) -> Option<String> {
        let name = words::file_name(&self.target());
        let reason = match self.failure.as_ref()? {
            _ if self.met_a_file() => return Some(tr!("export-exists", name = name)),
            Failure::Read(error) => words::read_error(error),
            Failure::Write(error) if error.kind() == io::ErrorKind::NotFound => {
                tr!("export-no-folder")
            }
            Failure::Write(error) => words::io_error(error),
        };
        Some(tr!("export-failed", name = name, reason = reason))
    }
}

/// The content of a file, and what its format could not hold.
fn render(
    subject: &Subject,
    kind: Kind,
    paint: Painter,
) -> Result<(Vec<u8>, Vec<Warning>), Failure> {
    let (records, game, numbers) = match subject {
        Subject::Shown(shown) => (vec![shown.0.clone()], shown.1.clone(), shown.2.clone()),
        Subject::File(path) => {
            let records = gomoku_records::read_file(path)?.records;
            let mut end = Cursor::new(Notebook::unsaved(None, records[0].clone()));
            end.step_by(isize::MAX);
            (records, end.game().clone(), end.numbers())
        }
    };
    let Kind::Record(target) = kind else { return Ok((paint(&game, numbers)?, Vec::new())) };
    let writing = gomoku_records::write(&records, target);
    Ok((writing.text.into_bytes(), writing.warnings))
}
