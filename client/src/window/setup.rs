//! Setting up an offline game: the opponent, and the terms.

mod clock;
mod strength;
mod terms;

use std::io;

use eframe::egui::Ui;
use gomoku_app::{
    learn::learner::Rating,
    play::plans,
    store::{Preferences, library, words},
    task::Task,
    tr,
};
use gomoku_engine::{Strength, Style};
use gomoku_protocol::limits::NAME_CHARS;
use gomoku_rules::{Color, Game, Seat, Settings};

pub(super) use self::terms::terms;
use super::{
    screen::{Env, Go, Screen},
    widgets::{self, Button, Field, FilePicker, Icon, Tone},
};

const MOVE_MILLIS: &[u64] = &[200, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 30_000, 60_000];

pub(super) struct Setup {
    /// There is none when two people play.
    opponent: Option<Opponent>,
    /// A position to play on from, which brings its own terms and the player's colour.
    start: Option<Box<Game>>,
}

#[derive(Default)]
struct Opponent {
    engine_path: String,
    picker: FilePicker,
    check: Option<Task<Option<io::Error>>>,
    /// Why the engine at this path could not be started.
    fault: Option<io::Error>,
}

impl Setup {
    pub(super) fn solo(env: &Env) -> Self {
        let path = env.preferences.external_engine.as_deref();
        let engine_path = path.map(|path| path.display().to_string()).unwrap_or_default();
        Self { opponent: Some(Opponent { engine_path, ..Opponent::default() }), start: None }
    }

    pub(super) fn play_on(env: &Env, game: Game) -> Self {
        Self { start: Some(game.into()), ..Self::solo(env) }
    }

    pub(super) fn local() -> Self {
        Self { opponent: None, start: None }
    }

    fn form(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let preferences = &mut env.preferences;
        let mut is_ready = true;
        if let Some(opponent) = &mut self.opponent {
            let rating = env.learner.rating();
            match &self.start {
                Some(game) => {
                    widgets::card(ui, |ui| opponent.form(ui, preferences, game.settings(), rating));
                }
                None => widgets::two_cards(ui, |left, right| {
                    let settings = preferences.game;
                    let sides =
                        Color::ALL.map(|color| (color, words::side_name(color, settings.opening)));
                    widgets::choice(left, &tr!("you-play"), &mut preferences.solo_color, sides);
                    opponent.form(left, preferences, settings, rating);
                    terms(right, &mut preferences.game);
                }),
            }
            is_ready = !preferences.use_external_engine || preferences.external_engine.is_some();
        } else {
            widgets::card(ui, |ui| {
                widgets::labelled(ui, &tr!("pair-names"), |ui| pair(ui, &mut preferences.pair));
                terms(ui, &mut preferences.game);
            });
        }
        let start = Button::primary(tr!("start-game")).icon(Icon::Play).wide().enabled(is_ready);
        let wants_to_start = start.clicked(ui) || (is_ready && widgets::default_action(ui));
        self.opponent
            .as_mut()
            .map_or(wants_to_start, |opponent| opponent.check(preferences, wants_to_start))
    }
}

fn pair(ui: &mut Ui, names: &mut [String; 2]) {
    widgets::two_columns(ui, |left, right| {
        for (seat, ui) in Seat::ALL.into_iter().zip([left, right]) {
            let unnamed = tr!("name-unnamed", number = seat.index() + 1);
            Field::new(&unnamed, &mut names[seat.index()])
                .hint(&unnamed)
                .limit(NAME_CHARS)
                .show(ui);
        }
    });
}

impl Screen for Setup {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (title, width) = match (&self.opponent, &self.start) {
            (_, Some(_)) => (tr!("play-on"), 480.0),
            (Some(_), None) => (tr!("solo"), 880.0),
            (None, None) => (tr!("local"), 480.0),
        };
        let mut start = false;
        if widgets::page(ui, &title, width, |ui| start = self.form(ui, env)) {
            return Some(Go::Back);
        }
        let plan = || match &self.start {
            Some(game) => env.preferences.play_on(Game::clone(game)),
            None => env.preferences.offline_plan(self.opponent.is_some()),
        };
        start.then(plan).map(Go::table)
    }

    fn is_setup(&self) -> bool {
        true
    }
}

impl Opponent {
    /// Tells whether the game may start. A wrong path is caught here, where it can be corrected.
    fn check(&mut self, preferences: &Preferences, wants_to_start: bool) -> bool {
        let path = preferences.external_engine.clone().filter(|_| preferences.use_external_engine);
        let Some(path) = path else { return wants_to_start };
        if wants_to_start {
            self.check = Some(Task::start(move |_| Some(plans::engine_fault(&path))));
        }
        Task::take(&mut self.check).map(|fault| self.fault = fault).is_some()
            && self.fault.is_none()
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        preferences: &mut Preferences,
        terms: Settings,
        rating: &Rating,
    ) {
        if preferences.use_external_engine {
            widgets::labelled(ui, &tr!("engine-program"), |ui| self.engine(ui, preferences));
        } else {
            strength::show(ui, preferences, rating);
            let styles = Style::ALL.iter().map(|&style| (style, words::style(style)));
            widgets::choice(ui, &tr!("style"), &mut preferences.style, styles);
        }
        if preferences.use_external_engine || preferences.strength.uses_move_time() {
            let (name, millis) = (tr!("move-time"), preferences.move_millis);
            let shown = tr!("seconds", count = millis as f64 / 1000.0);
            let stepper = |ui: &mut Ui| widgets::stepper(ui, &name, millis, MOVE_MILLIS, &shown);
            preferences.move_millis =
                widgets::row(ui, |ui| widgets::body(ui, &name), stepper).1.unwrap_or(millis);
        }
        let is_master = preferences.strength == Strength::MAX && !preferences.use_external_engine;
        if is_master && terms.clock.is_some() {
            widgets::toggle(ui, &mut preferences.thinks_long, &tr!("thinks-long"));
        }
        widgets::more(ui, preferences.use_external_engine, |ui| {
            widgets::toggle(ui, &mut preferences.use_external_engine, &tr!("use-external-engine"));
        });
    }

    fn engine(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        if let Some(path) = self.picker.poll() {
            self.engine_path = path.display().to_string();
            (preferences.external_engine, self.fault) = (Some(path), None);
        }
        let path = |ui: &mut Ui| {
            Field::new(tr!("engine-program"), &mut self.engine_path)
                .hint(tr!("engine-path-hint"))
                .show(ui)
        };
        let (path, browse) =
            widgets::row(ui, path, |ui| Button::secondary(tr!("browse")).clicked(ui));
        if path.changed() {
            let typed = library::typed_path(&self.engine_path);
            preferences.external_engine = Some(typed).filter(|path| !path.as_os_str().is_empty());
            self.fault = None;
        }
        if browse {
            self.picker.ask(tr!("engine-program"), None);
        }
        widgets::caption(ui, tr!("engine-about"));
        if let Some(fault) = &self.fault {
            let reason = words::io_error(fault);
            widgets::banner(ui, Tone::Error, &tr!("engine-cannot-start", reason = reason));
        }
        self.picker.notice(ui);
    }
}
