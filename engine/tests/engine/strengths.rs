//! The twenty strengths.

use std::time::Duration;

use gomoku_engine::{Level, Player, PlayerOptions, Strength};
use gomoku_rules::{Answer, Game, Handicap, Move, Rule, Seat, Settings};

use crate::{
    choose, game,
    pbrain::{Brain, QUIET},
    play_out,
};

fn player(strength: Strength, seed: u64) -> Player {
    let options = PlayerOptions::default().with_strength(strength).with_seed(seed);
    Player::new(options.with_move_time(Duration::from_millis(2)))
}

/// In how many of 300 tries the strength with this number plays one of `answers`.
fn finds(number: u8, moves: &str, answers: &str) -> usize {
    let (mut player, game) =
        (player(Strength::new(number).unwrap(), 1), game(Rule::Freestyle, moves));
    let mut actions = (0..300).map(|_| choose(&mut player, &game).to_string());
    actions.by_ref().filter(|action| answers.split(' ').any(|answer| answer == action)).count()
}

#[test]
fn the_levels_are_points_on_the_ladder_and_ratings_rise_along_it() {
    let strengths: Vec<Strength> = Strength::all().collect();
    assert!(strengths.len() == 20 && strengths.is_sorted_by(|a, b| a.rating() + 50 < b.rating()));
    assert!(Strength::MIN < Level::Easy.into() && Strength::MAX == Level::Master.into());
    Level::ALL.iter().for_each(|&level| assert_eq!(Strength::from(level).level(), level));
    for strength in strengths {
        assert_eq!(strength.to_string().parse(), Ok(strength));
        assert_eq!(Strength::nearest(f64::from(strength.rating()) + 20.0), strength);
        assert_eq!(PlayerOptions::default().with_strength(strength).strength(), strength);
    }
    let message = "21".parse::<Strength>().unwrap_err().to_string();
    assert_eq!(message, "\"21\" is not a strength: use a number from 1 to 20");
}

#[test]
fn a_level_that_is_set_afterwards_overrules_a_strength() {
    let mut options = PlayerOptions::default().with_strength(Strength::MIN);
    assert_eq!(options.with_level(Level::Easy).strength(), Level::Easy.into());
    options.level = Level::Hard;
    assert_eq!(options.strength(), Level::Hard.into());
}

#[test]
fn a_weak_step_overlooks_a_three_more_often_when_it_is_broken_or_a_far_diagonal() {
    let plain = finds(2, "g8 a1 h8 h6 i8", "f8 j8");
    let broken = finds(2, "f8 a1 g8 h6 i8", "e8 h8 j8");
    let far_diagonal = finds(2, "j10 o1 k11 b2 l12", "i9 m13");
    assert!(
        plain < 300 && plain > broken + 15 && broken > far_diagonal,
        "{plain} {broken} {far_diagonal}"
    );
}

#[test]
fn forks_are_seen_more_often_with_each_step_from_medium_to_hard() {
    let seen = [6, 8, 10].map(|number| finds(number, "e8 d8 f8 a1 g8 a15 h10 o1 h11 o15", "h8"));
    assert!(seen.is_sorted_by(|a, b| a < b) && seen[2] == 300, "{seen:?}");
}

#[test]
fn even_the_weakest_step_plays_beside_the_stones() {
    for seed in 0..20 {
        let [mut first, mut second] = [seed, seed + 100].map(|seed| player(Strength::MIN, seed));
        let game = play_out(Game::new(Settings::default()), [&mut first, &mut second]);
        let stones: Vec<_> = game.moves().filter_map(|(_, played)| played.point()).collect();
        for (index, new) in stones.iter().enumerate().skip(1) {
            let steps = |old: &gomoku_rules::Point| {
                old.column().abs_diff(new.column()).max(old.row().abs_diff(new.row()))
            };
            assert!(stones[..index].iter().any(|old| steps(old) <= 3), "{stones:?}");
        }
    }
}

#[test]
fn every_step_below_master_plays_legal_renju_that_a_seed_repeats() {
    for strength in Strength::all().filter(|&strength| strength < Strength::MAX) {
        let self_play = || {
            let [mut first, mut second] = [1, 2].map(|seed| player(strength, seed));
            let mut game = game(Rule::Renju, "");
            while game.outcome().is_none() && game.moves().count() < 30 {
                let player =
                    if game.moves().count().is_multiple_of(2) { &mut first } else { &mut second };
                let Answer::Play(played) = choose(player, &game) else { panic!("{game:?}") };
                game.play(played).unwrap();
            }
            game.moves().map(|(_, played)| played).collect::<Vec<Move>>()
        };
        assert_eq!(self_play(), self_play(), "{strength}");
    }
}

#[test]
fn the_steps_above_expert_share_the_way_to_masters_budget() {
    let nodes = |strength: &str, masters: u32| {
        let mut brain = Brain::started(&["--strength", strength]);
        let detail = brain.ask(&format!("INFO show_detail 1\nINFO max_node {masters}\n{QUIET}"));
        detail
            .split(' ')
            .skip_while(|&word| word != "nodes")
            .nth(1)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let spent = ["13", "15", "17", "19", "20"].map(|strength| nodes(strength, 30_000));
    assert!(spent.is_sorted_by(|a, b| a < b), "{spent:?}");
    assert!(nodes("19", 10_000) < spent[3] && nodes("13", 10_000) < 900);
}

/// How many of `games` strength 7 wins as Black against strength 12, with so many handicap stones.
fn wins_with(stones: u8, games: u64) -> usize {
    let settings = Settings::default().with_handicap(Handicap::new(stones).unwrap());
    let wins = |&seed: &u64| {
        let [mut weak, mut strong] =
            [7, 12].map(|number| player(Strength::new(number).unwrap(), seed));
        let end = play_out(Game::new(settings), [&mut weak, &mut strong]);
        end.outcome().unwrap().winner() == Some(Seat::First)
    };
    (0..games).filter(wins).count()
}

#[test]
fn each_handicap_stone_helps_the_weaker_player() {
    let wins = [0, 1, 2, 3, 4].map(|stones| wins_with(stones, 100));
    println!("{wins:?}");
    assert!(wins.is_sorted_by(|a, b| a < b) && wins[0] < 25 && wins[4] > 75, "{wins:?}");
}
