//! What a position is worth to the seat to act, when the opening has steps left.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use gomoku_rules::{Answer, Game, Point, Prompt};
use web_time::Instant;

use super::{Planner, share::Share};
use crate::{
    board::Board,
    score::{self, INFINITY, MAX_GUESS, Score},
    search::Request,
};

/// How many stones are tried for a step that comes after the one being weighed.
const REPLIES: usize = 4;
/// At least this many moves are ranked for the proposals of a position that lies ahead.
const RANKED: usize = 16;
/// What it is worth to lay two stones or more, and set the other seat a new problem.
const NEW_PROBLEM: Score = 40;
/// One stone never makes a position quite even, and the seat that then chooses gains this.
const LAST_CHOICE: Score = 20;
/// Divided by the depth, how far apart two scores may be and yet change places in a longer search.
const DOUBT: Score = 2500;
/// Shallower searches are doubted no more than one of this depth.
const SHALLOW: u32 = 5;

impl Planner<'_> {
    /// What each of `answers` is worth to the seat that gives it. Once time is up, the rest of
    /// a list of stones is left out. With `look_on`, one further stone is tried in several places.
    pub(super) fn weigh(
        &mut self,
        game: &Game,
        answers: &[Answer],
        share: Share,
        look_on: bool,
    ) -> Vec<Score> {
        // Both colours lead to one position, and so do all numbers.
        let share = share.split(match answers.first() {
            Some(Answer::Take(_)) => answers.len() - 1,
            Some(Answer::Declare(_)) => 1,
            _ => answers.len(),
        });
        let mut worths = Vec::new();
        for answer in answers {
            worths.push(match after(game, answer) {
                Some(next) if next.seat_to_act() == game.seat_to_act() => {
                    self.worth(&next, share, look_on)
                }
                Some(next) => -self.worth(&next, share, look_on),
                None => -INFINITY,
            });
            if matches!(answer, Answer::Play(_)) && self.is_spent() {
                break;
            }
        }
        worths
    }

    /// `points` with their scores for the colour to move, best first.
    pub(super) fn rank(
        &mut self,
        board: &mut Board,
        points: &[Point],
        share: Share,
    ) -> Vec<(Point, Score)> {
        let score = |&point: &Point| {
            board.make(point.into());
            let score = -self.search(board, share.split(points.len()));
            board.unmake();
            (point, score)
        };
        let mut ranked: Vec<_> = points.iter().map(score).collect();
        ranked.sort_by_key(|&(_, score)| -score);
        ranked
    }

    /// The mean depth of this look's searches that proved nothing, without the first `earlier`.
    pub(super) fn mean_depth(&self, earlier: usize) -> u32 {
        let depths = &self.depths[earlier..];
        depths.iter().sum::<u32>() / (depths.len() as u32).max(1)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn worth(&mut self, game: &Game, share: Share, look_on: bool) -> Score {
        let Some(prompt) = game.prompt() else { return 0 };
        let mut board = Board::of(game);
        let place = (board.hash(), prompt, game.declared(), game.history().len());
        // What may be kept depends on the proposals, which a place does not hold.
        if let Some(&known) = self.worths.get(&place).filter(|_| prompt != Prompt::Keep) {
            return known;
        }
        let worth = match prompt {
            _ if game.is_free_play() => self.search(&board, share),
            Prompt::Stone { number, of, .. } if number < of => NEW_PROBLEM,
            // A stone can always be played badly enough, but not always well enough.
            Prompt::Stone { .. } if last_choice_follows(game) => {
                self.search(&board, share).min(-LAST_CHOICE)
            }
            Prompt::Stone { .. } if !look_on => 0,
            Prompt::Proposals { count } => self.worst_proposal(game, &mut board, count, share),
            _ => {
                let answers = self.candidates(game, REPLIES);
                let look_on = look_on && !prompt.wants_stone();
                let best =
                    self.weigh(game, &answers, share, look_on).into_iter().max().unwrap_or(0);
                if prompt.wants_stone() { never_proven_lost(best) } else { best }
            }
        };
        self.worths.insert(place, worth);
        worth
    }

    /// What is left of the best `count` moves when the other seat keeps the worst.
    fn worst_proposal(
        &mut self,
        game: &Game,
        board: &mut Board,
        count: u16,
        share: Share,
    ) -> Score {
        let (count, hash) = (usize::from(count), board.hash());
        if self.rankings.get(&hash).is_none_or(|(scores, _)| scores.len() < count) {
            let points = self.distinct_moves(game, RANKED.max(count + REPLIES));
            let earlier = self.depths.len();
            let scores = self.rank(board, &points, share).iter().map(|&(_, score)| score).collect();
            self.rankings.insert(hash, (scores, self.mean_depth(earlier)));
        }
        let (scores, depth) = &self.rankings[&hash];
        expected_least(scores.iter().copied().take(count), *depth)
    }

    /// The score of `board` in ordinary play.
    pub(super) fn search(&mut self, board: &Board, share: Share) -> Score {
        if let Some(proven) = self.searcher.proven(board) {
            return proven;
        }
        if self.is_spent() {
            return self.searcher.guess(board);
        }
        let limits = share.limits(self.nodes_each, self.deadline);
        let request = Request { stop_when_plain: false, ..Request::new(limits) };
        let report = self.searcher.search(board, &request, self.stop, &mut |_| {});
        self.depths.extend((!score::is_proven(report.score())).then_some(report.depth));
        never_proven_lost(report.score())
    }
}

/// The least of `scores`, from searches of `depth`, that is to be expected after a longer look. Any
/// that is near the least may prove worse, so several of them are worth less than one.
fn expected_least(scores: impl Iterator<Item = Score>, depth: u32) -> Score {
    let doubt = DOUBT / depth.max(SHALLOW) as Score;
    let lesser = |a: Score, b: Score| match a.min(b) {
        least if score::is_proven(least) => least,
        least => least - (doubt - (a - b).abs()).max(0).pow(2) / (4 * doubt),
    };
    never_proven_lost(scores.reduce(lesser).unwrap_or(0))
}

/// A loss is not proven while moves are left untried.
fn never_proven_lost(score: Score) -> Score {
    score.max(-MAX_GUESS)
}

fn after(game: &Game, answer: &Answer) -> Option<Game> {
    let mut next = game.clone();
    next.answer(answer.clone(), Duration::ZERO).ok().map(|()| next)
}

/// Whether the stone that is due is followed by a choice of colour, and that by ordinary play.
pub(super) fn last_choice_follows(game: &Game) -> bool {
    let any_step = |game: &Game| after(game, &game.legal_answer(|_| 0)?);
    let choosing = any_step(game).filter(|next| matches!(next.prompt(), Some(Prompt::Choice(_))));
    choosing.as_ref().and_then(any_step).is_some_and(|chosen| chosen.is_free_play())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn close_proposals_are_worth_less_than_their_worst_until_the_search_is_deep() {
        let least = |scores: &[Score], depth| expected_least(scores.iter().copied(), depth);
        assert_eq!([least(&[40], 5), least(&[900, 40], 5)], [40, 40]);
        assert_eq!([5, 25].map(|depth| least(&[40, 40], depth)), [-85, 15]);
        assert_eq!(least(&[score::win_in(9), score::win_in(11)], 5), score::win_in(11));
        assert_eq!(least(&[40, score::loss_in(12)], 5), -MAX_GUESS);
    }
}
