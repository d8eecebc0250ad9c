//! Exercises, as a learner works through them.

use std::sync::atomic::AtomicBool;

use gomoku_engine::{
    Strength,
    coach::{self, Puzzle, Theme},
};

use gomoku_rules::{Game, Opening, Settings};

use super::*;
use crate::learn::{learner::Pitch, lesson::Lesson, review};

pub(crate) fn try_move(attempt: &mut Attempt, answer: &str) -> Stage {
    let trial = attempt.try_answer(answer.parse().unwrap()).unwrap();
    attempt.settle(trial.judge(&AtomicBool::new(false)).unwrap())
}

fn puzzle(theme: Theme) -> &'static Puzzle {
    Puzzle::collection().iter().find(|puzzle| puzzle.themes.contains(&theme)).unwrap()
}

pub(crate) fn win(attempt: &mut Attempt) {
    while attempt.stage != Stage::Solved {
        let attack = attempt.answer()[0];
        try_move(attempt, &attack.to_string());
    }
}

#[test]
fn hints_come_by_degrees_and_end_with_the_answer() {
    let puzzle = puzzle(Theme::FourThree);
    let mut attempt = Attempt::new(Exercise::shipped(puzzle));
    let said = [(); 4].map(|()| {
        assert!(!attempt.has_seen_answer);
        attempt.hint();
        attempt.remark().unwrap()
    });
    let start = format!("Start at {}.", puzzle.solution[0]);
    assert_eq!(said[..3], ["Aim for a four-three.", "Look at the marked stones.", &start]);
    assert!(said[3].starts_with("The answer: ") && attempt.is_success() == Some(false));
}

#[test]
fn a_wrong_move_in_a_lesson_is_answered_by_its_refutation() {
    let lesson = Lesson::all().iter().find(|lesson| lesson.name == "which-end").unwrap();
    let mut attempt = Attempt::new(Exercise::Step(&lesson.steps[0]));
    try_move(&mut attempt, "f8");
    assert!(attempt.remark().unwrap().contains("answers j8, and wins with a four-three"));
    assert_eq!((attempt.replies().len(), attempt.moral()), (5, None));
    assert_eq!(try_move(&mut attempt, "j8"), Stage::Solved);
}

#[test]
fn a_wrong_move_is_explained_at_the_level_of_its_lesson() {
    for (name, step, point, said, replies) in [
        ("five", 1, "i7", "i7 gives White time to answer h8.", 1),
        ("block-four", 0, "k9", "k9 is not enough: Black answers j8, and wins with five", 1),
        ("stop-fours", 0, "i7", "i7 is not enough: Black answers g7. That wins in 3", 5),
        ("closed-three", 0, "a1", "a1 does not make a four.", 0),
        ("open-three", 0, "f9", "f9 makes an open two,", 0),
        ("foul-threes", 1, "h8", "Black may play h8", 0),
    ] {
        let lesson = Lesson::all().iter().find(|lesson| lesson.name == name).unwrap();
        let mut attempt = Attempt::new(Exercise::Step(&lesson.steps[step]));
        try_move(&mut attempt, point);
        let remark = attempt.remark().unwrap();
        assert!(remark.starts_with(said), "{remark}");
        assert_eq!(attempt.replies().len(), replies, "{remark}");
    }
}

#[test]
fn either_block_of_an_ignored_three_is_right_unless_it_is_shown_to_lose() {
    let record = gomoku_records::read(b"h8 h7 g9 i7 g8 g7 f8 j7").unwrap().records.remove(0);
    let found = coach::review(&review::turns(&record), &AtomicBool::new(false), &mut |_| {});
    let faults = Pitch::new(&found.unwrap(), &record, Strength::MIN).faults;
    let ignored = faults.iter().find(|fault| fault.played() == "f8".parse().ok()).unwrap();
    for (point, said) in [("j7", "Solved!"), ("f7", "Solved!"), ("a1", "a1 is not enough")] {
        let mut attempt = Attempt::new(ignored.clone());
        try_move(&mut attempt, point);
        let remark = attempt.remark().unwrap();
        assert!(remark.starts_with(said), "{remark} {:?}", attempt.moral());
    }
}

#[test]
fn a_step_that_the_review_named_is_judged_as_it_said() {
    let mut game = Game::new(Settings::default().with_opening(Opening::Swap));
    for played in ["h8", "a1", "h9"] {
        game.play(played.parse().unwrap()).unwrap();
    }
    // No quick look would agree with this.
    let step = "3 blunder 900 100 take black / take white".parse().unwrap();
    let mut attempt = Attempt::new(Exercise::Opening((game, step).into()));
    assert_ne!(try_move(&mut attempt, "take black"), Stage::Solved);
    assert_eq!(try_move(&mut attempt, "take white"), Stage::Solved);
}
