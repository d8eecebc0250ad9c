//! Where a table is played: all that differs between one table and another, outside its session.

use std::time::Instant;

use gomoku_protocol::{Change, Event, Host, Round, Score, Side, Snapshot, TableView, clean_name};
use gomoku_rules::Seat;
use gomoku_server::{Address, Route};

use super::{
    club::Organiser,
    computer::Opponent,
    engine_choice::EngineChoice,
    game_view::{Name, Viewer},
    hosting::Listening,
    mode::Mode,
    resume::{EarlierGames, LanState, ResumeState},
};
use crate::store::SavedGame;

/// The names at an offline table: the computer's opponent's, and those of two people by seat.
pub(super) struct People {
    pub(super) name: String,
    pub(super) pair: [String; 2],
}

pub(super) enum Role {
    /// With the computer, if it plays. [`Side::Host`] has the first seat.
    Offline(People, Option<Box<Opponent>>),
    Hosting(Listening),
    Organising(Box<Organiser>),
    Visiting {
        route: Route,
        /// Whether multicast may be used to find the host again.
        discovery: bool,
    },
}

impl Role {
    pub(super) fn mode(&self, table: &TableView) -> Mode {
        match self {
            Self::Offline(_, Some(_)) => Mode::Solo,
            Self::Offline(_, None) => Mode::Local,
            Self::Hosting(_) => Mode::Host,
            _ if table.club.is_some() && table.round.is_none() => Mode::Club,
            _ if table.side.is_some() => Mode::Guest,
            _ => Mode::Watcher,
        }
    }

    pub(super) fn listening(&mut self) -> Option<&mut Listening> {
        match self {
            Self::Hosting(listening) => Some(listening),
            Self::Organising(organiser) => Some(&mut organiser.listening),
            _ => None,
        }
    }

    /// Keeps a visitor's route true of `event`. Returns a typed address that proved wrong.
    pub(super) fn steer(&self, event: &Event, table: &TableView) -> Option<Address> {
        let Self::Visiting { route, discovery } = self else { return None };
        if *event == Event::WrongHost {
            return route.reject();
        }
        // A watcher has no token to know its host by, and no seat to lose.
        let host = match (event, &table.club) {
            (_, Some(stay)) => stay.place.you.map(|_| stay.room.heading.name.as_str()),
            (Event::Game(Change::Started, _), _) => table.side.map(|_| table.name(Side::Host)),
            _ => None,
        };
        host.filter(|_| *discovery).inspect(|host| route.search_for(host));
        None
    }

    pub(super) fn names(&self, round: &Round, table: &TableView) -> [Name; 2] {
        Seat::ALL.map(|seat| match self {
            Self::Offline(people, None) => match people.pair[seat.index()].trim() {
                "" => Name::Unnamed(seat),
                name => Name::Given(clean_name(name)),
            },
            Self::Offline(People { name, .. }, Some(opponent)) => match &opponent.computer.brain {
                _ if seat != opponent.computer.seat => Name::Given(name.clone()),
                EngineChoice::BuiltIn(strength) => Name::Computer(*strength),
                EngineChoice::External(path) => {
                    Name::Given(path.file_stem().unwrap_or_default().to_string_lossy().into_owned())
                }
            },
            _ => Name::Given(table.name(round.side(seat)).to_owned()),
        })
    }

    pub(super) fn record<'a>(&self, round: &'a Round, table: &TableView) -> SavedGame<'a> {
        let (mode, names) = (self.mode(table), self.names(round, table));
        SavedGame {
            game: &round.game,
            mode: match mode {
                Mode::Solo => "solo",
                Mode::Local => "local",
                Mode::Host | Mode::Guest | Mode::Club => "lan",
                Mode::Watcher => "watch",
            },
            own_seat: Viewer::of(mode, table.side, round).seat(),
            level: names.iter().find_map(|name| {
                if let Name::Computer(strength) = name { Some(strength.level()) } else { None }
            }),
            names: names.map(|name| name.to_string()),
        }
    }

    /// What to keep on disk, while there is a game to go on with.
    pub(super) fn resume_state(
        &self,
        view: &TableView,
        snapshot: Option<Snapshot>,
        host: Option<&Host>,
    ) -> Option<ResumeState> {
        let lan = match self {
            Self::Hosting(listening) => {
                LanState::Host { setup: listening.setup(host?), table: snapshot? }
            }
            // It has more files than one.
            Self::Organising(_) => return None,
            Self::Visiting { route, .. } => {
                LanState::Guest { address: route.address(), table: snapshot? }
            }
            Self::Offline(People { name, pair }, opponent) => {
                let round = view
                    .round
                    .as_ref()
                    .filter(|round| round.is_running() && !round.game.history().is_empty())?;
                let score @ Score { draws, stopped, .. } = round.score();
                return Some(ResumeState::Offline {
                    name: name.clone(),
                    pair: pair.clone(),
                    computer: opponent.as_ref().map(|opponent| opponent.computer.clone()),
                    score: EarlierGames {
                        wins: Side::ALL.map(|side| score.wins(side)),
                        draws,
                        stopped,
                    },
                    turn_time: view.turn_time.elapsed(Instant::now()),
                    steps: Some(round.game.history().len()),
                });
            }
        };
        Some(ResumeState::Lan(Box::new(lan)))
    }
}
