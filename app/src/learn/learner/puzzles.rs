//! Which puzzles to put to a player.

use std::{collections::BTreeMap, sync::LazyLock};

use gomoku_engine::coach::{Goal, Puzzle, Theme};
use gomoku_rules::{Color, Rule};

use super::progress::Learner;
use crate::learn::drill::Exercise;

/// The puzzles in a set, and on a worksheet.
const SET: usize = 12;
/// A puzzle counts as this much further from the player's rating for each one like it in the set.
/// Ratings go by the task, so the nearest puzzles alone would all be alike.
const ALIKE: u32 = 100;

/// The collection, each puzzle with its id.
static PUZZLES: LazyLock<Vec<(&'static Puzzle, String)>> =
    LazyLock::new(|| Puzzle::collection().iter().map(|puzzle| (puzzle, puzzle.id())).collect());

/// The puzzles of one rule and theme, as they stand for one player.
pub struct Shelf {
    /// The easiest first, each with whether it is solved.
    pub puzzles: Vec<(&'static Puzzle, bool)>,
    /// A mixture near the player's rating, and new to the player while there are such.
    pub set: Vec<&'static Puzzle>,
    /// The themes that the rule has puzzles for.
    pub themes: Vec<Theme>,
    /// Failed puzzles and the player's own blunders whose day has come, under any rule.
    pub due: Vec<Exercise>,
}

impl Shelf {
    /// Reads the collection, which takes too long for the UI thread.
    pub fn prepare() {
        LazyLock::force(&PUZZLES);
    }

    pub fn new(Learner(saved): &Learner, rule: Rule, theme: Option<Theme>, today: i64) -> Self {
        let of_rule = PUZZLES.iter().filter(|(puzzle, _)| puzzle.game.settings().rule == rule);
        let has = |theme: &Theme| of_rule.clone().any(|(puzzle, _)| puzzle.themes.contains(theme));
        let themes: Vec<_> = Theme::ALL.iter().copied().filter(has).collect();
        let theme = theme.filter(|theme| themes.contains(theme));
        let chosen: Vec<_> = of_rule
            .filter(|(puzzle, _)| theme.is_none_or(|theme| puzzle.themes.contains(&theme)))
            .collect();
        let puzzles =
            chosen.iter().map(|(puzzle, id)| (*puzzle, saved.solved.contains_key(id))).collect();

        let rating = saved.puzzle_rating.get();
        let standing = |(puzzle, id): &&(&'static Puzzle, String)| {
            let seen = (saved.solved.contains_key(id), saved.tried.contains_key(id));
            (*puzzle, seen, rating.abs_diff(puzzle.rating().into()))
        };
        let mut left: Vec<_> = chosen.iter().map(standing).collect();
        let mut set: Vec<&Puzzle> = Vec::new();
        while set.len() < SET {
            let alike =
                |puzzle| set.iter().filter(|other| task(other) == task(puzzle)).count() as u32;
            let costs =
                left.iter().map(|&(other, seen, distance)| (seen, distance + ALIKE * alike(other)));
            let Some((_, next)) = costs.zip(0..).min() else { break };
            set.push(left.remove(next).0);
        }

        let by_id: BTreeMap<_, _> = PUZZLES.iter().map(|(puzzle, id)| (id, *puzzle)).collect();
        let mut due: Vec<_> =
            saved.repeats.iter().filter(|(_, repeat)| repeat.due <= today).collect();
        due.sort_by_key(|(_, repeat)| repeat.due);
        let due = due.into_iter().filter_map(|(key, repeat)| {
            by_id.get(key).copied().map(Exercise::Puzzle).or_else(|| repeat.own_mistake(key))
        });
        Self { puzzles, set, themes, due: due.collect() }
    }
}

fn task(puzzle: &Puzzle) -> (Color, Goal, u8) {
    (puzzle.game.to_move(), puzzle.goal, puzzle.moves)
}
