//! A whole club as one [`Session`]: its people, its tournament, and a table for each game.
//!
//! The organiser's [`Order`]s are calls into this program. No message stands for one.

mod casual;
mod clocks;
mod local_player;
mod obey;
mod order;
mod people;
mod publish;
mod results;
mod rounds;
mod state;

use std::{collections::BTreeMap, mem, net::IpAddr, sync::Arc};

use gomoku_protocol::{
    Event, HostOptions, JoinError, Output, PeerId, Presence, Refusal, Request, Round, Session,
    Snapshot, TableView, Token, Visitor,
    club::{Place, Room, RoomView, TableId},
    wire::{Fault, Message, Reason, Secured, Status},
};
use gomoku_rules::Answer;
use web_time::Instant;

use self::local_player::LocalPlayer;
pub use self::{
    order::{Objection, Order},
    publish::OrganiserView,
    results::GameRecord,
    state::{ClubHost, Unsaved},
};
use crate::{
    connections::{Connections, Report},
    evening::Evening,
    members::{Members, TermRow, name_key},
    tournament::COMPUTER,
};

impl ClubHost {
    /// Opens the room of `evening`, with the `tables` and the organiser's `own` game that were
    /// saved. A game that is due and not among them begins.
    pub fn open(
        mut evening: Evening,
        mut tables: BTreeMap<TableId, Snapshot>,
        own: Option<Snapshot>,
        options: HostOptions,
        now: Instant,
    ) -> Self {
        evening.migrate();
        let mut club =
            Self::with(Connections::new(options, Room::new(&evening.name), now), evening, now);
        for (&number, entrant) in &club.evening.entrants {
            entrant.token.inspect(|&token| club.connections.add_device(number, token));
        }
        for table in club.evening.tables() {
            club.reopen(table, tables.remove(&table.id), now);
        }
        club.refresh(now);
        // How the room was left is no news.
        club.connections.take_output();
        club.own = own
            .filter(|_| club.evening.organiser.is_some())
            .map(|place| LocalPlayer::own(place, now));
        club.settle(now);
        club
    }

    /// Lets the club know its `members` by name and device, and seed them by the ratings in `term`.
    pub fn set_members(&mut self, mut members: Members, term: &[TermRow]) {
        members.enrol_all(term.iter().map(|row| row.name.as_str()));
        self.members = members;
        self.ratings = term.iter().map(|row| (name_key(&row.name), row.rating)).collect();
    }

    pub fn assignment(&self) -> Option<&crate::Assignment> {
        self.members.assignment.as_ref()
    }

    pub fn room(&self) -> &Arc<Room> {
        self.connections.room()
    }

    pub fn options(&self) -> &HostOptions {
        &self.connections.options
    }

    /// What a list of hosts shows of this one.
    pub fn status(&self) -> Status {
        self.connections.status()
    }

    /// What the device with `token` needs to come back.
    pub fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        self.connections.snapshot_for(token, now)
    }

    /// Those who have come only to watch, with their names.
    pub fn watchers(&self) -> impl Iterator<Item = (PeerId, &str)> {
        self.connections.watchers()
    }

    /// Sends a watcher away, and keeps it out for a while.
    pub fn remove_watcher(&mut self, peer: PeerId, now: Instant) {
        self.connections.remove_watcher(peer, now);
        self.settle(now);
    }

    /// The game at a table that is on the screens.
    pub fn round_at(&self, id: TableId) -> Option<&Round> {
        self.connections.round_at(id)
    }

    /// What to keep on disk of a table, unless it is closed.
    pub fn table_snapshot(&self, id: TableId, now: Instant) -> Option<Snapshot> {
        self.connections.table_snapshot(id, now)
    }

    pub fn evening(&self) -> &Evening {
        &self.evening
    }

    /// What [`Output::must_save`] last stood for.
    pub fn to_save(&self) -> &Unsaved {
        &self.saving
    }

    /// Changes the passcode, who may watch, or the terms of the games to come.
    pub fn configure(&mut self, change: impl FnOnce(&mut HostOptions), now: Instant) {
        self.connections.configure(change, now);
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
        view.round.as_ref()?.is_running().then_some((view, self.evening.computer_strength))
    }

    /// Acts for the computer. What comes too late is passed over.
    pub fn as_stand_in(
        &mut self,
        now: Instant,
        act: impl FnOnce(&mut Visitor) -> Result<(), Refusal>,
    ) {
        self.stand_in.as_mut().map(|stand_in| act(&mut stand_in.visitor));
        self.settle(now);
    }

    /// Lets everything come of an input that can, short of the network.
    fn settle(&mut self, now: Instant) {
        loop {
            while let Some(report) = self.connections.next_report() {
                self.handle(report, now);
            }
            if self.refresh_due().is_some_and(|due| due <= now) {
                self.refresh(now);
            }
            let Output { transmits, events, .. } = self.connections.take_output();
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

    fn handle(&mut self, report: Report, now: Instant) {
        match report {
            Report::Newcomer(newcomer) => self.receive(newcomer, now),
            Report::LinkChanged => {
                self.watch_links(now);
                self.room_is_stale = true;
            }
            Report::Left(number) => self.see_off(number, now),
            Report::Asked(number, ask) => self.answer_ask(number, ask, now),
            Report::Table { id, must_save } => {
                self.stale_boards.insert(id);
                self.unsaved.tables.extend(must_save.then_some(id));
                self.note_result(id);
            }
        }
    }

    /// Runs the organiser's own player and the computer, and says whether anything happened.
    fn run_locals(&mut self, now: Instant) -> bool {
        if self.connections.presence() == Presence::Closed {
            return false;
        }
        let place = |token: Option<Token>| self.connections.snapshot_for(token?, now).ok();
        if self.own.is_none() {
            let token = self.evening.organiser.and_then(|own| self.evening.token_of(own));
            self.own = place(token).map(|place| LocalPlayer::own(place, now));
        }
        if self.stand_in.is_none() {
            self.stand_in = place(self.evening.token_of(COMPUTER))
                .map(|place| LocalPlayer::stand_in(place, now));
        }
        let mut is_busy = false;
        if let Some(stand_in) = &mut self.stand_in {
            is_busy |= stand_in.run(&mut self.connections, now);
            // Its games are saved with the tables. Only its turns are news.
            let events = mem::take(&mut stand_in.output).events;
            let is_news =
                events.iter().any(|event| matches!(event, Event::Game(..) | Event::Offered(..)));
            self.output.events.extend(is_news.then_some(Event::Refreshed));
        }
        if let Some(own) = &mut self.own {
            is_busy |= own.run(&mut self.connections, now);
            self.output.events.append(&mut own.output.events);
            self.unsaved.evening |= own.output.must_save;
        }
        self.own.take_if(|own| own.visitor.presence() == Presence::Closed);
        is_busy
    }
}

impl Session for ClubHost {
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.connections.connected(peer, address, now);
        self.settle(now);
    }

    fn secured(&mut self, peer: PeerId, handshake: Result<Secured, JoinError>, _: Instant) {
        self.connections.secured(peer, handshake);
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.connections.received(peer, frame, now);
        self.settle(now);
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        self.connections.closed(peer, now);
        self.settle(now);
    }

    fn deadline(&self) -> Option<Instant> {
        let locals = [&self.own, &self.stand_in].into_iter().flatten();
        let waiting = locals.filter(|local| !local.inbox.is_empty()).map(|_| self.settled_at);
        waiting.chain(self.connections.deadline()).chain(self.refresh_due()).min()
    }

    fn tick(&mut self, now: Instant) {
        self.connections.tick(now);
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
        self.unsaved.tables.extend(self.connections.room().tables.keys());
        self.unsaved.evening = true;
        self.connections.close();
        self.settle(now);
    }

    fn take_output(&mut self) -> Output {
        self.saving = mem::take(&mut self.unsaved);
        self.own.iter_mut().for_each(|own| own.output.must_save = false);
        self.output.must_save = self.saving != Unsaved::default();
        mem::take(&mut self.output)
    }

    fn presence(&self) -> Presence {
        self.connections.presence()
    }

    /// The organiser's own table, if any, in the room as it is now.
    fn view(&self) -> TableView {
        let room = RoomView { room: Arc::clone(self.room()), place: Place::default() };
        let room = room.without_table(self.presence());
        let Some(mut own) = self.own.as_ref().map(|own| own.visitor.view()) else { return room };
        if room.presence == Presence::Closed {
            own.presence = room.presence;
        }
        own.club.iter_mut().for_each(|view| view.room = self.room().clone());
        own
    }

    /// The organiser's own place.
    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        self.own.as_ref()?.visitor.snapshot(now)
    }
}
