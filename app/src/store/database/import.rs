//! Imports files and folders, a batch of games at a time.

mod batch;
mod report;
mod sources;

use std::{
    cell::Cell,
    ops::ControlFlow,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::{Entry, Progress, ReadError, Reader};
use gomoku_rules::Rule;
use rusqlite::Connection;

pub use self::report::{Flaw, Headway, Report};
use self::{batch::Batch, sources::Source};
use super::{
    error::{DatabaseError, Result},
    handle::Database,
    index,
    new_game::NewGame,
};
use crate::store::library::{LONGEST_NAME, clipped};

#[derive(Clone, Debug, Default)]
pub struct Import {
    /// Files and folders. Each is a collection.
    pub paths: Vec<PathBuf>,
    /// The rule of every game, whatever the files say.
    pub rule: Option<Rule>,
}

impl Database {
    /// Adds the games that are new. If it is stopped or fails, those added so far stay.
    pub fn import(&self, import: &Import, stop: &AtomicBool, tell: &dyn Fn(Headway)) -> Report {
        let mut report = Report::default();
        let done = self.write(|_| Ok(())).and_then(|()| {
            // A saved game that is imported is then known to be there.
            self.refresh(stop)?;
            self.write(|db| {
                report = Report::default();
                let sources = sources::find(&import.paths, stop, &mut report);
                let total = sources.iter().map(|source| source.length).sum();
                let (batch, rule, report) = (Batch::default(), import.rule, &mut report);
                Run { db, rule, stop, tell, report, batch, games: 0, done: 0, total }.all(&sources)
            })
        });
        Report { error: done.err(), ..report }
    }
}

struct Run<'a> {
    db: &'a Connection,
    rule: Option<Rule>,
    stop: &'a AtomicBool,
    tell: &'a dyn Fn(Headway),
    report: &'a mut Report,
    batch: Batch,
    /// The games that have been read.
    games: usize,
    /// The bytes of the files that are finished, and of all.
    done: u64,
    total: u64,
}

impl Run<'_> {
    fn all(mut self, sources: &[Source]) -> Result<()> {
        for source in sources.iter().take_while(|_| !self.stop.load(Relaxed)) {
            self.read(source)?;
            self.done += source.length;
        }
        self.batch.commit(self.db, self.report)?;
        if self.stop.load(Relaxed) {
            return Err(DatabaseError::Cancelled);
        }
        index::tidy(self.db, false, self.stop)
    }

    fn read(&mut self, source: &Source) -> Result<()> {
        let (stop, tell, done, total) = (self.stop, self.tell, self.done, self.total.max(1));
        let go_on =
            || if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let (games, mut failure) = (Cell::new(self.games), None);
        let on_progress = |progress: Progress| {
            let fraction = ((done + progress.done) as f32 / total as f32).min(1.0);
            tell(Headway { games: games.get(), fraction });
            go_on()
        };
        let reader = Reader::new().with_rule(self.rule).on_progress(on_progress);
        let streamed = reader.stream_file(&source.path, |entry| {
            games.update(|games| games + 1);
            failure = self.take(entry, source).err();
            if failure.is_some() { ControlFlow::Break(()) } else { go_on() }
        });
        self.games = games.get();
        let path = || source.path.clone();
        match streamed {
            Ok(streamed) => {
                for warning in streamed.warnings {
                    self.report.note(Flaw::File { path: path(), problem: warning.problem });
                }
            }
            Err(ReadError::Cancelled) => {}
            Err(error) => {
                self.report.failed += usize::from(source.is_named);
                self.report.note(Flaw::Unread { path: path(), error });
            }
        }
        failure.map_or(Ok(()), Err)
    }

    fn take(&mut self, entry: Entry, source: &Source) -> Result<()> {
        if let Some(problem) = entry.fault().cloned() {
            let (path, title) = (source.path.clone(), clipped(&entry.title(), LONGEST_NAME));
            self.report.bad += 1;
            self.report.note(Flaw::BadGame { path, number: entry.number, title, problem });
        } else {
            self.batch.push(source.collection.clone(), NewGame::imported(&entry.record));
        }
        if self.batch.is_full() { self.batch.commit(self.db, self.report) } else { Ok(()) }
    }
}
