//! A table as it stands: all that a front end needs to draw it. Serialised, its times are
//! milliseconds as of that moment.

use std::{
    fmt,
    path::PathBuf,
    time::{Duration, Instant},
};

use gomoku_engine::Strength;
use gomoku_protocol::{Offer, Presence, Round, Score, Side, TableView};
use gomoku_rules::{Answer, Game, Move, Seat, Settings, Stopwatch};
use serde::Serialize;

use super::{
    club::{ClubView, Desk},
    hosting::Hosting,
    json,
};
use crate::store::as_text;

#[derive(Clone, Debug, Default, Serialize)]
pub struct View {
    pub mode: Mode,
    /// The viewer's. A watcher has none.
    pub side: Option<Side>,
    /// The game being played, or the latest one.
    pub game: Option<GameView>,
    /// The terms of the next game.
    #[serde(with = "as_text::settings")]
    pub next_settings: Settings,
    pub offers: Vec<OpenOffer>,
    pub may: May,
    /// An answer is on its way that needs no person: the computer's move, the host's
    /// confirmation, or the result of dialling.
    pub busy: bool,
    /// The computer failed to move, and waits for [`RetryComputer`](super::Command).
    pub computer_stalled: bool,
    /// `None` in the offline modes.
    pub lan: Option<LanView>,
    #[serde(skip)]
    pub club: Option<ClubView>,
}

impl View {
    pub(super) fn new(
        table: &TableView,
        mode: Mode,
        game: Option<GameView>,
        hosting: Option<Hosting>,
        desk: Option<Desk>,
    ) -> Self {
        let connection = match table.presence {
            Presence::Awaited if mode == Mode::Host => Connection::Waiting,
            Presence::Awaited => Connection::Dialing,
            Presence::Here => Connection::Connected,
            Presence::Lost { claim_from } => Connection::Lost { claim_from },
            _ => Connection::Closed,
        };
        let is_own = |by| Some(by == table.side? && mode != Mode::Local);
        let open_offer = |&(by, offer)| Some(OpenOffer { offer, is_own: is_own(by)? });
        let current_settings = game.as_ref().map(|shown| shown.game.settings());
        let club = table.club.clone();
        let club = club.map(|stay| ClubView { room: stay.room, place: stay.place, desk });
        let in_room = club.as_ref().filter(|_| mode == Mode::Club).map(|it| it.room.settings());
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

    /// A host's, or a club's organiser's.
    pub fn hosting(&self) -> Option<&Hosting> {
        self.lan.as_ref()?.hosting.as_ref()
    }

    /// A club's organiser's.
    pub fn desk(&self) -> Option<&Desk> {
        self.club.as_ref()?.desk.as_ref()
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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
                && seen.club.is_none()
                && matches!(table.presence, Presence::Lost { claim_from } if claim_from <= Instant::now()),
            chat: (is_here || matches!(table.presence, Presence::Lost { .. })) && seen.has_chat(),
            configure: mode != Mode::Guest,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Host,
    #[default]
    Guest,
    Watcher,
    Solo,
    Local,
    /// In a club's room. At one of its tables, even the organiser is a guest or a watcher.
    Club,
}

impl Mode {
    pub fn is_offline(self) -> bool {
        matches!(self, Self::Solo | Self::Local)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct OpenOffer {
    pub offer: Offer,
    /// The viewer made it and may withdraw it. Otherwise the viewer may accept or decline it.
    pub is_own: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct GameView {
    /// Confirmed steps only.
    #[serde(serialize_with = "json::game")]
    pub game: Game,
    pub viewer: Viewer,
    /// By [`Seat::index`].
    pub names: [Name; 2],
    /// The same.
    pub sides: [Side; 2],
    /// The games at this table so far, this one included once it has ended.
    pub score: Score,
    /// The viewer's step that the host has yet to confirm.
    #[serde(with = "as_text::optional")]
    pub pending: Option<Answer>,
    /// The time used on the step in progress.
    #[serde(serialize_with = "json::stopwatch")]
    pub turn_time: Stopwatch,
    /// The time since the first move.
    #[serde(serialize_with = "json::stopwatch")]
    pub game_time: Stopwatch,
    /// By [`Seat::index`]: what is left of the time that a club's organiser added.
    #[serde(skip)]
    pub(crate) extra_time: [Duration; 2],
    /// The board must be hidden.
    pub paused: bool,
    /// Who stopped a LAN game.
    #[serde(with = "as_text::optional")]
    pub stopped_by: Option<Seat>,
    /// Where the game is saved, once it is.
    #[serde(skip)]
    pub record: Option<PathBuf>,
}

impl GameView {
    pub(super) fn new(
        round: &Round,
        table: &TableView,
        mode: Mode,
        names: [Name; 2],
        record: Option<PathBuf>,
    ) -> Self {
        Self {
            game: round.game.clone(),
            viewer: Viewer::of(mode, table.side, round),
            names,
            sides: Seat::ALL.map(|seat| round.side(seat)),
            score: round.score(),
            pending: table.pending_answer.clone(),
            turn_time: table.turn_time,
            game_time: table.game_time,
            extra_time: Seat::ALL
                .map(|seat| table.extra_time[usize::from(round.side(seat) == Side::Guest)]),
            paused: table.is_paused,
            stopped_by: round
                .stopped_by
                .filter(|_| !mode.is_offline())
                .map(|side| round.seat(side)),
            record,
        }
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.score.wins(self.sides[seat.index()])
    }

    /// Whoever the viewer plays against; at a shared screen, the player who waits.
    pub fn opponent(&self) -> Seat {
        self.viewer.seat().or(self.game.seat_to_act()).unwrap_or(Seat::First).other()
    }

    /// The built-in computer's, if it plays.
    pub fn strength(&self) -> Option<Strength> {
        self.names
            .iter()
            .find_map(|name| if let Name::Computer(it) = name { Some(*it) } else { None })
    }

    /// Whether the viewer may act now.
    pub fn is_own_turn(&self) -> bool {
        let is_free = self.pending.is_none() && !self.paused;
        is_free && self.game.seat_to_act().is_some_and(|seat| self.viewer.plays(seat))
    }

    /// What the clock of `seat` shows at `now`, if there are clocks.
    pub fn clock(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let is_acting = self.game.seat_to_act() == Some(seat);
        let used = if is_acting { self.turn_time.elapsed(now) } else { Duration::ZERO };
        Some((self.game.time_left(seat)? + self.extra_time[seat.index()]).saturating_sub(used))
    }
}

/// Whose eyes a game is seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Player(#[serde(with = "as_text")] Seat),
    /// Two people share the screen.
    BothSeats,
    Watcher,
}

impl Viewer {
    pub(super) fn of(mode: Mode, side: Option<Side>, round: &Round) -> Self {
        let side = side.filter(|_| mode != Mode::Watcher);
        let player = side.map_or(Self::Watcher, |side| Self::Player(round.seat(side)));
        if mode == Mode::Local { Self::BothSeats } else { player }
    }

    pub fn plays(self, seat: Seat) -> bool {
        self == Self::BothSeats || self == Self::Player(seat)
    }

    /// The viewer's seat, if it has exactly one.
    pub fn seat(self) -> Option<Seat> {
        if let Self::Player(seat) = self { Some(seat) } else { None }
    }
}

/// What to call a player. The window translates all but [`Name::Given`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Name {
    Given(String),
    Computer(#[serde(with = "as_text")] Strength),
    /// One of two people at one screen.
    Unnamed(#[serde(with = "as_text")] Seat),
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => f.write_str(name),
            Self::Computer(it) if *it == it.level().into() => {
                write!(f, "Computer ({})", it.level())
            }
            Self::Computer(strength) => write!(f, "Computer (strength {strength})"),
            Self::Unnamed(seat) => write!(f, "Player {}", seat.index() + 1),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct LanView {
    pub connection: Connection,
    /// `None` for a guest or watcher.
    pub hosting: Option<Hosting>,
    pub watcher_count: usize,
    /// The link that is lost is a player's, and not the viewer's own to the host.
    pub player_is_away: bool,
    /// How many of the viewer's latest lines of chat wait for the link.
    pub unsent_chat: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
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
        #[serde(rename = "claim_in", serialize_with = "json::time_until")]
        claim_from: Instant,
    },
    /// The table has closed.
    Closed,
}
