//! How a move in an exercise is judged.

use std::{sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::coach::{
    self, Candidate, Effort, Explanation, Goal, Means, Outlook, Puzzle, Reason, Refutation,
    Solution, StepAssessment, Verdict,
};
use gomoku_rules::{Answer, Game, Move};
use serde::{Deserialize, Serialize};

use super::{
    exercise::{Exercise, Problem, Retry},
    finding::{self, Aim, Depth},
    line::Recall,
};
use crate::learn::lesson::LessonStep;

/// For a second look at a move in a set's problem, before it is refused.
const SECOND_LOOK: u64 = 1_000_000;
/// The first look settles a win of up to this many moves.
const SHORT_WIN: u8 = 5;

/// An answer that waits to be judged. That may take a second, so it is not for the UI thread.
#[derive(Clone)]
pub struct Trial {
    pub(super) exercise: Exercise,
    /// The exercise's position, or one that follows from right moves.
    pub(super) game: Game,
    /// A right line from there.
    pub(super) line: Vec<Move>,
    pub(super) answer: Answer,
}

/// What an answer comes to.
#[derive(Serialize, Deserialize)]
pub enum Judgement {
    /// A better move in the player's own game comes with why it works, and with a stronger one if
    /// it only just holds.
    Solved(Option<Explanation>, Option<Move>),
    /// It is right, and there is more to find. The line starts with the reply.
    GoOn {
        moves_left: u8,
        line: Vec<Move>,
    },
    Wrong(Refutation),
    /// Nothing refutes it, but it leaves only the second outlook, where the first is to be had.
    Weaker([Outlook; 2]),
    /// It belongs to another line of the repertoire, and so is no fault.
    OtherLine,
    /// It is a step of an opening, and right unless this finds fault with it.
    Weighed(StepAssessment),
}

impl Judgement {
    const SOLVED: Self = Self::Solved(None, None);

    /// For a right move, with the play that follows it.
    fn before(line: Vec<Move>) -> Self {
        let moves_left = u8::try_from(line.len() / 2).unwrap_or(u8::MAX);
        if moves_left == 0 { Self::SOLVED } else { Self::GoOn { moves_left, line } }
    }
}

impl Trial {
    /// `None` once `stop` is set.
    pub fn judge(self, stop: &AtomicBool) -> Option<Judgement> {
        let Answer::Play(played) = self.answer else { return self.weigh(stop) };
        let is_listed =
            |step: &LessonStep| played.point().is_some_and(|at| step.answers.contains(&at));
        match (&self.exercise, self.exercise.win()) {
            (Exercise::Step(step), _) if self.game == step.game && !is_listed(step) => {
                self.refuted(played, stop)
            }
            (Exercise::Step(_), None) => Some(Judgement::SOLVED),
            (Exercise::Puzzle(problem), _) => self.in_problem(problem, played, stop),
            (Exercise::Retry(retry), None) => self.in_retry(retry, played, stop),
            (Exercise::Opening(_), _) => self.weigh(stop),
            (Exercise::Line(line), _) => Some(match line.recall(&self.game, &self.line, played) {
                Recall::Right(rest) => Judgement::before(rest),
                Recall::OtherLine => Judgement::OtherLine,
                Recall::Wrong => Judgement::Wrong(Refutation::Unrefuted),
            }),
            (Exercise::Step(_) | Exercise::Retry(_), Some(moves)) => {
                let win = Puzzle::new(self.game.clone(), moves, Means::ThreesAndFours);
                self.in_puzzle(&win, played, stop)
            }
        }
    }

    fn refuted(&self, played: Move, stop: &AtomicBool) -> Option<Judgement> {
        coach::refute(&self.game, played, stop).map(Judgement::Wrong)
    }

    fn in_puzzle(&self, puzzle: &Puzzle, played: Move, stop: &AtomicBool) -> Option<Judgement> {
        Some(match puzzle.attempt(&self.game, played, stop)? {
            coach::Attempt::Right { moves_left, line } => Judgement::GoOn { moves_left, line },
            coach::Attempt::Wrong(why) => Judgement::Wrong(why),
            coach::Attempt::Solved => Judgement::SOLVED,
        })
    }

    fn in_problem(&self, problem: &Problem, played: Move, stop: &AtomicBool) -> Option<Judgement> {
        let (puzzle, mut after) = (&problem.puzzle, self.game.clone());
        // The known move may have taken far longer to prove than a player would wait.
        if puzzle.goal == Goal::Win && self.line.len() > 2 && self.line[0] == played {
            return Some(Judgement::before(self.line[1..].to_vec()));
        }
        after.play(played).ok()?;
        let attacker = self.game.to_move();
        if problem.aim == Some(Aim::Fours) && after.outcome().is_none() {
            let nodes = Depth::Deep.nodes();
            return match coach::solve_within(&after, attacker, Means::Fours, u8::MAX, nodes) {
                Solution::Win(proof) => Some(Judgement::before(proof.line(&after))),
                Solution::NoneExists | Solution::NoneFound => self.refuted(played, stop),
            };
        }
        let used = (after.history().len() - puzzle.game.history().len()).div_ceil(2);
        let is_in_time = |left: u8, stones: u8| used + usize::from(left) <= stones.into();
        Some(match (self.in_puzzle(puzzle, played, stop)?, problem.aim) {
            (Judgement::GoOn { moves_left, line }, Some(Aim::Within(stones)))
                if !is_in_time(moves_left, stones) =>
            {
                // That was the shortest win by threats, and a quiet move may be quicker.
                match finding::best_move(&after, SECOND_LOOK / 4, stop) {
                    Some(Candidate { outlook: Outlook::Loses(left), line, .. })
                        if is_in_time(left, stones) =>
                    {
                        Judgement::GoOn { moves_left: left, line }
                    }
                    _ => Judgement::Wrong(Refutation::Met(line[0], Reason::HoldsOut)),
                }
            }
            (doubt @ Judgement::Wrong(Refutation::Met(..)), Some(Aim::Threats | Aim::Best))
                if puzzle.moves > SHORT_WIN =>
            {
                let proof = coach::prove(&after, attacker, Effort::Nodes(SECOND_LOOK), &[], stop);
                proof.map_or(doubt, |proof| Judgement::before(proof.line(&after)))
            }
            (judgement, _) => judgement,
        })
    }

    /// No move that loses by force is right. Where the game's move did, any other is.
    fn in_retry(&self, retry: &Retry, played: Move, stop: &AtomicBool) -> Option<Judgement> {
        let Retry { turn, assessment, .. } = retry;
        let tried = assessment.retry(turn, played, stop)?;
        let loses = |outlook| matches!(outlook, Outlook::Loses(_));
        let is_fault = tried.verdict.is_fault();
        if !loses(tried.after) && (!is_fault || loses(assessment.after)) {
            let why = assessment.explain_solution(turn, played, &tried);
            let stronger = assessment.better.first().copied().filter(|_| is_fault);
            return Some(Judgement::Solved(Some(why), stronger));
        }
        Some(match coach::refute(&self.game, played, stop)? {
            loss @ (Refutation::Loses(..) | Refutation::Illegal(_)) => Judgement::Wrong(loss),
            Refutation::Met(..) | Refutation::Unrefuted => {
                Judgement::Weaker([tried.before, tried.after])
            }
        })
    }

    /// Judges a step of the opening as a first review of the game would. The review in hand may
    /// have looked deeper, so it has the last word on the two steps that it names.
    fn weigh(&self, stop: &AtomicBool) -> Option<Judgement> {
        if let Exercise::Opening(reviewed) = &self.exercise {
            let (mut step, answer) = (reviewed.1.clone(), self.answer.clone());
            if step.better.take_if(|better| *better == answer).is_some() {
                step = StepAssessment {
                    answer,
                    verdict: Verdict::Best,
                    after: step.before,
                    proposals: Vec::new(),
                    ..step
                };
            }
            if step.answer == self.answer {
                return Some(Judgement::Weighed(step));
            }
        }
        let mut after = self.game.clone();
        after.answer(self.answer.clone(), Duration::ZERO).ok()?;
        coach::review_opening(&after, stop)?.pop().map(Judgement::Weighed)
    }
}
