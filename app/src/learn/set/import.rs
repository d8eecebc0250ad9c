//! From a file or pasted text to a problem set.

use gomoku_records::{Key, ReadError, Record, Warning};
use gomoku_rules::Rule;

use crate::{
    learn::drill::Entry,
    store::{
        Home, StoreError, library,
        material::{Kind, Material},
    },
    tr,
};

/// What has been read, and is not stored yet.
pub enum Imported {
    Problems(Import),
    /// One tree of moves, with a name for it, which may be a repertoire or a problem.
    Library(String, Record),
}

pub struct Import {
    pub title: String,
    pub warnings: Vec<Warning>,
    records: Vec<Record>,
}

impl Imported {
    /// Reads the file that `text` names, or else the text itself.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let path = library::named_file(text);
        let mut reading = match &path {
            Some(path) => gomoku_records::read_file(path)?,
            None => gomoku_records::read(text.as_bytes())?,
        };
        let named = reading.records.first().and_then(|first| first.get(first.root(), Key::EVENT));
        let stem = path.as_ref().and_then(|path| Some(path.file_stem()?.to_string_lossy()));
        let title = stem.or(named).map_or_else(|| tr!("set-pasted"), |title| title.into_owned());
        let is_library = |record: &mut Record| {
            !Entry::is_in(record)
                && record.subtree(record.root()).any(|node| record.next_sibling(node).is_some())
        };
        let is_alone = reading.records.len() == 1;
        Ok(match reading.records.pop_if(|record| is_alone && is_library(record)) {
            Some(library) => Self::Library(title, library),
            None => Self::Problems(Import {
                title,
                warnings: reading.warnings,
                records: reading.records,
            }),
        })
    }
}

impl Import {
    /// A tree of moves, as one problem.
    pub fn of_one(title: String, record: Record) -> Self {
        Self { title, warnings: Vec::new(), records: vec![record] }
    }

    /// How many problems name no rule. A solution depends on it, so the player is asked.
    pub fn without_rule(&self) -> usize {
        self.records.iter().filter(|record| record.named_rule().is_none()).count()
    }

    /// Makes a new set. Problems that name no rule get `rule`.
    pub fn store(mut self, home: &Home, rule: Rule) -> Result<Material, StoreError> {
        let open = self.records.iter_mut().filter(|record| record.named_rule().is_none());
        open.for_each(|record| record.set_rule(rule));
        self.records.iter_mut().for_each(Entry::mark);
        Kind::Set.create(home, &self.title, &self.records)
    }
}
