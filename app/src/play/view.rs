//! A table as it stands: all that a front end needs to draw it.

use gomoku_protocol::{Offer, Presence, Round, Side, TableView};
use gomoku_rules::{Move, Settings};
use web_time::Instant;

use super::{
    club::{ClubView, OrganiserView},
    game_view::{GameView, Viewer},
    hosting::Hosting,
    mode::Mode,
};

#[derive(Clone, Debug, Default)]
pub struct View {
    pub mode: Mode,
    /// The viewer's side. A watcher has none.
    pub side: Option<Side>,
    /// The game being played, or the latest one.
    pub game: Option<GameView>,
    /// The terms of the next game.
    pub next_settings: Settings,
    pub offers: Vec<OpenOffer>,
    pub may: May,
    /// An answer is on its way that needs no person: the computer's move, the host's
    /// confirmation, or the result of dialling.
    pub busy: bool,
    /// The computer failed to move, and waits for [`RetryComputer`](super::Command).
    pub computer_stalled: bool,
    /// An offline table has none.
    pub lan: Option<LanView>,
    pub club: Option<ClubView>,
}

impl View {
    pub(super) fn new(
        table: &TableView,
        mode: Mode,
        game: Option<GameView>,
        hosting: Option<Hosting>,
        organising: Option<OrganiserView>,
    ) -> Self {
        let connection = match table.presence {
            Presence::Awaited if mode == Mode::Host => Connection::Waiting,
            Presence::Awaited => Connection::Dialing,
            Presence::Here => Connection::Connected,
            Presence::Lost { claim_from } => Connection::Lost { claim_from },
            Presence::Closed => Connection::Closed,
        };
        let is_own = |by| Some(by == table.side? && mode != Mode::Local);
        let open_offer = |&(by, offer)| Some(OpenOffer { offer, is_own: is_own(by)? });
        let current_settings = game.as_ref().map(|shown| shown.game.settings());
        let club = table.club.clone();
        let club = club.map(|stay| ClubView { room: stay.room, place: stay.place, organising });
        let in_room = club.as_ref().filter(|_| mode == Mode::Club).map(|club| club.room.settings());
        let is_player = mode != Mode::Watcher && connection != Connection::Closed;
        let mut view = Self {
            mode,
            side: table.side,
            next_settings: table
                .offered_settings
                .or(current_settings)
                .or(in_room)
                .unwrap_or_default(),
            offers: table.offers.iter().filter_map(open_offer).collect(),
            may: May::default(),
            game,
            busy: table.awaits_host,
            computer_stalled: table.is_stalled,
            lan: (!mode.is_offline()).then_some(LanView {
                connection,
                hosting,
                watcher_count: table.watchers,
                player_is_away: table.player_is_away,
                is_aside: table.is_aside,
                unsent_chat: table.unsent_chat,
            }),
            club,
        };
        if let Some(game) = view.game.as_ref().filter(|_| is_player) {
            view.may = May::new(table, &view, game);
        }
        view
    }

    pub(super) fn searching(next_settings: Settings) -> Self {
        let lan = LanView { connection: Connection::Searching, ..LanView::default() };
        Self { next_settings, busy: true, lan: Some(lan), ..Self::default() }
    }

    /// Whether a visitor lacks its own link to the table, as one that returns does at first.
    pub fn is_cut_off(&self) -> bool {
        let is_lost = |lan: &LanView| matches!(lan.connection, Connection::Lost { .. });
        let is_visitor = self.hosting().is_none();
        is_visitor && self.lan.as_ref().is_some_and(|lan| is_lost(lan) && !lan.player_is_away)
    }

    /// Only a host and a club's organiser have this.
    pub fn hosting(&self) -> Option<&Hosting> {
        self.lan.as_ref()?.hosting.as_ref()
    }

    /// Only a club's organiser has this.
    pub fn organising(&self) -> Option<&OrganiserView> {
        self.club.as_ref()?.organising.as_ref()
    }

    /// Whether the viewer and an opponent elsewhere can talk, link permitting.
    pub fn has_chat(&self) -> bool {
        matches!(self.mode, Mode::Host | Mode::Guest)
            && self.club.as_ref().is_none_or(|club| club.room.heading.allows_chat)
    }

    pub fn allows_undo(&self) -> bool {
        self.club.as_ref().is_none_or(|club| !club.place.counts || club.room.heading.allows_undo)
    }

    /// Whether the game at this table is part of a tournament.
    pub fn counts(&self) -> bool {
        self.club.as_ref().is_some_and(|club| club.place.counts)
    }

    /// Whose eyes `round`, a game at this table, is seen through.
    pub fn viewer(&self, round: &Round) -> Viewer {
        Viewer::of(self.mode, self.side, round)
    }
}

/// What a front end should let the viewer do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct May {
    /// Answer the game's prompt.
    pub answer: bool,
    pub pass: bool,
    pub undo: bool,
    pub draw: bool,
    pub start: bool,
    pub resign: bool,
    pub stop: bool,
    pub pause: bool,
    pub claim: bool,
    pub chat: bool,
    /// Choose the terms of the games to come.
    pub configure: bool,
}

impl May {
    fn new(table: &TableView, seen: &View, view: &GameView) -> Self {
        let (mode, counts) = (seen.mode, seen.counts());
        let (is_running, is_here) =
            (view.game.outcome().is_none(), table.presence == Presence::Here);
        let can_offer = is_here && table.offers.is_empty() && !view.paused;
        let has_stepped = view.game.history().iter().any(|step| view.viewer.plays(step.seat));
        Self {
            answer: view.is_own_turn(),
            pass: view.is_own_turn() && view.game.allows(&Move::Pass.into()).is_ok(),
            undo: seen.allows_undo()
                && can_offer
                && has_stepped
                && (is_running || mode.is_offline()),
            draw: can_offer && is_running,
            start: !counts && is_here && (!is_running || mode.is_offline()),
            resign: is_running,
            stop: !counts && is_running && !mode.is_offline(),
            pause: is_running && mode.is_offline(),
            claim: is_running
                && !table.is_aside
                && seen.club.is_none()
                && matches!(table.presence, Presence::Lost { claim_from } if claim_from <= Instant::now()),
            chat: (is_here || matches!(table.presence, Presence::Lost { .. })) && seen.has_chat(),
            configure: mode != Mode::Guest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenOffer {
    pub offer: Offer,
    /// The viewer made it and may withdraw it. Otherwise the viewer may accept or decline it.
    pub is_own: bool,
}

#[derive(Clone, Debug, Default)]
pub struct LanView {
    pub connection: Connection,
    /// A guest or a watcher has none.
    pub hosting: Option<Hosting>,
    pub watcher_count: usize,
    /// The link that is lost is a player's, and not the viewer's own to the host.
    pub player_is_away: bool,
    /// A player has put the game aside, so the clocks stand and nobody may claim.
    pub is_aside: bool,
    /// How many of the viewer's latest lines of chat wait for the link.
    pub unsent_chat: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// Quick match is looking for a host.
    #[default]
    Searching,
    Dialing,
    /// The host has no guest.
    Waiting,
    Connected,
    /// A link is down, and its visitor is redialling.
    Lost {
        claim_from: Instant,
    },
    /// The table has closed.
    Closed,
}
