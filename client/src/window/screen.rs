//! What a screen is, and how one leads to another.

use std::path::PathBuf;

use eframe::egui::{Context, Event, Ui};
pub(super) use gomoku_app::play::panel::AtRisk;
use gomoku_app::{
    learn::learner::Learner,
    play::{ClubCommand, HostPlan, Plan, Problem, Resumable, plans::Network, words},
    store::{
        Document, Home, Preferences,
        database::Kept,
        database::{Database, GameId, Query},
        library,
    },
    task::Task,
    tr,
};
use gomoku_rules::{Board, Color, Game, IllegalAction, Rule, Settings};

use super::{
    sound::{Sound, Speaker},
    widgets::Notices,
};

/// One page of the window. Screens form a stack, and the top one is drawn.
pub(super) trait Screen {
    /// Draws the screen in all of `ui`, and says where to go next.
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go>;

    /// Runs before each frame, also while the screen is covered or the window hidden.
    fn logic(&mut self, _ctx: &Context, _env: &mut Env) {}

    /// Whether the player is wanted here now, so that the screens above should close. Asked after
    /// each [`Screen::logic`].
    fn calls_back(&mut self) -> bool {
        false
    }

    /// Another screen has opened above this one.
    fn covered(&mut self) {}

    /// The screen above this one has closed.
    fn uncovered(&mut self, _env: &mut Env) {}

    /// The window is closing, and this screen with it.
    fn closing(&mut self) {}

    /// Whether the screen only sets a table up, and so gives way to it.
    fn is_setup(&self) -> bool {
        false
    }

    /// What somebody waits for at this screen. It is said over any screen that covers this one.
    fn call(&self) -> Option<String> {
        None
    }

    /// Whether a game is running here, and so what closing the screen would cost.
    fn at_risk(&self) -> AtRisk {
        AtRisk::Nothing
    }
}

/// A move from one screen to another. The window asks first if it would leave a running game.
pub(super) enum Go {
    Back,
    /// Draw the screen again: it has turned to another of its pages.
    Stay,
    /// Show this screen over the current one.
    To(Box<dyn Screen>),
    /// Show this screen in place of the current one.
    Instead(Box<dyn Screen>),
    /// Sit down at a table, leaving any other.
    Table(Box<Plan>),
    /// Open the study board at the end of this game, with the engine on.
    Analyse(Box<Game>),
    /// Open a game record.
    File(PathBuf),
    /// Open a game record in place of the current screen.
    Reopen(PathBuf),
    /// Import a file into My games, in place of the current screen, with any rule that was asked for.
    Import(PathBuf, Option<Rule>),
    /// List the games of the database that match.
    Games(Box<Query>),
    /// Open a game of the database, at this position if one is given.
    Stored(Database, GameId, Option<Box<(Board, Color)>>),
    /// Open pasted text. A bare list of moves takes these terms, where it fits them.
    Paste(String, Option<Settings>),
    /// Asked each frame where to go, until it says or the player goes elsewhere.
    Later(Later),
}

pub(super) type Later = Box<dyn FnMut(&mut Env) -> Option<Go>>;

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

    /// Does `work` in the data folder off the UI thread, and then goes where `then` says.
    pub(super) fn after<T: Send + 'static>(
        env: &Env,
        work: impl FnOnce(&Home) -> T + Send + 'static,
        then: fn(T, &mut Env) -> Option<Self>,
    ) -> Self {
        let home = env.home.clone();
        let mut task = Task::in_turn(move || work(&home));
        Self::Later(Box::new(move |env| then(task.poll()?, env)))
    }

    pub(super) fn resume(saved: Resumable, env: &Env) -> Self {
        Self::table(Plan::Resume { saved: Box::new(saved), discovery: env.network.discovery })
    }

    /// Where text leads that was pasted in this frame, outside any field or dialog.
    pub(super) fn pasted(ui: &Ui, like: Option<Settings>) -> Option<Self> {
        let is_free =
            !ui.text_edit_focused() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        let paste = |event: &Event| match event {
            Event::Paste(text) if is_free => Some(Self::Paste(text.clone(), like)),
            _ => None,
        };
        ui.input(|input| input.events.iter().find_map(paste))
    }
}

/// What all screens share.
pub(super) struct Env {
    pub(super) home: Home,
    pub(super) kept: Kept,
    /// Changes are saved after the frame.
    pub(super) preferences: Preferences,
    /// The current profile's progress.
    pub(super) learner: Learner,
    pub(super) notices: Notices,
    pub(super) speaker: Speaker,
    /// The player is in a running LAN game, so hints and analysis are off.
    pub(super) in_lan_game: bool,
    /// While the player runs a club's room, a screen leaves a command for that room here.
    pub(super) to_room: Option<Vec<ClubCommand>>,
    pub(super) network: Network,
    pub(super) export_folder: PathBuf,
    saved: Document<Preferences>,
}

impl Env {
    pub(super) fn new(home: Home, network: Network, speaker: Speaker) -> Self {
        let (saved, warning) = Preferences::open(&home);
        let (learner, about_learner) = Learner::open(&home, saved.profile);
        let mut env = Self {
            learner,
            kept: Kept::new(home.clone()),
            preferences: Preferences::clone(&saved),
            notices: Notices::default(),
            in_lan_game: false,
            to_room: None,
            export_folder: library::export_folder(),
            home,
            speaker,
            network,
            saved,
        };
        env.preferences.language().activate();
        env.warn_of(warning.into_iter().chain(about_learner));
        env
    }

    /// Shows what went wrong on disk.
    pub(super) fn warn_of(&mut self, errors: impl IntoIterator<Item = impl Into<Problem>>) {
        for error in errors {
            self.notices.warn(words::problem(&error.into()));
        }
    }

    /// Shows why the next screen cannot be opened.
    pub(super) fn stay_for(&mut self, error: impl Into<Problem>) -> Go {
        self.warn_of([error]);
        Go::Stay
    }

    /// Sounds a move, or says why it could not be made.
    pub(super) fn moved(&mut self, result: Result<(), IllegalAction>) {
        match result {
            Ok(()) => self.speaker.play(Sound::Stone),
            Err(reason) => self.notices.toast(words::illegal(reason)),
        }
    }

    /// Whether the coach is off, which the player is then told. Each of its screens asks first.
    pub(super) fn stops_coach(&mut self) -> bool {
        self.in_lan_game.then(|| self.notices.toast(tr!("coach-off"))).is_some()
    }

    pub(super) fn host_plan(&self) -> HostPlan {
        self.preferences.host_plan(self.network)
    }

    /// Tells whether there is anything new to draw.
    pub(super) fn save_preferences(&mut self) -> bool {
        let (changed, mut warnings) = (self.preferences != *self.saved, self.saved.warnings());
        warnings.extend(self.learner.warnings());
        if changed {
            self.saved.update(|saved| saved.clone_from(&self.preferences));
        }
        let has_news = changed || !warnings.is_empty();
        self.warn_of(warnings);
        has_news
    }
}
