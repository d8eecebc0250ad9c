//! What the organiser's program does around a [`ClubHost`].

use std::{collections::BTreeMap, mem, path::PathBuf, sync::Arc};

use gomoku_club::{Breach, ClubHost, Members, Order, Round};
use gomoku_protocol::{
    Event, Presence, Session, TableView,
    club::{RoomChange, TableId},
};
use gomoku_rules::Seat;
use web_time::Instant;

use super::{FinishedGames, results, stand_in::StandIn, view::OrganiserView};
use crate::{
    locale::Language,
    play::{
        computer::{Opponent, Reply},
        game_view::{GameView, Name},
        listening::Listening,
        mode::Mode,
        news::News,
    },
    store::{Autosave, CLUB_GAMES, ClubFolder, ClubHistory, Home, StoreError},
};

pub(in crate::play) struct Organiser {
    pub(in crate::play) listening: Listening,
    pub(super) folder: ClubFolder,
    pub(super) language: Language,
    /// The day on which each round began.
    pub(super) dates: Vec<String>,
    stand_in: StandIn,
    /// Each board is kept with what it was made of, so that only a table that has changed is looked at again.
    boards: BTreeMap<TableId, (Arc<TableView>, Arc<GameView>)>,
    finished_games: Arc<FinishedGames>,
    told_draft: Option<Arc<(Round, Vec<Breach>)>>,
    results: Option<PathBuf>,
    games: Option<PathBuf>,
    /// The results are to be written, and the organiser told so.
    results_are_due: bool,
    /// They are to be written without a word, once the round is over.
    results_are_stale: bool,
}

impl Organiser {
    pub(in crate::play) fn new(
        listening: Listening,
        folder: ClubFolder,
        language: Language,
        dates: Vec<String>,
        club: &ClubHost,
    ) -> Self {
        let evening = folder.name().to_owned();
        Self {
            finished_games: FinishedGames { evening, ..FinishedGames::default() }.into(),
            listening,
            folder,
            language,
            dates,
            stand_in: StandIn::default(),
            boards: BTreeMap::new(),
            told_draft: None,
            results: None,
            games: None,
            results_are_due: club.room().heading.is_finished,
            results_are_stale: club.room().heading.round > 0,
        }
    }

    /// What the table waits for, beside commands and frames.
    pub(in crate::play) fn awaited(&mut self) -> (Option<&mut Opponent>, &mut Listening) {
        (self.stand_in.opponent(), &mut self.listening)
    }

    pub(in crate::play) fn hear_computer(club: &mut ClubHost, reply: Reply, now: Instant) {
        StandIn::reply(club, reply, now);
    }

    /// Tells `club` who its members are and how they are rated. Returns warnings.
    pub(in crate::play) fn read_members(club: &mut ClubHost, home: &Home) -> Vec<StoreError> {
        let history = ClubHistory::open(home, &club.evening().club);
        club.set_members(history.members, &history.term);
        history.warnings
    }

    pub(in crate::play) fn obey(
        &mut self,
        club: &mut ClubHost,
        order: Order,
        home: &Home,
        now: Instant,
    ) -> Option<News> {
        if let Err(objection) = club.obey(order.clone(), now) {
            return Some(News::Objected(order, objection));
        }
        if matches!(order, Order::Show(_)) {
            return None;
        }
        self.dates.resize_with(club.evening().tournament().rounds.len(), results::today);
        if order == Order::Unpair {
            Arc::make_mut(&mut self.finished_games).games.clear();
        }
        // The order may have corrected a result or a name.
        self.results_are_due |= club.room().heading.is_finished;
        self.results_are_stale |= matches!(order, Order::SetResult { .. } | Order::Unpair);
        if let Order::AddAll(names) | Order::Enrol(names) = &order {
            let enrol = |members: &mut Members| members.enrol_all(names.iter().map(String::as_str));
            return home
                .warn_once(ClubHistory::change_members(home, &club.evening().club, enrol))
                .map(News::warning);
        }
        self.told_draft.take_if(|_| matches!(order, Order::Draft | Order::Exchange(_)));
        None
    }

    /// Tells of the draft in `view` if it was asked for, or has changed.
    pub(in crate::play) fn news_of_draft(&mut self, view: &OrganiserView) -> Option<News> {
        let before = mem::replace(&mut self.told_draft, view.draft.clone());
        (view.draft.is_some() && view.draft != before).then_some(News::Drafted)
    }

    pub(in crate::play) fn want_results(&mut self) {
        self.results_are_due = true;
    }

    pub(in crate::play) fn note(&mut self, event: &Event) {
        if let Event::Room(RoomChange::Renamed(_)) = event {
            Arc::make_mut(&mut self.finished_games).games.clear();
        }
        self.results_are_due |= *event == Event::Room(RoomChange::Finished);
        self.results_are_stale |= matches!(event, Event::Room(RoomChange::Result(_)));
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
        let (is_due, home) = (mem::take(&mut self.results_are_due), autosave.home());
        // The term has each round as soon as it is over, even if the evening is never finished.
        let is_round_over = club.evening().tournament().is_round_over();
        let is_stale = is_round_over && mem::take(&mut self.results_are_stale);
        let is_last = is_closed && room.heading.round > 0;
        if is_closed || is_due || is_stale {
            let enrol = |members: &mut Members| club.evening().enrol_in(members);
            let is_empty = room.people.is_empty();
            let saved =
                (!is_empty).then(|| ClubHistory::change_members(home, &club.evening().club, enrol));
            news = saved.and_then(|saved| home.warn_once(saved)).map(News::warning);
        }
        if is_due || is_last || is_stale {
            let written =
                self.language.say(|| results::write(club, &self.folder, &self.dates, home));
            self.games = written.as_ref().ok().map(|folder| folder.join(CLUB_GAMES));
            match written {
                Ok(folder) if is_due || is_last => {
                    let is_first = self.results.replace(folder.clone()).is_none();
                    let is_news = is_due || is_first || room.is_under_way();
                    news = news.or(is_news.then_some(News::Results(folder)));
                }
                Ok(_) => {}
                Err(error) if is_due || is_last => return Some(News::warning(error)),
                Err(error) => return home.warn_once(Err(error)).map(News::warning),
            }
        }
        if is_closed && !room.is_under_way() {
            news = self.clear_away(autosave).err().map(News::warning).or(news);
        }
        news
    }

    pub(in crate::play) fn view(&mut self, club: &ClubHost) -> OrganiserView {
        let (organising, mut before) = (club.organiser_view(), mem::take(&mut self.boards));
        let board = |(id, table): (TableId, Arc<TableView>)| {
            let kept = before.remove(&id).filter(|(seen, _)| Arc::ptr_eq(seen, &table));
            Some((id, kept.or_else(|| Some((Arc::clone(&table), watched(&table)?.into())))?))
        };
        self.boards = organising.boards.into_iter().filter_map(board).collect();
        let boards = self.boards.iter().map(|(&id, (_, game))| (id, Arc::clone(game)));
        self.language.say(|| FinishedGames::follow(&mut self.finished_games, club, &self.dates));
        OrganiserView {
            finished_games: Arc::clone(&self.finished_games),
            options: organising.options,
            club: club.evening().club.clone(),
            assignment: club.assignment().cloned(),
            tournament: organising.tournament,
            draft: organising.draft,
            boards: Arc::new(boards.collect()),
            results: self.results.clone(),
            games: self.games.clone(),
        }
    }
}

fn watched(table: &TableView) -> Option<GameView> {
    let round = table.round.as_ref()?;
    let names = Seat::ALL.map(|seat| Name::Given(table.name(round.side(seat)).to_owned()));
    Some(GameView::new(round, table, Mode::Watcher, names, None))
}
