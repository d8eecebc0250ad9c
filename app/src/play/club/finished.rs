//! The true record of each finished game of a club, for the players at browsers to keep.

use std::{collections::BTreeMap, sync::Arc};

use gomoku_club::{ClubHost, Pairing};
use gomoku_protocol::club::{Pair, TableId};

use super::results;
use crate::play::words;

#[derive(Clone, Debug, Default)]
pub struct FinishedGames {
    /// It tells this evening from the club's others.
    pub evening: String,
    pub games: BTreeMap<TableId, Arc<FinishedGame>>,
}

#[derive(Debug)]
pub struct FinishedGame {
    /// A game of a round that was taken back has none.
    pub round: Option<u16>,
    pub pair: Pair,
    pub sgf: String,
}

impl FinishedGames {
    /// Writes out, in the thread's language, only the games whose result is new or has changed.
    /// `dates` are those of the rounds.
    pub(super) fn follow(known: &mut Arc<Self>, club: &ClubHost, dates: &[String]) {
        let is_news = |id, pairing: &Pairing| match known.games.get(&id) {
            Some(game) => game.pair.result != pairing.result,
            None => pairing.result.is_some() || club.room().heading.is_finished,
        };
        for game in Vec::from_iter(club.records_where(&is_news)) {
            let (table, round, Pairing { players, result, .. }) =
                (game.table, game.round, game.pairing);
            let pair = Pair { number: 0, players, counts: true, is_wooden: false, result };
            let sgf = results::dated(game, &words::club_title(club.room()), dates).to_sgf();
            Arc::make_mut(known).games.insert(table, FinishedGame { round, pair, sgf }.into());
        }
    }
}
