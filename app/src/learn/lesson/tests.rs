//! The proof checker confirms what the lessons say. They are read from disk, so that a correction
//! can be tried without a build.

use std::{collections::BTreeSet, fs};

use gomoku_engine::coach::Shape;
use gomoku_lab::{Win, defenses, winning_moves, wins};
use gomoku_rules::{Game, Point};

use super::*;
use crate::locale::Language;

fn text() -> String {
    fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons.txt")).unwrap()
}

fn right_answers(LessonStep { game, question, .. }: &LessonStep) -> Vec<Point> {
    let vacant = game.board().vacant_points();
    match *question {
        Question::Win(means, moves) => {
            let sooner = winning_moves(game, Win { means, moves: moves - 1 });
            assert!(moves == 1 || sooner.unwrap().is_empty(), "a quicker win: {}", game.board());
            winning_moves(game, Win { means, moves }).unwrap()
        }
        Question::Defend(means, moves) => defenses(game, Win { means, moves }).unwrap(),
        Question::Make(shape) => {
            vacant.filter(|&at| Shape::made_by(game, game.to_move(), at) == Some(shape)).collect()
        }
        Question::Foul => {
            let is_foul = |&at: &Point| {
                let mut after = game.clone();
                after.play(at.into()).is_ok() && after.foul().is_some()
            };
            vacant.filter(is_foul).collect()
        }
    }
}

fn holds(claim: &str, mut game: Game) -> bool {
    let (moves, claim) = claim.split_once(':').unwrap();
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    match claim.split_whitespace().collect::<Vec<_>>()[..] {
        [color, verb @ ("wins" | "lacks"), by, moves] => {
            let win = Win { means: step::means(by).unwrap(), moves: moves.parse().unwrap() };
            wins(&game, color.parse().unwrap(), win) == Ok(verb == "wins")
        }
        [point, "makes", shape] => {
            let made = Shape::made_by(&game, game.to_move(), point.parse().unwrap());
            made == Some(step::shape(shape).unwrap())
        }
        [point, "is", "forbidden"] => {
            game.forbidden_points().iter().any(|(at, _)| at.to_string() == point)
        }
        _ => panic!("no such claim: {claim}"),
    }
}

#[test]
fn every_answer_and_claim_is_confirmed() {
    let (text, mut faults) = (text(), Vec::new());
    let mut game = Game::new(Default::default());
    for line in text.lines() {
        if let Some(step) = line.strip_prefix("step ") {
            let step = LessonStep::read(String::new(), step).expect(line);
            let [listed, right] = [step.answers.clone(), right_answers(&step)]
                .map(|points| points.iter().map(Point::to_string).collect::<BTreeSet<_>>());
            if listed != right || right.is_empty() {
                faults.push(format!("{line} has the answers {right:?}"));
            }
            if !step.answers.contains(&step.solution()[0].point().unwrap()) {
                faults.push(format!("{line} would show a wrong answer"));
            }
            game = step.game;
        } else if line.strip_prefix("claim ").is_some_and(|claim| !holds(claim, game.clone())) {
            faults.push(format!("{line} is false of {}", crate::learn::position::write(&game)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    for lesson in read(&text).unwrap() {
        assert_eq!(lesson.practice().count(), lesson.practice.len(), "{}", lesson.name);
    }
}

/// So that the words cannot drift from the position that was checked.
#[test]
fn both_languages_name_the_same_points_and_the_data_has_each() {
    let points = |text: &str| -> BTreeSet<String> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        words.filter(|word| word.parse::<Point>().is_ok()).map(str::to_owned).collect()
    };
    let data = include_str!("../../../lessons.txt").split("\nstep ").skip(1);
    for (step, data) in Lesson::all().iter().flat_map(|lesson| &lesson.steps).zip(data) {
        let named =
            |language: Language| points(&language.say(|| step.text() + " " + &step.moral()));
        let english = named(Language::english());
        assert!(english.is_subset(&points(data)), "{}", step.name);
        Language::all().for_each(|language| assert_eq!(named(language), english, "{}", step.name));
    }
}

#[test]
fn every_kind_of_mistake_has_a_lesson() {
    assert_eq!(MistakeKind::ALL.iter().find(|&&kind| Lesson::about(kind).is_none()), None);
}
