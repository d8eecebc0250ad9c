//! Who comes into a club, and who comes back.

use std::time::Instant;

use super::state::{Attendee, Call, Holder, Newcomer, Venue};
use crate::{
    event::Event,
    limits,
    rate_limit::RateLimit,
    session::{
        common::Common,
        door::{Door, Greeting},
        doorkeeper::Doorkeeper,
        interface::PeerId,
        line::Line,
        wires::Wires,
    },
    snapshot::{Membership, Snapshot},
    text::{clean_name, clean_passcode},
    token::Token,
    wire::{
        club::{Number, Part, Place},
        message::{Attempt, Hello, Knock, Mark, Message, Status},
        reason::Reason,
    },
};

impl Doorkeeper for Venue {
    fn door(&mut self) -> &mut Door {
        &mut self.door
    }

    fn wires(&mut self) -> &mut Wires {
        &mut self.wires
    }

    fn passcode(&self) -> Option<&str> {
        self.options.passcode.as_deref()
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.holders.values().map(|holder| holder.token)
    }

    fn needed_version(&self) -> u16 {
        Message::Placed.version()
    }

    fn answer_knock(
        &mut self,
        peer: PeerId,
        greeting: Greeting,
        verdict: Result<Knock, Reason>,
        now: Instant,
    ) {
        if greeting.is_held {
            return self.refuse_outdated(peer, verdict.ok());
        }
        let line = Line::new(peer, greeting, now);
        let admitted = verdict.and_then(|knock| match knock {
            Knock::Look | Knock::Seek { .. } => {
                let message =
                    if knock == Knock::Look { Message::ClubStatus } else { Message::Status };
                self.wires.send(peer, message(self.status()));
                self.wires.hang_up(peer, None);
                Ok(())
            }
            Knock::Sit { name, token, .. } => match self.holder_of(token) {
                // It never heard the answer to its first knock.
                Ok(_) => self.readmit(line, token, None, now),
                Err(_) => {
                    let newcomer = Newcomer { name: clean_name(&name), token, line };
                    self.calls.push_back(Call::Newcomer(newcomer));
                    Ok(())
                }
            },
            Knock::Return { token, mark, attempt } => {
                self.readmit(line, token, Some((mark, attempt)), now)
            }
            Knock::Watch { .. } => self.room_to_watch().map(|()| self.admit(line, None, None, now)),
        });
        if let Err(reason) = admitted {
            self.wires.hang_up(peer, Some(reason));
        }
    }
}

impl Venue {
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
        self.wires.hang_up(newcomer.line.peer, Some(reason));
    }

    /// As [`Host::snapshot_for`](crate::Host::snapshot_for).
    pub fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        let (you, holder) = self.holder_of(token)?;
        let membership = Membership {
            organiser: self.room.heading.name.clone(),
            name: self.room.name(you).to_owned(),
            place: Place { you: Some(you), ..Place::default() },
        };
        let blank = Common::new(None, Default::default()).snapshot(token, now);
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
            has_passcode: clean_passcode(self.passcode()).is_some(),
            is_quick_match: false,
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

    fn refuse_outdated(&mut self, peer: PeerId, knock: Option<Knock>) {
        if knock == Some(Knock::Look) {
            self.wires.send(peer, Message::Hello(Hello::OURS));
            self.wires.send(peer, Message::Status(self.status().asking_to_update()));
        } else {
            let oldest = self.needed_version();
            self.wires.send(peer, Message::Hello(Hello { oldest, ..Hello::OURS }));
        }
        self.wires.hang_up(peer, None);
        if let Some(Knock::Sit { name, .. } | Knock::Watch { name, .. }) = knock
            && self.door.note_outdated(&clean_name(&name), false)
        {
            self.events.push(Event::Outdated(clean_name(&name)));
        }
    }

    fn readmit(
        &mut self,
        line: Line,
        token: Token,
        back: Option<(Mark, Attempt)>,
        now: Instant,
    ) -> Result<(), Reason> {
        let (number, &Holder { peer, attempt: latest, .. }) = self.holder_of(token)?;
        let (mark, attempt) = back.unzip();
        match peer {
            Some(_) if attempt.is_some_and(|attempt| attempt <= latest) => {
                self.wires.hang_up(line.peer, None);
                return Ok(());
            }
            Some(earlier) => self.hang_up(earlier, Some(Reason::Replaced), now),
            None => {}
        }
        self.holders.entry(number).and_modify(|it| it.attempt = attempt.unwrap_or_default());
        self.admit(line, Some(number), mark, now);
        Ok(())
    }

    fn admit(&mut self, line: Line, you: Option<Number>, mark: Option<Mark>, now: Instant) {
        let (place, asks) =
            (Place { you, ..Place::default() }, RateLimit::new(limits::BEING_ASKED));
        self.attendees.insert(line.peer, Attendee { line, place, unconfirmed: 0, asks });
        self.send_rows(line.peer, &self.room.rows_since(None));
        let mut seat = None;
        if let Some(holder) = you.and_then(|you| self.holders.get_mut(&you)) {
            (holder.peer, seat) = (Some(line.peer), holder.seat);
            self.calls.push_back(Call::Link);
        }
        // A game that ended in its absence belongs in its records whole.
        if let Some(left) = you.zip(mark).and_then(|(you, mark)| self.table_ahead_of(you, mark))
            && Some(left) != seat
        {
            self.lead(line.peer, Some(left), true, mark, now);
        }
        self.lead(line.peer, seat, true, mark, now);
    }
}
