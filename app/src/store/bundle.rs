//! All that one player has on a phone: text files, named as in the data folder. It travels as a zip.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Cursor, Read, Write},
};

use gomoku_records::Record;
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use super::{Home, StoreError, as_sgf, autosave::is_unique_name, material::Kind, property};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bundle {
    /// The SGF of each saved game, by a name that sorts by time.
    pub games: BTreeMap<String, String>,
    /// The SGF of each problem set, by its name.
    pub sets: BTreeMap<String, String>,
    /// A profile's JSON.
    pub progress: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BundleError {
    #[error("it is no export of Gomoku's")]
    OtherFile,
    #[error("it is damaged")]
    Damaged,
    #[error("it unpacks to more than {} MB", Bundle::MOST_BYTES >> 20)]
    TooLarge,
    #[error("it was written by a newer Gomoku")]
    Newer,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Bundle {
    /// The most that a zip may unpack to.
    pub const MOST_BYTES: u64 = 64 << 20;
    pub const PROGRESS: &str = gomoku_records::PROGRESS_FILE;

    pub fn game_path(name: &str) -> String {
        format!("games/{name}.sgf")
    }

    pub fn set_path(name: &str) -> String {
        format!("sets/{name}.sgf")
    }

    /// Takes in the file at `path`, or with no `text` removes it. Says whether a bundle has such files.
    pub fn put(&mut self, path: &str, text: Option<String>) -> bool {
        let (files, name) = match path.strip_suffix(".sgf").and_then(|stem| stem.split_once('/')) {
            Some(("games", name)) if is_unique_name(name) => (&mut self.games, name.to_owned()),
            Some(("sets", name)) => (&mut self.sets, Kind::Set.named(name).name),
            _ if path == Self::PROGRESS => {
                self.progress = text.unwrap_or_default();
                return true;
            }
            _ => return false,
        };
        match text {
            Some(text) => files.insert(name, text),
            None => files.remove(&name),
        };
        true
    }

    /// The path and the text of each game and set.
    pub fn records(&self) -> impl Iterator<Item = (String, &str)> {
        let games = self.games.iter().map(|(name, sgf)| (Self::game_path(name), sgf.as_str()));
        let sets = self.sets.iter().map(|(name, sgf)| (Self::set_path(name), sgf.as_str()));
        games.chain(sets)
    }

    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in
            self.records().chain([(Self::PROGRESS.to_owned(), self.progress.as_str())])
        {
            zip.start_file(path, SimpleFileOptions::DEFAULT)?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// It may have been unpacked and zipped again, inside a folder.
    pub fn from_zip(bytes: &[u8]) -> Result<Self, BundleError> {
        let unopened = |_: ZipError| {
            if bytes.starts_with(b"PK") { BundleError::Damaged } else { BundleError::OtherFile }
        };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unopened)?;
        let count = zip.len();
        let path_at = |index| {
            Some(
                gomoku_records::decode_text(zip.by_index_raw(index).ok()?.name_raw())
                    .replace('\\', "/"),
            )
        };
        let paths: Vec<_> = (0..count).map(path_at).collect();
        let is_folder = |folder: &&str| folder.is_empty() || folder.ends_with('/');
        let folder = paths
            .iter()
            .flatten()
            .find_map(|path| path.strip_suffix(Self::PROGRESS).filter(is_folder));
        let (folder, mut bundle, mut left) =
            (folder.ok_or(BundleError::OtherFile)?, Self::default(), Self::MOST_BYTES);
        for (index, path) in paths.iter().enumerate() {
            let Some(path) = path.as_ref().and_then(|path| path.strip_prefix(folder)) else {
                continue;
            };
            let (file, mut bytes) =
                (zip.by_index(index).or(Err(BundleError::Damaged))?, Vec::new());
            let read = file.take(left + 1).read_to_end(&mut bytes).or(Err(BundleError::Damaged))?;
            left = left.checked_sub(read as u64).ok_or(BundleError::TooLarge)?;
            bundle.put(path, Some(gomoku_records::decode_text(&bytes).into()));
        }
        Ok(bundle)
    }

    /// The games and sets in `home`, with this `progress`.
    pub fn of_home(home: &Home, progress: String) -> Result<Self, StoreError> {
        let mut bundle = Self { progress, ..Self::default() };
        let games = home
            .list_games()?
            .into_iter()
            .map(|file| format!("games/{}", file.file_name().display()));
        for path in games.chain(Kind::Set.list(home).iter().map(|set| Self::set_path(&set.name))) {
            let text = home
                .read(&home.path(&path)?)?
                .map(|bytes| gomoku_records::decode_text(&bytes).into());
            bundle.put(&path, text);
        }
        Ok(bundle)
    }

    /// The games and sets of `other` that this one lacks, under names that replace nothing but an
    /// earlier state of the same game.
    pub fn lacking(&self, other: Self) -> Self {
        let (mut new, known) = (Self::default(), HashSet::<_>::from_iter(self.games.values()));
        for (name, sgf) in other.games.into_iter().filter(|(_, sgf)| !known.contains(sgf)) {
            let same = |own: &String| compare(&as_sgf::read(own)?, &as_sgf::read(&sgf)?);
            let mut names =
                [name.clone()].into_iter().chain((2..).map(|number| format!("{name}-{number}")));
            let free =
                names.find_map(|name| match new.games.get(&name).or(self.games.get(&name)) {
                    Some(own) => same(own).map(|goes_further| goes_further.then_some(name)),
                    None => Some(Some(name)),
                });
            new.games.extend(free.flatten().map(|name| (name, sgf)));
        }
        for (name, sgf) in other.sets.into_iter().filter(|(_, sgf)| self.set_like(sgf).is_none()) {
            let taken = Vec::from_iter(self.sets.keys().chain(new.sets.keys()).map(String::as_str));
            new.sets.insert(Kind::Set.named_apart(&name, &taken).name, sgf);
        }
        new
    }

    /// The name of the set that has the same problems as `sgf`.
    pub fn set_like(&self, sgf: &str) -> Option<&str> {
        self.sets.iter().find(|(_, own)| has_same_problems(own, sgf)).map(|(name, _)| name.as_str())
    }

    /// Writes its games and sets into `home`.
    pub fn write_to(&self, home: &Home) -> Result<(), StoreError> {
        self.records().try_for_each(|(path, text)| home.write(&home.path(&path)?, text.as_bytes()))
    }
}

/// Whether `other` is a later state of the game in `own`. `None` if they part, or if the earlier
/// state has a result or notes of its own.
fn compare(own: &Record, other: &Record) -> Option<bool> {
    let has_notes = |record: &Record| {
        let is_noted = |node| {
            record.has_comment(node)
                || record.next_sibling(node).is_some()
                || !record.marks(node).is_empty()
        };
        record.subtree(record.root()).any(is_noted)
    };
    let length = |record: &Record| (record.moves().count(), record.ending().is_some());
    let is_reviewed = |record: &Record| record.get(record.root(), property::REVIEWED).is_some();
    let state = |record: &Record| (length(record), has_notes(record), is_reviewed(record));
    let is_later = state(other) > state(own);
    let earlier = if is_later { own } else { other };
    let ends_apart = earlier.ending().is_some()
        && (length(own) != length(other) || own.ending() != other.ending());
    let agree = own.moves().zip(other.moves()).all(|(one, another)| one == another);
    (agree && !ends_apart && !has_notes(earlier)).then_some(is_later)
}

/// What the prover has found may differ.
fn has_same_problems(one: &str, other: &str) -> bool {
    let positions = |sgf: &str| {
        let records = gomoku_records::read(sgf.as_bytes()).ok()?.records;
        let end = |record: &Record| {
            (record.settings().rule, record.position_at(record.end_of_line(record.root())))
        };
        Some(Vec::from_iter(records.iter().map(end)))
    };
    one == other
        || one.matches("(;").count() == other.matches("(;").count()
            && positions(one).is_some_and(|own| Some(own) == positions(other))
}
