//! Gives a player at a browser the true records of their tournament games, and the final standings.

use std::{collections::BTreeMap, sync::Arc};

use gomoku_app::{
    play::{ClubView, FinishedGames, HostHandle, panel::List, words},
    tr,
};
use tokio::sync::watch;

use crate::messages::{KeptGame, ToPage};

pub(crate) struct TournamentFeed {
    finished: watch::Receiver<Arc<FinishedGames>>,
    /// What the page has been given in this session.
    games: BTreeMap<String, KeptGame>,
    standings: Option<Vec<String>>,
}

impl TournamentFeed {
    pub(crate) fn new(handle: &HostHandle) -> Self {
        Self { finished: handle.finished_games.clone(), games: BTreeMap::new(), standings: None }
    }

    /// `None` once the club has closed. Safe to cancel.
    pub(crate) async fn changed(&mut self) -> Option<()> {
        self.finished.changed().await.ok()
    }

    /// What the page has yet to be given, if anything.
    pub(crate) fn news(&mut self, club: &ClubView) -> Option<ToPage> {
        let (you, room) = (club.place.you?, &club.room);
        let finished = self.finished.borrow_and_update().clone();
        let own = finished.games.iter().filter(|(_, game)| game.pair.players.contains(&you));
        let kept = own.map(|(id, game)| {
            let round = game.round.map(|round| tr!("club-round", round = round));
            let rest = [words::pair_names(room, &game.pair), words::pair_state(room, &game.pair)];
            let title = Vec::from_iter(round.into_iter().chain(rest)).join(" · ");
            (id.0.to_string(), KeptGame { title, sgf: game.sgf.clone() })
        });
        let games: BTreeMap<_, _> =
            kept.filter(|(key, game)| self.games.get(key) != Some(game)).collect();
        let standings = room.heading.is_finished.then(|| {
            let rows = List::of_players(club).rows.into_iter();
            rows.map(|row| {
                format!("{}. {} · {}", row.number.unwrap_or(1), row.text, row.figures.join(" · "))
            })
            .collect()
        });
        if games.is_empty() && standings == self.standings {
            return None;
        }
        self.games.extend(games.clone());
        self.standings.clone_from(&standings);
        let (id, title) = (finished.evening.clone(), words::club_title(room));
        Some(ToPage::Tournament { id, title, games, standings })
    }
}
