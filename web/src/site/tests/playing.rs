use std::collections::BTreeMap;

use gomoku_engine::Strength;
use gomoku_rules::{Opening, Rule};
use serde_json::{Value, json};

use super::browser::Browser;
use crate::site::Start;

fn against(strength: &str) -> Browser {
    Browser::open(Default::default(), Start { computer: Some(strength.into()), ..Start::default() })
}

#[test]
fn a_game_is_kept_from_each_move_on_and_is_rated_when_it_ends_after_a_new_visit() {
    let mut browser = against("3");
    browser.tap("h8");
    let mut browser = browser.revisit();
    browser.think();
    let moves = browser.moves();
    assert_eq!((moves.len(), moves[0].as_str(), browser.games()), (2, "h8", 1));
    let mut browser = browser.revisit();
    assert_eq!(browser.moves(), moves);
    browser.press("Resign");
    browser.sees("Your rating: ");
    let mut browser = browser.revisit();
    assert_eq!((browser.games(), &browser.shown()["may_resume"]), (1, &json!(false)));
    assert_eq!(browser.site.screen.learning.learner.rating().count, 1);
    browser.press("My games (1)");
    browser.sees("Strength 3");
}

#[test]
fn the_computer_answers_at_every_strength_and_under_every_rule_and_opening() {
    let mut browser = Browser::new();
    for strength in 1..=Strength::MAX.get() {
        browser.start(true, &strength.to_string(), json!({ "seat": "second" }));
        browser.think();
        assert_eq!(browser.moves().len(), 1, "strength {strength}");
    }
    for (opening, rule) in Opening::ALL.iter().zip(Rule::ALL.iter().cycle()) {
        browser.start(
            true,
            "1",
            json!({ "opening": opening.to_string(), "rule": rule.to_string() }),
        );
        loop {
            browser.think();
            let game = browser.site.screen.panel.game().unwrap().game.clone();
            if game.is_free_play() && game.history().len() > 5 {
                break;
            }
            let answer = game.legal_answer(|count| count / 2).unwrap();
            browser.act(&json!({ "send": { "answer": answer.to_string() } }));
            assert_ne!(browser.site.screen.panel.game().unwrap().game, game, "{opening}");
        }
    }
}

#[test]
fn an_undo_stops_the_thinking_and_a_late_thought_is_passed_over() {
    let mut browser = against("5");
    browser.tap("h8");
    let late = browser.job.clone();
    browser.press("Undo");
    assert_eq!((browser.job.is_none(), browser.games()), (true, 0));
    browser.tap("a1");
    let due = std::mem::replace(&mut browser.job, late);
    browser.think();
    assert_eq!(browser.moves(), ["a1"]);
    browser.job = due;
    browser.think();
    assert_eq!(browser.moves().len(), 2);
}

#[test]
fn a_hidden_page_stops_the_thinking_and_the_clocks() {
    let mut browser = Browser::new();
    browser.start(true, "4", json!({ "clock": "1+0" }));
    browser.tap("h8");
    browser.send(json!({ "do": "hidden", "is_hidden": true }));
    browser.wait(600);
    assert!(browser.job.is_none());
    browser.send(json!({ "do": "hidden", "is_hidden": false }));
    browser.think();
    browser.sees("Your turn");
    browser.wait(61);
    assert_eq!(browser.shown()["game"]["is_over"], true);
    assert_eq!(browser.revisit().shown()["may_resume"], false);
}

#[test]
fn a_worker_that_fails_stalls_the_game_until_it_is_asked_again() {
    let mut browser = against("2");
    browser.tap("h8");
    browser
        .send(json!({ "do": "thought", "number": browser.job.clone().unwrap().0, "thought": "" }));
    assert!(browser.job.is_none());
    browser.press("Try again");
    browser.think();
    assert_eq!(browser.moves().len(), 2);
}

#[test]
fn two_people_play_and_a_game_that_another_replaced_goes_on_from_the_list() {
    let mut browser = Browser::new();
    browser.start(false, "", Value::Null);
    browser.tap("h8 a1 i8 a2");
    browser.press("Leave");
    browser.start(true, "1", Value::Null);
    browser.press("Leave");
    for label in ["My games", "Open", "Play from here"] {
        browser.press(label);
    }
    browser.tap("j8 a3 k8 a4 l8");
    assert_eq!((browser.job.is_none(), browser.games()), (true, 1));
    assert_eq!(browser.shown()["game"]["is_over"], true);
}

#[test]
fn terms_that_cannot_be_played_and_a_strength_that_is_none_are_explained() {
    let mut browser = against("21");
    browser.sees("from 1 to 20");
    browser.start(true, "1", json!({ "size": "5", "opening": "taraguchi10" }));
    browser.sees("Taraguchi-10");
    assert_eq!(browser.shown()["is"], "home");
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_as_it_is() {
    let files = [("puzzles.json", r#"{"version":99}"#), ("unfinished.json", "{")];
    let mut browser = Browser::open(
        files.map(|(path, text)| (path.into(), text.into())).into(),
        Start::default(),
    );
    browser.sees("was set aside");
    browser.sees("A newer Gomoku");
    for label in ["Puzzles", "Next puzzle", "Hint"] {
        browser.press(label);
    }
    let kept = Vec::from_iter(
        browser.files.iter().map(|(path, text)| (&path[..path.len().min(23)], text.as_str())),
    );
    assert_eq!(kept, [files[0], ("unfinished.json.damaged", "{")]);
}

#[test]
fn a_worker_that_fails_over_a_draw_declines_it() {
    let mut browser = against("2");
    browser.press("Draw");
    browser
        .send(json!({ "do": "thought", "number": browser.job.clone().unwrap().0, "thought": "" }));
    assert!(browser.job.is_none() && browser.site.screen.panel.view.unwrap().offers.is_empty());
}

#[test]
fn a_game_that_may_still_be_rated_is_not_reviewed() {
    let mut browser = against("2");
    browser.tap("h8");
    for label in ["Leave", "My games", "Open"] {
        browser.press(label);
    }
    browser.act(&json!("review"));
    assert!(browser.job.is_none() && !browser.shown().to_string().contains("Review"));
}

#[test]
fn what_version_1_stored_opens_whole() {
    let files: BTreeMap<_, _> =
        serde_json::from_str(include_str!("../../../../tests/samples/v1/site.json")).unwrap();
    let mut browser = Browser::open(files.clone(), Start::default());
    assert_eq!((browser.moves().len(), &browser.files), (2, &files));
    browser.sees("Strength 5");
    browser.press("Leave");
    browser.sees("Lessons: 1 of");
    assert_eq!(browser.shown()["terms"]["rule"], "renju");
    browser.press("Week 1");
    browser.sees("0 of 2 solved");
}
