//! Exercises, as a learner works through them.

use std::fs;

use gomoku_engine::{
    Strength,
    coach::{Puzzle, Theme},
};
use gomoku_rules::Color;

use super::*;
use crate::{
    lesson::Lesson,
    library::tests::folder,
    study::{
        Cursor, Reviewer,
        tests::{after, four_three, reviewed},
    },
    task::tests::wait_for,
    words,
};

pub(crate) fn try_move(attempt: &mut Attempt, point: &str) -> Stage {
    attempt.try_move(point.parse().unwrap()).unwrap();
    wait_for(|| attempt.poll())
}

pub(crate) fn win(attempt: &mut Attempt) {
    while attempt.stage != Stage::Solved {
        let attack = attempt.line[0];
        try_move(attempt, &attack.to_string());
    }
}

#[test]
fn a_missed_win_is_tried_again_and_a_wrong_move_is_taken_back() {
    let mut cursor = Cursor::of_game(&after(four_three(Color::Black), "a1, h8"));
    let reviewer = Reviewer::start(&mut cursor, Strength::MAX);
    let pitch = reviewed(&mut cursor, reviewer).pitch.unwrap();
    let [fault] = &pitch.faults[..] else { panic!("one fault") };
    let mut attempt = Attempt::new(fault.clone());
    assert!(matches!(try_move(&mut attempt, "o1"), Stage::Wrong(..)));
    assert_eq!(&attempt.game, fault.position());
    assert_eq!(try_move(&mut attempt, "h8"), Stage::Open(Some(2)));
    attempt.restart();
    win(&mut attempt);
    assert_eq!((attempt.score(), attempt.remark().unwrap().as_str()), (Some(1), "Solved!"));
}

fn puzzle(theme: Theme) -> &'static Puzzle {
    Puzzle::collection().iter().find(|puzzle| puzzle.themes.contains(&theme)).unwrap()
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
    assert!(attempt.remark().unwrap().contains("wins in 3, by the four-three at j8"));
    assert_eq!((attempt.replies().len(), attempt.moral()), (5, None));
    assert_eq!(try_move(&mut attempt, "j8"), Stage::Solved);
}

#[test]
fn a_worksheet_has_each_diagram_and_its_answers_apart() {
    let (folder, _) = folder();
    let puzzles = [Theme::Trap, Theme::BlockThree].map(puzzle);
    let mut writing = write_worksheet(puzzles.into(), folder.path());
    let page = fs::read_to_string(wait_for(|| writing.poll()).unwrap()).unwrap();
    let (tasks, answers) = page.split_once("<section>").unwrap();
    assert_eq!(tasks.matches("<svg").count(), 2);
    assert!(tasks.contains("1. White to play and win in") && tasks.contains("and defend"));
    assert!(puzzles.iter().all(|it| answers.contains(&words::line(&it.solution))));
}
