//! The first release's view of a game.

#![expect(deprecated, reason = "released programs still call these")]

use std::time::Duration;

use gomoku_rules::{Game, Opening, Phase, Seat, Settings};

use crate::{parse, played};

#[test]
fn swap2_goes_through_its_phases() {
    let mut game = Game::new(Settings::default().with_opening(Opening::Swap2));
    for (phase, actions) in [
        (Phase::PlaceThree, &["h8", "h9", "h10"][..]),
        (Phase::FirstChoice, &["take two"]),
        (Phase::PlaceTwo, &["i8", "i9"]),
        (Phase::FinalChoice, &["take white"]),
        (Phase::Play { black: Seat::Second }, &["a1"]),
    ] {
        for action in actions.iter().map(|action| parse(action)) {
            assert_eq!((game.phase(), game.check(action)), (phase, Ok(())));
            game.act(action, Duration::ZERO).unwrap();
            assert_eq!(game.steps().last().unwrap().action, action);
        }
    }
}

#[test]
fn steps_are_numbered_as_plies_under_a_later_opening() {
    let rif = Settings::default().with_opening(Opening::Rif);
    let game = played(rif, "h8 h9 i9 take-black a1 propose-g7-j10 keep-g7");
    let steps: Vec<_> = game.steps().iter().map(|step| step.action.to_string()).collect();
    assert_eq!(steps, ["h8", "h9", "i9", "take black", "a1", "take black", "g7"]);
}
