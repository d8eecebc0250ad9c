//! The ways to read a file: whole, or game by game.

use std::{io::Read, ops::ControlFlow, path::Path};

use gomoku_rules::{Rule, half_width};

use super::{
    builder::Builder,
    bundle::{Input, Walk},
    collection::Collection,
    entry::Entry,
    jury::Jury,
    moves::{self, Dialect},
    words::{Words, smallest_board},
};
use crate::{
    Format, Problem, Progress, ReadError, Record, Warning, problem::Warnings, progress::Listener,
};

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
    /// The files in a zip or a folder that could not be read to their end, named as in [`Entry`].
    pub unread: Vec<String>,
    /// How many files in a zip or a folder are no records, by their names and their content.
    pub passed_over: usize,
}

/// Reads the file, pipe or folder at `path`.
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

/// Reads one game that is nothing but moves, such as a position on the command line. Every point
/// is taken as it is written.
pub fn read_moves(text: &str) -> Result<(Record, Vec<Problem>), ReadError> {
    let text = half_width(text);
    let words: Vec<_> = Words::new(&text).collect();
    let mut games = Collection::default();
    let mut game = Builder::new(&mut games, Record::new(smallest_board(&words)));
    moves::add(&words, Dialect::Typed, &mut game)?;
    Ok(game.into_parts())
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
    given: Option<Rule>,
    answer: Option<Rule>,
    listener: Option<Box<Listener<'a>>>,
}

impl<'a> Reader<'a> {
    /// Reads as [`read`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts every game under `rule`, whatever the file says, and judges its moves by it.
    pub fn with_rule(mut self, rule: impl Into<Option<Rule>>) -> Self {
        self.given = rule.into();
        self
    }

    /// Puts only those games under `rule` that would [need one](Record::needs_rule).
    pub fn answering(mut self, rule: impl Into<Option<Rule>>) -> Self {
        self.answer = rule.into();
        self
    }

    /// Calls `listener` often as the reading goes on. If it breaks, the reading ends with
    /// [`ReadError::Cancelled`].
    pub fn on_progress(mut self, listener: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.listener = Some(Box::new(listener));
        self
    }

    /// Reads the content of a file.
    pub fn read(self, mut bytes: &[u8]) -> Result<Reading, ReadError> {
        let length = Some(bytes.len() as u64);
        self.collect(Input::Bytes(&mut bytes, length))
    }

    /// Reads the file, pipe or folder at `path`.
    pub fn read_file(self, path: impl AsRef<Path>) -> Result<Reading, ReadError> {
        self.collect(Input::Path(path.as_ref()))
    }

    /// Reads `source` to its end, or until it passes the size limit.
    pub fn read_from(self, mut source: impl Read) -> Result<Reading, ReadError> {
        self.collect(Input::Bytes(&mut source, None))
    }

    /// Hands `each` the games of the file or folder at `path`, as [`Reader::stream_from`] does.
    pub fn stream_file(
        self,
        path: impl AsRef<Path>,
        mut each: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<Streamed, ReadError> {
        self.run(Input::Path(path.as_ref()), false, &mut each)
    }

    /// Hands `each` the games of `source` in order, bad ones too, holding only a few megabytes
    /// of them at a time. The [`limits`](crate::limits) apply to what is held, not to the file.
    /// If `each` breaks, the reading ends with [`ReadError::Cancelled`].
    pub fn stream_from(
        self,
        mut source: impl Read,
        mut each: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<Streamed, ReadError> {
        self.run(Input::Bytes(&mut source, None), false, &mut each)
    }

    fn collect(self, input: Input<'_>) -> Result<Reading, ReadError> {
        let (mut records, mut of_games) = (Vec::new(), Warnings::default());
        let streamed = self.run(input, true, &mut |Entry { number, file, record, problems }| {
            for problem in problems {
                of_games.add(Some(number), problem.within(file.as_deref()));
            }
            records.push(record);
            ControlFlow::Continue(())
        })?;
        let mut warnings = Warnings::default();
        for Warning { game, problem } in streamed.warnings.into_iter().chain(of_games.finish()) {
            warnings.add(game, problem);
        }
        if streamed.passed_over > 0 {
            warnings.add(None, Problem::PassedOver(streamed.passed_over));
        }
        Ok(Reading { format: streamed.format, records, warnings: warnings.finish() })
    }

    fn run(
        self,
        input: Input<'_>,
        keeps_all: bool,
        each: &mut dyn FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<Streamed, ReadError> {
        let mut listener = self.listener.unwrap_or(Box::new(|_| ControlFlow::Continue(())));
        Walk::new(Jury::new(self.given, self.answer, each), keeps_all).run(input, &mut *listener)
    }
}
