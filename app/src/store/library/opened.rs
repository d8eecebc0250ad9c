//! The games of a file or of pasted text, read and ready to choose from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use gomoku_records::{Format, Key, ReadError, Reader, Reading, Record, Warning};
use gomoku_rules::{Rule, Settings};

use super::{
    Notebook, Summary, named_file,
    notebook::{Fingerprint, OwnFile},
};
use crate::store::Home;

pub struct Opened {
    /// The file, unless the games were pasted.
    pub path: Option<PathBuf>,
    pub summaries: Vec<Summary>,
    reading: Reading,
    /// Set if this is one of My games, which edits are written back to.
    own_file: Option<OwnFile>,
}

impl Opened {
    pub fn file(home: &Home, path: PathBuf) -> Result<Self, ReadError> {
        Self::file_by(Reader::new(), home, path)
    }

    pub fn file_by(reader: Reader<'_>, home: &Home, path: PathBuf) -> Result<Self, ReadError> {
        // Taken first: if the file changes before it is read, edits go to a copy.
        let fingerprint = is_saved_game(home, &path).then(|| Fingerprint::of_file(&path)).flatten();
        let mut reading = reader.read_file(&path)?;
        // A library has no name but its file's, which a copy would otherwise lose.
        if let (Format::RenLib, [library], Some(name)) =
            (reading.format, &mut reading.records[..], path.file_stem())
        {
            library.set(library.root(), Key::GAME_NAME, &name.to_string_lossy());
        }
        let is_read_whole = reading.format == Format::Sgf
            && reading.records.len() == 1
            && reading.warnings.is_empty();
        let own_file = fingerprint.map(|seen| OwnFile { path: path.clone(), seen, is_copy: false });
        Ok(Self::new(Some(path), reading, own_file.filter(|_| is_read_whole)))
    }

    /// Reads pasted text, or the file that it names. A bare list of moves is put on the board
    /// and under the rule of `like`, where it fits them.
    pub fn text(
        reader: Reader<'_>,
        home: &Home,
        text: &str,
        like: Option<Settings>,
    ) -> Result<Self, ReadError> {
        if let Some(path) = named_file(text) {
            return Self::file_by(reader, home, path);
        }
        let mut reading = reader.read(text.as_bytes())?;
        if let (Format::MoveList, [record], Some(settings)) =
            (reading.format, &mut reading.records[..], like)
            && is_bare(record)
            && let Some(moved) = replayed_under(settings, record)
        {
            *record = moved;
        }
        Ok(Self::new(None, reading, None))
    }

    fn new(path: Option<PathBuf>, reading: Reading, own_file: Option<OwnFile>) -> Self {
        let summaries = reading.records.iter().map(Summary::of).collect();
        Self { path, summaries, reading, own_file }
    }

    /// The game at `index`, to step through and write on.
    pub fn notebook(&self, home: &Home, index: usize) -> Notebook {
        let record = self.reading.records[index].clone();
        Notebook::new(Some(home.clone()), record, self.own_file.clone())
    }

    /// How many games wait for the player to say their rule.
    pub fn open_rules(&self) -> usize {
        self.reading.records.iter().filter(|record| record.needs_rule()).count()
    }

    /// Puts those games under `rule`.
    pub fn answer(&mut self, rule: Rule) {
        let games = self.reading.records.iter_mut().zip(&mut self.summaries);
        for (record, summary) in games.filter(|(record, _)| record.needs_rule()) {
            record.set_rule(rule);
            summary.rule = Some(rule);
        }
    }

    /// The file, if its first game has no result.
    pub(crate) fn unfinished(&self) -> Option<&Path> {
        self.reading.records.first().filter(|record| record.ending().is_none())?;
        self.path.as_deref()
    }

    /// The file, if it is a library, which is then where an export is first offered to go.
    pub fn library(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.reading.format == Format::RenLib)
    }

    /// The warnings about the game at `index`, and about the whole file.
    pub fn warnings(&self, index: usize) -> Vec<Warning> {
        let concerns_game = |warning: &&Warning| warning.game.is_none_or(|game| game == index + 1);
        self.reading.warnings.iter().filter(concerns_game).cloned().collect()
    }
}

fn is_saved_game(home: &Home, path: &Path) -> bool {
    let games = home.games().ok().and_then(|folder| fs::canonicalize(folder).ok());
    let file = fs::canonicalize(path).ok().filter(|_| !path.is_symlink());
    games.is_some() && file.as_deref().and_then(Path::parent) == games.as_deref()
}

/// Whether the record holds one line of moves and nothing else, so that a replay loses nothing.
fn is_bare(record: &Record) -> bool {
    let mut nodes = record.main_line();
    record.is_blank(record.root())
        && !nodes.any(|node| record.has_comment(node) || record.next_sibling(node).is_some())
}

fn replayed_under(settings: Settings, list: &Record) -> Option<Record> {
    let mut record = Record::new(settings.size);
    record.set_rule(settings.rule);
    list.moves().try_fold(record.root(), |node, (_, played)| record.play(node, played)).ok()?;
    Some(record)
}
