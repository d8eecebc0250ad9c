//! Who comes into a club, and who comes back.

use std::sync::Arc;

use gomoku_protocol::{
    PeerId, Snapshot, Token,
    club::{Number, Part, Place, RoomView},
    hosting::{Arrival, Peer, RateLimit, Wants, clean_passcode},
    limits,
    wire::{Attempt, Fault, Mark, Message, Reason, Status},
};
use web_time::Instant;

use super::state::{Connection, Connections, Device, Newcomer, Report};

impl Connections {
    pub(super) fn hear_stranger(
        &mut self,
        peer: PeerId,
        frame: Result<Message, Fault>,
        now: Instant,
    ) {
        let tokens = self.devices.values().map(|device| device.token);
        let tokens = tokens.chain(self.farewells.iter().map(|&(token, _)| token));
        self.admissions.receive(
            peer,
            frame,
            self.options.passcode.as_deref(),
            tokens,
            &mut self.outbox,
            now,
        );
        self.answer_arrivals(now);
    }

    pub(super) fn answer_arrivals(&mut self, now: Instant) {
        while let Some(Arrival { peer, wants }) =
            self.admissions.next_arrival(&mut self.outbox, now)
        {
            let admitted = match wants {
                Wants::Status => {
                    self.outbox.send(peer.id, Message::Status(self.status()));
                    self.outbox.hang_up(peer.id, None);
                    Ok(())
                }
                // It never heard the answer to its first knock.
                Wants::Seat(_, token) if self.device_with(token).is_ok() => {
                    self.readmit(peer, token, None, now)
                }
                Wants::Seat(name, token) => {
                    self.reports.push_back(Report::Newcomer(Newcomer { name, token, peer }));
                    Ok(())
                }
                Wants::SeatBack(token, mark, attempt) => {
                    self.readmit(peer, token, Some((mark, attempt)), now)
                }
                Wants::Watch(name, _) => self.admit_watcher(peer, name, now),
            };
            if let Err(reason) = admitted {
                self.outbox.hang_up(peer.id, Some(reason));
            }
        }
    }

    /// From now on `token` holds `number`.
    pub(crate) fn add_device(&mut self, number: Number, token: Token) {
        let device =
            Device { token, attempt: Attempt::default(), peer: None, seat: None, loss: None };
        self.devices.insert(number, device);
        self.farewells.retain(|&(former, _)| former != token);
    }

    pub(crate) fn let_in(&mut self, newcomer: Newcomer, number: Number, now: Instant) {
        self.add_device(number, newcomer.token);
        self.admit(newcomer.peer, Some(number), None, now);
    }

    pub(crate) fn turn_away(&mut self, newcomer: Newcomer, reason: Reason) {
        self.outbox.hang_up(newcomer.peer.id, Some(reason));
    }

    /// What the device with `token` needs to come back. A browser keeps nothing but its token.
    pub(crate) fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        let (you, device) = self.device_with(token)?;
        let place = Place { you: Some(you), ..Place::default() };
        Ok(RoomView { room: Arc::clone(&self.room), place }.snapshot(
            token,
            device.attempt.run,
            now,
        ))
    }

    /// What a list of hosts shows of this one.
    pub(crate) fn status(&self) -> Status {
        let entered = self.room.people.values().filter(|person| person.part == Part::Entered);
        Status {
            id: self.options.id,
            name: self.room.heading.name.clone(),
            rules: self.room.heading.rules,
            seat_is_free: entered.count() < limits::PLAYERS,
            admits_watchers: self.room_to_watch().is_ok(),
            has_passcode: clean_passcode(self.options.passcode.as_deref()).is_some(),
            is_quick_match: false,
            is_club: true,
        }
    }

    fn device_with(&self, token: Token) -> Result<(Number, &Device), Reason> {
        let found = self.devices.iter().find(|(_, device)| device.token == token);
        found.map(|(&number, device)| (number, device)).ok_or_else(|| {
            let farewell = self.farewells.iter().find(|(former, _)| *former == token);
            farewell.map_or(Reason::UnknownSeat, |&(_, reason)| reason)
        })
    }

    fn readmit(
        &mut self,
        peer: Peer,
        token: Token,
        back: Option<(Mark, Attempt)>,
        now: Instant,
    ) -> Result<(), Reason> {
        let (number, &Device { peer: earlier, attempt: latest, .. }) = self.device_with(token)?;
        let (mark, attempt) = back.unzip();
        match earlier {
            Some(_) if attempt.is_some_and(|attempt| attempt <= latest) => {
                self.outbox.hang_up(peer.id, None);
                return Ok(());
            }
            Some(earlier) => self.hang_up(earlier, Some(Reason::Replaced), now),
            None => {}
        }
        self.devices
            .entry(number)
            .and_modify(|device| device.attempt = attempt.unwrap_or_default());
        self.admit(peer, Some(number), mark, now);
        Ok(())
    }

    pub(super) fn admit(
        &mut self,
        peer: Peer,
        you: Option<Number>,
        mark: Option<Mark>,
        now: Instant,
    ) {
        let (place, asks) =
            (Place { you, ..Place::default() }, RateLimit::new(limits::BEING_ASKED));
        self.admitted
            .insert(peer.id, Connection { peer, place, watcher_name: None, unconfirmed: 0, asks });
        self.send_rows(peer.id, &self.room.rows_since(None));
        let mut seat = None;
        if let Some(device) = you.and_then(|you| self.devices.get_mut(&you)) {
            (device.peer, device.loss, seat) = (Some(peer.id), None, device.seat);
            self.reports.push_back(Report::LinkChanged);
        }
        // A game that ended in its absence belongs in its records whole.
        if let Some(left) = you.zip(mark).and_then(|(you, mark)| self.table_ahead_of(you, mark))
            && Some(left) != seat
        {
            self.lead(peer.id, Some(left), true, mark, now);
        }
        self.lead(peer.id, seat, true, mark, now);
    }
}
