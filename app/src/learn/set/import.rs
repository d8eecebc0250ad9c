//! From a file or pasted text to a problem set.

use gomoku_records::{Key, ReadError, Reading, Record, Warning};
use gomoku_rules::Rule;

use crate::{
    learn::drill,
    store::{
        Home, StoreError, library,
        material::{Kind, Material},
    },
    tr,
};

/// What has been read, and is not stored yet.
pub struct Import {
    pub title: String,
    pub warnings: Vec<Warning>,
    records: Vec<Record>,
}

impl Import {
    /// Reads the file that `text` names, or else the text itself.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let path = library::named_file(text);
        let reading = match &path {
            Some(path) => gomoku_records::read_file(path)?,
            None => gomoku_records::read(text.as_bytes())?,
        };
        let stem = path.as_ref().and_then(|path| Some(path.file_stem()?.to_string_lossy()));
        Ok(Self::of(reading, stem.as_deref()))
    }

    /// What was read from a file of this `name`, or else pasted.
    pub fn of(reading: Reading, name: Option<&str>) -> Self {
        let named = reading.records.first().and_then(|first| first.get(first.root(), Key::EVENT));
        let title = name.or(named.as_deref()).map_or_else(|| tr!("set-pasted"), str::to_owned);
        Self { title, warnings: reading.warnings, records: reading.records }
    }

    /// Whether it holds just one tree of moves, which may be a repertoire or a problem.
    pub fn is_tree(&self) -> bool {
        let [record] = &self.records[..] else { return false };
        let forks = record.subtree(record.root()).any(|node| record.next_sibling(node).is_some());
        forks && !drill::is_problem(record)
    }

    /// Its title and its first record, to make a repertoire of.
    pub fn into_tree(self) -> Option<(String, Record)> {
        Some((self.title, self.records.into_iter().next()?))
    }

    /// How many problems name no rule. A solution depends on it, so the player is asked.
    pub fn without_rule(&self) -> usize {
        self.records.iter().filter(|record| record.named_rule().is_none()).count()
    }

    /// Makes a new set. Problems that name no rule get `rule`.
    pub fn store(self, home: &Home, rule: Rule) -> Result<Material, StoreError> {
        let (title, records) = self.into_set(rule);
        Kind::Set.create(home, &title, &records)
    }

    /// The title and the records of such a set.
    pub fn into_set(mut self, rule: Rule) -> (String, Vec<Record>) {
        let open = self.records.iter_mut().filter(|record| record.named_rule().is_none());
        open.for_each(|record| record.set_rule(rule));
        self.records.iter_mut().for_each(drill::mark_problem);
        (self.title, self.records)
    }
}
