//! Wins and losses against each opponent, and in each opening.

use std::{cmp::Reverse, collections::HashMap};

use gomoku_records::Ending;
use gomoku_rules::{Color, NamedOpening};

use super::{Opponent, Summary};

/// Which of a player's games are counted together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    Against(Opponent),
    /// With this colour. `None` is every opening that has no name.
    Opening(Option<NamedOpening>, Color),
}

impl Group {
    pub(crate) fn has(&self, game: &Summary) -> bool {
        match self {
            Self::Against(opponent) => game.opponent().as_ref() == Some(opponent),
            Self::Opening(opening, color) => {
                (game.opening, game.own_color) == (*opening, Some(*color))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub group: Group,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Standing {
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

/// The computer's strengths in order, then the people met most.
pub(crate) fn by_opponent(games: &[Summary]) -> Vec<Standing> {
    standings(games, |game| game.opponent().map(Group::Against))
}

/// The openings played most come first.
pub(crate) fn by_opening(games: &[Summary]) -> Vec<Standing> {
    standings(games, |game| Some(Group::Opening(game.opening, game.own_color?)))
}

/// Counts finished games.
fn standings(games: &[Summary], group_of: fn(&Summary) -> Option<Group>) -> Vec<Standing> {
    let mut scores: HashMap<Group, [usize; 3]> = HashMap::new();
    for game in games {
        let column = match game.ending.map(Ending::counted) {
            Some(Ending::Won(color, _)) if Some(color) == game.own_color => 0,
            Some(Ending::Drawn(_)) => 1,
            Some(Ending::Won(..)) => 2,
            Some(Ending::Stopped) | None => continue,
        };
        if let Some(group) = group_of(game) {
            scores.entry(group).or_default()[column] += 1;
        }
    }
    let standing =
        |(group, [wins, draws, losses]): (_, [usize; 3])| Standing { group, wins, draws, losses };
    let mut standings: Vec<_> = scores.into_iter().map(standing).collect();
    standings.sort_by_cached_key(|standing| {
        let games = Some(Reverse(standing.games()));
        match &standing.group {
            Group::Against(Opponent::Computer(strength)) => {
                (None, Some(*strength), String::new(), None)
            }
            Group::Against(Opponent::Named(name)) => (games, None, name.clone(), None),
            Group::Opening(opening, color) => (
                games.filter(|_| opening.is_some()).or(Some(Reverse(0))),
                None,
                String::new(),
                Some((*opening, *color)),
            ),
        }
    });
    standings
}
