//! Offline tables on virtual time.

use std::time::{Duration, Instant};

use gomoku_engine::{Level, Style};
use gomoku_rules::{Game, Outcome, Seat, Settings, Win};

use super::{Saved, Table};
use crate::controller::{Brain, Command, Computer, Event, GameView, Offer, Refusal, Score};

struct Fixture {
    table: Table,
    now: Instant,
}

impl Fixture {
    /// A minute each, and two seconds a move.
    fn new(computer: Option<Seat>) -> Self {
        let computer = computer.map(|seat| Computer {
            brain: Brain::Level(Level::Easy),
            seat,
            style: Style::default(),
            move_time: Duration::ZERO,
            seed: None,
        });
        let game = Game::new(Settings::default().with_clock(Some("1+2".parse().unwrap())));
        let saved = Saved {
            name: "Me".into(),
            computer,
            score: Score::default(),
            turn_time: Duration::ZERO,
        };
        let now = Instant::now();
        Self { table: Table::new(game, saved, now), now }
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn send(&mut self, command: Command) -> Vec<Event> {
        self.table.handle(command, self.now)
    }

    fn play(&mut self, point: &str) -> Vec<Event> {
        self.send(Command::Act(point.parse().unwrap()))
    }

    fn shown(&self) -> GameView {
        self.table.view(None).game.unwrap()
    }

    fn clocks(&self) -> [u64; 2] {
        Seat::ALL.map(|seat| self.shown().clock(seat, self.now).unwrap().as_secs())
    }
}

#[test]
fn a_pause_stops_the_clock_and_the_game() {
    let mut game = Fixture::new(None);
    game.play("h8");
    game.wait(10);
    game.send(Command::TogglePause);
    game.wait(1000);
    assert_eq!(game.table.deadline(), None);
    assert!(matches!(game.play("h9")[..], [Event::Refused(_, Refusal::Paused)]));
    game.send(Command::TogglePause);
    assert_eq!(game.clocks(), [62, 50]);
    assert_eq!(game.table.deadline(), Some(game.now + Duration::from_secs(50)));
    assert_eq!(game.shown().game_time.elapsed(game.now), Duration::from_secs(10));
}

#[test]
fn a_late_move_loses_even_before_the_timer_fires() {
    let mut game = Fixture::new(None);
    game.wait(60);
    let events = game.play("h8");
    let loss = Outcome::Won(Seat::Second, Win::Time);
    assert!(
        matches!(events[..], [Event::Ended { outcome, .. }, Event::Refused(..)] if outcome == loss)
    );
}

#[test]
fn undo_after_a_loss_on_time_restarts_the_clocks_and_takes_back_the_point() {
    let mut game = Fixture::new(None);
    game.wait(5);
    game.play("h8");
    game.wait(7);
    game.play("h9");
    game.wait(57);
    game.table.check_clock(game.now);
    assert_eq!(game.shown().score.wins, [0, 1]);
    game.send(Command::Offer(Offer::Undo));
    game.wait(1);
    assert_eq!(game.clocks(), [57, 59]);
    assert_eq!(game.shown().score, Score::default());
}

#[test]
fn leaving_neither_costs_nor_refunds_time() {
    let mut game = Fixture::new(None);
    game.play("h8");
    game.wait(20);
    let saved = game.table.saved(game.now);
    game.wait(5000);
    game.table = Table::new(game.table.game().clone(), saved, game.now);
    assert_eq!(game.clocks(), [62, 40]);
}

#[test]
fn the_player_cannot_move_for_the_computer_and_a_late_answer_is_dropped() {
    let mut game = Fixture::new(Some(Seat::Second));
    game.play("h8");
    assert!(matches!(game.play("h9")[..], [Event::Refused(_, Refusal::NotYourTurn)]));
    game.send(Command::Offer(Offer::Undo));
    assert!(game.table.handle_computer(Ok("a1".parse().unwrap()), game.now).is_empty());
    assert!(game.table.game().steps().is_empty());
}

#[test]
fn a_new_game_counts_the_one_it_interrupts_and_takes_the_new_terms() {
    let mut game = Fixture::new(None);
    game.play("h8");
    game.send(Command::SetSettings(Settings::default()));
    assert!(game.table.game().settings().clock.is_some());
    game.send(Command::Offer(Offer::Start));
    game.send(Command::Offer(Offer::Start));
    assert_eq!(game.table.game(), &Game::new(Settings::default()));
    assert_eq!(game.shown().score, Score { stopped: 1, ..Score::default() });
}
