//! The site's table: against the computer, or for two.

use gomoku_app::{
    play::{
        Command, Computer, EngineChoice, Name, OfflinePlan, OfflineTable,
        panel::{Panel, Surface},
        words,
    },
    store::{as_sgf, library::Summary, property, wins_against},
    tr,
};
use gomoku_engine::Strength;
use gomoku_records::Record;
use gomoku_rules::{Color, Game, Seat, Settings};
use web_time::Instant;

use super::{Site, messages::Terms, storage::Unfinished};
use crate::thinking::{Job, Opponent, Thought};

/// The computer learns from its losses among so many of the latest games.
const GAMES_REMEMBERED: usize = 100;

impl Site {
    /// The form as it was last filled in.
    pub(super) fn terms(&self) -> Terms {
        let chosen = &self.storage.preferences;
        let Settings { rule, size, opening, clock, .. } = chosen.game;
        Terms {
            is_solo: true,
            strength: if chosen.follows_rating {
                String::new()
            } else {
                chosen.strength.to_string()
            },
            seat: Seat::ALL[chosen.solo_color as usize].to_string(),
            rule: rule.to_string(),
            size: size.to_string(),
            opening: opening.to_string(),
            clock: clock.map(|clock| clock.to_string()).unwrap_or_default(),
        }
    }

    pub(super) fn play(&mut self, terms: Terms, now: Instant) {
        let read = || {
            let settings = Settings::default()
                .with_rule(terms.rule.parse().ok()?)
                .with_size(terms.size.parse().ok()?);
            let settings = settings
                .with_opening(terms.opening.parse().ok()?)
                .with_clock(terms.clock.parse().ok());
            Some((settings, terms.seat.parse::<Seat>().ok()?))
        };
        let Some((settings, seat)) = read() else { return };
        if let Err(reason) = settings.check() {
            return self.warn(words::illegal(reason));
        }
        let (chosen, strength) = (&mut self.storage.preferences, terms.strength.parse().ok());
        (chosen.game, chosen.solo_color) = (settings, Color::ALL[seat.index()]);
        (chosen.follows_rating, chosen.strength) =
            (strength.is_none(), strength.unwrap_or(chosen.strength));
        self.sit_down(Game::new(settings), terms.is_solo.then(|| self.computer()), None, now);
    }

    /// A game on the usual terms, as Black. It leaves the form as it is.
    pub(super) fn play_at_once(&mut self, strength: &str, now: Instant) {
        let Some(strength) = strength.trim().parse().ok().and_then(Strength::new) else {
            return self.warn(tr!("site-no-strength", most = Strength::MAX.get()));
        };
        let computer = Computer {
            brain: EngineChoice::BuiltIn(strength),
            seat: Seat::Second,
            ..self.computer()
        };
        self.sit_down(Game::new(Settings::default()), Some(computer), None, now);
    }

    pub(super) fn resume(&mut self, now: Instant) {
        let Some(Unfinished { record: name, settings, computer }) = self.storage.unfinished.take()
        else {
            return;
        };
        let Some(sgf) = self.storage.bundle.games.get(&name) else {
            return self.sit_down(Game::new(settings), computer, None, now);
        };
        match as_sgf::read(sgf).and_then(|record| Some((record.to_game().ok()?, record))) {
            Some((game, record)) => self.sit_down(game, computer, Some((name, record)), now),
            None => self.warn(tr!("site-not-resumed")),
        }
    }

    /// Goes on with the game that is looked at: as it was played if it is the player's own, and
    /// otherwise in a copy, against the computer.
    pub(super) fn play_on(&mut self, now: Instant) {
        let Some((name, record)) = self.shown_game().map(str::to_owned).zip(self.shown_record())
        else {
            return;
        };
        let game = game_of(&record);
        let Some(to_act) = game.seat_to_act() else { return };
        let (summary, usual) = (Summary::of(&record), self.computer());
        let is_for_two =
            record.get(record.root(), property::MODE).is_some_and(|mode| mode == "local");
        match summary.strength().zip(summary.own_color) {
            Some((strength, own)) => {
                let computer = Computer {
                    brain: EngineChoice::BuiltIn(strength),
                    seat: game.seat_of(own).other(),
                    ..usual
                };
                self.sit_down(game, Some(computer), Some((name, record)), now);
            }
            None if is_for_two => self.sit_down(game, None, Some((name, record)), now),
            None => {
                self.sit_down(game, Some(Computer { seat: to_act.other(), ..usual }), None, now)
            }
        }
    }

    /// The opponent that the form names.
    fn computer(&self) -> Computer {
        let (chosen, rating) = (&self.storage.preferences, self.screen.learning.learner.rating());
        let strength = if chosen.follows_rating { rating.strength() } else { chosen.strength };
        // A phone's battery pays for long thought.
        Computer { brain: EngineChoice::BuiltIn(strength), thinks_long: false, ..chosen.computer() }
    }

    fn sit_down(
        &mut self,
        game: Game,
        computer: Option<Computer>,
        saved: Option<(String, Record)>,
        now: Instant,
    ) {
        self.turn_to(None);
        let mut plan = OfflinePlan::new(game, self.storage.preferences.player_name(), computer);
        if let Some((_, record)) = &saved {
            plan.pair = names_in(record, &plan.game);
            plan.name = plan
                .computer
                .as_ref()
                .map_or(plan.name, |computer| plan.pair[computer.seat.other().index()].clone());
        }
        self.table = Some(OfflineTable::new(plan, saved, now));
    }

    pub(super) fn close_table(&mut self) {
        if self.table.take().is_some() {
            let games = &self.storage.bundle.games;
            self.storage.unfinished.take_if(|unfinished| !games.contains_key(&unfinished.record));
        }
        (self.screen.panel, self.rated, self.asked) =
            (Panel::new(Surface::Page), Default::default(), None);
    }

    pub(super) fn hear_computer(&mut self, thought: Thought, now: Instant) {
        if let Some(((question, _), table)) = self.asked.take().zip(self.table.as_mut()) {
            table.hear(
                if let Thought::Reply(reply) = thought { reply } else { question.unanswered() },
                now,
            );
        }
    }

    /// Saves and shows what has happened at the table, and keeps the computer at its question.
    pub(super) fn follow_table(&mut self, now: Instant) {
        let Some(table) = &mut self.table else { return };
        let (mut news, mut view) = table.publish(now);
        // The clocks stand while nobody can see the board.
        if view.may.pause && view.game.as_ref().is_some_and(|shown| shown.paused != self.is_hidden)
        {
            table.obey(Command::TogglePause, now);
            let (more, paused) = table.publish(now);
            news.extend(more);
            view = paused;
        }
        for (name, record) in table.take_unsaved() {
            self.storage.put_game(&name, record.as_ref());
        }
        let (record, computer) = (table.record_name().to_owned(), table.computer().cloned());
        let running =
            view.game.as_ref().map(|shown| &shown.game).filter(|game| game.outcome().is_none());
        self.storage.unfinished = running.map(|game| Unfinished {
            record: record.clone(),
            settings: game.settings(),
            computer: computer.clone(),
        });

        let question = table.question();
        self.screen.follow(view.into(), &news);
        let (panel, learner) = (&mut self.screen.panel, &mut self.screen.learning.learner);
        self.rated.keep(panel, false, &self.storage.preferences, learner);
        let Some(computer) = computer else { return };
        if self.losses.as_ref().is_none_or(|(name, _)| *name != record) {
            self.losses = Some((record, self.losses_of(&computer)));
        }
        if self.asked != question {
            self.asked.clone_from(&question);
            let losses = self.losses.iter().flat_map(|(_, games)| games.clone()).collect();
            let opponent = Opponent { computer, losses };
            self.screen
                .think(question.map(|(question, game)| Job::Play(opponent, question, game.into())));
        }
    }

    /// The games that `computer` has lost at its level, the oldest first, as SGF.
    fn losses_of(&self, computer: &Computer) -> Vec<String> {
        let EngineChoice::BuiltIn(strength) = computer.brain else { return Vec::new() };
        // To read every game would take a while, so those that do not name the level are passed over.
        let mark = format!("[{}]", strength.level().name());
        let latest = self.storage.bundle.games.values().rev().take(GAMES_REMEMBERED);
        let games = wins_against(
            latest.filter(|sgf| sgf.contains(&mark)),
            |sgf| as_sgf::read(sgf),
            strength.level(),
        );
        games.map(|game| Record::from_game(&game, ["", ""]).to_sgf()).collect()
    }
}

/// The main line, with its result and times if it is a whole game.
pub(super) fn game_of(record: &Record) -> Game {
    record.to_game().unwrap_or_else(|_| record.game_at(record.end_of_line(record.root())))
}

/// By seat. A name that only numbers a player is left out, so that it is translated again.
pub(super) fn names_in(record: &Record, game: &Game) -> [String; 2] {
    Seat::ALL.map(|seat| {
        let name = record.player(game.color_of(seat)).unwrap_or_default();
        if name == Name::Unnamed(seat).to_string() { String::new() } else { name.into_owned() }
    })
}
