//! What the organiser's program does around a [`ClubHost`].

use std::{collections::BTreeMap, mem, path::PathBuf, sync::Arc, time::Instant};

use gomoku_club::{ClubHost, Order};
use gomoku_protocol::{
    Event, Presence, Session, TableView,
    club::{RoomChange, TableId},
};
use gomoku_rules::Seat;

use super::{results, stand_in::StandIn, view::OrganiserView};
use crate::{
    locale::Language,
    play::{
        computer::{Opponent, Reply},
        front_end::News,
        game_view::{GameView, Name},
        hosting::Listening,
        mode::Mode,
    },
    store::{Autosave, ClubFolder},
};

pub(in crate::play) struct Organiser {
    pub(in crate::play) listening: Listening,
    pub(super) folder: ClubFolder,
    pub(super) language: Language,
    /// The day on which each round began.
    pub(super) dates: Vec<String>,
    stand_in: StandIn,
    /// Each with what it was made of, so that only a table that has changed is looked at again.
    boards: BTreeMap<TableId, (Arc<TableView>, Arc<GameView>)>,
    results: Option<PathBuf>,
    results_are_due: bool,
}

impl Organiser {
    pub(in crate::play) fn new(
        listening: Listening,
        folder: ClubFolder,
        language: Language,
        dates: Vec<String>,
        club: &ClubHost,
    ) -> Self {
        Self {
            listening,
            folder,
            language,
            dates,
            stand_in: StandIn::default(),
            boards: BTreeMap::new(),
            results: None,
            results_are_due: club.room().heading.is_finished,
        }
    }

    /// What the table waits for, beside commands and frames.
    pub(in crate::play) fn awaited(&mut self) -> (Option<&mut Opponent>, &mut Listening) {
        (self.stand_in.opponent(), &mut self.listening)
    }

    pub(in crate::play) fn hear_computer(club: &mut ClubHost, reply: Reply, now: Instant) {
        StandIn::reply(club, reply, now);
    }

    pub(in crate::play) fn obey(
        &mut self,
        club: &mut ClubHost,
        order: Order,
        now: Instant,
    ) -> Option<News> {
        let objection = club.obey(order.clone(), now).err();
        self.dates.resize_with(club.evening().tournament().rounds.len(), results::today);
        // It may have corrected a result or a name.
        self.results_are_due |= objection.is_none() && club.room().heading.is_finished;
        objection.map(|objection| News::Objected(order, objection))
    }

    pub(in crate::play) fn want_results(&mut self) {
        self.results_are_due = true;
    }

    pub(in crate::play) fn note(&mut self, event: &Event) {
        self.results_are_due |= *event == Event::Room(RoomChange::Finished);
    }

    /// Keeps the stand-in up with its game.
    pub(in crate::play) fn follow(&mut self, club: &mut ClubHost, now: Instant) {
        self.stand_in.follow(club, now);
    }

    /// Writes the results when they are due, and at the close clears away what is of no more use.
    /// Until the disk has taken the results, a tournament that is over can still be resumed.
    pub(in crate::play) fn write_results(
        &mut self,
        club: &ClubHost,
        autosave: &mut Autosave,
    ) -> Option<News> {
        let (is_closed, room) = (club.presence() == Presence::Closed, club.room());
        let mut news = None;
        let is_due = mem::take(&mut self.results_are_due);
        if is_due || is_closed && room.heading.round > 0 {
            let files = self.language.say(|| results::files(club, &self.dates));
            match self.folder.write_results(autosave.home(), &files) {
                Ok(folder) => {
                    let is_first = self.results.replace(folder.clone()).is_none();
                    news = (is_due || is_first || room.is_under_way())
                        .then_some(News::Results(folder));
                }
                Err(error) => return Some(News::warning(error)),
            }
        }
        if is_closed && !room.is_under_way() {
            news = self.clear_away(club, autosave).err().map(News::warning).or(news);
        }
        news
    }

    pub(in crate::play) fn desk(&mut self, club: &ClubHost) -> OrganiserView {
        let (desk, mut before) = (club.desk(), mem::take(&mut self.boards));
        let board = |(id, table): (TableId, Arc<TableView>)| {
            let kept = before.remove(&id).filter(|(seen, _)| Arc::ptr_eq(seen, &table));
            Some((id, kept.or_else(|| Some((Arc::clone(&table), watched(&table)?.into())))?))
        };
        self.boards = desk.boards.into_iter().filter_map(board).collect();
        let boards = self.boards.iter().map(|(&id, (_, game))| (id, Arc::clone(game)));
        OrganiserView {
            options: desk.options,
            tournament: desk.tournament,
            boards: Arc::new(boards.collect()),
            results: self.results.clone(),
        }
    }
}

fn watched(table: &TableView) -> Option<GameView> {
    let round = table.round.as_ref()?;
    let names = Seat::ALL.map(|seat| Name::Given(table.name(round.side(seat)).to_owned()));
    Some(GameView::new(round, table, Mode::Watcher, names, None))
}
