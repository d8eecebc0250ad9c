//! From the player's preferences to a table to sit down at.

use std::{
    env::consts::EXE_EXTENSION, io, net::IpAddr, path::Path, sync::atomic::Ordering, thread,
};

use gomoku_club::System;
use gomoku_rules::{Color, Game, Seat};
#[cfg(not(target_family = "wasm"))]
use gomoku_server::discovery::{Finder, FoundHost, Multicast};

use crate::{
    locale::Language,
    play::{ClubPlan, Computer, EngineChoice, HostPlan, OfflinePlan, Plan},
    store::Preferences,
    task::Task,
    tr,
};

/// How the program may use the network.
#[derive(Clone, Copy)]
pub struct Network {
    /// Whether multicast may be used.
    pub discovery: bool,
    /// The address to host on, or `None` for all.
    pub bind: Option<IpAddr>,
}

pub(crate) fn shown_name(stored: &str) -> String {
    match stored.trim() {
        // Stored settings may hold the default name in English.
        "" | "Player" => tr!("default-name"),
        name => name.to_owned(),
    }
}

impl Preferences {
    /// The player's name, which is never blank.
    pub fn player_name(&self) -> String {
        shown_name(&self.name)
    }

    /// Hosting as it was last set up, without a passcode.
    pub fn host_plan(&self, network: Network) -> HostPlan {
        HostPlan {
            bind: network.bind,
            port: self.port,
            name: self.player_name(),
            passcode: None,
            settings: self.game,
            fixed_color: self.host_color,
            allow_watchers: self.allow_watchers,
            allow_browsers: self.allow_browsers,
            url: self.url.parse().ok(),
            discovery: network.discovery,
        }
    }

    /// A Swiss on the terms last chosen. Its organiser can change all of that in the room.
    pub fn club_plan(&self, network: Network) -> Plan {
        let (host, language) = (self.host_plan(network), self.language());
        let (club, title) = Default::default();
        Plan::Club(ClubPlan {
            host,
            system: System::Swiss,
            rounds: None,
            club,
            title,
            seed: None,
            language,
        })
    }

    /// The opponent chosen on the computer's set-up screen.
    pub fn computer(&self) -> Computer {
        let external = self.external_engine.clone().filter(|_| self.use_external_engine);
        Computer {
            brain: external.map_or(EngineChoice::BuiltIn(self.strength), EngineChoice::External),
            seat: if self.solo_color == Color::Black { Seat::Second } else { Seat::First },
            style: self.style,
            move_time: self.move_time(),
            thinks_long: self.thinks_long,
            seed: None,
        }
    }

    pub fn language(&self) -> Language {
        let chosen = self.language.as_deref().and_then(Language::matching);
        chosen.unwrap_or_else(Language::of_system)
    }

    /// A new game on the terms last chosen, against the computer or for two.
    pub fn offline_plan(&self, is_solo: bool) -> Plan {
        let (game, computer) = (Game::new(self.game), is_solo.then(|| self.computer()));
        let plan = OfflinePlan::new(game, self.player_name(), computer);
        Plan::Offline(Box::new(OfflinePlan { pair: self.pair.clone(), ..plan }))
    }

    /// Plays `game` on against the computer, as last set up. The player is to move.
    pub fn play_on(&self, game: Game) -> Plan {
        let own = game.seat_to_act().unwrap_or(game.seat_of(game.to_move()));
        let computer = Some(Computer { seat: own.other(), ..self.computer() });
        Plan::Offline(Box::new(OfflinePlan::new(game, self.player_name(), computer)))
    }
}

/// Why an external engine could not be started, if its path shows that.
pub fn engine_fault(program: &Path) -> Option<io::Error> {
    match program.metadata() {
        Ok(found) => found.is_dir().then(|| io::ErrorKind::IsADirectory.into()),
        // The system looks for a bare name on the PATH, and Windows adds a missing `.exe`.
        Err(_) if program.parent() == Some(Path::new("")) => None,
        Err(_) if program.with_added_extension(EXE_EXTENSION).is_file() => None,
        Err(error) => Some(error),
    }
}

/// Reports the hosts on the network, and whether any can be heard, whenever that changes.
#[cfg(not(target_family = "wasm"))]
pub fn find_hosts(discovery: bool) -> Task<(Vec<FoundHost>, Multicast)> {
    Task::reporting(move |stop, tell| {
        let this = thread::current();
        let finder = Finder::start(discovery, move || this.unpark());
        while !stop.load(Ordering::Relaxed) {
            tell((finder.hosts(), finder.multicast()));
            thread::park();
        }
    })
}
