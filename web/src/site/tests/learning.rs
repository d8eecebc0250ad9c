use gomoku_app::learn::{drill::Exercise, lesson::Lesson};
use serde_json::{Value, json};

use super::browser::Browser;

#[test]
fn a_lesson_goes_on_after_a_reload_and_stays_finished() {
    let mut browser = Browser::new();
    for label in ["Lessons", "Next lesson"] {
        browser.press(label);
    }
    browser.tap("a1");
    browser.think();
    browser.sees("Try another move");
    for number in 1..=Exercise::of_lesson(&Lesson::all()[0]).len() {
        browser = browser.reload();
        browser.sees(&format!("{number} of "));
        browser.solve();
        browser.press("Next");
    }
    browser.sees(&Lesson::all()[1].title());
    browser.revisit().sees("1 of ");
}

#[test]
fn a_reload_leads_back_to_the_first_step_that_was_skipped() {
    let mut browser = Browser::new();
    for label in ["Lessons", "Next lesson", "Skip", "Skip"] {
        browser.press(label);
    }
    browser.sees("3 of ");
    browser.reload().sees("1 of ");
}

#[test]
fn a_puzzle_with_a_hint_comes_back_and_one_without_is_solved() {
    let mut browser = Browser::new();
    for label in ["Puzzles", "Renju", "Next puzzle", "Hint"] {
        browser.press(label);
    }
    browser.solve();
    browser.press("Next");
    browser.solve();
    browser.sees("Solved!");
    let progress: Value = serde_json::from_str(&browser.files["puzzles.json"]).unwrap();
    assert_eq!(
        (progress["repeats"].as_object().unwrap().len(), &progress["puzzle_rating"]["count"]),
        (1, &json!(2))
    );
}

#[test]
fn a_review_is_kept_with_its_game_and_leads_to_a_try_at_the_mistake_and_back() {
    let mut browser = Browser::new();
    browser.start(false, "", Value::Null);
    browser.tap("h8 h9 i8 i9 j8 a1 k8 g8 l8");
    browser.press("Review");
    browser.think();
    let riddle = browser.review["moves"][5]["riddle"][1]["action"].clone();
    browser.act(&riddle);
    browser.sees("move 6 was a1");
    browser.solve();
    browser.sees("Solved!");
    let before = std::mem::take(&mut browser.review);
    browser.press("Back");
    assert_eq!(
        (&browser.review["is"], &browser.review["moves"]),
        (&json!("back_to_review"), &before["moves"])
    );

    let mut browser = browser.revisit();
    for label in ["My games", "Open", "Review"] {
        browser.press(label);
    }
    assert_eq!((browser.job.is_none(), &browser.review["moves"]), (true, &before["moves"]));
}

#[test]
fn a_step_of_an_opening_is_tried_again_through_the_second_worker() {
    let mut browser = Browser::new();
    browser.import(
        "swap.sgf",
        b"(;SZ[9]RU[Freestyle]GKOPEN[swap]GKME[white];B[ee];W[ai];B[ed]GKSWAP[white][1])",
    );
    browser.press("Review");
    browser.think();
    browser.act(&browser.review["again"]["action"].clone());
    for (label, verdict) in [("Play White", "Try another."), ("Play Black", "Solved!")] {
        browser.press(label);
        browser.think();
        browser.sees(verdict);
    }
}

#[test]
fn a_reload_keeps_the_puzzle_its_number_and_the_rating() {
    let mut browser = Browser::new();
    for label in ["Puzzles", "Next puzzle", "Skip", "Hint", "Hint"] {
        browser.press(label);
    }
    let puzzle = |browser: &Browser| browser.site.screen.learning.attempt().unwrap().game.clone();
    let (before, note) = (puzzle(&browser), browser.shown()["game"]["score"].clone());
    let mut browser = browser.reload();
    browser.sees("Puzzle 2 of 12");
    browser.press("Hint");
    assert_eq!((puzzle(&browser), &browser.shown()["game"]["score"]), (before, &note));
}

#[test]
fn a_beginner_hears_of_the_ignored_three_in_a_lost_game_and_is_led_to_its_lesson() {
    let mut browser = Browser::new();
    browser.start(false, "", Value::Null);
    browser.tap("h8 f8 a1 f9 c1 f10 e1 f7 g1 f6");
    browser.press("Review");
    browser.think();
    let comment = std::mem::take(&mut browser.review)["moves"][6].clone();
    assert!(comment["text"].as_str().unwrap().contains("open three"), "{comment}");
    browser.act(&comment["lesson"]["action"]);
    browser.sees("1 of ");
    browser.press("Back");
    assert_eq!(browser.review["is"], "back_to_review");
    assert_eq!(browser.reload().moves().len(), 10);
}

#[test]
fn a_game_that_was_reviewed_is_not_added_again() {
    let (mut browser, game) = (Browser::new(), b"(;SZ[9]RU[Freestyle];B[ee];W[ai];B[ed])");
    browser.import("game.sgf", game);
    browser.press("Review");
    browser.think();
    browser.import("game.sgf", game);
    assert_eq!(browser.games(), 1);
}
