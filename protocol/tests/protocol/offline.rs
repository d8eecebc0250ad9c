//! Tables with no connection.

use std::time::{Duration, Instant};

use gomoku_protocol::{
    Host,
    Offer::{Draw, Start, Undo},
    Refusal,
    Request::{self, Offer},
    Round, Score, Session, Side,
};
use gomoku_rules::{Game, IllegalAction, Outcome, Seat, Settings, Win};

use crate::{
    node::describe,
    world::{Input, act},
};

struct Fixture {
    table: Host,
    now: Instant,
}

impl Fixture {
    /// A minute each, and two seconds a move.
    fn new(computer: Option<Side>) -> Self {
        let game = Game::new(Settings::default().with_clock("1+2".parse().ok()));
        let (round, now) = (Round::new(game, Side::Host, Score::default()), Instant::now());
        Self { table: Host::offline(round, computer, Duration::ZERO, now), now }
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn ask(&mut self, input: impl Into<Input>) -> Result<(), Refusal> {
        input.into().give(&mut self.table, self.now)
    }

    /// Gives these inputs, and says what came of them.
    fn news(&mut self, inputs: &[impl Into<Input> + Clone]) -> String {
        inputs.iter().for_each(|input| assert_eq!(self.ask(input.clone()), Ok(())));
        let news: Vec<_> = self.table.take_output().events.into_iter().map(describe).collect();
        news.join(", ")
    }

    fn round(&self) -> Round {
        self.table.view().round.expect("a game")
    }

    fn clocks(&self) -> [u64; 2] {
        let (game, used) = (self.round().game, self.table.view().turn_time.elapsed(self.now));
        let used = |seat| if game.seat_to_act() == Some(seat) { used } else { Duration::ZERO };
        Seat::ALL.map(|seat| (game.time_left(seat).expect("a clock") - used(seat)).as_secs())
    }

    fn game_time(&self) -> u64 {
        self.table.view().game_time.elapsed(self.now).as_secs()
    }
}

#[test]
fn a_pause_stops_the_clock_and_the_game() {
    let mut game = Fixture::new(None);
    game.news(&[act("h8")]);
    game.wait(10);
    game.table.toggle_pause(game.now).unwrap();
    game.wait(1000);
    assert_eq!(game.table.deadline(), None);
    assert_eq!([game.ask(act("h9")), game.ask(Offer(Undo))], [Err(Refusal::Paused); 2]);
    game.table.toggle_pause(game.now).unwrap();
    assert_eq!((game.clocks(), game.game_time()), ([62, 50], 10));
    assert_eq!(game.table.deadline(), Some(game.now + Duration::from_secs(50)));
}

#[test]
fn a_late_move_loses_even_before_the_timer_fires() {
    let mut game = Fixture::new(None);
    game.wait(60);
    assert_eq!(game.ask(act("h8")), Err(IllegalAction::GameOver.into()));
    assert_eq!(game.round().game.outcome(), Some(Outcome::Won(Seat::Second, Win::Time)));
}

#[test]
fn undo_after_a_loss_on_time_restarts_the_clocks_and_takes_back_the_point() {
    let mut game = Fixture::new(None);
    for (seconds, point) in [(5, "h8"), (7, "h9")] {
        game.wait(seconds);
        game.news(&[act(point)]);
    }
    game.wait(57);
    game.table.tick(game.now);
    assert_eq!(game.round().score().guest, 1);
    game.news(&[Offer(Undo)]);
    game.wait(1);
    assert_eq!((game.clocks(), game.game_time()), ([57, 59], 65));
    assert_eq!(game.round().score(), Score::default());
}

#[test]
fn leaving_neither_costs_nor_refunds_time() {
    let mut game = Fixture::new(None);
    game.news(&[act("h8")]);
    game.wait(20);
    game.table.leave(game.now);
    assert!(game.table.take_output().must_save);
    let used = game.table.view().turn_time.elapsed(game.now);
    game.wait(5000);
    game.table = Host::offline(game.round(), None, used, game.now);
    assert_eq!((game.clocks(), game.game_time()), ([62, 40], 20));
}

#[test]
fn the_player_cannot_move_for_the_computer_and_a_late_answer_is_dropped() {
    let mut game = Fixture::new(Some(Side::Guest));
    game.news(&[act("h8")]);
    assert_eq!(game.ask(act("h9")), Err(Refusal::NotYourTurn));
    assert_eq!(game.news(&[Offer(Undo)]), "Undone(0)");
    game.table.answer_for_computer("a1".parse().unwrap(), game.now).unwrap();
    assert!(game.round().game.history().is_empty());
}

#[test]
fn an_illegal_answer_stalls_the_computer_and_its_clock_until_it_may_try_again() {
    let mut game = Fixture::new(Some(Side::Guest));
    game.news(&[act("h8")]);
    assert!(game.table.answer_for_computer("h8".parse().unwrap(), game.now).is_err());
    assert_eq!((game.table.computer_due(), game.table.deadline()), (None, None));
    game.table.set_stalled(false, game.now).unwrap();
    assert_eq!(game.table.computer_due(), Some(Side::Guest));
}

#[test]
fn two_people_share_one_offer_of_a_draw_which_lapses_quietly() {
    let mut game = Fixture::new(None);
    game.news(&[Offer(Draw)]);
    assert_eq!(game.ask(Offer(Draw)), Err(Refusal::OfferOpen));
    assert_eq!(
        game.news(&[act("h8"), Offer(Draw).into(), Offer(Undo).into()]),
        "h8, Offered(Host, Draw), Undone(0)"
    );
    assert_eq!(game.ask(Request::Accept), Err(Refusal::NoOffer));
    assert!(game.news(&[Offer(Draw), Request::Withdraw]).ends_with("Withdrawn(Guest, Draw)"));
    assert_eq!(game.news(&[act("h8"), Request::Resign.into()]), "h8, Won(First, Resignation)");
}

#[test]
fn a_new_game_counts_the_one_it_interrupts_and_takes_the_new_terms() {
    let mut game = Fixture::new(None);
    game.news(&[act("h8")]);
    game.table.configure(|options| options.settings = Settings::default(), game.now);
    assert!(game.round().game.settings().clock.is_some());
    game.news(&[Offer(Start), Offer(Start)]);
    let round = game.round();
    assert_eq!((round.score().stopped, round.first), (1, Side::Host));
    assert_eq!(round.game, Game::new(Settings::default()));
}
