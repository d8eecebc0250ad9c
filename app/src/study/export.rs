//! Saves a game, or a diagram of its board, where the player says. A file's name always agrees
//! with its format.

use std::{
    io,
    path::{Path, PathBuf},
};

use gomoku_records::{Diagram, Layout, Naming, NodeId, Output, Record, Style, Warning};
use gomoku_rules::Symmetry;

use super::places;
use crate::{
    store::{
        Destination, ExportFailure,
        database::Kept,
        library::{self, Summary},
    },
    tr,
};

/// Makes a PNG of a diagram.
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
        if let Naming::Writable(output) = Output::for_name(path) {
            return Some(Self::File(output));
        }
        path.extension()?.eq_ignore_ascii_case("png").then_some(Self::Png)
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
            Self::File(Output::Moves) => tr!("export-moves-about"),
            Self::Png => tr!("export-picture-about"),
        }
    }
}

pub struct Export {
    subject: Subject,
    kind: Kind,
    pub look: Look,
    /// Where to take values from, if they are to label the moves of a tree.
    pub values: Option<Kept>,
    pub destination: Destination,
}

impl Export {
    pub fn new(subject: Subject, game: &Summary, folder: &Path) -> Self {
        let look = Look { style: Style::Wood, is_numbered: true, is_cropped: false };
        let kind = Kind::File(Output::Sgf);
        let destination = Destination::new(folder, library::file_name_for(game), kind.extension());
        Self { subject, kind, look, values: None, destination }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Chooses the format, and the name follows.
    pub fn set_kind(&mut self, kind: Kind) {
        let mut typed = self.destination.path().to_owned();
        let path = library::typed_path(&typed);
        if Kind::of_name(&path).is_some() {
            typed = path.with_extension(kind.extension()).display().to_string();
        }
        self.kind = kind;
        self.set_path(typed);
    }

    /// Sets the name. The format follows, if the name stands for one that can be written.
    pub fn set_path(&mut self, typed: String) {
        let path = library::typed_path(&typed);
        let named = Kind::of_name(&path).zip(path.extension().and_then(|ending| ending.to_str()));
        let (kind, extension) = named.unwrap_or((self.kind, self.kind.extension()));
        (self.kind, self.destination.extension) = (kind, extension.to_owned());
        self.destination.set_path(typed);
    }

    pub fn write(&mut self, replace: bool, paint: Painter) {
        let (subject, kind, look) = (self.subject.clone(), self.kind, self.look);
        let values = self.values.clone().filter(|_| kind.holds_a_tree());
        self.destination.write(move |path| {
            let (content, losses) = render(subject, kind, look, values, paint)?;
            library::write_export(path, &content, replace)?;
            Ok(losses)
        });
    }
}

/// The content of a file, and what its format could not hold.
fn render(
    subject: Subject,
    kind: Kind,
    look: Look,
    values: Option<Kept>,
    paint: Painter,
) -> Result<(Vec<u8>, Vec<Warning>), ExportFailure> {
    let (mut records, node, turn) = match subject {
        Subject::Shown(record, node, turn) => (vec![record], node, turn),
        Subject::File(path) => {
            let records = gomoku_records::read_file(path)?.records;
            let end = records[0].end_of_line(records[0].root());
            (records, end, Symmetry::IDENTITY)
        }
    };
    if let Some(kept) = values {
        for record in &mut records {
            *record = places::labelled(record, &kept).map_err(io::Error::other)?;
        }
    }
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
