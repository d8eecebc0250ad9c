//! The ways to read a file: whole, or game by game.

use std::{fs::File, io::Read, ops::ControlFlow, path::Path};

use gomoku_rules::Rule;

use super::{
    collection::{Collection, Found, RuleChoice},
    dispatch::Job,
    entry::Entry,
    source::{Meter, Source},
};
use crate::{Format, Limit, Progress, ReadError, Record, Warning, problem::Warnings};

/// The games of a file.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The format that was found.
    pub format: Format,
    /// The games, at least one.
    pub records: Vec<Record>,
    /// Whatever was not taken as written.
    pub warnings: Vec<Warning>,
}

/// What is left to say of a file whose games have been handed over one by one.
#[derive(Clone, Debug)]
pub struct Streamed {
    /// The format that was found.
    pub format: Format,
    /// The warnings that concern no one game.
    pub warnings: Vec<Warning>,
}

/// Reads the file at `path`, which may be a pipe.
pub fn read_file(path: impl AsRef<Path>) -> Result<Reading, ReadError> {
    Reader::new().read_file(path)
}

/// Reads `source` to its end, or until it passes the size limit.
pub fn read_from(source: impl Read) -> Result<Reading, ReadError> {
    Reader::new().read_from(source)
}

/// Reads the content of a file, in any known format and text encoding.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    Reader::new().read(bytes)
}

/// Reads one file with a chosen rule, with reports of progress, or game by game.
///
/// ```
/// use gomoku_records::Reader;
/// use gomoku_rules::Rule;
///
/// let reading = Reader::new().with_rule(Rule::Renju).read(b"h8 i9")?;
/// assert_eq!(reading.records[0].named_rule(), Some(Rule::Renju));
/// # Ok::<(), gomoku_records::ReadError>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Reader<'a> {
    rule: RuleChoice,
    meter: Meter<'a>,
    /// What the file's name stands for.
    named: Option<Format>,
}

impl<'a> Reader<'a> {
    /// Reads as [`read`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts every game under `rule`, whatever the file says, and judges its moves by it.
    pub fn with_rule(mut self, rule: impl Into<Option<Rule>>) -> Self {
        self.rule.given = rule.into();
        self
    }

    /// Prefers `rule` for a game that names none, unless its format has a usual rule. See
    /// [`Record::assume_rule`].
    pub fn assuming(mut self, rule: Rule) -> Self {
        self.rule.assumed = Some(rule);
        self
    }

    /// Calls `listener` often as the reading goes on. If it breaks, the reading ends with
    /// [`ReadError::Cancelled`].
    pub fn on_progress(mut self, listener: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.meter.listener = Some(Box::new(listener));
        self
    }

    /// Reads the content of a file.
    pub fn read(mut self, bytes: &[u8]) -> Result<Reading, ReadError> {
        Limit::Bytes.check(bytes.len())?;
        self.meter.total = Some(bytes.len() as u64);
        self.read_from(bytes)
    }

    /// Reads the file at `path`, which may be a pipe.
    pub fn read_file(mut self, path: impl AsRef<Path>) -> Result<Reading, ReadError> {
        let file = self.open(path.as_ref())?;
        Limit::Bytes.check(self.meter.total.unwrap_or(0).try_into().unwrap_or(usize::MAX))?;
        self.read_from(file)
    }

    /// Reads `source` to its end, or until it passes the size limit.
    pub fn read_from(self, source: impl Read) -> Result<Reading, ReadError> {
        let (mut records, mut warnings) = (Vec::new(), Warnings::default());
        let format = self.run(source, true, &mut |found| {
            match found {
                Found::Game(Entry { number, record, problems }) => {
                    problems.into_iter().for_each(|problem| warnings.add(Some(number), problem));
                    records.push(record);
                }
                Found::Problem(problem) => warnings.add(None, problem),
            }
            ControlFlow::Continue(())
        })?;
        Ok(Reading { format, records, warnings: warnings.finish() })
    }

    /// Hands `each` the games of the file at `path`, as [`Reader::stream_from`] does.
    pub fn stream_file(
        mut self,
        path: impl AsRef<Path>,
        each: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<Streamed, ReadError> {
        let file = self.open(path.as_ref())?;
        self.stream_from(file, each)
    }

    /// Hands `each` the games of `source` in order, bad ones too, holding only a few megabytes
    /// of them at a time. The [`limits`](crate::limits) apply to what is held, not to the file.
    /// If `each` breaks, the reading ends with [`ReadError::Cancelled`].
    pub fn stream_from(
        self,
        source: impl Read,
        mut each: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<Streamed, ReadError> {
        let mut warnings = Warnings::default();
        let format = self.run(source, false, &mut |found| match found {
            Found::Game(entry) => each(entry),
            Found::Problem(problem) => {
                warnings.add(None, problem);
                ControlFlow::Continue(())
            }
        })?;
        Ok(Streamed { format, warnings: warnings.finish() })
    }

    fn open(&mut self, path: &Path) -> Result<File, ReadError> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        self.meter.total = metadata.is_file().then_some(metadata.len());
        self.named = Format::of_name(path);
        Ok(file)
    }

    fn run(
        self,
        source: impl Read,
        keeps_all: bool,
        receiver: &mut dyn FnMut(Found) -> ControlFlow<()>,
    ) -> Result<Format, ReadError> {
        let (source, games) = (Source::open(source)?, Collection::new(self.rule));
        Job { source, games, meter: self.meter, keeps_all, receiver }.run(self.named)
    }
}
