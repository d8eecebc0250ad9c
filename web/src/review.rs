//! The review of a finished game, in words for the page.

use gomoku_app::{
    learn::{learner::Pitch, lesson::Lesson, review, words},
    play::panel::{Button, Icon},
    tr,
};
use gomoku_engine::coach::Review;
use serde::Serialize;
use ts_rs::TS;

use crate::{learning::Link, messages::Press};

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct ReviewNews {
    /// How far the work has got, until it is done.
    working: Option<String>,
    moves: Vec<MoveComment>,
    /// Black's chance before the first move, and after each.
    chances: Vec<f32>,
    /// The number of the move to show first.
    first: Option<usize>,
    accuracy: String,
    /// It leads through all the mistakes, if there are any.
    again: Option<Button<Press>>,
}

#[derive(Clone, Serialize, TS)]
struct MoveComment {
    title: String,
    verdict: String,
    sign: Option<&'static str>,
    change: Option<String>,
    text: String,
    steps: Vec<String>,
    better: Option<String>,
    better_point: Option<String>,
    /// For a mistake to try again: what stands in place of the answer, and the way to the try.
    riddle: Option<(String, Button<Press>)>,
    /// The way to the lesson about its mistake.
    lesson: Option<Button<Press>>,
}

impl ReviewNews {
    pub(crate) fn working(percent: u8) -> Self {
        Self {
            working: Some(tr!("review-working", done = format!("{percent}%"))),
            ..Self::default()
        }
    }

    pub(crate) fn new(review: &Review, pitch: &Pitch, has_lessons: bool) -> Self {
        let [black, white] = pitch
            .accuracy
            .map(|percent| percent.map_or("–".into(), |percent| format!("{percent}%")));
        let again = || retry(tr!("retry-count", count = pitch.faults.len()), 0);
        Self {
            working: None,
            moves: (0..review.moves().len())
                .map(|at| comment(review, pitch, at, has_lessons))
                .collect(),
            chances: review.chances(),
            first: pitch.first.map(|index| index + 1),
            accuracy: tr!("review-accuracy", black = black, white = white),
            again: (!pitch.faults.is_empty()).then(again),
        }
    }
}

fn retry(label: String, first: usize) -> Button<Press> {
    Button::to(label, Press::Go(Link::Faults(first))).icon(Icon::Undo)
}

fn comment(review: &Review, pitch: &Pitch, index: usize, has_lessons: bool) -> MoveComment {
    let ((_, found), number) = (&review.moves()[index], index + 1);
    let (title, change) = words::heading(review, number);
    let (headline, mistake) = (review::headline(review, number), pitch.of_move(number));
    let oversight = mistake.filter(|_| !found.verdict.is_fault());
    let verdict =
        oversight.map_or_else(|| words::headline(headline), |own| words::mistake(own.kind));
    let (text, better) = words::comment_on(review, number, oversight);
    let better_point = better.as_ref().and(found.better.first()).map(ToString::to_string);
    let lesson = mistake.filter(|_| has_lessons).and_then(|mistake| Lesson::about(mistake.kind));
    let lesson = lesson.map(|lesson| {
        let label = tr!("lesson-link", title = lesson.title());
        Link::Lesson(lesson.name.clone(), 0).button(label).icon(Icon::Book)
    });
    let riddle = |fault| (tr!("review-hidden"), retry(tr!("try-again"), fault).primary(true));
    MoveComment {
        riddle: pitch.retry_index(number).map(riddle),
        title,
        lesson,
        verdict,
        sign: headline.verdict().and_then(words::sign),
        change,
        text,
        steps: words::steps(review, number),
        better,
        better_point,
    }
}
