//! Exercises, as a learner works through them.

use std::fs;

use gomoku_engine::coach::{Puzzle, Theme};

use super::*;
use crate::{
    learn::{lesson::Lesson, words},
    store::library::tests::folder,
    task::tests::wait_for,
};

pub(crate) fn try_move(attempt: &mut Attempt, answer: &str) -> Stage {
    attempt.try_answer(answer.parse().unwrap()).unwrap();
    wait_for(|| attempt.poll())
}

fn puzzle(theme: Theme) -> &'static Puzzle {
    Puzzle::collection().iter().find(|puzzle| puzzle.themes.contains(&theme)).unwrap()
}

pub(crate) fn win(attempt: &mut Attempt) {
    while attempt.stage != Stage::Solved {
        let attack = attempt.line[0];
        try_move(attempt, &attack.to_string());
    }
}

#[test]
fn hints_come_by_degrees_and_end_with_the_answer() {
    let puzzle = puzzle(Theme::FourThree);
    let mut attempt = Attempt::new(Exercise::Puzzle(puzzle));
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
        ("five", 1, "i7", "After i7, White answers h8, and no forced win", 1),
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
fn a_worksheet_has_each_diagram_and_its_answers_apart() {
    let (folder, _) = folder();
    let puzzles = [Theme::Trap, Theme::BlockThree].map(puzzle);
    let mut export = worksheet(puzzles.into(), folder.path());
    export.destination.set_path("class 3.b".into());
    export.write(false);
    wait_for(|| export.destination.poll());
    let page = fs::read_to_string(folder.path().join("class 3.b.html")).unwrap();
    let (tasks, answers) = page.split_once("<section>").unwrap();
    assert_eq!(tasks.matches("<svg").count(), 2);
    assert!(tasks.contains("1. White to play and win in") && tasks.contains("and defend"));
    assert!(puzzles.iter().all(|puzzle| answers.contains(&words::line(&puzzle.solution))));
}
