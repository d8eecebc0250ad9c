//! A whole club as one [`Session`]: its people, its tournament, and a table for each game.
//!
//! The organiser's [`Order`]s are calls into this program. No message stands for one.

mod calls;
mod desk;
mod local;
mod obey;
mod order;
mod people;
mod register;
mod rounds;
mod state;

use std::{collections::BTreeMap, mem, net::IpAddr, time::Instant};

use gomoku_protocol::{
    Event, HostOptions, Output, PeerId, Presence, Refusal, Request, Session, Snapshot, TableView,
    Token, Visitor,
    club::{Room, TableId, Venue},
    wire::{Fault, Message},
};
use gomoku_rules::Answer;

use self::local::Local;
pub use self::{
    desk::Desk,
    order::{Objection, Order},
    register::{MOST_ROUNDS, Options, Register},
    state::{Hall, Unsaved},
};
use crate::tournament::COMPUTER;

impl Hall {
    /// Opens the room of `register`, with the `tables` and the organiser's `own` game that were
    /// saved. A game that is due and not among them begins.
    pub fn open(
        register: Register,
        mut tables: BTreeMap<TableId, Snapshot>,
        own: Option<Snapshot>,
        options: HostOptions,
        now: Instant,
    ) -> Self {
        let mut hall =
            Self::with(Venue::new(options, Room::new(&register.name), now), register, now);
        for (&number, entrant) in &hall.register.entrants {
            entrant.token.inspect(|&token| hall.venue.register(number, token));
        }
        for table in hall.register.tables() {
            hall.reopen(table, tables.remove(&table.id), now);
        }
        hall.refresh(now);
        // How the room was left is no news.
        hall.venue.take_output();
        hall.own = own.filter(|_| hall.register.organiser.is_some()).map(|it| Local::own(it, now));
        hall.settle(now);
        hall
    }

    /// For what a host's owner may ask of any host.
    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    pub fn register(&self) -> &Register {
        &self.register
    }

    /// What [`Output::must_save`] last stood for.
    pub fn to_save(&self) -> &Unsaved {
        &self.saving
    }

    /// Changes the passcode, who may watch, or the terms of the games to come.
    pub fn configure(&mut self, change: impl FnOnce(&mut HostOptions), now: Instant) {
        change(&mut self.venue.options);
        self.note_change();
        self.settle(now);
    }

    /// Acts as the organiser does when playing. Without a place, there is no game to act in.
    pub fn as_player(
        &mut self,
        now: Instant,
        act: impl FnOnce(&mut Visitor) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let done = self.own.as_mut().map_or(Err(Refusal::NoGame), |own| act(&mut own.visitor));
        self.settle(now);
        done
    }

    /// The table as the computer sees it, and its strength, while it has a game.
    pub fn stand_in(&self) -> Option<(TableView, u8)> {
        let view = self.stand_in.as_ref()?.visitor.view();
        view.round.as_ref()?.is_running().then_some((view, self.register.computer_strength))
    }

    /// Acts for the computer. What comes too late is passed over.
    pub fn as_stand_in(
        &mut self,
        now: Instant,
        act: impl FnOnce(&mut Visitor) -> Result<(), Refusal>,
    ) {
        self.stand_in.as_mut().map(|it| act(&mut it.visitor));
        self.settle(now);
    }

    /// Lets everything come of an input that can, short of the network.
    fn settle(&mut self, now: Instant) {
        loop {
            while let Some(call) = self.venue.next_call() {
                self.answer_call(call, now);
            }
            if self.refresh_due().is_some_and(|due| due <= now) {
                self.refresh(now);
            }
            let Output { transmits, events, .. } = self.venue.take_output();
            self.output.events.extend(events);
            for transmit in transmits {
                let mut locals = [&mut self.own, &mut self.stand_in].into_iter().flatten();
                match locals.find(|local| local.is_meant_by(&transmit)) {
                    Some(local) => local.inbox.push_back(transmit),
                    None => self.output.transmits.push(transmit),
                }
            }
            if !self.run_locals(now) {
                return self.settled_at = now;
            }
        }
    }

    /// Says whether anything happened.
    fn run_locals(&mut self, now: Instant) -> bool {
        if self.venue.presence() == Presence::Closed {
            return false;
        }
        let place = |token: Option<Token>| self.venue.snapshot_for(token?, now).ok();
        if self.own.is_none() {
            let token = self.register.organiser.and_then(|it| self.register.token_of(it));
            self.own = place(token).map(|place| Local::own(place, now));
        }
        if self.stand_in.is_none() {
            self.stand_in =
                place(self.register.token_of(COMPUTER)).map(|it| Local::stand_in(it, now));
        }
        let mut is_busy = false;
        if let Some(stand_in) = &mut self.stand_in {
            is_busy |= stand_in.run(&mut self.venue, now);
            // Its games are saved with the tables. Only its turns are news.
            let events = mem::take(&mut stand_in.output).events;
            let is_news =
                events.iter().any(|it| matches!(it, Event::Game(..) | Event::Offered(..)));
            self.output.events.extend(is_news.then_some(Event::Refreshed));
        }
        if let Some(own) = &mut self.own {
            is_busy |= own.run(&mut self.venue, now);
            self.output.events.append(&mut own.output.events);
            self.unsaved.register |= own.output.must_save;
        }
        self.own.take_if(|own| own.visitor.presence() == Presence::Closed);
        is_busy
    }
}

impl Session for Hall {
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.venue.connected(peer, address, now);
        self.settle(now);
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.venue.received(peer, frame, now);
        self.settle(now);
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        self.venue.closed(peer, now);
        self.settle(now);
    }

    fn deadline(&self) -> Option<Instant> {
        let locals = [&self.own, &self.stand_in].into_iter().flatten();
        let waiting = locals.filter(|it| !it.inbox.is_empty()).map(|_| self.settled_at);
        waiting.chain(self.venue.deadline()).chain(self.refresh_due()).min()
    }

    fn tick(&mut self, now: Instant) {
        self.venue.tick(now);
        self.settle(now);
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.as_player(now, |own| own.request(request, now))
    }

    fn answer(&mut self, answer: Answer, now: Instant) -> Result<(), Refusal> {
        self.as_player(now, |own| own.answer(answer, now))
    }

    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal> {
        self.as_player(now, |own| own.say(text, now))
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.as_player(now, |own| own.claim(now))
    }

    /// A tournament that is under way can be opened again as it is left.
    fn leave(&mut self, now: Instant) {
        self.unsaved.tables.extend(self.venue.room().tables.keys());
        self.unsaved.register = true;
        self.venue.close();
        self.settle(now);
    }

    fn take_output(&mut self) -> Output {
        self.saving = mem::take(&mut self.unsaved);
        self.own.iter_mut().for_each(|own| own.output.must_save = false);
        self.output.must_save = self.saving != Unsaved::default();
        mem::take(&mut self.output)
    }

    fn presence(&self) -> Presence {
        self.venue.presence()
    }

    /// The organiser's own table, if any, in the room as it is now.
    fn view(&self) -> TableView {
        let room = self.venue.view();
        let Some(mut own) = self.own.as_ref().map(|own| own.visitor.view()) else { return room };
        if room.presence == Presence::Closed {
            own.presence = room.presence;
        }
        own.club.iter_mut().for_each(|stay| stay.room = self.venue.room().clone());
        own
    }

    /// The organiser's own place.
    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        self.own.as_ref()?.visitor.snapshot(now)
    }
}
