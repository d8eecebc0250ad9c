//! Live analysis of the position at the cursor, by our engine or another.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use gomoku_engine::{
    External, ExternalError, Remark,
    coach::{self, Analysis, AnalysisOptions, Topic},
};
use gomoku_rules::{Game, Move, Point};

use super::Cursor;
use crate::{play::Problem, task::Task};

/// A position that is only stepped through starts no search and no program.
const SETTLE: Duration = Duration::from_millis(80);
/// How many of another engine's messages are kept.
const MESSAGES: usize = 3;

enum Report {
    Ours(Analysis),
    Theirs(Remark),
    Failed(ExternalError),
}

#[derive(Clone, PartialEq)]
struct Question {
    game: Game,
    excluded: Vec<Point>,
    program: Option<PathBuf>,
}

pub struct Analyst {
    question: Question,
    task: Task<Report>,
    /// What our engine finds.
    pub analysis: Analysis,
    /// The move that another engine prefers, and its latest words.
    pub choice: Option<Move>,
    pub messages: Vec<String>,
    pub problem: Option<Problem>,
}

impl Analyst {
    /// Keeps `slot` at work on the position at `cursor`, or empty if that is decided. With a
    /// `program`, that is asked, and it cannot be told of `excluded` points.
    pub fn follow(
        slot: &mut Option<Self>,
        cursor: &Cursor,
        excluded: &[Point],
        program: Option<&Path>,
    ) {
        let excluded = if program.is_none() { excluded.to_vec() } else { Vec::new() };
        let question = Question {
            game: cursor.game().clone(),
            excluded,
            program: program.map(Path::to_owned),
        };
        slot.take_if(|analyst| analyst.question != question);
        match slot {
            Some(analyst) => analyst.poll(),
            None => *slot = (!cursor.is_decided()).then(|| Self::start(question)),
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.task.is_running()
    }

    fn start(question: Question) -> Self {
        let asked = question.clone();
        let task = Task::reporting(move |stop, tell| {
            thread::park_timeout(SETTLE);
            if !stop.load(Relaxed) {
                asked.answer(stop, tell).unwrap_or_else(|error| tell(Report::Failed(error)));
            }
        });
        let (analysis, messages) = Default::default();
        Self { question, task, analysis, choice: None, messages, problem: None }
    }

    fn poll(&mut self) {
        while let Some(report) = self.task.poll() {
            match report {
                Report::Ours(analysis) => self.analysis = analysis,
                Report::Theirs(Remark::Best(played)) => self.choice = Some(played),
                Report::Theirs(Remark::Message(text)) => self.messages.push(text),
                Report::Theirs(Remark::Lines(lines)) => self.analysis.found.candidates = lines,
                Report::Failed(error) => self.problem = Some(Problem::Engine(error)),
            }
        }
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES));
    }
}

impl Question {
    fn answer(self, stop: &AtomicBool, tell: &dyn Fn(Report)) -> Result<(), ExternalError> {
        if let Some(program) = &self.program {
            let mut engine = External::start(program, stop)?;
            return engine.analyze(&self.game, &AnalysisOptions::default(), stop, &mut |remark| {
                tell(Report::Theirs(remark))
            });
        }
        // One core is left to the window.
        let threads = thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        let options = AnalysisOptions { threads, excluded: self.excluded, ..Default::default() };
        coach::analyze_with(&Topic::of(&self.game), &options, stop, &mut |found| {
            tell(Report::Ours(found.clone()))
        });
        Ok(())
    }
}
