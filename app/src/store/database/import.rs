//! Imports files and folders. Each is a collection, which a later import brings up to date.

mod report;
mod update;

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::{Cause, Entry, Format, Problem, Progress, ReadError, Reader, Warning};
use gomoku_rules::Rule;
use rusqlite::Connection;

pub use self::report::{Flaw, Headway, Report};
pub(super) use self::update::{Purpose, Update};
use super::{
    collections::{self, Collection},
    error::{DatabaseError, Result},
    file,
    handle::Database,
    index, inventory,
    new_game::NewGame,
};
use crate::store::library::{LONGEST_NAME, clipped};

#[derive(Clone, Debug, Default)]
pub struct Import {
    /// Files, zips and folders. Each is a collection.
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
            let _running = file::announce_import(self.home())?;
            // A saved game that is imported is then known to be there.
            self.refresh(stop)?;
            self.write(|db| {
                report = Report::default();
                let done = run(db, import, Purpose::Import, stop, tell, &mut report);
                done.and(inventory::write(db, self.home()))
            })
        });
        Report { error: done.err(), ..report }
    }
}

pub(super) fn run(
    db: &Connection,
    import: &Import,
    purpose: Purpose,
    stop: &AtomicBool,
    tell: &dyn Fn(Headway),
    report: &mut Report,
) -> Result<()> {
    let (update, known) = (Update::new(db, purpose), known_sources(db, &import.paths)?);
    let mut run = Run { db, update, import, stop, tell, report, games: 0, sources: 0 };
    for path in import.paths.iter().take_while(|_| !stop.load(Relaxed)) {
        run.read(path, known.get(&true_path(path)))?;
        run.sources += 1;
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
    db: &'a Connection,
    update: Update<'a>,
    import: &'a Import,
    stop: &'a AtomicBool,
    tell: &'a dyn Fn(Headway),
    report: &'a mut Report,
    /// The games and the sources that have been read.
    games: usize,
    sources: usize,
}

impl Run<'_> {
    /// Reads the source at `path`, which may be that of a `known` collection.
    fn read(&mut self, path: &Path, known: Option<&Collection>) -> Result<()> {
        let Self { import, stop, tell, sources, .. } = *self;
        let source = known.map_or_else(|| whole_path(path), |known| known.source.clone());
        let answer = import.rule.or(import.answer).or(known.and_then(|known| known.rule));
        let target = self.update.target(source);
        self.update.targets[target].rule = answer.map(|rule| (rule, import.rule.is_some()));

        let go_on =
            || if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let (games, mut failure, mut unread) = (Cell::new(self.games), None, Vec::new());
        let on_progress = |Progress { done, total }| {
            let share = total.map_or(0.0, |total| (done as f32 / total.max(1) as f32).min(1.0));
            let fraction = (sources as f32 + share) / import.paths.len() as f32;
            tell(Headway { games: games.get(), fraction });
            go_on()
        };
        let reader =
            Reader::new().with_rule(import.rule).answering(answer).on_progress(on_progress);
        let streamed = reader.stream_file(path, |mut entry| {
            games.update(|games| games + 1);
            if entry.problems.contains(&Problem::Truncated) {
                unread.push(entry.file.clone().unwrap_or_default());
            }
            // The reader has left only the games that cannot be Renju without a rule.
            if let Some(rule) = answer.filter(|&rule| rule != Rule::Renju)
                && entry.record.named_rule().is_none()
            {
                entry.record.set_rule(rule);
            }
            failure = self.take(entry, path, target).err();
            if failure.is_some() { ControlFlow::Break(()) } else { go_on() }
        });
        self.games = games.get();
        match streamed {
            Ok(streamed) => {
                let is_cut_off =
                    streamed.warnings.iter().any(|warning| warning.problem == Problem::Truncated);
                unread.extend(streamed.unread.into_iter().chain(is_cut_off.then(String::new)));
                let mut notes: Vec<_> =
                    streamed.warnings.iter().filter_map(apparent_note).collect();
                if let Some(known) = known.filter(|_| !notes.is_empty()) {
                    let with_games = collections::members(self.db, known.id)?;
                    notes.retain(|&file| !with_games.contains(file));
                }
                let target = &mut self.update.targets[target];
                target.is_cut_off = unread.len() > notes.len();
                // What comes through a pipe adds to what came before.
                unread.extend((!is_lasting(path)).then(String::new));
                target.unread = Some(unread);
                self.report.passed_over += streamed.passed_over;
                for Warning { problem, .. } in streamed.warnings {
                    self.report.note(Flaw::File { path: path.to_owned(), problem });
                }
            }
            Err(ReadError::Cancelled) => {}
            Err(error) => {
                self.report.failed += 1;
                self.report.note(Flaw::Unread { path: path.to_owned(), error });
            }
        }
        failure.map_or(Ok(()), Err)
    }

    fn take(&mut self, entry: Entry, source: &Path, target: usize) -> Result<()> {
        let Some(problem) = entry.fault().cloned() else {
            self.report.open_rule += usize::from(entry.record.needs_rule());
            let game = NewGame::imported(&entry.record, entry.file.unwrap_or_default());
            return self.update.push(target, game, self.report);
        };
        let (path, title) = (source.to_owned(), clipped(&entry.title(), LONGEST_NAME));
        self.report.bad += 1;
        self.report.note(Flaw::BadGame { path, number: entry.number, title, problem });
        Ok(())
    }
}

/// The file of `warning`, if it has text but no game, as a tournament's log does. It is named, but
/// unless it once had games its collection lacks nothing.
fn apparent_note(warning: &Warning) -> Option<&str> {
    let Problem::Unread { file, reason: Cause(reason) } = &warning.problem else { return None };
    let is_text =
        reason.is_damage() && !matches!(**reason, ReadError::Empty | ReadError::Truncated);
    (is_text && Format::of_name(file) == Some(Format::MoveList)).then_some(file.as_str())
}
