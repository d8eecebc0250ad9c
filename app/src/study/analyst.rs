//! Live analysis of the position at the cursor, by our engine or another.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use gomoku_engine::{
    External, ExternalError, Remark,
    coach::{Aim, Analysis, AnalysisOptions, Candidate, Findings, Mirrors, Topic},
};
use gomoku_rules::Move;

use super::{analysis::analyse, words};
use crate::{
    play::Problem,
    store::database::{DatabaseError, Kept, Known},
    task::Task,
};

/// A position that is only stepped through starts no search and no program.
const SETTLE: Duration = Duration::from_millis(80);
/// How many of another engine's messages are kept.
const MESSAGES: usize = 3;

enum Report {
    Kept(Known),
    Ours(Analysis),
    Theirs(Remark),
    Failed(ExternalError),
    NotKept(DatabaseError),
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub topic: Topic,
    pub options: AnalysisOptions,
    /// Another engine to ask. It knows no opening rule and no excluded points, and what it finds is
    /// not kept.
    pub program: Option<PathBuf>,
}

pub struct Analyst {
    pub question: Question,
    task: Task<Report>,
    /// All that is kept and found.
    pub analysis: Analysis,
    /// The best moves of that, as many as were asked for.
    pub lines: Vec<Candidate>,
    /// What was kept when the analysis began.
    known: Known,
    /// The move that another engine prefers, and its latest words.
    pub choice: Option<Move>,
    pub messages: Vec<String>,
    pub problem: Option<String>,
}

impl Analyst {
    /// Keeps `slot` at work on `question`.
    pub fn follow(slot: &mut Option<Self>, question: Question, kept: &Kept) {
        slot.take_if(|analyst| analyst.question != question);
        slot.get_or_insert_with(|| Self::start(question, kept.clone())).poll();
    }

    pub fn is_thinking(&self) -> bool {
        self.task.is_running()
    }

    /// Whether the values on show are still those of another release's network.
    pub fn is_foreign(&self) -> bool {
        self.known.is_foreign() && self.known.found.depth >= self.analysis.found.depth
    }

    fn start(question: Question, kept: Kept) -> Self {
        let asked = question.clone();
        let task = Task::reporting(move |stop, tell| asked.answer(&kept, stop, tell));
        let (analysis, lines, known, messages) = Default::default();
        Self { question, task, analysis, lines, known, choice: None, messages, problem: None }
    }

    fn poll(&mut self) {
        while let Some(report) = self.task.poll() {
            match report {
                Report::Kept(known) => {
                    (self.analysis.found, self.known) = (known.found.clone(), known)
                }
                Report::Ours(analysis) => self.analysis = analysis,
                Report::Theirs(Remark::Lines(lines)) => self.take_lines(lines),
                Report::Theirs(Remark::Best(played)) => self.choice = Some(played),
                Report::Theirs(Remark::Message(text)) => self.messages.push(text),
                Report::Failed(error) => {
                    self.problem = Some(words::problem(&Problem::Engine(error)))
                }
                Report::NotKept(error) => self.problem = Some(words::not_kept(&error)),
            }
            let Question { topic, options, .. } = &self.question;
            self.lines = topic.best_of(&self.analysis.found, &options.excluded, options.lines);
        }
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES));
    }

    /// Another engine begins each round afresh, so its first lines are shallower than those on show.
    fn take_lines(&mut self, lines: Vec<Candidate>) {
        let mirrors = Mirrors::of(self.question.topic.game.board());
        let depth = lines.iter().map(|line| line.depth).min().unwrap_or(0);
        let rest = lines.iter().map(|line| line.outlook).filter(|value| !value.is_proven()).min();
        let candidates = lines.into_iter().map(|line| line.upright(&mirrors)).collect();
        self.analysis.found.merge(&Findings { candidates, depth, rest });
    }
}

impl Question {
    fn answer(self, kept: &Kept, stop: &AtomicBool, tell: &dyn Fn(Report)) {
        let Self { topic, options, program } = self;
        let mut known = Known::default();
        if program.is_none() && topic.is_lasting() {
            known = kept
                .look_up(&topic)
                .map_err(|error| tell(Report::NotKept(error)))
                .unwrap_or_default();
            tell(Report::Kept(known.clone()));
        }
        thread::park_timeout(SETTLE);
        if stop.load(Relaxed) {
            return;
        }
        let failure = match program {
            Some(program) => {
                let mut hear = |remark| tell(Report::Theirs(remark));
                let engine = External::start(&program, stop);
                let ask =
                    |mut engine: External| engine.analyze(&topic.game, &options, stop, &mut hear);
                engine.and_then(ask).err().map(Report::Failed)
            }
            None => {
                let mut hear = |analysis| tell(Report::Ours(analysis));
                analyse(kept, &topic, known.found, options, stop, &mut hear)
                    .err()
                    .map(Report::NotKept)
            }
        };
        failure.into_iter().for_each(tell);
    }

    /// What the values of the lines mean.
    pub fn aim(&self) -> Aim {
        if self.program.is_some() { Aim::Strongest } else { self.topic.aim }
    }
}
