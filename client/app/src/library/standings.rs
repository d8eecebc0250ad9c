//! Wins and losses against each opponent.

use std::{cmp::Reverse, collections::HashMap};

use gomoku_engine::Level;
use gomoku_records::Ending;

use super::{Opponent, Summary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub opponent: Opponent,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Standing {
    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

/// Counts the player's finished games: the computer's levels in order, then the people met most.
pub(crate) fn standings<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Vec<Standing> {
    let mut scores: HashMap<Opponent, [usize; 3]> = HashMap::new();
    for game in games {
        let column = match game.ending {
            Some(Ending::Won(color, _)) if Some(color) == game.own_color => 0,
            Some(Ending::Drawn(_)) => 1,
            Some(Ending::Won(..)) => 2,
            Some(Ending::Stopped) | None => continue,
        };
        if let Some(opponent) = game.opponent() {
            scores.entry(opponent).or_default()[column] += 1;
        }
    }
    let standing = |(opponent, [wins, draws, losses]): (_, [usize; 3])| Standing {
        opponent,
        wins,
        draws,
        losses,
    };
    let mut standings: Vec<_> = scores.into_iter().map(standing).collect();
    standings.sort_by_cached_key(|standing| match &standing.opponent {
        Opponent::Computer(level) => (None, Level::ALL.iter().position(|other| other == level)),
        Opponent::Named(name) => (Some((Reverse(standing.games()), name.clone())), None),
    });
    standings
}
