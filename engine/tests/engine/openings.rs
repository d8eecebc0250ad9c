//! The steps of every opening rule, and offers of a draw.

use std::{collections::BTreeSet, sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::{
    Level, Player,
    lab::{self, Analyst, Weights},
};
use gomoku_rules::{Answer, Fouls, Game, Opening, Outcome, Point, Rule, Seat, Settings, Size, Win};

use crate::{game, player};

/// A game after `steps`, which are separated by commas.
fn opened(rule: Rule, opening: Opening, steps: &str) -> Game {
    let mut game = Game::new(Settings::default().with_rule(rule).with_opening(opening));
    for step in steps.split_terminator(',') {
        game.answer(step.parse().unwrap(), Duration::ZERO).unwrap();
    }
    game
}

fn answer(player: &mut Player, game: &Game) -> Answer {
    player.answer(game, &AtomicBool::new(false)).unwrap()
}

/// Has `player` take the steps of the seat to act, until the turn passes.
fn take_turn(player: &mut Player, game: &mut Game) {
    let seat = game.seat_to_act();
    while game.seat_to_act() == seat {
        game.answer(answer(player, game), Duration::ZERO).unwrap();
    }
}

/// The chance of the colour to move, on a deeper look than the player's.
fn chance(game: &Game) -> f32 {
    let score = Analyst::new(&Weights::default(), 120_000).search(game, 120_000).1;
    lab::win_chance(score, game.settings().rule)
}

#[test]
fn every_level_takes_what_is_plainly_better() {
    let taraguchi = "h8,take white,h9,take white,i9,take white";
    for (opening, steps, better) in [
        (Opening::Swap2, "h8,a1,h9", "take black"),
        (Opening::Swap2, "a1,h8,o15", "take white"),
        (Opening::Swap2, "h8,a1,h9,take two,a15,i9", "take black"),
        (Opening::Swap2, "a1,h8,o15,take two,h9,o1", "take white"),
        (Opening::SwapFirst, "h8", "take black"),
        (Opening::SwapFirst, "a1", "take white"),
        (Opening::Yamaguchi, "h8,h9,i9,declare 1", "take black"),
        (Opening::Yamaguchi, "h8,h9,i9,declare 60", "take white"),
        (Opening::Soosorv8, "h8,h9,i9,take white,a1,declare 8", "take black"),
        (Opening::Taraguchi10, &format!("{taraguchi},e5"), "take ten"),
        (Opening::Rif, "h8,h9,i9,take white,g7,propose i8 o1", "keep o1"),
    ] {
        for level in [Level::Easy, Level::Master] {
            let given = answer(&mut player(level, 0), &opened(Rule::Renju, opening, steps));
            assert_eq!(given.to_string(), better, "{level} after {steps}");
        }
    }
}

#[test]
fn the_positions_that_it_offers_are_even_on_a_deeper_look() {
    let fifth = "h8,take white,h9,take white,h6,take white,i8,take black";
    for (rule, opening, start) in [
        (Rule::Freestyle, Opening::Swap2, ""),
        (Rule::Standard, Opening::Swap2, "c3,e5,d7,take two"),
        (Rule::Renju, Opening::Swap, ""),
        (Rule::Caro, Opening::Swap2, "c3,e5,d7,take two"),
        (Rule::Freestyle, Opening::SwapFirst, ""),
        (Rule::Renju, Opening::Taraguchi10, fifth),
    ] {
        let imbalance = |seed| {
            let mut game = opened(rule, opening, start);
            take_turn(&mut player(Level::Expert, seed), &mut game);
            (chance(&game) - 0.5).abs() / 4.0
        };
        let imbalance: f32 = (0..4).map(imbalance).sum();
        assert!(imbalance < 0.12, "{rule} {opening} openings are {imbalance} from even");
    }
}

#[test]
fn it_varies_the_named_opening_and_its_orientation() {
    let lay = |seed| {
        let mut game = opened(Rule::Renju, Opening::Soosorv8, "");
        take_turn(&mut player(Level::Easy, seed), &mut game);
        (game.named_opening().unwrap(), game.history()[1].answer.to_string())
    };
    let (names, seconds): (BTreeSet<_>, BTreeSet<_>) = (0..8).map(lay).unzip();
    assert!(names.len() >= 4 && seconds.len() >= 4, "{names:?} {seconds:?}");
}

#[test]
fn its_proposals_are_better_than_most_other_moves() {
    let game = opened(Rule::Renju, Opening::Rif, "h8,h9,i9,take white,g9");
    let Answer::Propose(proposed) = answer(&mut player(Level::Easy, 0), &game) else { panic!() };
    let for_black =
        |point: Point| 1.0 - chance(&crate::game(Rule::Renju, &format!("h8 h9 i9 g9 {point}")));
    let worst = proposed.into_iter().map(for_black).fold(1.0, f32::min);
    for other in ["f9", "g10", "h7", "h10", "j8"] {
        assert!(for_black(other.parse().unwrap()) < worst + 0.05, "{other}");
    }
}

#[test]
fn a_lost_opening_looks_lost_wherever_the_search_is_cut_off() {
    let game = crate::game(Rule::Renju, "h8 h9 i9 g9 i8");
    for nodes in (20_000..400_000).step_by(20_000) {
        let score = Analyst::new(&Weights::default(), nodes).search(&game, nodes).1;
        assert!(lab::win_chance(score, Rule::Renju) < 0.1, "{score} after {nodes} nodes");
    }
}

#[test]
fn it_answers_every_prompt_on_any_board_even_when_stopped() {
    for (&opening, lines) in Opening::ALL.iter().flat_map(|o| [5, 6, 9, 22].map(|n| (o, n))) {
        let size = opening.smallest_board().max(Size::new(lines).unwrap());
        let rule = Rule::ALL[usize::from(lines) % 4];
        let settings = Settings::default().with_size(size).with_rule(rule).with_opening(opening);
        for stop in [false, true].map(AtomicBool::new) {
            let (mut game, mut player) = (Game::new(settings), player(Level::Master, lines.into()));
            while game.in_opening() {
                let own = player.answer(&game, &stop).unwrap();
                assert_eq!(game.allows(&own), Ok(()), "{own} in {game:?}");
                // The largest number that may be declared, and the last pick, among others.
                let given =
                    if lines % 2 == 0 { own } else { game.legal_answer(|n| n - 1).unwrap() };
                game.answer(given, Duration::ZERO).unwrap();
            }
        }
    }
}

#[test]
fn it_does_not_block_on_a_point_that_would_lose_by_a_foul() {
    let settings = Settings::default().with_rule(Rule::Renju).with_fouls(Fouls::Lose);
    let mut game = Game::new(settings);
    // White threatens five on h8, where Black would make two threes.
    for played in "f8 i9 g8 j10 h9 k11 h10 a1 m13 l12".split(' ') {
        game.play(played.parse().unwrap()).unwrap();
    }
    for &level in Level::ALL {
        let mut game = game.clone();
        take_turn(&mut player(level, 0), &mut game);
        assert_eq!(game.outcome(), None, "{level}");
    }
    game.play("h8".parse().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::Second, Win::Foul)));
}

#[test]
fn it_takes_a_draw_only_when_it_has_nothing_better() {
    let accepts =
        |game: &Game| Seat::ALL.map(|s| Player::accepts_draw(game, s, &AtomicBool::new(false)));
    assert_eq!(accepts(&game(Rule::Freestyle, "h8 a1 h9 a15 h10 o1")), [false, true]);
    assert_eq!(accepts(&opened(Rule::Freestyle, Opening::Swap2, "h8,a1,h9")), [false, false]);
    let mut dead = Game::new(Settings::default().with_size(Size::MIN));
    for played in "a1 b1 c2 d2 e3 a3 b4 c4 d5 e5 c3 b3 a5 e1 d4 b2".split(' ') {
        dead.play(played.parse().unwrap()).unwrap();
    }
    assert_eq!(accepts(&dead), [true, true]);
}
