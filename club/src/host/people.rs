//! Who takes part: coming, going, and changing names and devices.

use std::time::Instant;

use gomoku_protocol::{
    clean_name,
    club::{Pair, Part},
    wire::Reason,
};

use super::{order::Objection, state::ClubHost};
use crate::{
    connections::Newcomer,
    evening::Entrant,
    tournament::{COMPUTER, Number},
};

impl ClubHost {
    pub(super) fn receive(&mut self, newcomer: Newcomer, now: Instant) {
        // This may be that player on another device, and only the organiser can tell.
        let is_missed =
            self.evening.namesake(&newcomer.name).is_some_and(|it| !self.connections.is_here(it));
        let has_room = is_missed || !self.evening.is_full();
        let listed =
            has_room.then(|| self.evening.list(newcomer.name.clone(), Some(newcomer.token)));
        let Some(number) = listed.flatten() else {
            return self.connections.turn_away(newcomer, Reason::RoomFull);
        };
        if self.evening.options.admits_at_once
            && !is_missed
            && !self.connections.room().heading.is_finished
        {
            self.admit(number).ok();
        }
        self.connections.let_in(newcomer, number, now);
        self.note_change();
    }

    /// A player who leaves on purpose gives up, unless all is over.
    pub(super) fn see_off(&mut self, number: Number, now: Instant) {
        if let Some((id, &pair)) =
            self.connections.room().busy_at(number).filter(|it| it.1.is_wooden)
        {
            self.set_result(id, loss_for(number, &pair), now);
        }
        self.stop_casual_play(number, now);
        if !self.evening.tournament.has_had(number) {
            self.strike_off(number, now);
        } else if !self.connections.room().heading.is_finished && self.has_rounds_left() {
            self.evening.entrants.entry(number).and_modify(|it| it.part = Part::Withdrawn);
        }
        self.note_change();
    }

    pub(super) fn admit(&mut self, number: Number) -> Result<(), Objection> {
        let Entrant { name, part, .. } = self.entrant(number)?.clone();
        if part != Part::Entered && self.evening.is_full() {
            return Err(Objection::RoomFull);
        }
        let name = if part == Part::Waiting { self.evening.free_name(&name) } else { name };
        let entrant = self.entrant(number)?;
        (entrant.name, entrant.part) = (name, Part::Entered);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, number: Number, now: Instant) -> Result<(), Objection> {
        self.entrant(number)?.part = Part::Withdrawn;
        match self.connections.room().clone().busy_at(number) {
            _ if !self.evening.tournament.has_had(number) => self.strike_off(number, now),
            Some((id, pair)) if pair.counts => self.set_result(id, loss_for(number, pair), now),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, number: Number, name: &str) -> Result<(), Objection> {
        self.entrant(number)?.name = self.checked_name(name, Some(number))?;
        Ok(())
    }

    pub(super) fn add(&mut self, name: &str) -> Result<(), Objection> {
        self.enter(self.checked_name(name, None)?, false).map(drop)
    }

    pub(super) fn enter_organiser(&mut self) -> Result<(), Objection> {
        match self.evening.organiser {
            Some(number) => self.admit(number)?,
            None => self.evening.organiser = Some(self.enter(self.evening.name.clone(), true)?),
        }
        Ok(())
    }

    pub(super) fn enter_computer(&mut self, now: Instant) {
        if !self.evening.entrants.contains_key(&COMPUTER) {
            let (name, token) = (self.evening.computer_name.clone(), rand::random::<u128>().into());
            let entrant = Entrant { name, part: Part::StandIn, token: Some(token) };
            self.evening.entrants.insert(COMPUTER, entrant);
            self.connections.add_device(COMPUTER, token);
            // It comes in before it is seated, or its opponent would hear of a lost link.
            self.settle(now);
        }
    }

    pub(super) fn give_seat(
        &mut self,
        from: Number,
        to: Number,
        now: Instant,
    ) -> Result<(), Objection> {
        let (Entrant { token, part, .. }, old_part) =
            (self.entrant(from)?.clone(), self.entrant(to)?.part);
        let is_organisers = self.evening.organiser.is_some_and(|it| it == from || it == to);
        let is_new = from != to && token.is_some() && !self.evening.tournament.has_had(from);
        if !is_new || is_organisers || old_part == Part::Waiting {
            return Err(Objection::CannotGive);
        }
        if old_part != Part::Entered && part != Part::Entered && self.evening.is_full() {
            return Err(Objection::RoomFull);
        }
        self.stop_casual_play(from, now);
        self.evening.entrants.remove(&from);
        let entrant = self.entrant(to)?;
        (entrant.token, entrant.part) = (token, Part::Entered);
        self.connections.hand_over(from, to, now);
        Ok(())
    }

    fn entrant(&mut self, number: Number) -> Result<&mut Entrant, Objection> {
        let entrant = self.evening.entrants.get_mut(&number).filter(|_| number != COMPUTER);
        entrant.ok_or(Objection::NoPlayer(number))
    }

    fn checked_name(&self, name: &str, owner: Option<Number>) -> Result<String, Objection> {
        match self.evening.namesake(&clean_name(name)) {
            _ if name.trim().is_empty() => Err(Objection::NameEmpty),
            Some(other) if Some(other) != owner => Err(Objection::NameTaken),
            _ => Ok(clean_name(name)),
        }
    }

    /// Enters somebody who does not come through the door.
    fn enter(&mut self, name: String, has_device: bool) -> Result<Number, Objection> {
        let token = has_device.then(|| rand::random::<u128>().into());
        let listed = (!self.evening.is_full()).then(|| self.evening.list(name, token));
        let number = listed.flatten().ok_or(Objection::RoomFull)?;
        token.inspect(|&token| self.connections.add_device(number, token));
        self.admit(number).map(|()| number)
    }

    fn strike_off(&mut self, number: Number, now: Instant) {
        self.stop_casual_play(number, now);
        self.evening.entrants.remove(&number);
        self.evening.organiser.take_if(|organiser| *organiser == number);
        self.connections.expel(number, Reason::Removed, now);
    }
}

/// The first seat's score, in half points, when `player` loses.
fn loss_for(player: Number, pair: &Pair) -> u8 {
    if pair.players[0] == player { 0 } else { 2 }
}
