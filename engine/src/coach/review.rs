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
use gomoku_rules::{Color, Game};
pub use ledger::Thoroughness;
use ledger::{Ledger, Question, Reply};
pub use mistake::{Mistake, MistakeKind};
pub use steps::{StepAssessment, review_opening, review_opening_with};
pub use turn::Turn;

use super::{Candidate, Findings};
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
    /// A position in which the latest search proved a win, and the winning move.
    pub win: Option<Box<(Game, Candidate)>>,
}

/// The moves of a game, each with what the coach thinks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<(Turn, Assessment)>,
    opening: Vec<StepAssessment>,
    /// For each step, the colour that its player ended with.
    step_colors: Vec<Option<Color>>,
}

/// Reviews `turns` on two threads. The same turns always give the same review.
pub fn review(
    turns: &[Turn],
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(Progress),
) -> Option<Review> {
    review_with(turns, Thoroughness::USUAL, &|_| Findings::default(), stop, on_progress)
}

/// A review of any thoroughness. What is `kept` of a position takes the place of a shallower look.
pub fn review_with(
    turns: &[Turn],
    thoroughness: Thoroughness,
    kept: &dyn Fn(&Game) -> Findings,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(Progress),
) -> Option<Review> {
    let (mut ledger, mut done) = (Ledger::new(turns, thoroughness, kept), 0.0);
    let mut questions = ledger.first_questions();
    loop {
        let step = (1.0 - done) * SHARE_OF_ROUND / questions.len() as f32;
        ask_all(&questions, stop, |question, reply| {
            let win = question.win(&reply).map(Box::new);
            ledger.enter(question, reply);
            done += step;
            on_progress(Progress { fraction: done, chances: ledger.chances(), win });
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
    // WebAssembly has no threads.
    if cfg!(target_family = "wasm") {
        return questions.iter().for_each(|question| on_reply(question, question.answer(stop)));
    }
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
        Self { moves: moves.into_iter().collect(), opening: Vec::new(), step_colors: Vec::new() }
    }

    /// This review with the verdicts of [`review_opening`] on `game`.
    #[must_use]
    pub fn with_opening(self, game: &Game, opening: Vec<StepAssessment>) -> Self {
        let color =
            |step: &StepAssessment| Some(game.color_of(game.history()[step.place_in(game)?].seat));
        Self { step_colors: opening.iter().map(color).collect(), opening, ..self }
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

    /// How well `color` played, from 0 to 100, unless nothing that it did could be judged. The steps
    /// of an opening count. Forced moves, and those in a lost position, do not.
    pub fn accuracy(&self, color: Color) -> Option<u8> {
        let is_judged = |decision: &Decision| {
            let Decision { assessment, index, .. } = decision;
            let is_forced = || {
                decision.step.is_none()
                    && Board::of(self.moves[*index].0.position()).sensible_moves().len() == 1
            };
            decision.color == color
                && !assessment.before.is_loss()
                && (assessment.is_to_blame() || !is_forced())
        };
        let judged = self.decisions().into_iter().filter(is_judged);
        let marks: Vec<f32> = judged.map(|decision| decision.assessment.accuracy()).collect();
        (!marks.is_empty())
            .then(|| (100.0 * marks.iter().sum::<f32>() / marks.len() as f32).round() as u8)
    }

    /// The index of the move on which the game turned: the loser's costliest since last being in
    /// the game. In an undecided game, it is the costliest fault of all. If that is a step of the
    /// opening, this is the move that the step follows.
    pub fn turning_point(&self) -> Option<usize> {
        self.turning_decision().map(|decision| decision.index)
    }

    /// The step of the opening on which the game turned, if it was one.
    pub fn turning_step(&self) -> Option<&StepAssessment> {
        self.turning_decision()?.step.map(|step| &self.opening[step])
    }

    /// The colour whose move or step was the turning point.
    pub fn turning_color(&self) -> Option<Color> {
        self.turning_decision().map(|decision| decision.color)
    }

    fn turning_decision(&self) -> Option<Decision> {
        let (last_turn, last) = self.moves.last()?;
        let loser = match last.after.thousandths() {
            chance if chance < DECIDED => Some(last_turn.color()),
            chance if chance > 1000 - DECIDED => Some(last_turn.color().other()),
            _ => None,
        };
        let all = self.decisions();
        let by_loser: Vec<_> =
            all.iter().filter(|decision| Some(decision.color) == loser).collect();
        let was_in_game =
            |decision: &&Decision| decision.assessment.before.thousandths() >= IN_THE_GAME;
        let since = by_loser.iter().rposition(was_in_game).unwrap_or(0);
        let is_fault = Assessment::is_to_blame;
        costliest(&by_loser[since..], is_fault)
            .or_else(|| costliest(&by_loser, is_fault))
            .or_else(|| costliest(&by_loser, |found| found.cost() > 0))
            .or_else(|| costliest(&Vec::from_iter(&all), is_fault))
    }

    /// The steps of the opening, and then the moves after it.
    fn decisions(&self) -> Vec<Decision> {
        let steps = self.opening.iter().zip(&self.step_colors).enumerate().filter_map(
            |(step, (found, &color))| {
                let StepAssessment { verdict, before, after, .. } = *found;
                let assessment =
                    Assessment { verdict, before, after, better: Vec::new(), sequel: Vec::new() };
                let index = found.moves.checked_sub(1).filter(|&index| index < self.moves.len())?;
                Some(Decision { index, step: Some(step), color: color?, assessment })
            },
        );
        let moves = self.moves.iter().enumerate().filter(|(_, (turn, _))| !turn.is_opening_stone);
        let moves = moves.map(|(index, (turn, found))| Decision {
            index,
            step: None,
            color: turn.color(),
            assessment: found.clone(),
        });
        steps.chain(moves).collect()
    }
}

/// A move or a step of the opening that a player chose.
#[derive(Clone)]
struct Decision {
    /// The index of the move, or of the move that the step follows.
    index: usize,
    /// The index of the step, if it is one.
    step: Option<usize>,
    /// The colour that its player ended with.
    color: Color,
    assessment: Assessment,
}

fn costliest(decisions: &[&Decision], counts: fn(&Assessment) -> bool) -> Option<Decision> {
    let counted = decisions.iter().filter(|decision| counts(&decision.assessment));
    counted.max_by_key(|decision| decision.assessment.weight()).map(|&decision| decision.clone())
}
