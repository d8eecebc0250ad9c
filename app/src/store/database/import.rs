//! Imports files and folders. Each is a collection, which a later import brings up to date.

mod report;
mod sources;
mod update;

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::{Entry, Problem, Progress, ReadError, Reader};
use gomoku_rules::Rule;
use rusqlite::Connection;

pub use self::report::{Flaw, Headway, Report};
use self::sources::Source;
pub(super) use self::update::Update;
use super::{
    collections::{self, Collection},
    error::{DatabaseError, Result},
    handle::Database,
    index, inventory,
    new_game::NewGame,
};
use crate::store::library::{LONGEST_NAME, clipped};

#[derive(Clone, Debug, Default)]
pub struct Import {
    /// Files and folders. Each is a collection.
    pub paths: Vec<PathBuf>,
    /// The rule of every game, whatever the files say.
    pub rule: Option<Rule>,
    /// The rule of the games that leave it open. Without either, a collection keeps the rule that
    /// was last named for it, for those games.
    pub answer: Option<Rule>,
}

impl Import {
    pub fn of(path: PathBuf) -> Self {
        Self { paths: vec![path], ..Self::default() }
    }
}

impl Database {
    /// Makes each collection what its source is. If that is stopped or fails, the games that were
    /// added so far stay, and so do the old ones.
    pub fn import(&self, import: &Import, stop: &AtomicBool, tell: &dyn Fn(Headway)) -> Report {
        let mut report = Report::default();
        let done = self.write(|_| Ok(())).and_then(|()| {
            // A saved game that is imported is then known to be there.
            self.refresh(stop)?;
            self.write(|db| {
                report = Report::default();
                let done = run(db, import, stop, tell, &mut report);
                done.and(inventory::write(db, self.home()))
            })
        });
        Report { error: done.err(), ..report }
    }
}

pub(super) fn run(
    db: &Connection,
    import: &Import,
    stop: &AtomicBool,
    tell: &dyn Fn(Headway),
    report: &mut Report,
) -> Result<()> {
    let found: Vec<_> = import.paths.iter().map(|path| sources::find(path, stop, report)).collect();
    let total = found.iter().flat_map(|(files, _)| files).map(|file| file.length).sum();
    let (update, known) = (Update::new(db), known_sources(db, &import.paths)?);
    let mut run = Run { update, rule: import.rule, stop, tell, report, games: 0, done: 0, total };
    for (path, (files, mut unread)) in import.paths.iter().zip(found) {
        let known = known.get(&true_path(path));
        let target =
            run.update.target(known.map_or_else(|| whole_path(path), |known| known.source.clone()));
        let answer = import.rule.or(import.answer).or(known.and_then(|known| known.rule));
        run.update.targets[target].rule = answer.map(|rule| (rule, import.rule.is_some()));
        for file in files.iter().take_while(|_| !stop.load(Relaxed)) {
            unread.extend((!run.read(file, target, answer)?).then(|| file.member.clone()));
            run.done += file.length;
        }
        if stop.load(Relaxed) {
            break;
        }
        // What comes through a pipe adds to what came before.
        unread.extend((!is_lasting(path)).then(String::new));
        run.update.targets[target].unread = Some(unread);
    }
    run.update.finish(run.report)?;
    if stop.load(Relaxed) {
        return Err(DatabaseError::Cancelled);
    }
    index::tidy(db, false, stop)
}

/// Whether `path` is a file or a folder that will be the same one the next time.
pub(super) fn is_lasting(path: &Path) -> bool {
    let is_descriptor =
        ["/dev/stdin", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start));
    !is_descriptor && (path.is_file() || path.is_dir())
}

fn whole_path(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components().collect()
}

/// One spelling for all the ways to a file.
fn true_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|_| is_lasting(path)).unwrap_or_else(|| whole_path(path))
}

/// By [`true_path`], the collections that may be of `paths`. Other sources are not looked at, since
/// their disks may be far away.
fn known_sources(db: &Connection, paths: &[PathBuf]) -> Result<HashMap<PathBuf, Collection>> {
    let spellings = paths.iter().flat_map(|path| [whole_path(path), true_path(path)]);
    let names: HashSet<_> = spellings.map(|path| path.file_name().map(ToOwned::to_owned)).collect();
    let mut all = collections::all(db)?;
    all.retain(|known| names.contains(&known.source.file_name().map(ToOwned::to_owned)));
    Ok(all.into_iter().map(|known| (true_path(&known.source), known)).collect())
}

struct Run<'a> {
    update: Update<'a>,
    rule: Option<Rule>,
    stop: &'a AtomicBool,
    tell: &'a dyn Fn(Headway),
    report: &'a mut Report,
    /// The games that have been read.
    games: usize,
    /// The bytes of the files that are finished, and of all.
    done: u64,
    total: u64,
}

impl Run<'_> {
    /// Tells whether the file was read to its end.
    fn read(&mut self, source: &Source, target: usize, answer: Option<Rule>) -> Result<bool> {
        let (stop, tell, done, total) = (self.stop, self.tell, self.done, self.total.max(1));
        let go_on =
            || if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let (games, mut failure, mut is_whole) = (Cell::new(self.games), None, true);
        let on_progress = |progress: Progress| {
            let fraction = ((done + progress.done) as f32 / total as f32).min(1.0);
            tell(Headway { games: games.get(), fraction });
            go_on()
        };
        let reader = Reader::new().with_rule(self.rule).on_progress(on_progress);
        let streamed = reader.stream_file(&source.path, |mut entry| {
            games.update(|games| games + 1);
            is_whole &= !entry.problems.contains(&Problem::Truncated);
            if let Some(rule) = answer.filter(|_| entry.record.named_rule().is_none()) {
                entry.record.set_rule(rule);
            }
            failure = self.take(entry, source, target).err();
            if failure.is_some() { ControlFlow::Break(()) } else { go_on() }
        });
        self.games = games.get();
        let path = || source.path.clone();
        match streamed {
            Ok(streamed) => {
                for warning in streamed.warnings {
                    is_whole &= warning.problem != Problem::Truncated;
                    self.report.note(Flaw::File { path: path(), problem: warning.problem });
                }
            }
            Err(ReadError::Cancelled) => is_whole = false,
            Err(error) => {
                is_whole = false;
                self.report.failed += usize::from(source.member.is_empty());
                self.report.note(Flaw::Unread { path: path(), error });
            }
        }
        failure.map_or(Ok(is_whole), Err)
    }

    fn take(&mut self, entry: Entry, source: &Source, target: usize) -> Result<()> {
        let Some(problem) = entry.fault().cloned() else {
            self.report.open_rule += usize::from(entry.record.named_rule().is_none());
            let game = NewGame::imported(&entry.record, source.member.clone());
            return self.update.push(target, game, self.report);
        };
        let (path, title) = (source.path.clone(), clipped(&entry.title(), LONGEST_NAME));
        self.report.bad += 1;
        self.report.note(Flaw::BadGame { path, number: entry.number, title, problem });
        Ok(())
    }
}
