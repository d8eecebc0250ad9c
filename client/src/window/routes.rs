//! Where the screens for study and coaching join the rest of the window.

use std::path::PathBuf;

use eframe::egui::Context;
use gomoku_app::{
    controller::GameView,
    library::{Notebook, Opened},
    tr, words,
};
use gomoku_records::Record;
use gomoku_rules::Game;

use super::{
    coach,
    help::Help,
    screen::{Env, Go},
    study,
    widgets::{Button, Icon},
};

/// Opens a screen from the welcome screen.
pub(super) type Open = fn(&Context, &mut Env) -> Go;

/// The welcome screen's buttons below the ways to play.
pub(super) fn study_entries() -> Vec<(Button, Open)> {
    let entry = |icon, label: String, open: Open| (Button::secondary(label).icon(icon), open);
    vec![
        entry(Icon::List, tr!("my-games"), |_, _| Go::to(study::MyGames::new())),
        entry(Icon::Target, tr!("puzzles"), |_, env| coach::puzzles(env)),
        entry(Icon::Search, tr!("analysis"), |_, env| {
            coach::analysis(&Game::new(env.preferences.game))
        }),
        entry(Icon::Book, tr!("how-to-play"), |_, _| Go::to(Help::default())),
    ]
}

/// A record that was dropped on the window or named on the command line.
pub(super) fn file(ctx: &Context, env: &Env, path: PathBuf) -> Go {
    Go::to(study::Open::file(ctx, env, path))
}

/// The Review button under a finished game.
pub(super) fn review(ctx: &Context, env: &Env, game: &GameView) -> Go {
    let unsaved = || {
        let names = game.names.each_ref().map(words::name);
        let record = Record::from_game(&game.game, names.each_ref().map(String::as_str));
        Notebook::unsaved(env.home.clone(), record)
    };
    let saved = game.record.clone().and_then(|path| Opened::file(&env.home, path).ok());
    coach::review(ctx, saved.map_or_else(unsaved, |saved| saved.notebook(&env.home, 0)))
}
