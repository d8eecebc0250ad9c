//! Engine against engine: one game to watch, or a short match.

use std::time::Duration;

use eframe::egui::{Key, Ui};
use gomoku_app::{
    play::{Computer, EngineChoice, words},
    study::{Cursor, Duel},
    tr,
};
use gomoku_engine::Level;

use super::{
    panel::{Kind, Panel, Workspace},
    program::Program,
};
use crate::window::{
    screen::Go,
    widgets::{self, Button, Icon, Tone},
};

pub(crate) const KIND: Kind = Kind {
    icon: Icon::People,
    key: Key::V,
    words: || (tr!("duel"), tr!("duel-about")),
    open: |work| {
        let side = |level| Side { level, program: Program::new(&work.env.preferences) };
        let strongest = Level::ALL.len() - 1;
        Box::new(Match {
            sides: [strongest, strongest - 1].map(side),
            millis: 1000,
            games: 1,
            duel: None,
        })
    },
};

const MILLIS: [u64; 8] = [100, 200, 500, 1000, 2000, 5000, 10_000, 30_000];
const GAMES: [u64; 6] = [1, 2, 4, 6, 10, 20];

struct Match {
    sides: [Side; 2],
    millis: u64,
    games: u64,
    duel: Option<Duel>,
}

struct Side {
    /// An index into [`Level::ALL`], or one past them for the program.
    level: usize,
    program: Program,
}

impl Side {
    fn brain(&self) -> Option<(String, EngineChoice)> {
        let external = || {
            self.program
                .path()
                .map(|path| (words::file_name(path), EngineChoice::External(path.into())))
        };
        Level::ALL
            .get(self.level)
            .map(|&level| (words::level(level), EngineChoice::BuiltIn(level.into())))
            .or_else(external)
    }
}

impl Panel for Match {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        self.duel.iter_mut().for_each(|duel| duel.poll(work.cursor));
    }

    fn rest(&mut self) {
        self.duel.iter_mut().for_each(Duel::stop);
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        if let Some(duel) = &mut self.duel {
            score(ui, duel);
            games(ui, duel, work.cursor);
            if duel.is_running() {
                widgets::waiting(
                    ui,
                    tr!(
                        "duel-game",
                        number = (duel.played() + 1).min(duel.games),
                        count = duel.games
                    ),
                );
                Button::secondary(tr!("duel-stop"))
                    .icon(Icon::Stop)
                    .wide()
                    .clicked(ui)
                    .then(|| duel.stop());
                return None;
            }
        }
        self.form(ui, work);
        let brains =
            self.sides[0].brain().zip(self.sides[1].brain()).filter(|_| !work.cursor.is_decided());
        let start = Button::primary(tr!("duel-start")).icon(Icon::Play).wide();
        start.enabled(brains.is_some()).clicked(ui).then_some(())?;
        let (move_time, usual) =
            (Duration::from_millis(self.millis), work.env.preferences.computer());
        let engines = <[_; 2]>::from(brains?)
            .map(|(name, brain)| (name, Computer { brain, move_time, ..usual.clone() }));
        self.duel =
            Some(Duel::start(work.cursor, engines, self.games as usize, work.env.home.clone()));
        None
    }
}

impl Match {
    fn form(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) {
        let levels: Vec<u64> = (0..=Level::ALL.len() as u64).collect();
        for (side, name) in self.sides.iter_mut().zip([tr!("duel-first"), tr!("duel-second")]) {
            let level = Level::ALL.get(side.level);
            let shown = level.map_or_else(|| tr!("duel-other"), |&level| words::level(level));
            side.level = setting(ui, &name, side.level as u64, &levels, &shown) as usize;
            if level.is_none() {
                ui.push_id(name, |ui| side.program.show(ui, &mut work.env.preferences));
            }
        }
        let seconds = tr!("seconds", count = (self.millis as f32 / 1000.0).to_string());
        self.millis = setting(ui, &tr!("move-time"), self.millis, &MILLIS, &seconds);
        self.games = setting(ui, &tr!("duel-games"), self.games, &GAMES, &self.games.to_string());
    }
}

fn setting(ui: &mut Ui, name: &str, value: u64, steps: &[u64], shown: &str) -> u64 {
    let stepper = |ui: &mut Ui| widgets::stepper(ui, name, value, steps, shown);
    widgets::row(ui, |ui| widgets::body(ui, name), stepper).1.unwrap_or(value)
}

/// A row for each game that is over, which leads to its end.
fn games(ui: &mut Ui, duel: &Duel, cursor: &mut Cursor) {
    for (game, number) in duel.finished.iter().zip(1..) {
        let result = match game.winner.map(|winner| winner == game.black) {
            Some(true) => "1–0",
            Some(false) => "0–1",
            None => "½–½",
        };
        let [black, white] = [game.black, 1 - game.black].map(|engine| duel.names[engine].as_str());
        let row = tr!("duel-row", number = number, black = black, white = white, result = result);
        // The player may have deleted the game.
        if Button::quiet(row).enabled(cursor.record().contains(game.end)).wide().clicked(ui) {
            cursor.go_to(game.end);
        }
    }
}

fn score(ui: &mut Ui, duel: &Duel) {
    let (Duel { names, problem, .. }, points) = (duel, duel.points());
    let score = format!("{} {} : {} {}", names[0], points[0], points[1], names[1]);
    let said = widgets::heading(ui, &score);
    widgets::announce(ui, said.id.with("said"), &score);
    if let Some((engine, problem)) = problem {
        widgets::banner(
            ui,
            Tone::Error,
            &format!("{}: {}", names[*engine], words::problem(problem)),
        );
    }
}
