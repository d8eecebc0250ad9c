//! The computer that plays whoever would have the bye.

use std::time::Duration;

use gomoku_club::ClubHost;
use gomoku_engine::{Strength, Style};
use gomoku_protocol::{Offer, Request, Session, TableView, club::TableId};
use web_time::Instant;

use crate::{
    play::{
        computer::{Computer, Opponent, Question, Reply},
        engine_choice::EngineChoice,
    },
    store::Home,
};

const MOVE_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct StandIn(Option<(Option<TableId>, Opponent)>);

impl StandIn {
    pub(super) fn opponent(&mut self) -> Option<&mut Opponent> {
        self.0.as_mut().map(|(_, opponent)| opponent)
    }

    /// Thinks about whatever its game waits for.
    pub(super) fn follow(&mut self, club: &mut ClubHost, now: Instant) {
        let is_offered = |club: &ClubHost, wanted| {
            let offered = |(table, _): (TableView, _)| {
                table.offers.iter().any(|&(by, offer)| offer == wanted && Some(by) != table.side)
            };
            club.stand_in().is_some_and(offered)
        };
        // It is asked only where the organiser allows undo.
        if is_offered(club, Offer::Undo) {
            club.as_stand_in(now, |computer| computer.request(Request::Accept, now));
        }
        let Some((table, strength)) = club.stand_in() else { return self.0 = None };
        let Some((round, side)) = table.round.as_ref().zip(table.side) else { return };
        let id = table.club.as_ref().and_then(|stay| stay.place.table);
        self.0.take_if(|(playing, _)| *playing != id);
        let (_, opponent) = self.0.get_or_insert_with(|| {
            let computer = Computer {
                brain: EngineChoice::BuiltIn(Strength::new(strength).unwrap_or_default()),
                seat: round.seat(side),
                style: Style::default(),
                move_time: MOVE_TIME,
                thinks_long: false,
                seed: None,
            };
            (id, Opponent::new(computer, Home::nowhere()))
        });
        let is_due = round.side_to_act() == Some(side) && table.pending_answer.is_none();
        let question = is_offered(club, Offer::Draw).then_some(Question::Draw);
        opponent.follow(round.game.clone(), question.or(is_due.then_some(Question::Step)));
    }

    pub(super) fn reply(club: &mut ClubHost, reply: Reply, now: Instant) {
        club.as_stand_in(now, |computer| match reply {
            Reply::Step(answer) => computer.answer(answer, now),
            // The round must not wait for a computer that has failed.
            Reply::Failed(_) => computer.request(Request::Resign, now),
            Reply::Draw(true) => computer.request(Request::Accept, now),
            Reply::Draw(false) => computer.request(Request::Decline, now),
        });
    }
}
