//! Who takes part: coming, going, and changing names and devices.

use gomoku_protocol::{
    clean_name,
    club::{GameResult, Number, Pair, Part, RoundOff, System},
    wire::Reason,
};
use gomoku_rules::Seat;
use web_time::Instant;

use super::{order::Objection, state::ClubHost};
use crate::{
    connections::Newcomer,
    evening::Entrant,
    members::{name_key, numbered},
    tournament::COMPUTER,
};

impl ClubHost {
    pub(super) fn receive(&mut self, newcomer: Newcomer, now: Instant) {
        let (token, typed_name) = (Some(newcomer.token), newcomer.name.clone());
        let owner = self.members.owner_of(newcomer.token, &typed_name).map(str::to_owned);
        let name = owner.clone().unwrap_or_else(|| self.members.proper_name(&typed_name));
        // A member who was ticked off the list, and whose device is known, needs no confirming.
        let ticked = owner.as_ref().and_then(|owner| self.evening.namesake(owner));
        if let Some(number) = ticked.filter(|&number| self.evening.token_of(number).is_none())
            && let Ok(entrant) = self.entrant(number)
        {
            (entrant.token, entrant.typed_name, entrant.is_known) = (token, typed_name, true);
            self.connections.let_in(newcomer, number, now);
            return self.note_change();
        }
        // This may be a player on another device, and only the organiser can tell.
        let claims = self.missed_player(&name);
        let entrant = Entrant {
            typed_name,
            claims,
            is_known: self.members.has(&name),
            ..Entrant::new(name, Part::Waiting, token)
        };
        let has_room = claims.is_some() || self.evening.places_left() > 0;
        let Some(number) = has_room.then(|| self.evening.list(entrant)).flatten() else {
            return self.connections.turn_away(newcomer, Reason::RoomFull);
        };
        let is_welcome = self.evening.options.admits_at_once || owner.is_some();
        if is_welcome && claims.is_none() && !self.room().heading.is_finished {
            self.admit(number).ok();
        }
        self.connections.let_in(newcomer, number, now);
        self.note_change();
    }

    /// The player whom a newcomer called `name` most likely is, if it may be one.
    fn missed_player(&self, name: &str) -> Option<Number> {
        let is_here = |number| self.connections.is_here(number);
        let candidates = self.evening.entrants.iter().filter(|&(&number, entrant)| {
            number != COMPUTER
                && entrant.answers_to(name)
                && (!is_here(number) || entrant.has_old_device)
        });
        let likeliest = candidates.min_by_key(|&(&number, entrant)| {
            let is_awaited = self.room().busy_at(number).is_some_and(|(_, pair)| !pair.is_wooden);
            (is_here(number), !is_awaited, name_key(&entrant.name) != name_key(name))
        });
        likeliest.map(|(&number, _)| number)
    }

    /// A newcomer has picked `place` from the list, and waits for the organiser to confirm it.
    pub(super) fn claim_place(&mut self, newcomer: Number, place: Number, now: Instant) {
        if self.room().may_claim(newcomer, place)
            && let Ok(entrant) = self.entrant(newcomer)
        {
            (entrant.part, entrant.claims) = (Part::Waiting, Some(place));
            self.stop_casual_play(newcomer, now);
            self.note_change();
        }
    }

    /// A player who leaves on purpose gives up, unless all is over.
    pub(super) fn see_off(&mut self, number: Number, now: Instant) {
        if let Some((id, &pair)) = self.room().busy_at(number).filter(|(_, pair)| pair.is_wooden) {
            self.set_result(id, loss_for(number, &pair), now);
        }
        self.stop_casual_play(number, now);
        let heading = &self.room().heading;
        if !self.evening.paired().contains(&number) {
            self.strike_off(number, now);
        } else if !heading.is_finished && heading.round < heading.rounds {
            self.evening.entrants.entry(number).and_modify(|gone| gone.part = Part::Withdrawn);
        }
        self.note_change();
    }

    pub(super) fn admit(&mut self, number: Number) -> Result<(), Objection> {
        let Entrant { mut name, part, .. } = self.entrant(number)?.clone();
        if part != Part::Entered && self.evening.places_left() == 0 {
            return Err(Objection::RoomFull);
        }
        if part == Part::Waiting {
            name = numbered(&name, |name| self.evening.namesake(name).is_some());
        }
        let entrant = self.entrant(number)?;
        (entrant.name, entrant.part, entrant.claims) = (name, Part::Entered, None);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, number: Number, now: Instant) -> Result<(), Objection> {
        self.entrant(number)?.part = Part::Withdrawn;
        if !self.evening.paired().contains(&number) {
            self.strike_off(number, now);
        } else if let Some((id, &pair)) =
            self.room().busy_at(number).filter(|(_, pair)| pair.counts)
        {
            let seat = if pair.players[0] == number { Seat::First } else { Seat::Second };
            let never_came = !self.connections.is_here(number)
                && self.round_at(id).is_some_and(|round| round.game.last_step_by(seat).is_none());
            let result = match seat {
                Seat::First if never_came => GameResult::SecondByForfeit,
                Seat::Second if never_came => GameResult::FirstByForfeit,
                Seat::First | Seat::Second => loss_for(number, &pair),
            };
            self.set_result(id, result, now);
        }
        Ok(())
    }

    pub(super) fn sit_out(
        &mut self,
        number: Number,
        round_off: Option<RoundOff>,
    ) -> Result<(), Objection> {
        if round_off == Some(RoundOff::HalfPoint) && self.evening.tournament.system != System::Swiss
        {
            return Err(Objection::OnlySwiss);
        }
        self.entrant(number)?.round_off = round_off;
        Ok(())
    }

    pub(super) fn rename(&mut self, number: Number, name: &str) -> Result<(), Objection> {
        self.entrant(number)?.name = self.checked_name(name, Some(number))?;
        Ok(())
    }

    pub(super) fn add(&mut self, name: &str) -> Result<(), Objection> {
        let name = self.members.proper_name(&self.checked_name(name, None)?);
        self.enter(self.checked_name(&name, None)?, false).map(drop)
    }

    /// Enters those of `names` who are not in the room yet, or nobody if they do not all fit.
    pub(super) fn add_all(&mut self, names: &[String]) -> Result<(), Objection> {
        let mut names: Vec<_> = names.iter().map(|name| self.members.proper_name(name)).collect();
        names.retain(|name| self.evening.namesake(name).is_none());
        if names.len() > self.evening.places_left().min(self.evening.rows_left()) {
            return Err(Objection::RoomFull);
        }
        // Two names on the list may be one member's.
        names.iter().for_each(|name| drop(self.add(name)));
        Ok(())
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
            self.evening.entrants.insert(COMPUTER, Entrant::new(name, Part::StandIn, Some(token)));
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
        let (Entrant { token, part, typed_name, .. }, old_part) =
            (self.entrant(from)?.clone(), self.entrant(to)?.part);
        let is_organisers = self.evening.organiser.is_some_and(|own| own == from || own == to);
        let is_new = from != to && token.is_some() && !self.evening.paired().contains(&from);
        if !is_new || is_organisers || old_part == Part::Waiting {
            return Err(Objection::CannotGive);
        }
        if old_part != Part::Entered && part != Part::Entered && self.evening.places_left() == 0 {
            return Err(Objection::RoomFull);
        }
        self.stop_casual_play(from, now);
        self.evening.entrants.remove(&from);
        let entrant = self.entrant(to)?;
        entrant.is_known = true;
        entrant.has_old_device |= entrant.token.is_some();
        (entrant.token, entrant.typed_name, entrant.part) = (token, typed_name, Part::Entered);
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
            Some(_) | None => Ok(clean_name(name)),
        }
    }

    /// Enters somebody who does not come in over a connection.
    fn enter(&mut self, name: String, has_device: bool) -> Result<Number, Objection> {
        let token = has_device.then(|| rand::random::<u128>().into());
        let has_room = self.evening.places_left() > 0;
        let listed = has_room.then(|| self.evening.list(Entrant::new(name, Part::Waiting, token)));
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

fn loss_for(player: Number, pair: &Pair) -> GameResult {
    if pair.players[0] == player { GameResult::SecondWins } else { GameResult::FirstWins }
}
