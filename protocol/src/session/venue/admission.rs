//! Who comes into a club, and who comes back.

use std::time::Instant;

use super::state::{Attendee, Call, Holder, Newcomer, Venue};
use crate::{
    limits,
    rate_limit::RateLimit,
    session::{
        admissions::{Arrival, Wants},
        interface::PeerId,
        peer::Peer,
        replica::Replica,
    },
    snapshot::{Membership, Snapshot},
    text::clean_passcode,
    token::Token,
    wire::{
        club::{Number, Part, Place},
        message::{Attempt, Mark, Message, Status},
        reason::{Fault, Reason},
    },
};

impl Venue {
    pub(super) fn hear_stranger(
        &mut self,
        peer: PeerId,
        frame: Result<Message, Fault>,
        now: Instant,
    ) {
        let tokens = self.holders.values().map(|holder| holder.token);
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
        while let Some(Arrival { peer: line, wants }) =
            self.admissions.next_arrival(&mut self.outbox, now)
        {
            let admitted = match wants {
                Wants::Status => {
                    self.outbox.send(line.id, Message::Status(self.status()));
                    self.outbox.hang_up(line.id, None);
                    Ok(())
                }
                // It never heard the answer to its first knock.
                Wants::Seat(_, token) if self.holder_of(token).is_ok() => {
                    self.readmit(line, token, None, now)
                }
                Wants::Seat(name, token) => {
                    self.calls.push_back(Call::Newcomer(Newcomer { name, token, line }));
                    Ok(())
                }
                Wants::SeatBack(token, mark, attempt) => {
                    self.readmit(line, token, Some((mark, attempt)), now)
                }
                Wants::Watch(..) => {
                    self.room_to_watch().map(|()| self.admit(line, None, None, now))
                }
            };
            if let Err(reason) = admitted {
                self.outbox.hang_up(line.id, Some(reason));
            }
        }
    }

    /// From now on `token` holds `number`.
    pub fn register(&mut self, number: Number, token: Token) {
        let holder = Holder { token, attempt: Attempt::default(), peer: None, seat: None };
        self.holders.insert(number, holder);
    }

    pub fn let_in(&mut self, newcomer: Newcomer, number: Number, now: Instant) {
        self.register(number, newcomer.token);
        self.admit(newcomer.line, Some(number), None, now);
    }

    pub fn turn_away(&mut self, newcomer: Newcomer, reason: Reason) {
        self.outbox.hang_up(newcomer.line.id, Some(reason));
    }

    /// As [`Host::snapshot_for`](crate::Host::snapshot_for).
    pub fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        let (you, holder) = self.holder_of(token)?;
        let membership = Membership {
            organiser: self.room.heading.name.clone(),
            name: self.room.name(you).to_owned(),
            place: Place { you: Some(you), ..Place::default() },
        };
        let blank = Replica::new(None, Default::default()).snapshot(token, now);
        Ok(Snapshot { run: holder.attempt.run, membership: Some(membership), ..blank })
    }

    /// What a list of hosts shows of this one.
    pub fn status(&self) -> Status {
        let entered = self.room.people.values().filter(|it| it.part == Part::Entered);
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

    fn holder_of(&self, token: Token) -> Result<(Number, &Holder), Reason> {
        let found = self.holders.iter().find(|(_, holder)| holder.token == token);
        found.map(|(&number, holder)| (number, holder)).ok_or(Reason::UnknownSeat)
    }

    fn room_to_watch(&self) -> Result<(), Reason> {
        self.options
            .room_to_watch(self.attendees.values().filter(|it| it.place.you.is_none()).count())
    }

    fn readmit(
        &mut self,
        line: Peer,
        token: Token,
        back: Option<(Mark, Attempt)>,
        now: Instant,
    ) -> Result<(), Reason> {
        let (number, &Holder { peer, attempt: latest, .. }) = self.holder_of(token)?;
        let (mark, attempt) = back.unzip();
        match peer {
            Some(_) if attempt.is_some_and(|attempt| attempt <= latest) => {
                self.outbox.hang_up(line.id, None);
                return Ok(());
            }
            Some(earlier) => self.hang_up(earlier, Some(Reason::Replaced), now),
            None => {}
        }
        self.holders.entry(number).and_modify(|it| it.attempt = attempt.unwrap_or_default());
        self.admit(line, Some(number), mark, now);
        Ok(())
    }

    fn admit(&mut self, line: Peer, you: Option<Number>, mark: Option<Mark>, now: Instant) {
        let (place, asks) =
            (Place { you, ..Place::default() }, RateLimit::new(limits::BEING_ASKED));
        self.attendees.insert(line.id, Attendee { line, place, unconfirmed: 0, asks });
        self.send_rows(line.id, &self.room.rows_since(None));
        let mut seat = None;
        if let Some(holder) = you.and_then(|you| self.holders.get_mut(&you)) {
            (holder.peer, seat) = (Some(line.id), holder.seat);
            self.calls.push_back(Call::Link);
        }
        // A game that ended in its absence belongs in its records whole.
        if let Some(left) = you.zip(mark).and_then(|(you, mark)| self.table_ahead_of(you, mark))
            && Some(left) != seat
        {
            self.lead(line.id, Some(left), true, mark, now);
        }
        self.lead(line.id, seat, true, mark, now);
    }
}
