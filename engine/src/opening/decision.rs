//! Choosing the answer: a first look at many, and a second at the best few.

use gomoku_rules::{Answer, Game, Point, Prompt};
use rand::{Rng, RngExt};

use super::{Planner, candidates};
use crate::{board::Board, score::Score};

/// How many stones get a first look. It covers the 13 named openings of each kind.
const WIDTH: usize = 13;
/// How many answers get a second look.
const FINALISTS: usize = 4;
/// A stone within this of the best may be laid in its place, so that openings vary.
const WHIM: Score = 30;
/// Other answers are drawn by lot only if they are this close.
const TIE: Score = 10;

impl Planner<'_> {
    /// The best answer to the prompt of `game`, or one about as good.
    pub(crate) fn answer(&mut self, game: &Game, random: &mut impl Rng) -> Option<Answer> {
        match game.prompt()? {
            Prompt::Stone { number, of, .. } if number < of => {
                self.early_stone(game, random).map(Answer::from)
            }
            Prompt::Stone { .. } => {
                let best = self.best(game, &mut || random.random_range(0..=WHIM))?;
                Some(candidates::any_image(game, best.played()?.point()?, random).into())
            }
            _ => self.best(game, &mut || random.random_range(0..=TIE)),
        }
    }

    /// The best answer, with its worth to the seat to act and that of `given`, looked at alike.
    /// `None` for a stone that the same seat's next stone can make up for.
    pub(crate) fn compare(&mut self, game: &Game, given: &Answer) -> Option<(Answer, [Score; 2])> {
        if matches!(game.prompt()?, Prompt::Stone { number, of, .. } if number < of) {
            return None;
        }
        self.share = self.share.split(2);
        let both = [self.best(game, &mut || 0)?, given.clone()];
        self.forget();
        let worths = self.weigh(game, &both, self.share, true).try_into().ok()?;
        let [best, _] = both;
        Some((best, worths))
    }

    /// Each of `points` with its score for the colour to move, best first, and the mean depth.
    pub(crate) fn rank_proposals(
        &mut self,
        game: &Game,
        points: &[Point],
    ) -> (Vec<(Point, Score)>, u32) {
        self.forget();
        (self.rank(&mut Board::of(game), points, self.share), self.mean_depth(0))
    }

    /// `whim` gives what to add to the worth of each answer.
    fn best(&mut self, game: &Game, whim: &mut dyn FnMut() -> Score) -> Option<Answer> {
        let prompt = game.prompt()?;
        if let Prompt::Proposals { count } = prompt {
            return Some(Answer::Propose(self.proposals(game, count.into())));
        }
        let mut answers: Vec<_> =
            self.candidates(game, WIDTH).into_iter().map(|answer| (answer, whim())).collect();
        let are_many = answers.len() > FINALISTS && !matches!(prompt, Prompt::Number { .. });
        let looks = if are_many { 2 } else { usize::from(answers.len() > 1) };
        for look in 0..looks {
            self.forget();
            let listed: Vec<_> = answers.iter().map(|(answer, _)| answer.clone()).collect();
            let worths = self.weigh(game, &listed, self.share.split(looks), true);
            if look > 0 && self.is_spent() {
                break;
            }
            let mut weighed: Vec<_> = worths.into_iter().zip(answers).collect();
            weighed.sort_by_key(|&(worth, (_, whim))| -(worth + whim));
            answers = weighed.into_iter().take(FINALISTS).map(|(_, answer)| answer).collect();
        }
        answers.into_iter().next().map(|(answer, _)| answer)
    }

    /// The best `count` distinct moves: a look at many, and a second at those that may make it.
    fn proposals(&mut self, game: &Game, count: usize) -> Vec<Point> {
        let (mut board, share) = (Board::of(game), self.share.split(2));
        let mut points = self.distinct_moves(game, 2 * count + WIDTH);
        for kept in [count + FINALISTS, count] {
            if !self.is_spent() {
                let ranked = self.rank(&mut board, &points, share);
                points = ranked.into_iter().map(|(point, _)| point).collect();
            }
            points.truncate(kept);
        }
        // The order must not tell the other seat which is the weakest.
        points.sort();
        points
    }

    pub(super) fn forget(&mut self) {
        self.worths.clear();
        self.rankings.clear();
        self.depths.clear();
    }
}
