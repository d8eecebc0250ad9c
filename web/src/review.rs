//! The review of a finished game, in words for the page.

use std::sync::Arc;

use gomoku_app::{
    learn::{review, words},
    task::Task,
    tr,
};
use gomoku_engine::coach::{Review, Turn};
use gomoku_rules::Game;
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use ts_rs::TS;

use crate::messages::ToPage;

#[derive(Default, Serialize, TS)]
pub(crate) struct ReviewNews {
    /// How far the work has got, until it is done.
    working: Option<String>,
    moves: Vec<MoveComment>,
    /// Black's chance before the first move, and after each.
    chances: Vec<f32>,
    /// The number of the move that decided the game.
    turning_point: Option<usize>,
}

#[derive(Serialize, TS)]
struct MoveComment {
    title: String,
    verdict: String,
    sign: Option<&'static str>,
    change: String,
    text: String,
    steps: Vec<String>,
    better: Option<String>,
    better_point: Option<String>,
}

pub(crate) enum Report {
    /// How far the work has got, in whole percent.
    Progress(u8),
    Finished(Review),
}

/// Dropping it stops the work.
pub(crate) enum Reviewing {
    Queued(Box<Game>, Arc<Semaphore>),
    Working(Task<Report>),
}

impl Reviewing {
    /// Begins once one of `places` is free.
    pub(crate) fn new(game: &Game, places: Arc<Semaphore>) -> Self {
        Self::Queued(game.clone().into(), places)
    }

    /// `None` once it is over. Safe to cancel.
    pub(crate) async fn next(&mut self) -> Option<Report> {
        loop {
            match self {
                Self::Working(task) => return task.next().await,
                Self::Queued(game, places) => {
                    let place = Arc::clone(places).acquire_owned().await.ok()?;
                    *self = Self::Working(work(Game::clone(game), place));
                }
            }
        }
    }
}

fn work(game: Game, place: OwnedSemaphorePermit) -> Task<Report> {
    Task::reporting(move |stop, tell| {
        let mut told = 0;
        let review =
            review::run(&Turn::all_of(&game), &game, &Default::default(), stop, &mut |progress| {
                let percent = (100.0 * progress.fraction) as u8;
                if std::mem::replace(&mut told, percent) != percent {
                    tell(Report::Progress(percent));
                }
            });
        drop(place);
        review.map(Report::Finished).into_iter().for_each(tell);
    })
}

impl Report {
    pub(crate) fn for_page(&self) -> ToPage {
        let review = match self {
            Self::Finished(review) => review,
            Self::Progress(percent) => {
                let working = tr!("review-working", done = format!("{percent}%"));
                return ToPage::Review(ReviewNews {
                    working: Some(working),
                    ..ReviewNews::default()
                });
            }
        };
        let moves: Vec<_> = (0..review.moves().len()).map(|at| comment(review, at)).collect();
        let turning_point = review.turning_point().map(|index| index + 1);
        ToPage::Review(ReviewNews {
            working: None,
            moves,
            chances: review.chances().to_vec(),
            turning_point,
        })
    }
}

fn comment(review: &Review, index: usize) -> MoveComment {
    let ((turn, found), number) = (&review.moves()[index], index + 1);
    let (color, played) = (words::color(turn.color()), words::played(turn.played()));
    let title = tr!("review-move", number = number, color = color.as_str(), point = played);
    let change = words::prospects(turn.color(), found);
    let (text, better) = words::comment(turn, found, review.turning_point() == Some(index));
    let better_point = better.as_ref().and(found.better.first()).map(ToString::to_string);
    let headline = review::headline(review, number);
    MoveComment {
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
