//! The computer under every opening rule, and its answer to a draw.

use gomoku_engine::{Level, Style};
use gomoku_rules::{Answer, Draw, Fouls, Outcome, Rule, Seat};

use super::*;

pub(super) fn solo(game: Game, seat: Seat, home: &Home) -> Seated {
    let computer = Computer {
        brain: EngineChoice::BuiltIn(Level::Easy.into()),
        seat,
        style: Style::default(),
        move_time: Duration::from_secs(1),
        thinks_long: true,
        seed: Some(1),
    };
    let plan = OfflinePlan::new(game, "Ann".into(), Some(computer));
    Seated::at(Plan::Offline(Box::new(plan)), home)
}

impl Seated {
    /// The game after the first `change` from now on.
    fn after(&self, change: Change) -> Game {
        let is_wanted =
            |news: &News| matches!(news, News::Table(Event::Game(found, _)) if *found == change);
        self.until(|news, _| news.iter().any(is_wanted)).1.game.unwrap().game
    }
}

fn steps(game: &Game) -> Vec<Answer> {
    game.history().iter().map(|step| step.answer.clone()).collect()
}

#[test]
fn every_opening_is_played_from_both_seats_with_an_undo_and_a_resume_at_each_step() {
    let renju = Settings::default().with_rule(Rule::Renju).with_fouls(Fouls::Lose);
    let renju = renju.with_size(Size::new(9).unwrap()).with_clock("30+30".parse().ok());
    for &opening in &Opening::ALL[1..] {
        for seat in Seat::ALL {
            let (_folder, home) = home();
            let settings = renju.with_opening(opening);
            let mut table = solo(Game::new(settings), seat, &home);
            loop {
                let game = table.until(|_, view| view.may.answer).1.game.unwrap().game;
                assert_eq!(game.settings(), settings);
                if !game.in_opening() {
                    break;
                }
                let answer = game.legal_answer(|count| 2 % count).unwrap();
                table.controller.send(Command::Answer(answer.clone()));
                table.controller.send(Command::Request(Request::Offer(Offer::Undo)));
                assert_eq!(table.after(Change::Undone), game, "{opening}");

                table.controller.send(Command::Answer(answer));
                let stepped = table.after(Change::Stepped);
                assert_eq!(stepped.history().len(), game.history().len() + 1);
                drop(table);
                task::finish();
                let saved = Box::new(Resumable::latest(&home).0.unwrap());
                assert!(steps(&saved.game().unwrap()).starts_with(&steps(&stepped)), "{opening}");
                table = Seated::at(Plan::Resume { saved, discovery: false }, &home);
            }
        }
    }
}

#[test]
fn the_computer_takes_a_draw_only_when_it_suits_it_and_the_game_is_under_way() {
    // Black has an open three and the move.
    let after = |moves: &str| {
        let mut game = Game::new(Settings::default());
        moves.split(' ').for_each(|at| game.play(at.parse().unwrap()).unwrap());
        game
    };
    let (early, game) =
        (after("h8 a1 i8 a15 j8 o1"), after("h8 a1 i8 a15 j8 o1 c3 o15 m3 a8 c13 o8"));
    let draw = || Command::Request(Request::Offer(Offer::Draw));
    let (_folder, home) = home();

    let losing = solo(game.clone(), Seat::Second, &home);
    assert!(losing.until(|_, _| true).1.may.draw);
    losing.controller.send(draw());
    assert!(losing.until(|_, view| !view.offers.is_empty()).1.busy);
    assert_eq!(losing.after(Change::Ended).outcome(), Some(Outcome::Drawn(Draw::Agreed)));

    for (game, seat) in [(game, Seat::First), (early, Seat::Second)] {
        let table = solo(game, seat, &home);
        table.controller.send(draw());
        let (_, view) = table.until(|news, _| matches!(news, [News::Table(Event::Declined(..))]));
        assert!(view.offers.is_empty() && view.may.draw);
    }
}

#[test]
fn the_computers_choice_is_still_told_after_the_stone_that_follows_it() {
    let mut game = Game::new(Settings::default().with_opening(Opening::SwapFirst));
    for step in ["a1", "take white"] {
        game.answer(step.parse().unwrap(), Duration::ZERO).unwrap();
    }
    let (_folder, home) = home();
    let (news, view) = solo(game, Seat::Second, &home).until(|_, view| view.may.answer);
    assert!(crate::play::words::remark(&news[0], &view).unwrap().ends_with(" chose White."));
}

#[test]
fn the_next_game_is_played_and_resumed_at_the_strength_asked_for() {
    let ((_folder, home), strength) = (home(), "7".parse().unwrap());
    let table = solo(Game::new(Settings::default()), Seat::Second, &home);
    table.controller.send(Command::StartAgainst(strength));
    table.until(|_, view| view.game.as_ref().unwrap().strength() == Some(strength));
    table.play("h8");
    drop(table);
    let saved = Box::new(Resumable::latest(&home).0.unwrap());
    let (_, view) = Seated::at(Plan::Resume { saved, discovery: false }, &home).until(|_, _| true);
    assert_eq!(view.game.unwrap().names[1].to_string(), "Computer (strength 7)");
}
