//! What this program is at a table, with the session that it runs there.

use gomoku_club::ClubHost;
use gomoku_protocol::{
    Change, Event, Host, Presence, Round, Session, Side, TableView, Transmit, Visitor,
};
use gomoku_rules::Seat;
use gomoku_server::{Address, DialError, Driver, Route};

use super::{
    club::Organiser,
    computer::{Opponent, Reply},
    game_view::Name,
    gateway::{Gateway, SeatRequest},
    host_session::HostSession,
    listening::Listening,
    mode::Mode,
};

#[expect(clippy::large_enum_variant, reason = "there is one for each open table")]
pub(super) enum Role {
    Offline {
        /// [`Side::Host`] has the first seat.
        driver: Driver<Host>,
        /// The name of whoever plays the computer.
        name: String,
        /// The names of two people at one screen, by seat.
        pair: [String; 2],
        opponent: Option<Opponent>,
    },
    Hosting {
        driver: Driver<Host>,
        listening: Listening,
        gateway: Gateway,
    },
    Organising {
        driver: Driver<ClubHost>,
        organiser: Organiser,
        gateway: Gateway,
    },
    Visiting {
        driver: Driver<Visitor>,
        route: Route,
        /// Whether multicast may be used to find the host again.
        discovery: bool,
    },
}

/// What a table wakes up for, other than its player's commands.
pub(super) enum Wake {
    /// The session has dealt with a frame or a timer, unless its first dial failed.
    Session(Result<(), DialError>),
    Computer(Reply),
    /// Others can reach this host in another way.
    Addresses,
    Browser(SeatRequest),
}

impl Role {
    pub(super) fn session(&self) -> &dyn Session {
        match self {
            Self::Offline { driver, .. } | Self::Hosting { driver, .. } => driver.session(),
            Self::Organising { driver, .. } => driver.session(),
            Self::Visiting { driver, .. } => driver.session(),
        }
    }

    pub(super) fn session_mut(&mut self) -> &mut dyn Session {
        match self {
            Self::Offline { driver, .. } | Self::Hosting { driver, .. } => driver.session_mut(),
            Self::Organising { driver, .. } => driver.session_mut(),
            Self::Visiting { driver, .. } => driver.session_mut(),
        }
    }

    /// The parts that a LAN game's host and a club's organiser share.
    pub(super) fn host(&mut self) -> Option<(&mut dyn HostSession, &mut Listening, &mut Gateway)> {
        match self {
            Self::Hosting { driver, listening, gateway } => {
                Some((driver.session_mut(), listening, gateway))
            }
            Self::Organising { driver, organiser, gateway } => {
                Some((driver.session_mut(), &mut organiser.listening, gateway))
            }
            Self::Offline { .. } | Self::Visiting { .. } => None,
        }
    }

    /// Waits for one thing to happen. Safe to cancel.
    pub(super) async fn wait(&mut self) -> Wake {
        let reply = async |opponent: Option<&mut Opponent>| opponent?.reply().await;
        match self {
            Self::Offline { driver, opponent, .. } => tokio::select! {
                waited = driver.wait() => Wake::Session(waited),
                Some(reply) = reply(opponent.as_mut()) => Wake::Computer(reply),
            },
            Self::Hosting { driver, listening, gateway } => {
                let is_alone = driver.session().presence() != Presence::Here;
                tokio::select! {
                    waited = driver.wait() => Wake::Session(waited),
                    () = listening.changed(), if is_alone => Wake::Addresses,
                    Some(request) = gateway.seat_requests.recv() => Wake::Browser(request),
                }
            }
            Self::Organising { driver, organiser, gateway } => {
                let (stand_in, listening) = organiser.awaited();
                tokio::select! {
                    waited = driver.wait() => Wake::Session(waited),
                    Some(reply) = reply(stand_in) => Wake::Computer(reply),
                    () = listening.changed() => Wake::Addresses,
                    Some(request) = gateway.seat_requests.recv() => Wake::Browser(request),
                }
            }
            Self::Visiting { driver, .. } => Wake::Session(driver.wait().await),
        }
    }

    pub(super) fn send(&mut self, transmits: Vec<Transmit>) {
        match self {
            Self::Offline { driver, .. } | Self::Hosting { driver, .. } => driver.send(transmits),
            Self::Organising { driver, .. } => driver.send(transmits),
            Self::Visiting { driver, .. } => driver.send(transmits),
        }
    }

    /// Stops announcing and thinking, and then delivers the goodbye.
    pub(super) async fn close(self) {
        match self {
            Self::Offline { .. } => {}
            Self::Hosting { driver, listening, gateway } => {
                drop(listening);
                driver.close().await;
                gateway.close().await;
            }
            Self::Organising { driver, organiser, gateway } => {
                drop(organiser);
                driver.close().await;
                gateway.close().await;
            }
            Self::Visiting { driver, .. } => driver.close().await,
        }
    }

    pub(super) fn mode(&self, table: &TableView) -> Mode {
        match self {
            Self::Offline { opponent: Some(_), .. } => Mode::Solo,
            Self::Offline { opponent: None, .. } => Mode::Local,
            Self::Hosting { .. } => Mode::Host,
            Self::Organising { .. } | Self::Visiting { .. } => {
                if table.club.is_some() && table.round.is_none() {
                    Mode::Club
                } else if table.side.is_some() {
                    Mode::Guest
                } else {
                    Mode::Watcher
                }
            }
        }
    }

    /// Keeps a visitor's route true of `event`. Returns a typed address that proved wrong.
    pub(super) fn steer(&self, event: &Event, table: &TableView) -> Option<Address> {
        let Self::Visiting { route, discovery, .. } = self else { return None };
        if *event == Event::WrongHost {
            return route.reject();
        }
        // A watcher has no seat to lose, and does not search.
        let host = match &table.club {
            Some(stay) => stay.place.you.map(|_| stay.room.heading.name.as_str()),
            None if matches!(event, Event::Game(Change::Started, _)) => {
                table.side.map(|_| table.name(Side::Host))
            }
            None => None,
        };
        host.filter(|_| *discovery).inspect(|host| route.search_for(host));
        None
    }

    pub(super) fn names(&self, round: &Round, table: &TableView) -> [Name; 2] {
        match self {
            Self::Offline { name, pair, opponent, .. } => {
                Name::offline(name, pair, opponent.as_ref().map(|opponent| &opponent.computer))
            }
            Self::Hosting { .. } | Self::Organising { .. } | Self::Visiting { .. } => {
                Seat::ALL.map(|seat| Name::Given(table.name(round.side(seat)).to_owned()))
            }
        }
    }
}
