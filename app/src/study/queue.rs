//! Analysing whole branches, position by position, for as long as that takes. The jobs and their
//! progress are stored, so the work goes on where it was left.

use std::{
    collections::HashSet,
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use gomoku_engine::coach::{AnalysisOptions, Effort, Findings, Topic};
use gomoku_records::{NodeId, Record};

use super::{
    analysis::{analyse, options_for},
    places, words,
};
use crate::{
    store::{
        Preferences,
        database::{DatabaseError, Job, Kept},
    },
    task::Task,
};

type Outcome<T> = Result<T, DatabaseError>;

pub struct Queue {
    /// The first is the one being worked on.
    pub jobs: Vec<Job>,
    pub problem: Option<String>,
    kept: Kept,
    is_working: bool,
    changes: Vec<Task<Outcome<()>>>,
    task: Task<Outcome<Vec<Job>>>,
}

impl Queue {
    /// It lists the jobs that were left, and waits to be resumed.
    pub fn open(kept: Kept) -> Self {
        let task = Self::listing(&kept);
        Self { jobs: Vec::new(), problem: None, kept, is_working: false, changes: Vec::new(), task }
    }

    /// Adds `top` and all below it, for `seconds` a position. [`Queue::resume`] starts on it.
    pub fn add(&mut self, record: &Record, top: NodeId, name: String, seconds: u32) {
        let (mut branch, kept) = (record.clone(), self.kept.clone());
        self.changes.push(Task::in_turn(move || {
            let path = branch.path_to(top);
            for pair in path.windows(2) {
                let others: Vec<_> =
                    branch.children(pair[0]).filter(|&child| child != pair[1]).collect();
                others.into_iter().for_each(|other| branch.remove(other));
            }
            branch.set_rule(branch.settings().rule);
            let skipped = path.iter().filter_map(|&node| branch.played(node)).count() as u32;
            let total = positions(&branch, skipped).len() as u32;
            kept.add_job(&Job { name, seconds, total, skipped, ..Job::default() }, &branch.to_sgf())
        }));
    }

    /// What it has found stays. The queue is paused.
    pub fn remove(&mut self, key: i64) {
        let kept = self.kept.clone();
        self.changes.push(Task::in_turn(move || kept.remove_job(key)));
        self.pause();
    }

    pub fn pause(&mut self) {
        (self.task, self.is_working) = (Self::listing(&self.kept), false);
    }

    pub fn resume(&mut self, preferences: &Preferences) {
        let (kept, preferences) = (self.kept.clone(), preferences.clone());
        self.task = Task::reporting(move |stop, tell| {
            work(&kept, &preferences, stop, &|jobs| tell(Ok(jobs)))
                .unwrap_or_else(|error| tell(Err(error)));
        });
        (self.is_working, self.problem) = (true, None);
    }

    pub fn is_working(&self) -> bool {
        self.is_working
    }

    /// The most that the jobs will still take.
    pub fn time_left(&self) -> Duration {
        let left =
            |job: &Job| u64::from(job.total.saturating_sub(job.done)) * u64::from(job.seconds);
        Duration::from_secs(self.jobs.iter().map(left).fold(0, u64::saturating_add))
    }

    pub fn poll(&mut self) {
        let mut failures: Vec<_> =
            self.changes.iter_mut().filter_map(|change| change.latest()?.err()).collect();
        self.changes.retain(Task::is_running);
        while let Some(report) = self.task.poll() {
            failures.extend(report.map(|jobs| self.jobs = jobs).err());
        }
        self.is_working &= self.task.is_running();
        self.problem = failures.last().map(words::not_kept).or(self.problem.take());
    }

    fn listing(kept: &Kept) -> Task<Outcome<Vec<Job>>> {
        let kept = kept.clone();
        Task::start(move |_| Some(kept.jobs()))
    }
}

/// One node for each position that lies `skipped` moves or more from the start. The ends of lines
/// come first, so that each search has what was found below it.
fn positions(record: &Record, skipped: u32) -> Vec<NodeId> {
    let (mut nodes, mut seen) = (Vec::new(), HashSet::new());
    let ControlFlow::<std::convert::Infallible>::Continue(()) =
        places::visit(record, record.root(), |node, place, moves| {
            nodes.extend((moves >= skipped && seen.insert(place.key())).then_some(node));
            ControlFlow::Continue(())
        });
    nodes.reverse();
    nodes
}

fn work(
    kept: &Kept,
    preferences: &Preferences,
    stop: &AtomicBool,
    tell: &dyn Fn(Vec<Job>),
) -> Outcome<()> {
    loop {
        let mut jobs = kept.jobs()?;
        tell(jobs.clone());
        let Some(Job { key, seconds, done, skipped, .. }) = jobs.first().cloned() else {
            return Ok(());
        };
        let sgf = kept.job_record(key)?.unwrap_or_default();
        let record = gomoku_records::read(sgf.as_bytes())?.records.swap_remove(0);
        for (node, done) in positions(&record, skipped).into_iter().zip(1..).skip(done as usize) {
            let topic = Topic::of(&record.game_at(node));
            let known = kept.look_up(&topic)?;
            let is_proven = known.found.outlook().is_some_and(|outlook| outlook.is_proven());
            if !is_proven
                && (known.seconds < seconds || known.is_foreign())
                && topic.game.outcome().is_none()
            {
                let effort = Some(Effort::Time(Duration::from_secs(seconds.into())));
                let options = AnalysisOptions {
                    effort,
                    scans_points: false,
                    ..options_for(&topic, preferences)
                };
                analyse(kept, &topic, known.found, options, stop, &mut |_| {})?;
                if !stop.load(Relaxed) {
                    kept.keep(&topic, &Findings::default(), seconds)?;
                }
            }
            if stop.load(Relaxed) {
                return Ok(());
            }
            kept.note_done(key, done)?;
            jobs[0].done = done;
            tell(jobs.clone());
        }
        kept.remove_job(key)?;
    }
}
