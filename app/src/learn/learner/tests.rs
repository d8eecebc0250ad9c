//! Ratings, repeats and profiles.

use std::{collections::BTreeSet, fs, sync::atomic::AtomicBool};

use gomoku_engine::{
    Level, Strength,
    coach::{self, MistakeKind, Puzzle, Review},
};
use gomoku_records::Record;
use gomoku_rules::{Game, Rule, Seat, Settings};
use skillratings::Outcomes;

use super::*;
use crate::{
    learn::{
        drill::{Attempt, Exercise, tests::win},
        lesson::Lesson,
        position, review,
        run::{Course, Run},
    },
    play::{GameView, Name, Viewer},
    store::{Preferences, library::tests::folder, property},
    task,
};

fn played(mut game: Game, moves: &str) -> Game {
    moves.split_whitespace().for_each(|point| game.play(point.parse().unwrap()).unwrap());
    game
}

fn attempt(learner: &mut Learner, exercise: &Exercise, is_helped: bool, today: i64) {
    let mut run = Run::in_turn(Course::Puzzles, vec![exercise.clone()], 0).unwrap();
    if is_helped {
        run.attempt.show_answer();
    }
    win(&mut run.attempt);
    run.note(learner, today);
}

fn due(learner: &Learner, today: i64) -> Vec<Exercise> {
    Shelf::new(learner, Rule::Freestyle, None, today).due
}

#[test]
fn the_rating_finds_the_strength_that_the_player_holds() {
    for own in Strength::all() {
        let mut rating = Rating::default();
        // Master is nearly 3,000 points above a new player.
        for _ in 0..if own.rating() > 3000 { 75 } else { 60 } {
            let outcome = match own.cmp(&rating.strength()) {
                std::cmp::Ordering::Less => Outcomes::LOSS,
                std::cmp::Ordering::Equal => Outcomes::DRAW,
                std::cmp::Ordering::Greater => Outcomes::WIN,
            };
            rating.add(rating.strength().rating(), outcome);
        }
        assert!(
            rating.strength().get().abs_diff(own.get()) <= 1 && !rating.is_provisional(),
            "{rating:?}"
        );
    }
}

#[test]
fn a_settled_rating_moves_faster_after_a_run_of_wins_or_of_losses() {
    for outcome in [Outcomes::WIN, Outcomes::LOSS] {
        let mut rating = Rating::default();
        let mut step = |outcome| {
            let before = rating.get();
            rating.add(before as u16, outcome);
            rating.get().abs_diff(before)
        };
        for outcome in [Outcomes::WIN, Outcomes::LOSS, Outcomes::DRAW].repeat(20) {
            step(outcome);
        }
        let steps = [outcome; 8].map(step);
        assert!(steps[..7].iter().all(|&step| step < 15) && steps[7] > 30, "{steps:?}");
    }
}

#[test]
fn only_a_whole_game_without_help_is_rated_and_only_once() {
    const WIN: [&str; 9] = ["h8", "a1", "i8", "a3", "j8", "a5", "k8", "a7", "l8"];
    let view = |moves: usize| GameView {
        game: played(Game::new(Settings::default()), &WIN[..moves].join(" ")),
        viewer: Viewer::Player(Seat::First),
        names: [Name::Given("Ada".into()), Name::Computer(Level::Medium.into())],
        sides: gomoku_protocol::Side::ALL,
        score: Default::default(),
        pending: None,
        turn_time: Default::default(),
        game_time: Default::default(),
        extra_time: Default::default(),
        paused: false,
        stopped_by: None,
        record: (moves > 0).then(|| "game.sgf".into()),
    };
    // A number is a view after that many moves; with `?` a hint is on show; `resume` is a new table.
    for (story, games) in [
        ("0 4 9 9", 1),
        ("0 4? 6 9", 0),
        ("0 4 2 9", 0),
        ("0 9 8 9", 1),
        ("0 4 resume 4 9", 1),
        ("0 2 4? resume 4 9", 0),
        ("4 9", 0),
        ("0 4? 9 0 9", 1),
    ] {
        let (_folder, home) = folder();
        let (mut learner, mut table) = (Learner::open(&home, 0).0, RatedGame::default());
        for word in story.split(' ') {
            match word.trim_end_matches('?').parse() {
                Ok(moves) => table.follow(&view(moves), word.ends_with('?'), &mut learner),
                Err(_) => table = RatedGame::default(),
            }
        }
        task::finish();
        let rating = Learner::open(&home, 0).0.rating().clone();
        assert_eq!((rating.count, rating.get() > 800), (games, games > 0), "{story}");
    }
}

#[test]
fn released_progress_is_the_first_profiles_and_gains_only_what_is_solved_unaided() {
    let (folder, home) = folder();
    let path = folder.path().join("puzzles.json");
    fs::write(&path, include_str!("../../../../tests/samples/v1/puzzles.json")).unwrap();
    let mut learner = Learner::open(&home, 0).0;
    let [aided, unaided] = [1, 3].map(|index| &Puzzle::collection()[index]);
    attempt(&mut learner, &Exercise::shipped(aided), true, 0);
    attempt(&mut learner, &Exercise::shipped(unaided), false, 0);
    task::finish();
    let solved = |profile| {
        let learner = Learner::open(&home, profile).0;
        ["d2f3b76a4f8a8211".into(), aided.id(), unaided.id()]
            .map(|id| learner.0.solved.contains_key(&id))
    };
    assert_eq!([solved(0), solved(7)], [[true, false, true], [false; 3]]);
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(stored["version"] == 2 && stored["solved"]["0123456789abcdef"] == 0);
}

#[test]
fn a_set_of_puzzles_follows_the_rating_on_plain_boards_and_ends_with_what_was_achieved() {
    for &rule in Rule::ALL {
        let (_folder, home) = folder();
        let mut learner = Learner::open(&home, 0).0;
        let pool = Shelf::new(&learner, rule, None, 0).puzzles;
        let mut run = Run::by_rating(Course::Puzzles, pool, &learner).unwrap();
        let mut tasks = BTreeSet::new();
        for number in 1..=12 {
            assert!(run.ending(&learner).is_none());
            let (puzzle, own) = (run.attempt.exercise.clone(), learner.puzzle_rating().get());
            let (rating, stones) = (puzzle.rating().unwrap(), puzzle.position().board().stones());
            assert!(own.abs_diff(rating.into()) <= 300, "{rule}: {rating} for {own}");
            assert!(own >= 1400 || stones.count() <= 32, "{rule}: {}", puzzle.position().board());
            tasks.insert(puzzle.heading());
            if number == 1 {
                run.attempt.show_answer();
            }
            win(&mut run.attempt);
            run.note(&mut learner, 0);
            run.go_on(&learner);
        }
        let (lines, after) = (run.ending(&learner).unwrap().lines, learner.puzzle_rating().get());
        assert!(tasks.len() >= 5 && after > 1100, "{tasks:?} {after}");
        assert_eq!(lines[0], "Right at the first try: 11 of 12.");
        assert_eq!(lines[1], format!("Your puzzle rating went from 800 to {after}."));
        assert!(lines[2].ends_with("Due again: 1.") && run.sequel(&learner).is_some());
        task::finish();
    }
}

#[test]
fn a_lesson_uses_no_term_that_it_has_not_taught_and_ends_with_the_next() {
    let (_folder, home) = folder();
    let (mut learner, mut run) =
        (Learner::open(&home, 0).0, Run::of_lesson(&Lesson::all()[3]).unwrap());
    while run.ending(&learner).is_none() {
        win(&mut run.attempt);
        run.note(&mut learner, 0);
        let said = run.detail() + &run.moral().unwrap_or_default();
        assert!(!said.contains("VCF") && !said.contains("Rated"), "{said}");
        run.go_on(&learner);
    }
    let ending = run.ending(&learner).unwrap();
    assert_eq!(
        [&ending.title, &ending.lines[2]],
        ["Lesson finished", "Next comes: The open three."]
    );
    task::finish();
}

#[test]
fn a_failed_puzzle_is_rated_once_and_comes_back_after_growing_intervals() {
    let (_folder, home) = folder();
    let (mut learner, puzzle) =
        (Learner::open(&home, 0).0, Exercise::shipped(&Puzzle::collection()[0]));
    attempt(&mut learner, &puzzle, true, 0);
    attempt(&mut learner, &puzzle, false, 0);
    for day in [1, 4, 11, 27, 62] {
        assert_eq!([day - 1, day].map(|day| due(&learner, day).len()), [0, 1], "day {day}");
        attempt(&mut learner, &puzzle, false, day);
    }
    assert!(due(&learner, 1000).is_empty());
    assert!(learner.puzzle_rating().count == 1 && learner.puzzle_rating().get() < 800);
    task::finish();
}

#[test]
fn two_windows_lose_none_of_each_others_profiles_and_lessons() {
    let (_folder, home) = folder();
    let mut windows = [(); 2].map(|()| (Preferences::open(&home).0, Learner::open(&home, 0).0));
    let pupils = [(1, "Bob"), (2, "Cy")];
    for ((preferences, learner), (profile, name)) in windows.iter_mut().zip(pupils) {
        learner.finish(&Lesson::all()[profile as usize], 0);
        preferences.update(|preferences| drop(preferences.profiles.insert(profile, name.into())));
        preferences.update(|preferences| preferences.switch_profile(profile));
    }
    task::finish();
    let (preferences, learner) = (Preferences::open(&home).0, Learner::open(&home, 0).0);
    assert!(preferences.name == "Cy" && preferences.other_profiles()[1] == (1, "Bob".into()));
    assert!(Lesson::all()[1..3].iter().all(|lesson| learner.has_finished(lesson)));
}

/// White lets Black have a long win, which Black misses, and then ignores an open three.
fn lost_game() -> (Record, Review) {
    let start = "freestyle 15 white / e5 f5 g5 h7 h8 i6 j6 c12 d12 / d5 h9 k6 g8 j8 f3 e7";
    let game = played(position::read(start).unwrap(), "o1 e12 o15 f12 b12 g12");
    let mut record = Record::from_game(&game, ["Bob", "Ada"]);
    record.set(record.root(), property::OWN_COLOR, "white");
    record.set_started(1);
    let review = coach::review(&review::turns(&record), &AtomicBool::new(false), &mut |_| {});
    (record, review.unwrap())
}

#[test]
fn a_beginner_is_shown_the_ignored_three_first_and_it_is_counted_once() {
    let (record, review) = lost_game();
    let first = |level: Level| Pitch::new(&review, &record, level.into()).first;
    assert_eq!([first(Level::Easy), first(Level::Master)], [Some(2), review.turning_point()]);

    let (_folder, home) = folder();
    let (mut learner, mut who) = (Learner::open(&home, 0).0, Preferences::default());
    who.name = "Bob".into();
    let ada = who.add_profile("Ada").unwrap();
    assert_eq!([who.add_profile(" Bob "), who.add_profile(" ")], [None, None]);
    learner.note_review(&review, &record, &who, 0);
    assert_eq!(learner.mistakes(), [], "it is Ada's game");
    who.switch_profile(ada);
    (0..2).for_each(|_| learner.note_review(&review, &record, &who, 0));
    assert!(learner.mistakes().contains(&(MistakeKind::IgnoredThree, 1)));
    task::finish();
}

#[test]
fn a_blunder_of_ones_own_comes_back_and_its_solution_is_explained() {
    let start = position::read("freestyle 15 white / g8 h8 i8 / g7 h9 j10").unwrap();
    let mut record = Record::from_game(&played(start, "a1 j8 k8 f8"), ["Bob", "Ada"]);
    record.set(record.root(), property::OWN_COLOR, "white");
    record.set_started(1);
    let review = coach::review(&review::turns(&record), &AtomicBool::new(false), &mut |_| {});
    let (_folder, home) = folder();
    Learner::open(&home, 0).0.note_review(&review.unwrap(), &record, &Preferences::default(), 0);
    task::finish();
    let [blunder] = &due(&Learner::open(&home, 0).0, 1)[..] else { panic!("one blunder") };
    let mut attempt = Attempt::new(blunder.clone());
    win(&mut attempt);
    assert!(attempt.moral().unwrap().starts_with("It works"), "{:?}", attempt.moral());
}
