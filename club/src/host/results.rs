//! The results of the games that count, and their records.

use gomoku_protocol::{
    Side,
    club::{GameResult, Ruling, TableId},
};
use gomoku_records::{Ending, Key, Record};
use gomoku_rules::{Draw, Game, Seat, Win};
use web_time::Instant;

use super::{order::Objection, state::ClubHost};
use crate::{connections::NewTable, tournament::Pairing};

/// One game of the evening, with the result that counts.
#[derive(Clone, Debug)]
pub struct GameRecord {
    /// The round counts from 1. A game of a round that was taken back has none.
    pub round: Option<u16>,
    pub table: TableId,
    pub pairing: Pairing,
    pub record: Record,
}

impl ClubHost {
    /// Every game that was begun or has a result.
    pub fn records(&self) -> impl Iterator<Item = GameRecord> {
        self.records_where(&|_, _| true)
    }

    /// Those of the [`records`](Self::records) that are `wanted`. The others cost next to nothing.
    pub fn records_where(
        &self,
        wanted: &dyn Fn(TableId, &Pairing) -> bool,
    ) -> impl Iterator<Item = GameRecord> {
        let record =
            move |id, pairing: &Pairing| wanted(id, pairing).then(|| self.record(id, pairing))?;
        let counted = self.evening.games().filter_map(move |(id, [round, table], pairing)| {
            let mut record = record(id, pairing)?;
            record.set(record.root(), Key::ROUND, &format!("{round}.{table}"));
            Some(GameRecord { round: Some(round), table: id, pairing: *pairing, record })
        });
        let taken_back = self.evening.games_taken_back().filter_map(move |(id, pairing)| {
            let record = record(id, pairing)?;
            let is_worth_keeping = pairing.result.is_some() || record.moves().next().is_some();
            is_worth_keeping.then_some(GameRecord {
                round: None,
                table: id,
                pairing: *pairing,
                record,
            })
        });
        counted.chain(taken_back)
    }

    /// The organiser's result stands over the board's. A game on a wooden board has only a result.
    fn record(&self, id: TableId, pairing: &Pairing) -> Option<Record> {
        let blank = || pairing.result.map(|_| Game::new(self.options().settings));
        let game = self.round_at(id).map(|round| round.game.clone()).or_else(blank)?;
        let names = pairing.players.map(|player| self.evening.name_of(player));
        let mut record = Record::from_game(&game, names);
        if let Some(result) = pairing.result.filter(|&result| Some(result) != on_board(&game)) {
            let won = |seat| Some(Ending::Won(game.color_of(seat), Some(Win::Ruling)));
            record.set_ending(match result {
                GameResult::FirstWins | GameResult::FirstByForfeit => won(Seat::First),
                GameResult::SecondWins | GameResult::SecondByForfeit => won(Seat::Second),
                GameResult::Draw => Some(Ending::Drawn(Some(Draw::Ruling))),
                GameResult::BothAbsent => None,
            });
        }
        Some(record)
    }

    /// Takes the result from a table's game, unless the organiser has set one.
    pub(super) fn note_result(&mut self, id: TableId) {
        let Some(result) = self.round_at(id).and_then(|round| on_board(&round.game)) else {
            return;
        };
        if let Some(pairing) = self.evening.pairing_mut(id).filter(|game| game.result.is_none()) {
            pairing.result = Some(result);
            self.note_change();
        }
    }

    pub(super) fn set_result(&mut self, id: TableId, result: GameResult, now: Instant) {
        self.evening.pairing_mut(id).into_iter().for_each(|game| game.result = Some(result));
        self.connections.rule(id, ruling(result), now);
    }

    /// Lets a game go on that the organiser or the clock has ended. One that its players have ended
    /// gets their result back.
    pub(super) fn clear_result(
        &mut self,
        id: TableId,
        pairing: Pairing,
        now: Instant,
    ) -> Result<(), Objection> {
        if self.evening.latest_games().all(|(latest, ..)| latest != id) {
            return Err(Objection::EarlierRound);
        }
        if self.evening.is_ended {
            return Err(Objection::Finished);
        }
        if pairing.result.is_none() {
            return Ok(());
        }
        self.connections.rule(id, Ruling::PlayOn, now);
        let decided = self.round_at(id).and_then(|round| on_board(&round.game));
        if decided == pairing.result {
            return Err(Objection::DecidedOnBoard);
        }
        self.evening.pairing_mut(id).into_iter().for_each(|game| game.result = decided);
        if decided.is_none() {
            let table = NewTable { id, players: pairing.players, counts: true };
            self.evening.discard_draft();
            self.announce(&[table], now);
            match self.round_at(id) {
                Some(_) => self.seat_at(table, now),
                None => self.open_table(table, now),
            }
        }
        Ok(())
    }
}

fn on_board(game: &Game) -> Option<GameResult> {
    GameResult::of(game.outcome()?)
}

pub(super) fn ruling(result: GameResult) -> Ruling {
    match result {
        GameResult::FirstWins | GameResult::FirstByForfeit => Ruling::Won(Side::Host),
        GameResult::SecondWins | GameResult::SecondByForfeit => Ruling::Won(Side::Guest),
        GameResult::Draw => Ruling::Drawn,
        GameResult::BothAbsent => Ruling::Void,
    }
}
