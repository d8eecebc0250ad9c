//! The state of an offline table. Commands and the time go in, and events come out.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use gomoku_engine::ExternalError;
use gomoku_rules::{Action, Game, IllegalAction, Seat, Settings, Stopwatch};

use super::Saved;
use crate::controller::{
    Brain, Command, Computer, Event, GameView, Mode, Name, Offer, OpenOffer, Refusal, Score, View,
    Viewer,
};

type Handled = Result<Vec<Event>, Refusal>;

pub(super) struct Table {
    name: String,
    computer: Option<Computer>,
    game: Game,
    /// The game before, until it has been saved for the last time.
    replaced: Option<Game>,
    next_settings: Settings,
    earlier_score: Score,
    turn_time: Stopwatch,
    game_time: Stopwatch,
    paused: bool,
    draw_offered: bool,
    computer_stalled: bool,
}

impl Table {
    pub(super) fn new(game: Game, saved: Saved, now: Instant) -> Self {
        let spent = game.steps().iter().map(|step| step.spent).chain([saved.turn_time]);
        let mut table = Self {
            name: saved.name,
            computer: saved.computer,
            replaced: None,
            next_settings: game.settings(),
            earlier_score: saved.score,
            turn_time: Stopwatch::stopped_at(saved.turn_time),
            game_time: Stopwatch::stopped_at(
                spent.skip(1).fold(Duration::ZERO, Duration::saturating_add),
            ),
            paused: false,
            draw_offered: false,
            computer_stalled: false,
            game,
        };
        table.run_stopwatches(now);
        table
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn computer(&self) -> Option<&Computer> {
        self.computer.as_ref()
    }

    pub(super) fn take_replaced_game(&mut self) -> Option<Game> {
        self.replaced.take()
    }

    pub(super) fn is_computer_due(&self) -> bool {
        let is_its_turn = self.game.seat_to_act().is_some_and(|seat| !self.viewer().plays(seat));
        is_its_turn && !self.paused && !self.computer_stalled
    }

    /// When the clock of the seat to act runs out.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.turn_time.reaches(self.game.time_left(self.game.seat_to_act()?)?)
    }

    /// The events that introduce the game as it stands, the start first.
    pub(super) fn opening_events(&self) -> Vec<Event> {
        let viewer = self.viewer();
        let mut events = vec![Event::Started { viewer, settings: self.game.settings() }];
        events.extend(Event::choice_due(&self.game, viewer));
        events.extend(Event::ending(&self.game));
        events
    }

    pub(super) fn check_clock(&mut self, now: Instant) -> Vec<Event> {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return Vec::new();
        }
        let events = self.end(Game::time_out).unwrap_or_default();
        self.run_stopwatches(now);
        events
    }

    pub(super) fn handle(&mut self, command: Command, now: Instant) -> Vec<Event> {
        let mut events = self.check_clock(now);
        match self.obey(&command, now) {
            Ok(more) => events.extend(more),
            Err(refusal) => events.push(Event::Refused(command, refusal)),
        }
        self.run_stopwatches(now);
        events
    }

    /// Takes the computer's answer to the position as it stands.
    pub(super) fn handle_computer(
        &mut self,
        answer: Result<Action, ExternalError>,
        now: Instant,
    ) -> Vec<Event> {
        let timeout = self.check_clock(now);
        if !self.is_computer_due() {
            return timeout;
        }
        let events = match answer {
            Ok(action) => self.act(action, now).unwrap_or_else(|refusal| {
                self.computer_stalled = true;
                vec![Event::Refused(Command::Act(action), refusal)]
            }),
            Err(error) => {
                self.computer_stalled = true;
                vec![Event::Warning(Arc::new(error.into()))]
            }
        };
        self.run_stopwatches(now);
        events
    }

    fn obey(&mut self, command: &Command, now: Instant) -> Handled {
        match *command {
            Command::Act(_) if self.paused => Err(Refusal::Paused),
            Command::Act(_)
                if self.game.seat_to_act().is_some_and(|seat| !self.viewer().plays(seat)) =>
            {
                Err(Refusal::NotYourTurn)
            }
            Command::Act(action) => self.act(action, now),
            Command::Offer(Offer::Start) => Ok(self.start()),
            Command::Offer(Offer::Undo) => self.undo(),
            Command::Offer(Offer::Draw) => self.offer_draw(),
            Command::Accept | Command::Decline | Command::Withdraw if !self.draw_offered => {
                Err(Refusal::NoOffer)
            }
            Command::Accept => self.end(Game::agree_draw),
            Command::Decline => Ok(self.close_offer(Event::Declined(Offer::Draw))),
            Command::Withdraw => Ok(self.close_offer(Event::Withdrawn(Offer::Draw))),
            Command::Stop => self.end(Game::stop),
            Command::Resign => {
                let to_act = self.game.seat_to_act().ok_or(IllegalAction::GameOver)?;
                let seat = self.own_seat().unwrap_or(to_act);
                self.end(|game| game.resign(seat))
            }
            Command::TogglePause => {
                self.game.seat_to_act().ok_or(IllegalAction::GameOver)?;
                self.paused = !self.paused;
                Ok(vec![Event::Paused(self.paused)])
            }
            Command::RetryComputer => {
                self.computer_stalled = false;
                Ok(Vec::new())
            }
            Command::SetSettings(settings) => {
                self.next_settings = settings;
                Ok(Vec::new())
            }
            Command::Claim | Command::Say(_) | Command::Host(_) => Err(Refusal::OnlyOnLan),
            Command::Leave => Ok(Vec::new()),
        }
    }

    fn act(&mut self, action: Action, now: Instant) -> Handled {
        // Records keep whole milliseconds, and a resumed game must equal the one that was saved.
        let spent = Duration::from_millis(self.turn_time.elapsed(now).as_millis() as u64);
        self.game.act(action, spent)?;
        self.begin_step();
        Ok(Event::after_step(&self.game, self.viewer()))
    }

    fn start(&mut self) -> Vec<Event> {
        let mut replaced = std::mem::replace(&mut self.game, Game::new(self.next_settings));
        if !replaced.steps().is_empty() {
            // A game that had ended keeps its result.
            replaced.stop().ok();
        }
        self.earlier_score = self.earlier_score.with(replaced.outcome());
        self.replaced = Some(replaced);
        self.game_time = Stopwatch::default();
        self.begin_step();
        self.opening_events()
    }

    fn undo(&mut self) -> Handled {
        if self.paused {
            return Err(Refusal::Paused);
        }
        let keep = match self.own_seat() {
            Some(seat) => self.game.last_step_by(seat),
            None => self.game.steps().len().checked_sub(1),
        };
        self.game.rewind(keep.ok_or(Refusal::NothingToUndo)?);
        if self.game.steps().is_empty() {
            self.game_time = Stopwatch::default();
        }
        self.begin_step();
        Ok(Event::after_undo(&self.game, self.viewer()))
    }

    fn offer_draw(&mut self) -> Handled {
        if self.computer.is_some() {
            return Err(Refusal::ComputerPlaysOn);
        }
        self.game.seat_to_act().ok_or(IllegalAction::GameOver)?;
        if std::mem::replace(&mut self.draw_offered, true) {
            return Err(Refusal::OfferOpen);
        }
        Ok(vec![Event::Offered(Offer::Draw)])
    }

    fn close_offer(&mut self, event: Event) -> Vec<Event> {
        self.draw_offered = false;
        vec![event]
    }

    fn end(&mut self, ending: impl FnOnce(&mut Game) -> Result<(), IllegalAction>) -> Handled {
        ending(&mut self.game)?;
        self.begin_step();
        Ok(Event::ending(&self.game).into_iter().collect())
    }

    /// Forgets all that belonged to the position before.
    fn begin_step(&mut self) {
        self.turn_time = Stopwatch::default();
        self.paused = false;
        self.draw_offered = false;
        self.computer_stalled = false;
    }

    fn run_stopwatches(&mut self, now: Instant) {
        let in_play = self.game.outcome().is_none() && !self.paused && !self.computer_stalled;
        self.turn_time.set_running(in_play, now);
        self.game_time.set_running(in_play && !self.game.steps().is_empty(), now);
    }

    fn own_seat(&self) -> Option<Seat> {
        self.computer.as_ref().map(|computer| computer.seat.other())
    }

    fn viewer(&self) -> Viewer {
        self.own_seat().map_or(Viewer::BothSeats, Viewer::Player)
    }

    pub(super) fn name(&self, seat: Seat) -> Name {
        match &self.computer {
            None => Name::Unnamed(seat),
            Some(computer) if computer.seat != seat => Name::Given(self.name.clone()),
            Some(Computer { brain: Brain::Level(level), .. }) => Name::Computer(*level),
            Some(Computer { brain: Brain::External(path), .. }) => {
                Name::Given(path.file_stem().unwrap_or_default().to_string_lossy().into_owned())
            }
        }
    }

    pub(super) fn saved(&self, now: Instant) -> Saved {
        Saved {
            name: self.name.clone(),
            computer: self.computer.clone(),
            score: self.earlier_score,
            turn_time: self.turn_time.elapsed(now),
        }
    }

    pub(super) fn view(&self, record: Option<PathBuf>) -> View {
        let draw_offer = OpenOffer { offer: Offer::Draw, is_own: false };
        View {
            mode: if self.computer.is_some() { Mode::Solo } else { Mode::Local },
            game: Some(GameView {
                game: self.game.clone(),
                viewer: self.viewer(),
                names: Seat::ALL.map(|seat| self.name(seat)),
                score: self.earlier_score.with(self.game.outcome()),
                pending: None,
                turn_time: self.turn_time,
                game_time: self.game_time,
                paused: self.paused,
                stopped_by: None,
                record,
            }),
            next_settings: self.next_settings,
            offers: self.draw_offered.then_some(draw_offer).into_iter().collect(),
            busy: self.is_computer_due(),
            computer_stalled: self.computer_stalled,
            lan: None,
        }
    }
}
