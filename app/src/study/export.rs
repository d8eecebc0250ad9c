//! Saves a game, or a diagram of its board, where the player says. A file's name always agrees
//! with its format.

use std::{
    io,
    path::{Path, PathBuf},
};

use gomoku_records::{
    Diagram, ExportError, Layout, Naming, NodeId, Output, ReadError, Record, Style, Warning,
};
use gomoku_rules::Symmetry;

use crate::{
    store::{
        library::{self, Summary},
        words,
    },
    task::Task,
    tr,
};

/// Makes a PNG of a diagram, on a board of that size.
pub type Painter = fn(&Layout) -> io::Result<Vec<u8>>;

/// The lines left around the stones of a cropped diagram.
const MARGIN: u8 = 2;

/// What is being exported.
#[derive(Clone)]
pub enum Subject {
    /// A saved game. Its diagram shows the end.
    File(PathBuf),
    /// A record, with the node on show and the way that the board is turned.
    Shown(Record, NodeId, Symmetry),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File(Output),
    Png,
}

/// How a diagram is drawn.
#[derive(Clone, Copy)]
pub struct Look {
    pub style: Style,
    pub is_numbered: bool,
    pub is_cropped: bool,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::File(output) => output.extension(),
            Self::Png => "png",
        }
    }

    /// What a file of this name holds, if that can be written.
    fn of_name(path: &Path) -> Option<Self> {
        match Output::for_name(path) {
            Naming::Writable(output) => Some(Self::File(output)),
            _ => path.extension()?.eq_ignore_ascii_case("png").then_some(Self::Png),
        }
    }

    /// Whether it has room for variations, comments and labels.
    pub fn holds_a_tree(self) -> bool {
        matches!(self, Self::File(Output::Sgf | Output::RenLib))
    }

    pub fn is_diagram(self) -> bool {
        matches!(self, Self::Png | Self::File(Output::Svg))
    }

    pub fn about(self) -> String {
        match self {
            Self::File(Output::Sgf) => tr!("export-sgf-about"),
            Self::File(Output::Psq) => tr!("export-psq-about"),
            Self::File(Output::RenLib) => tr!("export-lib-about"),
            Self::File(Output::Svg) => tr!("export-svg-about"),
            Self::File(_) => tr!("export-moves-about"),
            Self::Png => tr!("export-picture-about"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Format(#[from] ExportError),
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// The file, and what its format could not hold.
type Written = (PathBuf, Vec<Warning>);

pub struct Export {
    subject: Subject,
    /// Where a bare name goes.
    folder: PathBuf,
    kind: Kind,
    /// As the player typed it.
    path: String,
    pub look: Look,
    writing: Option<Task<Result<Written, Failure>>>,
    failure: Option<Failure>,
}

impl Export {
    pub fn new(subject: Subject, game: &Summary, folder: PathBuf) -> Self {
        let path = folder.join(library::file_name_for(game) + ".sgf").display().to_string();
        let look = Look { style: Style::Wood, is_numbered: true, is_cropped: false };
        let kind = Kind::File(Output::Sgf);
        Self { subject, folder, kind, path, look, writing: None, failure: None }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// The name follows.
    pub fn set_kind(&mut self, kind: Kind) {
        let path = library::typed_path(&self.path);
        if Kind::of_name(&path).is_some() {
            self.path = path.with_extension(kind.extension()).display().to_string();
        }
        (self.kind, self.failure) = (kind, None);
    }

    /// The format follows, if the name stands for one that can be written.
    pub fn set_path(&mut self, path: String) {
        self.kind = Kind::of_name(&library::typed_path(&path)).unwrap_or(self.kind);
        (self.path, self.failure) = (path, None);
    }

    /// The file to write: the typed path, with the format's ending added if it has another.
    pub fn target(&self) -> PathBuf {
        let path = self.folder.join(library::typed_path(&self.path));
        if self.is_renamed() { path.with_added_extension(self.kind.extension()) } else { path }
    }

    pub fn is_renamed(&self) -> bool {
        Kind::of_name(&library::typed_path(&self.path)).is_none()
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Whether the latest try met a file, which the next may replace.
    pub fn met_a_file(&self) -> bool {
        matches!(&self.failure, Some(Failure::Write(error)) if error.kind() == io::ErrorKind::AlreadyExists)
    }

    pub fn write(&mut self, replace: bool, paint: Painter) {
        let (subject, kind, look, path) =
            (self.subject.clone(), self.kind, self.look, self.target());
        self.writing = Some(Task::in_turn(move || {
            let (content, losses) = render(subject, kind, look, paint)?;
            library::write_export(&path, &content, replace)?;
            Ok((path, losses))
        }));
    }

    /// Once the file is written: a word on it, and whether its format left anything out.
    pub fn poll(&mut self) -> Option<(String, bool)> {
        let (path, losses) =
            Task::take(&mut self.writing)?.map_err(|why| self.failure = Some(why)).ok()?;
        let path = path.display().to_string();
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
            Failure::Format(ExportError::BoardSize(size)) => tr!("export-size", size = size.get()),
            Failure::Format(other) => other.to_string(),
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
    subject: Subject,
    kind: Kind,
    look: Look,
    paint: Painter,
) -> Result<(Vec<u8>, Vec<Warning>), Failure> {
    let (records, node, turn) = match subject {
        Subject::Shown(record, node, turn) => (vec![record], node, turn),
        Subject::File(path) => {
            let records = gomoku_records::read_file(path)?.records;
            let end = records[0].end_of_line(records[0].root());
            (records, end, Symmetry::IDENTITY)
        }
    };
    let diagram = || {
        let whole = Diagram::of(&records[0], node).turned(turn);
        let whole = if look.is_numbered { whole } else { whole.unnumbered() };
        if look.is_cropped { whole.cropped(MARGIN) } else { whole }
    };
    Ok(match kind {
        Kind::Png => (paint(&diagram().layout(look.style))?, Vec::new()),
        Kind::File(Output::Svg) => (diagram().to_svg(look.style).into_bytes(), Vec::new()),
        Kind::File(output) => {
            gomoku_records::export(&records, output).map(|file| (file.bytes, file.warnings))?
        }
    })
}
