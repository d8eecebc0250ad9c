//! What a club's hall view says beside its boards.

use gomoku_protocol::club::{Device, Pair};
use gomoku_rules::Seat;
use serde::Serialize;
use ts_rs::TS;
use web_time::Instant;

use crate::{
    play::{ClubView, GameView, words},
    tr,
};

/// A player's line under a board.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Caption {
    pub name: String,
    /// The score, or else the clock, after a word on what is unusual about the player or the game.
    pub figure: String,
    pub is_acting: bool,
    pub is_away: bool,
}

impl Caption {
    /// The two lines under the board of `pair`, by seat.
    pub fn under(club: &ClubView, pair: &Pair, game: Option<&GameView>, now: Instant) -> [Self; 2] {
        Seat::ALL.map(|seat| {
            let number = pair.players[seat.index()];
            let is_away =
                club.room.people.get(&number).is_some_and(|person| person.device == Device::Away)
                    && game.is_some_and(|shown| shown.game.outcome().is_none());
            let is_casual = !pair.counts && seat == Seat::First;
            let word =
                is_away.then(|| tr!("club-away")).or_else(|| is_casual.then(|| tr!("hall-casual")));
            let figure = words::seat_figure(pair, game, seat, now);
            Self {
                name: words::seat_name(&club.room, pair, game, seat),
                figure: format!("{} {figure}", word.unwrap_or_default()).trim().to_owned(),
                is_acting: game.is_some_and(|shown| shown.game.seat_to_act() == Some(seat)),
                is_away,
            }
        })
    }
}

/// Who has won the tournament, or until then who has the bye.
pub fn hall_news(club: &ClubView) -> Option<String> {
    match club.room.heading.is_finished {
        true => words::club_status(club).1,
        false => club.room.heading.bye.map(|bye| tr!("club-bye", name = club.room.name(bye))),
    }
}
