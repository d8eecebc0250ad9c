//! Exercises, as a learner works through them.

use std::{fs, sync::atomic::AtomicBool};

use gomoku_engine::coach;
use gomoku_rules::{Color, Rule};

use super::*;
use crate::{
    library::tests::folder,
    study::{
        Cursor, Reviewer,
        tests::{after, four_three, reviewed},
    },
    task::{self, tests::wait_for},
};

fn try_move(attempt: &mut Attempt, point: &str) -> Stage {
    attempt.try_move(point.parse().unwrap()).unwrap();
    wait_for(|| attempt.poll())
}

fn win(attempt: &mut Attempt) {
    while attempt.stage != Stage::Solved {
        let attack = coach::winning_line(&attempt.game, &AtomicBool::new(false)).unwrap()[0];
        try_move(attempt, &attack.to_string());
    }
}

#[test]
fn a_missed_win_is_tried_again_and_a_wrong_move_is_taken_back() {
    let mut cursor = Cursor::of_game(&after(four_three(Color::Black), "a1, h8"));
    let reviewer = Reviewer::start(&mut cursor);
    let review = reviewed(&mut cursor, reviewer).review.unwrap();
    let [fault] = &Exercise::faults(&review, cursor.record())[..] else { panic!("one fault") };
    let mut attempt = Attempt::new(fault.clone());
    assert!(matches!(try_move(&mut attempt, "o1"), Stage::Wrong(..)));
    assert_eq!(&attempt.game, fault.position());
    assert_eq!(try_move(&mut attempt, "h8"), Stage::Open(Some(2)));
    attempt.restart();
    win(&mut attempt);
    assert_eq!((attempt.score(), attempt.remark().unwrap().as_str()), (Some(1), "Solved!"));
}

#[test]
fn progress_of_version_1_is_read_and_gains_only_what_is_solved_unaided() {
    let (folder, home) = folder();
    let path = folder.path().join("puzzles.json");
    fs::write(&path, include_str!("../../../../tests/samples/v1/puzzles.json")).unwrap();
    let mut progress = Progress::open(&home).0;
    let puzzles = progress.puzzles(Rule::Freestyle);
    for (&(puzzle, was_solved), is_helped) in puzzles[1..3].iter().zip([true, false]) {
        assert!(!was_solved);
        let mut attempt = Attempt::new(Exercise::Puzzle(puzzle));
        if is_helped {
            attempt.show_answer();
        }
        win(&mut attempt);
        progress.note(&attempt);
    }
    task::finish();
    let reopened = Progress::open(&home).0.puzzles(Rule::Freestyle);
    assert_eq!([0, 1, 2].map(|index| reopened[index].1), [true, false, true]);
    assert!(
        fs::read_to_string(path).unwrap().contains("0123456789abcdef"),
        "a puzzle that has gone"
    );
}
