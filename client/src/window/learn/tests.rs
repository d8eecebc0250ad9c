//! Lessons, puzzles, the rating and profiles, as a new player meets them.

use eframe::egui::vec2;
use gomoku_app::{
    learn::{
        drill::Exercise,
        learner::Shelf,
        lesson::Lesson,
        run::{Course, Run},
    },
    locale::Language,
    tr,
};
use gomoku_rules::Rule;

use crate::window::{screen::Go, tests::driver::Driver};

impl Driver {
    pub(crate) fn solve(&mut self, exercise: &Exercise) {
        let (first, is_win) = (exercise.known_line()[0], exercise.win().is_some());
        if is_win {
            self.win_by(Some(first), exercise.position().clone());
        } else {
            self.click_point(&first.to_string());
        }
        self.wait_for(&tr!("drill-solved"));
    }

    fn take_lessons(language: Language, lessons: &'static [Lesson]) -> Self {
        let size = vec2(800.0, 600.0);
        let mut window =
            Self::sized(size, |preferences| preferences.language = Some(language.tag().into()));
        window.assert_tidy();
        window.click(&tr!("lessons-accept"));
        for lesson in lessons {
            let exercises = Exercise::of_lesson(lesson);
            for (exercise, number) in exercises.iter().zip(1..) {
                window.wait_for(&tr!("lesson-step", number = number, count = exercises.len()));
                window.wait_for(&exercise.heading());
                window.solve(exercise);
                window.assert_tidy();
                assert_eq!(window.shortened_texts(), [""; 0], "in {}", lesson.name);
                window.click(&match lesson.next() {
                    _ if number < exercises.len() => tr!("drill-next"),
                    Some(_) => tr!("lessons-next"),
                    None => tr!("drill-finish"),
                });
            }
            assert!(window.env().learner.has_finished(lesson), "{}", lesson.name);
        }
        window
    }
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn every_lesson_is_finished_in_every_language() {
    Language::all().for_each(|language| drop(Driver::take_lessons(language, Lesson::all())));
}

#[test]
fn a_first_start_offers_a_lesson_and_each_profile_has_its_own_progress() {
    let mut window = Driver::take_lessons(Language::english(), &Lesson::all()[..1]).restart();
    assert!(!window.shows("New to the game?"));
    window.click("Lessons");
    assert!(window.shows("Five in a row, finished"));
    window.click("Back");
    window.click("Profiles and progress");
    window.fill("New profile’s name", "Bo");
    window.click("Add");
    window.wait_for("Lessons · 0 of");

    let mut window = window.restart();
    assert!(window.shows("New to the game?") && window.env().preferences.name == "Bo");
    window.click("Profiles and progress");
    window.click("Switch to Ada");
    window.wait_for("Lessons · 1 of");
    window.assert_tidy();
}

#[test]
fn a_puzzle_counts_only_if_solved_without_its_answer_and_is_remembered() {
    let mut window = Driver::new();
    let pool = Shelf::of_rule(Rule::Freestyle).cloned().collect();
    let mut run = Run::by_rating(Course::Puzzles, pool, &window.env().learner).unwrap();
    for label in ["Puzzles", "Next puzzle", "Show answer"] {
        window.click(label);
    }
    window.wait_for("The answer: ");
    window.click("Next");
    run.go_on(&window.env().learner);
    window.solve(&run.attempt.exercise);

    let mut window = window.restart();
    window.click("Puzzles");
    window.wait_for("1 of ");
    assert_eq!(window.env().learner.puzzle_rating().count, 2);
}

#[test]
fn a_lost_game_lowers_the_rating_and_one_click_plays_the_next_step_down() {
    let mut window = Driver::new();
    for label in ["Play the computer", "Start game"] {
        window.click(label);
    }
    window.wait_for(&tr!("moves-none"));
    assert!(window.shows("Computer (Strength 4)"), "rated 820, against a newcomer's 800");
    window.play("h8");
    window.click("Resign");
    window.click("Resign");
    window.wait_for("Your rating: ");
    assert!(window.env().learner.rating().get() < 800);
    window.click("Weaker (3)");
    window.wait_for("Computer (Strength 3)");
}

#[test]
fn a_poor_swap_is_marked_in_the_review_and_tried_again_with_its_buttons() {
    let mut window = Driver::new();
    let game = "(;SZ[9]RU[Freestyle]GKOPEN[swap]GKME[white];B[ee];W[ai];B[ed]GKSWAP[white][1])";
    window.go(Go::Paste(game.into(), None));
    for label in ["Review", "Try again (1)", "Play White"] {
        window.click(label);
    }
    window.wait_for("Try another.");
    window.assert_tidy();
    window.click("Play Black");
    window.wait_for("Solved!");
}

#[test]
fn a_phones_export_adds_its_game_and_its_lesson_to_the_profile() {
    let (mut window, mut phone) = (Driver::new(), gomoku_app::store::Bundle::default());
    phone.progress = r#"{"version":2,"lessons":{"five":20000}}"#.into();
    phone.games.insert("20270101-120000-0badcafe".into(), "(;SZ[15]RU[Freestyle];B[hh])".into());
    let file = window.folder().join("phone.zip");
    window.click(&tr!("progress"));
    for (content, said) in [
        (b"no zip".to_vec(), "not a file that Gomoku exported"),
        (phone.to_zip().unwrap(), "New games: 1"),
    ] {
        std::fs::write(&file, content).unwrap();
        window.fill(&tr!("file-path"), file.to_str().unwrap());
        window.press(eframe::egui::Key::Enter);
        window.wait_for(said);
    }
    assert_eq!(window.restart().env().learner.lessons_finished(), 1);
}
