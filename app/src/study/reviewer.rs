//! The review of the main line, from its start to its place in the record.

use std::{thread, time::Duration};

use gomoku_engine::{
    Strength,
    coach::{Progress, Review, Thoroughness, Turn, Verdict},
};
use gomoku_records::{NodeId, Record};
use gomoku_rules::{Color, Game, Move, Settings};

use super::Cursor;
use crate::{
    learn::{learner::Pitch, review},
    store::database::Kept,
    task::Task,
};

/// A review that is only glanced at is not deepened.
const GLANCE: Duration = Duration::from_secs(3);
/// This gives each position about two million nodes.
const DEEPEST: Thoroughness = Thoroughness(4);

enum Report {
    Progress(Progress),
    Finished(Review),
}

/// What a review is of.
type MainLine = (Settings, Vec<(NodeId, (Color, Move))>);

pub struct Reviewer {
    pub turns: Vec<Turn>,
    pub review: Option<Review>,
    /// Comes with the review.
    pub pitch: Option<Pitch>,
    strength: Strength,
    /// An edit has changed the game since the review was begun.
    pub is_outdated: bool,
    opening: Game,
    line: MainLine,
    revision: u64,
    task: Option<Task<Report>>,
    progress: Progress,
    kept: Kept,
    deepening: Option<Task<(Review, Thoroughness)>>,
    /// A finished review moves the cursor only if the player has left it here.
    waits_at: NodeId,
}

impl Reviewer {
    /// Takes the review that the record has, or else begins one. The cursor goes to the end of the
    /// main line, and from there to what a player of `strength` should see first.
    pub fn start(cursor: &mut Cursor, strength: Strength, kept: &Kept) -> Self {
        let mut reviewer = Self::of(cursor, strength, kept.clone());
        reviewer.go_to(cursor, usize::MAX);
        reviewer.waits_at = cursor.node();
        match review::load(cursor.record(), &reviewer.turns) {
            Some(saved) => reviewer.finish(cursor, saved),
            None => reviewer.restart(),
        }
        reviewer
    }

    pub fn restart(&mut self) {
        let (turns, opening, kept) = (self.turns.clone(), self.opening.clone(), self.kept.clone());
        (self.progress, self.is_outdated) = (Progress::default(), false);
        self.task = (!turns.is_empty()).then(|| {
            Task::reporting(move |stop, tell| {
                let review =
                    review::run(&turns, &opening, &kept.for_review(), stop, &mut |so_far| {
                        kept.keep_from_review(&so_far);
                        tell(Report::Progress(so_far))
                    });
                review.map(Report::Finished).into_iter().for_each(tell);
            })
        });
    }

    pub fn cancel(&mut self) {
        self.task = None;
    }

    pub fn poll(&mut self, cursor: &mut Cursor) {
        let is_edited = std::mem::replace(&mut self.revision, cursor.revision) != cursor.revision;
        if is_edited && self.line != main_line(cursor.record()) {
            *self =
                Self { is_outdated: true, ..Self::of(cursor, self.strength, self.kept.clone()) };
        }
        match self.task.as_mut().and_then(Task::latest) {
            Some(Report::Progress(progress)) => self.progress = progress,
            Some(Report::Finished(review)) => {
                save(cursor, &review, Thoroughness::USUAL);
                self.finish(cursor, review);
            }
            None => {}
        }
        self.task.take_if(|task| !task.is_running());
        self.deepen(cursor);
    }

    /// Stops the deepening until the next [`Reviewer::poll`].
    pub fn rest(&mut self) {
        self.deepening = None;
    }

    pub fn is_deepening(&self) -> bool {
        self.deepening.is_some()
    }

    /// A deeper review takes the place of the one on show, and leaves the cursor where it is.
    fn deepen(&mut self, cursor: &mut Cursor) {
        if let Some((review, thoroughness)) = self.deepening.as_mut().and_then(Task::latest) {
            save(cursor, &review, thoroughness);
            self.pitch = Some(Pitch::new(&review, cursor.record(), self.strength));
            self.review = Some(review);
        }
        let done = review::thoroughness(cursor.record());
        self.deepening.take_if(|_| done >= DEEPEST);
        let is_due = self.deepening.is_none() && done < DEEPEST;
        let Some(review) = self.review.as_ref().filter(|_| is_due).cloned() else { return };
        let (opening, kept) = (self.opening.clone(), self.kept.clone());
        self.deepening = Some(Task::reporting(move |stop, tell| {
            thread::park_timeout(GLANCE);
            let mut on_deeper = |review, thoroughness| tell((review, thoroughness));
            review::deepen(
                &review,
                &opening,
                [done, DEEPEST],
                &kept.for_review(),
                stop,
                &mut |so_far| kept.keep_from_review(&so_far),
                &mut on_deeper,
            );
        }));
    }

    /// The number of the reviewed move at the cursor, or 0 before the first.
    pub fn number(&self, cursor: &Cursor) -> Option<usize> {
        let number = cursor.moves().count();
        (number <= self.turns.len() && cursor.left_main_line_at().is_none()).then_some(number)
    }

    /// Goes to a reviewed move, by its number.
    pub fn go_to(&self, cursor: &mut Cursor, number: usize) {
        let node = self.line.1.iter().take(number).next_back().map(|&(node, _)| node);
        cursor.follow(node.unwrap_or(cursor.record().root()));
    }

    /// The worst verdict on the node's move and on the steps of the opening that follow it.
    pub fn verdict(&self, node: NodeId) -> Option<Verdict> {
        let index = self.line.1.iter().position(|&(reviewed, _)| reviewed == node)?;
        let review = self.review.as_ref()?;
        let steps = review.opening().iter().filter(|step| step.moves == index + 1);
        let verdicts = steps.map(|step| step.verdict).chain([review.moves().get(index)?.1.verdict]);
        verdicts.max_by_key(|&verdict| verdict as u8)
    }

    /// How much is done, unless the work has ended.
    pub fn fraction(&self) -> Option<f32> {
        self.task.as_ref().map(|_| self.progress.fraction)
    }

    /// Black's chance before the first move and after each, as far as it is known.
    pub fn chances(&self) -> Vec<f32> {
        let so_far = || self.progress.chances.iter().map_while(|&chance| chance).collect();
        self.review.as_ref().map_or_else(so_far, Review::chances)
    }

    fn of(cursor: &Cursor, strength: Strength, kept: Kept) -> Self {
        let record = cursor.record();
        Self {
            turns: review::turns(record),
            review: None,
            pitch: None,
            strength,
            is_outdated: false,
            opening: review::opening(record),
            line: main_line(record),
            revision: cursor.revision,
            task: None,
            kept,
            deepening: None,
            progress: Progress::default(),
            waits_at: cursor.node(),
        }
    }

    fn finish(&mut self, cursor: &mut Cursor, review: Review) {
        let pitch = Pitch::new(&review, cursor.record(), self.strength);
        if let Some(index) = pitch.first.filter(|_| cursor.node() == self.waits_at) {
            self.go_to(cursor, index + 1);
        }
        (self.review, self.pitch) = (Some(review), Some(pitch));
    }
}

fn save(cursor: &mut Cursor, review: &Review, thoroughness: Thoroughness) {
    let record = cursor.notebook().edit();
    review::save(record, review);
    review::set_thoroughness(record, thoroughness);
}

fn main_line(record: &Record) -> MainLine {
    let moves = record.main_line().filter_map(|node| Some((node, record.played(node)?)));
    (record.settings(), moves.take(review::MOST_MOVES).collect())
}
