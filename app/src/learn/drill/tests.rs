//! Exercises, as a learner works through them.

use std::fs;

use gomoku_engine::{
    Strength,
    coach::{Puzzle, Theme},
};
use gomoku_records::Record;
use gomoku_rules::{Color, Game, Opening, Settings, Size};

use super::*;
use crate::{
    learn::{learner::Pitch, lesson::Lesson, words},
    store::{library::tests::folder, property},
    study::{
        Cursor, Reviewer,
        tests::{after, four_three, reviewed},
    },
    task::tests::wait_for,
};

pub(crate) fn try_move(attempt: &mut Attempt, answer: &str) -> Stage {
    attempt.try_answer(answer.parse().unwrap()).unwrap();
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
    // White's open three makes sure that no slow win survives a wasted move.
    let mut board = four_three(Color::Black).board().clone();
    for point in ["c2", "d2", "e2"] {
        board.set(point.parse().unwrap(), Some(Color::White));
    }
    let game = Game::from_position(Settings::default(), board, Color::Black);
    let mut cursor = Cursor::of_game(&after(game, "a15, f2"));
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

#[test]
fn a_faulty_step_of_the_opening_is_marked_and_tried_again_by_whoever_took_it() {
    let settings = Settings::default().with_size(Size::new(9).unwrap());
    let game = after(Game::new(settings.with_opening(Opening::Swap)), "e5, a1, e6, take white");
    let mut cursor = Cursor::of_game(&game);
    let reviewer = Reviewer::start(&mut cursor, Strength::MAX);
    let reviewer = reviewed(&mut cursor, reviewer);
    let is_marked = |(node, _)| reviewer.verdict(node).unwrap().is_fault();
    assert_eq!(Vec::from_iter(cursor.line().map(is_marked)), [false, false, true]);

    let faults = |color| {
        let mut record = Record::clone(cursor.record());
        record.set(record.root(), property::OWN_COLOR, color);
        Pitch::new(reviewer.review.as_ref().unwrap(), &record, Strength::MAX).faults
    };
    let ([stone], [swap]) = (&faults("black")[..], &faults("white")[..]) else {
        panic!("one each")
    };
    let mut attempt = Attempt::new(swap.clone());
    assert_eq!(try_move(&mut attempt, "take white"), Stage::Wrong(None));
    assert!(!attempt.remark().unwrap().contains("Play Black"), "it must not tell the answer");
    assert_eq!(try_move(&mut attempt, "take black"), Stage::Solved);
    let mut attempt = Attempt::new(stone.clone());
    assert_eq!(try_move(&mut attempt, "e6"), Stage::Wrong("e6".parse().ok()));
    win(&mut attempt);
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
    let mut writing = write_worksheet(puzzles.into(), folder.path());
    let page = fs::read_to_string(wait_for(|| writing.poll()).unwrap()).unwrap();
    let (tasks, answers) = page.split_once("<section>").unwrap();
    assert_eq!(tasks.matches("<svg").count(), 2);
    assert!(tasks.contains("1. White to play and win in") && tasks.contains("and defend"));
    assert!(puzzles.iter().all(|it| answers.contains(&words::line(&it.solution))));
}
