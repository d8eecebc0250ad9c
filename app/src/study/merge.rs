//! Merging a file or pasted games into the record, in the background.

use gomoku_records::{MergeError, ReadError, Reader, Record, Warning};

use super::{Cursor, edits::keep_game};
use crate::{
    learn::review,
    store::{library::named_file, words},
    task::Task,
    tr,
};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Merge(#[from] MergeError),
}

type Merged = (Record, usize, Vec<Warning>);

pub struct Merge {
    task: Task<Result<Merged, Failure>>,
    revision: u64,
}

impl Merge {
    /// `source` is a path, or the games themselves.
    pub fn start(cursor: &Cursor, source: String) -> Self {
        let record = cursor.record().clone();
        Self {
            task: Task::start(move |_| Some(merged(record, &source))),
            revision: cursor.revision,
        }
    }

    /// Once it is over: a word on what was added and whether something was not, or why nothing was.
    pub fn poll(&mut self, cursor: &mut Cursor) -> Option<Result<(String, bool), String>> {
        let reason = match self.task.poll()? {
            Ok((merged, count, warnings)) if cursor.revision == self.revision => {
                cursor.write(|record, _| review::replace(record, merged));
                let flaw = warnings.first().map(words::warning);
                let done =
                    words::sentences([tr!("merge-done", count = count)].into_iter().chain(flaw));
                return Some(Ok((done, !warnings.is_empty())));
            }
            Ok(_) => tr!("merge-changed"),
            Err(Failure::Read(error)) => words::read_error(&error),
            Err(Failure::Merge(MergeError::BoardSize(size))) => {
                tr!("merge-size", size = size.get())
            }
            Err(Failure::Merge(MergeError::Start)) => tr!("merge-start"),
            Err(Failure::Merge(_)) => tr!("merge-too-large"),
        };
        Some(Err(tr!("merge-failed", reason = reason)))
    }
}

fn merged(mut record: Record, source: &str) -> Result<Merged, Failure> {
    let reading = match named_file(source) {
        Some(path) => Reader::new().read_file(path),
        None => Reader::new().read(source.as_bytes()),
    }?;
    let end = record.end_of_line(record.root());
    keep_game(&mut record, end);
    let added = reading.records.iter().map(|other| record.merge(other)).sum::<Result<_, _>>()?;
    Ok((record, added, reading.warnings))
}
