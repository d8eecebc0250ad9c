//! Which exercises to put to a player.

use std::{collections::BTreeMap, sync::LazyLock};

use gomoku_engine::coach::{Puzzle, Theme};
use gomoku_rules::{Board, Point, Rule};

use super::progress::Learner;
use crate::learn::drill::Exercise;

/// A puzzle counts as this much further from the player's rating for each one like it before.
/// Ratings go by the task, so the nearest puzzles alone would all be alike.
const ALIKE: u32 = 40;
/// Below this rating, a player is spared crowded boards and play at the edge.
const BEGINNER: i32 = 1400;
/// So many stones, and so many lines from the centre, are no clutter.
const PLAIN: (usize, usize) = (22, 3);

static SHIPPED: LazyLock<Vec<Exercise>> =
    LazyLock::new(|| Puzzle::collection().iter().map(Exercise::shipped).collect());

/// The shipped puzzles of one rule and theme, as they stand for one player.
pub struct Shelf {
    /// The easiest first.
    pub puzzles: Vec<Exercise>,
    /// Whether each of them is solved.
    pub solved: Vec<bool>,
    /// The themes that the rule has puzzles for.
    pub themes: Vec<Theme>,
    /// Failed exercises of every kind whose day has come, under any rule.
    pub due: Vec<Exercise>,
}

impl Shelf {
    /// Reads the collection, which takes too long for the UI thread.
    pub fn prepare() {
        LazyLock::force(&SHIPPED);
    }

    pub fn of_rule(rule: Rule) -> impl Iterator<Item = &'static Exercise> {
        SHIPPED.iter().filter(move |puzzle| puzzle.position().settings().rule == rule)
    }

    pub fn new(learner: &Learner, rule: Rule, theme: Option<Theme>, today: i64) -> Self {
        let has = |theme: &Theme| Self::of_rule(rule).any(|puzzle| puzzle.themes().contains(theme));
        let themes: Vec<_> = Theme::ALL.iter().copied().filter(has).collect();
        let theme = theme.filter(|theme| themes.contains(theme));
        let fits = |puzzle: &&Exercise| theme.is_none_or(|theme| puzzle.themes().contains(&theme));
        let puzzles: Vec<_> = Self::of_rule(rule).filter(fits).cloned().collect();
        let is_solved =
            |puzzle: &Exercise| puzzle.key().is_some_and(|key| learner.has_solved(&key));

        let by_key: BTreeMap<_, _> =
            SHIPPED.iter().filter_map(|puzzle| Some((puzzle.key()?, puzzle))).collect();
        let mut due: Vec<_> =
            learner.0.repeats.iter().filter(|(_, repeat)| repeat.due <= today).collect();
        due.sort_by_key(|(_, repeat)| repeat.due);
        let due = due.into_iter().filter_map(|(key, repeat)| match &repeat.sgf {
            Some(sgf) => Exercise::from_sgf(sgf),
            None => by_key.get(key).copied().cloned(),
        });
        Self {
            solved: puzzles.iter().map(is_solved).collect(),
            puzzles,
            themes,
            due: due.collect(),
        }
    }
}

impl Learner {
    /// The place in `left` of the exercise to follow `earlier`: new to the player while there are
    /// such, near the rating as it is now, and unlike those before.
    pub(crate) fn choose(&self, earlier: &[Exercise], left: &[Exercise]) -> Option<usize> {
        let rating = self.puzzle_rating().get();
        let task = |exercise: &Exercise| (exercise.position().to_move(), exercise.win());
        let cost = |exercise: &Exercise| {
            let key = exercise.key().unwrap_or_default();
            let seen = (self.has_solved(&key), self.0.tried.contains_key(&key));
            let distance = exercise.rating().map_or(0, |own| rating.abs_diff(own.into()));
            let alike = earlier.iter().filter(|other| task(other) == task(exercise)).count();
            let clutter = if rating < BEGINNER { clutter(exercise.position().board()) } else { 0 };
            (seen, distance + ALIKE * alike as u32 + clutter)
        };
        left.iter().map(cost).zip(0..).min().map(|(_, index)| index)
    }
}

/// How much harder the board is to read than a plain one, in points of rating.
fn clutter(board: &Board) -> u32 {
    let (stones, center) = (board.stones().count().max(1), board.size().center());
    let [across, up] = [Point::column, Point::row].map(|line| {
        let sum: usize = board.stones().map(|(point, _)| usize::from(line(point))).sum();
        (sum / stones).abs_diff(line(center).into())
    });
    (20 * stones.saturating_sub(PLAIN.0) + 60 * across.max(up).saturating_sub(PLAIN.1)) as u32
}
