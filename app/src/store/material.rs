//! One's own problem sets and repertoires: an SGF file each, which goes by its name.

use std::path::PathBuf;

use gomoku_records::{Problem, Record};

use super::{Home, StoreError, files};

const LONGEST_NAME: usize = 60;

/// A set's or a repertoire's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Material {
    pub kind: Kind,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Set,
    Repertoire,
}

impl Kind {
    fn folder(self, home: &Home) -> Result<PathBuf, StoreError> {
        home.path(match self {
            Self::Set => "sets",
            Self::Repertoire => "repertoires",
        })
    }

    /// All that there are, in the order of their names.
    pub fn list(self, home: &Home) -> Vec<Material> {
        let files = self.folder(home).into_iter().flat_map(|folder| files::list(&folder));
        let name = |file: std::fs::DirEntry| {
            Some(file.file_name().to_str()?.strip_suffix(".sgf")?.to_owned())
        };
        let mut names: Vec<_> = files.filter_map(name).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.into_iter().map(|name| Material { kind: self, name }).collect()
    }

    /// The file for `title`, without the characters that some system refuses in a name.
    pub fn named(self, title: &str) -> Material {
        let is_refused = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        let name: String = title.replace(is_refused, " ").chars().take(LONGEST_NAME).collect();
        let name = name.trim_matches(|c: char| c == '.' || c.is_whitespace());
        Material { kind: self, name: if name.is_empty() { "1" } else { name }.to_owned() }
    }

    /// The file for `title`, with a number if its name is `taken`.
    pub(super) fn named_apart(self, title: &str, taken: &[&str]) -> Material {
        let mut new = self.named(title);
        let stem: String = new.name.chars().take(LONGEST_NAME - " (9999)".len()).collect();
        for number in 2.. {
            if taken.iter().all(|other| other.to_lowercase() != new.name.to_lowercase()) {
                break;
            }
            new.name = format!("{stem} ({number})");
        }
        new
    }

    /// Writes a new file, which replaces nothing.
    pub fn create(self, home: &Home, title: &str, all: &[Record]) -> Result<Material, StoreError> {
        let (_lock, others) = (lock(home)?, self.list(home));
        let new = self
            .named_apart(title, &Vec::from_iter(others.iter().map(|other| other.name.as_str())));
        new.write(home, all).map(|()| new)
    }
}

impl Material {
    fn path(&self, home: &Home) -> Result<PathBuf, StoreError> {
        Ok(self.kind.folder(home)?.join(format!("{}.sgf", self.name)))
    }

    /// A missing file is an empty one. One that is cut off is refused, so that no change to it
    /// loses the rest.
    pub fn read(&self, home: &Home) -> Result<Vec<Record>, StoreError> {
        let path = self.path(home)?;
        let Some(bytes) = home.read(&path)?.filter(|bytes| !bytes.is_empty()) else {
            return Ok(Vec::new());
        };
        let reading = gomoku_records::read(&bytes)
            .map_err(|reason| StoreError::Unsupported { path: path.clone(), reason })?;
        match reading.warnings.iter().find(|warning| warning.problem == Problem::Truncated) {
            Some(cut) => Err(StoreError::LeftDamaged { path, detail: cut.to_string() }),
            None => Ok(reading.records),
        }
    }

    /// Edits the file as it is now, since another screen or window may have changed it.
    pub(crate) fn change<T>(
        &self,
        home: &Home,
        edit: impl FnOnce(&mut Vec<Record>) -> T,
    ) -> Result<T, StoreError> {
        let (_lock, mut records) = (lock(home)?, self.read(home)?);
        let was_empty = records.is_empty();
        let result = edit(&mut records);
        // Nothing may bring a deleted file back but a new record.
        if !(was_empty && records.is_empty()) {
            self.write(home, &records)?;
        }
        Ok(result)
    }

    pub fn remove(&self, home: &Home) -> Result<(), StoreError> {
        let _lock = lock(home)?;
        home.remove(&self.path(home)?)
    }

    fn write(&self, home: &Home, records: &[Record]) -> Result<(), StoreError> {
        let sgf: String = records.iter().map(Record::to_sgf).collect();
        home.write(&self.path(home)?, sgf.as_bytes())
    }
}

/// Keeps other windows out, where files can be locked.
fn lock(home: &Home) -> Result<Option<std::fs::File>, StoreError> {
    let file = files::open_lock(&home.path("documents.lock")?);
    Ok(file.inspect(|file| drop(file.lock())).ok())
}
