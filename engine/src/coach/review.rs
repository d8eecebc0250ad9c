//! The review of a game: a verdict on each move, and its turning point.

mod assessment;
mod explanation;
mod ledger;
mod mistake;
mod steps;
mod turn;

use std::{
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

pub use assessment::{Assessment, Verdict};
pub use explanation::Explanation;
use gomoku_rules::Color;
use ledger::{Ledger, Question, Reply};
pub use mistake::{Mistake, MistakeKind};
pub use steps::{StepAssessment, review_opening};
pub use turn::Turn;

use crate::board::Board;

const THREADS: usize = 2;
/// The share of the work that is left which each round of questions is taken to be.
const SHARE_OF_ROUND: f32 = 0.55;
/// A game counts as lost by a player who ends with less than this many thousandths.
const DECIDED: u16 = 200;
/// With this many thousandths a player is still in the game.
const IN_THE_GAME: u16 = 400;

/// How far a review has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1. It never falls.
    pub fraction: f32,
    /// Black's chance before the first move and after each, where it has been looked at.
    pub chances: Vec<Option<f32>>,
}

/// The moves of a game, each with what the coach thinks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<(Turn, Assessment)>,
    opening: Vec<StepAssessment>,
}

/// Reviews `turns` on two threads. The same turns always give the same review.
pub fn review(
    turns: &[Turn],
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(Progress),
) -> Option<Review> {
    let (mut ledger, mut done) = (Ledger::new(turns), 0.0);
    let mut questions = ledger.first_questions();
    loop {
        let step = (1.0 - done) * SHARE_OF_ROUND / questions.len() as f32;
        ask_all(&questions, stop, |question, reply| {
            ledger.enter(question, reply);
            done += step;
            on_progress(Progress { fraction: done, chances: ledger.chances() });
        });
        if stop.load(Relaxed) {
            return None;
        }
        let (assessments, open) = ledger.settle()?;
        if open.is_empty() {
            return Some(Review::new(turns.iter().cloned().zip(assessments)));
        }
        questions = open;
    }
}

/// Works through `questions` in order, and hands each reply to `on_reply` on this thread.
fn ask_all(questions: &[Question], stop: &AtomicBool, mut on_reply: impl FnMut(&Question, Reply)) {
    let (next, (sender, replies)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; THREADS] {
            scope.spawn(move || {
                while let Some(question) = questions.get(next.fetch_add(1, Relaxed)) {
                    let reply = question.answer(stop);
                    if stop.load(Relaxed) || sender.send((question, reply)).is_err() {
                        break;
                    }
                }
            });
        }
        replies.into_iter().for_each(|(question, reply)| on_reply(question, reply));
    });
}

impl Review {
    /// A review from assessments that were stored.
    pub fn new(moves: impl IntoIterator<Item = (Turn, Assessment)>) -> Self {
        Self { moves: moves.into_iter().collect(), opening: Vec::new() }
    }

    /// This review with the verdicts of [`review_opening`].
    #[must_use]
    pub fn with_opening(self, opening: Vec<StepAssessment>) -> Self {
        Self { opening, ..self }
    }

    /// The steps of the opening that were judged, in order.
    pub fn opening(&self) -> &[StepAssessment] {
        &self.opening
    }

    /// Each move in order.
    pub fn moves(&self) -> &[(Turn, Assessment)] {
        &self.moves
    }

    /// Black's chance before the first move, and after each.
    pub fn chances(&self) -> Vec<f32> {
        let start = self.moves.first().map(|(turn, first)| turn.for_black(first.before));
        let after_each = self.moves.iter().map(|(turn, move_)| turn.for_black(move_.after));
        start.into_iter().chain(after_each).collect()
    }

    /// How well `color` played, from 0 to 100, unless none of its moves could be judged. Forced
    /// moves, and those in a lost position or in an opening, do not count.
    pub fn accuracy(&self, color: Color) -> Option<u8> {
        let is_judged = |(turn, move_): &&(Turn, Assessment)| {
            let is_forced = || Board::of(turn.position()).sensible_moves().len() == 1;
            turn.color() == color
                && !turn.is_opening_stone
                && !move_.before.is_loss()
                && (move_.verdict.is_fault() || !is_forced())
        };
        let marks: Vec<f32> =
            self.moves.iter().filter(is_judged).map(|(_, move_)| move_.accuracy()).collect();
        (!marks.is_empty())
            .then(|| (100.0 * marks.iter().sum::<f32>() / marks.len() as f32).round() as u8)
    }

    /// The index of the move on which the game turned: the loser's costliest since last being in
    /// the game. In an undecided game, it is the costliest fault of all.
    pub fn turning_point(&self) -> Option<usize> {
        let all = || self.moves.iter().enumerate();
        let (last_turn, last) = self.moves.last()?;
        let loser = match last.after.thousandths() {
            chance if chance < DECIDED => Some(last_turn.color()),
            chance if chance > 1000 - DECIDED => Some(last_turn.color().other()),
            _ => None,
        };
        let by_loser = || all().filter(|(_, (turn, _))| Some(turn.color()) == loser);
        let was_in_game = |move_: &Assessment| move_.before.thousandths() >= IN_THE_GAME;
        let since = by_loser().rfind(|(_, (_, move_))| was_in_game(move_)).map_or(0, |(at, _)| at);
        let is_fault = |&(_, (_, move_)): &Indexed<'_>| move_.verdict.is_fault();
        costliest(by_loser().filter(|&(at, _)| at >= since).filter(is_fault))
            .or_else(|| costliest(by_loser().filter(is_fault)))
            .or_else(|| costliest(by_loser().filter(|(_, (_, move_))| move_.cost() > 0)))
            .or_else(|| costliest(all().filter(is_fault)))
    }
}

type Indexed<'a> = (usize, &'a (Turn, Assessment));

fn costliest<'a>(moves: impl Iterator<Item = Indexed<'a>>) -> Option<usize> {
    moves.max_by_key(|(_, (_, move_))| move_.weight()).map(|(index, _)| index)
}
