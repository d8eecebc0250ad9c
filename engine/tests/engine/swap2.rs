//! Swap2 choices.

use std::time::Duration;

use gomoku_engine::{
    Level,
    lab::{self, Analyst, Weights},
};
use gomoku_rules::{Action, Game, Opening, Phase, Rule, Settings};

use crate::{choose, player};

fn swap2(rule: Rule, actions: &[&str]) -> Game {
    let mut game = Game::new(Settings::default().with_rule(rule).with_opening(Opening::Swap2));
    actions.iter().for_each(|action| game.act(action.parse().unwrap(), Duration::ZERO).unwrap());
    game
}

#[test]
fn every_level_takes_the_better_colour() {
    let cases: [(&[&str], &str); 4] = [
        (&["h8", "a1", "h9"], "take black"),
        (&["a1", "h8", "o15"], "take white"),
        (&["h8", "a1", "h9", "take two", "a15", "i9"], "take black"),
        (&["a1", "h8", "o15", "take two", "h9", "o1"], "take white"),
    ];
    for (actions, better) in cases {
        for &level in Level::ALL {
            let action = choose(&mut player(level, 0), &swap2(Rule::Freestyle, actions));
            assert_eq!(action, better.parse::<Action>().unwrap(), "{level} after {actions:?}");
        }
    }
}

#[test]
fn the_openings_that_it_offers_are_even_on_a_deeper_look() {
    let mut analyst = Analyst::new(&Weights::default(), 40_000);
    for (&rule, start) in
        Rule::ALL.iter().zip([&[][..], &["c3", "e5", "d7", "take two"]].iter().cycle())
    {
        let mut imbalance = 0.0;
        for seed in 0..6 {
            let (mut game, mut player) = (swap2(rule, start), player(Level::Expert, seed));
            while matches!(game.phase(), Phase::PlaceThree | Phase::PlaceTwo) {
                game.act(choose(&mut player, &game), Duration::ZERO).unwrap();
            }
            imbalance += (lab::win_chance(analyst.search(&game, 40_000).1, rule) - 0.5).abs() / 6.0;
        }
        assert!(imbalance < 0.12, "{rule} openings are {imbalance} from even");
    }
}
