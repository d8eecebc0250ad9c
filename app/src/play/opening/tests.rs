//! Drafts and words, under every opening rule.

use std::time::Duration;

use gomoku_rules::{
    Game, IllegalAction, NamedOpening, Opening, Pick, Point, Prompt, Settings, Size,
};

use super::*;
use crate::{locale::Language, words};

fn game(opening: Opening, steps: &str) -> Game {
    let mut game = Game::new(Settings::default().with_opening(opening));
    for step in steps.split_terminator(',') {
        game.answer(step.parse().unwrap(), Duration::ZERO).unwrap();
    }
    game
}

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

#[test]
fn proposals_are_added_removed_and_refused_with_the_reason() {
    let mut game = game(Opening::Rif, "h8,h9,h10,take white,h11");
    let mut draft = Draft::default();
    let mut pick = |point| {
        draft.follow(&game);
        assert_eq!(draft.pick(&game, at(point)), None);
        (draft.refusal(), draft.proposal(&game).map(|answer| answer.to_string()))
    };
    assert_eq!(pick("g9"), (None, None));
    assert_eq!(pick("i9"), (Some(IllegalAction::Symmetrical(at("g9"), at("i9"))), None));
    assert_eq!(pick("h8"), (Some(IllegalAction::Occupied(at("h8"))), None));
    assert_eq!(pick("a1"), (None, Some("propose g9 a1".into())));
    assert_eq!(pick("a2").0, Some(IllegalAction::WrongCount { wanted: 2 }));
    assert_eq!(pick("g9"), (None, None));
    assert_eq!(pick("i9"), (None, Some("propose a1 i9".into())));

    game.rewind(4);
    game.play(at("h7").into()).unwrap();
    draft.follow(&game);
    assert_eq!(draft.points(), []);
}

#[test]
fn a_named_opening_is_laid_a_stone_at_a_time_until_the_game_turns_elsewhere() {
    for size in [5, 15, 20].map(|lines| Size::new(lines).unwrap()) {
        let empty = Game::new(Settings::default().with_size(size).with_opening(Opening::Soosorv8));
        let choices = named_choices(&empty);
        assert_eq!(choices.len(), 26);
        for (named, stones) in choices {
            let (mut game, mut draft) = (empty.clone(), Draft::default());
            draft.lay(stones);
            while let Some(stone) = draft.next_stone() {
                draft.follow(&game);
                assert_eq!(draft.next_stone(), None, "the first is not confirmed yet");
                game.answer(stone, Duration::ZERO).unwrap();
                draft.follow(&game);
            }
            assert_eq!((game.named_opening(), game.history().len()), (Some(named), 3));
        }
    }
    let mut draft = Draft::default();
    draft.lay(vec![at("h8"), at("h9")]);
    draft.next_stone();
    draft.follow(&game(Opening::Swap, "a1"));
    assert_eq!(draft.next_stone(), None);
}

#[test]
fn only_named_openings_that_the_seat_can_complete_are_offered() {
    let count = |opening, steps| named_choices(&game(opening, steps)).len();
    assert_eq!([count(Opening::Rif, "h8"), count(Opening::Rif, "h8,g7")], [26, 13]);
    assert_eq!([count(Opening::Swap2, ""), count(Opening::Swap2, "a1")], [26, 0]);
    assert_eq!([count(Opening::Free, ""), count(Opening::Pro, "h8,h9")], [0, 0]);
    assert_eq!(count(Opening::Swap2, "h8,h9,h10,take two"), 0);
    assert_eq!(count(Opening::Taraguchi10, "h8,take white"), 0);
    assert_eq!(count(Opening::Taraguchi10, "h8,take white,g8,take black"), 13);
}

#[test]
fn the_named_openings_have_the_names_of_the_rules() {
    let chinese = Language::matching("zh").unwrap();
    for named in NamedOpening::ALL {
        assert_eq!(words::named_opening(named), format!("{named} {}", named.romaji()));
        let said = chinese.say(|| words::named_opening(named));
        assert_eq!(said, format!("{named} {}", named.chinese()));
    }
}

#[test]
fn a_prompt_says_the_colour_the_zone_and_what_follows() {
    let wanted = |opening, steps| {
        let game = game(opening, steps);
        let (task, detail) = words::wanted(&game, game.prompt().unwrap());
        format!("{task}. {detail}")
    };
    assert_eq!(
        wanted(Opening::Pro, "h8,h9"),
        "Play move 3. A black stone, outside the central 5×5 square."
    );
    assert_eq!(
        wanted(Opening::Rif, "h8"),
        "Place stone 2 of 3. A white stone, inside the central 3×3 square. \
         Keep it even: your opponent then picks a colour."
    );
    let choice = wanted(Opening::Soosorv8, "h8,h9,h10,take white,a1,declare 5");
    assert!(choice.ends_with("Black has to propose 5 fifth moves, and White keeps one."));
}

#[test]
fn each_tour_reaches_the_end_of_its_opening_on_every_branch() {
    for &opening in &Opening::ALL[1..] {
        for (_, scenes) in tour(opening) {
            let last = scenes.last().unwrap().after();
            assert!(!last.in_opening() || matches!(last.prompt(), Some(Prompt::Choice(_))));
            assert!(scenes.iter().all(|scene| scene.before.allows(&scene.answer).is_ok()));
        }
    }
    let courses = tour(Opening::Taraguchi10);
    let lengths: Vec<_> = courses.iter().map(|(pick, scenes)| (*pick, scenes.len())).collect();
    assert_eq!(lengths, [(None, 6), (Some(Pick::Ten), 3)]);
    assert_eq!(
        tour(Opening::Soosorv8)[0].1[3].text,
        "White: a white stone, anywhere. The same player declares a number from 1 to 8. \
         Then the other player takes Black or White."
    );
}
