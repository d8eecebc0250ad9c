//! What a screen is, and how one leads to another.

use std::{net::IpAddr, path::PathBuf};

use eframe::egui::{Context, Ui};
use gomoku_app::{
    controller::{Brain, Computer, HostPlan, OfflinePlan, Plan},
    locale::Language,
    store::{Document, Home, Preferences, StoreError},
    tr, words,
};
use gomoku_rules::{Color, Game, Seat};

use super::{sound::Speaker, widgets::Notices};

/// One page of the window. Screens form a stack, and the top one is drawn.
pub(super) trait Screen {
    /// Draws the screen in all of `ui`, and says where to go next.
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go>;

    /// Runs before each frame, also while the screen is covered or the window hidden.
    fn logic(&mut self, _ctx: &Context, _env: &mut Env) {}

    /// The screen above this one has closed.
    fn uncovered(&mut self, _env: &mut Env) {}

    /// Whether the screen only sets a table up, and so gives way to it.
    fn is_setup(&self) -> bool {
        false
    }

    /// Whether a game is running here, and so what closing the screen would cost.
    fn at_risk(&self) -> AtRisk {
        AtRisk::Nothing
    }
}

/// What would be left behind with a screen, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum AtRisk {
    Nothing,
    /// An opponent who is still connected, between games.
    Connection,
    /// It can be resumed.
    OfflineGame,
    /// It would end for both players.
    LanGame,
}

/// A move from one screen to another. The window asks first if it would leave a running game.
pub(super) enum Go {
    Back,
    /// Show this screen over the current one.
    To(Box<dyn Screen>),
    /// Show this screen in place of the current one.
    Instead(Box<dyn Screen>),
    /// Sit down at a table, leaving any other.
    Table(Box<Plan>),
    /// Open a game record.
    File(PathBuf),
}

impl Go {
    pub(super) fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }

    pub(super) fn instead(screen: impl Screen + 'static) -> Self {
        Self::Instead(Box::new(screen))
    }

    pub(super) fn table(plan: Plan) -> Self {
        Self::Table(Box::new(plan))
    }

    /// Play `game` on against the computer, as last set up. The player is to move.
    pub(super) fn play_on(game: Game, env: &Env) -> Self {
        let own = game.seat_to_act().unwrap_or(game.seat_of(game.to_move()));
        let computer = Computer { seat: own.other(), ..env.computer() };
        Self::table(Plan::Offline(Box::new(OfflinePlan {
            game,
            name: env.name(),
            computer: Some(computer),
        })))
    }
}

/// What all screens share.
pub(super) struct Env {
    pub(super) home: Home,
    /// Changes are saved after the frame.
    pub(super) preferences: Preferences,
    pub(super) notices: Notices,
    pub(super) speaker: Speaker,
    /// The player is in a running LAN game, so hints and analysis are off.
    pub(super) in_lan_game: bool,
    pub(super) network: Network,
    saved: Document<Preferences>,
}

/// How the window may use the network.
#[derive(Clone, Copy)]
pub(super) struct Network {
    /// Whether multicast may be used.
    pub(super) discovery: bool,
    /// The address to host on, or `None` for all.
    pub(super) bind: Option<IpAddr>,
}

impl Env {
    pub(super) fn new(home: Home, network: Network, speaker: Speaker) -> Self {
        let (saved, warning) = Preferences::open(&home);
        let preferences = Preferences::clone(&saved);
        let notices = Notices::default();
        let mut env =
            Self { home, preferences, notices, speaker, in_lan_game: false, network, saved };
        env.language().activate();
        env.warn_of(warning);
        env
    }

    /// Shows what went wrong on disk.
    pub(super) fn warn_of(&mut self, errors: impl IntoIterator<Item = StoreError>) {
        for error in errors {
            self.notices.warn(words::store_error(&error));
        }
    }

    /// The player's name, which is never blank.
    pub(super) fn name(&self) -> String {
        match self.preferences.name.trim() {
            "" => tr!("default-name"),
            name => name.to_owned(),
        }
    }

    /// Hosting as it was last set up, without a passcode.
    pub(super) fn host_plan(&self) -> HostPlan {
        HostPlan {
            bind: self.network.bind,
            port: self.preferences.port,
            name: self.name(),
            passcode: None,
            settings: self.preferences.game,
            fixed_color: self.preferences.host_color,
            allow_watchers: self.preferences.allow_watchers,
            discovery: self.network.discovery,
        }
    }

    /// The opponent chosen on the computer's set-up screen.
    pub(super) fn computer(&self) -> Computer {
        let preferences = &self.preferences;
        let external =
            preferences.external_engine.clone().filter(|_| preferences.use_external_engine);
        Computer {
            brain: external.map_or(Brain::Level(preferences.level), Brain::External),
            seat: match preferences.solo_color {
                Color::Black => Seat::Second,
                Color::White => Seat::First,
            },
            style: preferences.style,
            move_time: preferences.move_time(),
            seed: None,
        }
    }

    pub(super) fn language(&self) -> Language {
        let chosen = self.preferences.language.as_deref().and_then(Language::matching);
        chosen.unwrap_or_else(Language::of_system)
    }

    /// Tells whether there was a change to save.
    pub(super) fn save_preferences(&mut self) -> bool {
        let changed = self.preferences != *self.saved;
        if changed {
            let warning = self.saved.update(|saved| saved.clone_from(&self.preferences));
            self.preferences.clone_from(&self.saved);
            self.warn_of(warning);
        }
        changed
    }
}
