//! The review of a finished game, in words for the page.

use gomoku_app::{
    learn::{learner::Pitch, review, words},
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
    change: String,
    text: String,
    steps: Vec<String>,
    better: Option<String>,
    better_point: Option<String>,
    /// For a mistake to try again: what stands in place of the answer, and the way to the try.
    riddle: Option<(String, Button<Press>)>,
}

impl ReviewNews {
    pub(crate) fn working(percent: u8) -> Self {
        Self {
            working: Some(tr!("review-working", done = format!("{percent}%"))),
            ..Self::default()
        }
    }

    pub(crate) fn new(review: &Review, pitch: &Pitch) -> Self {
        let [black, white] = pitch
            .accuracy
            .map(|percent| percent.map_or("–".into(), |percent| format!("{percent}%")));
        let again = || retry(tr!("retry-count", count = pitch.faults.len()), 0);
        Self {
            working: None,
            moves: (0..review.moves().len()).map(|at| comment(review, pitch, at)).collect(),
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

fn comment(review: &Review, pitch: &Pitch, index: usize) -> MoveComment {
    let ((turn, found), number) = (&review.moves()[index], index + 1);
    let (color, played) = (words::color(turn.color()), words::played(turn.played()));
    let title = tr!("review-move", number = number, color = color.as_str(), point = played);
    let change = words::prospects(turn.color(), found);
    let (text, better) = words::comment(turn, found, review.turning_point() == Some(index));
    let better_point = better.as_ref().and(found.better.first()).map(ToString::to_string);
    let headline = review::headline(review, number);
    let riddle = |fault| (tr!("review-hidden"), retry(tr!("try-again"), fault).primary(true));
    MoveComment {
        riddle: pitch.retry_index(number).map(riddle),
        title,
        verdict: words::headline(headline),
        sign: headline.verdict().and_then(words::sign),
        change,
        text,
        steps: words::steps(review, number),
        better,
        better_point,
    }
}
