//! The review of the main line, from its start to its place in the record.

use gomoku_engine::coach::{Progress, Review, Turn};
use gomoku_rules::Game;

use super::Cursor;
use crate::{review, task::Task};

enum Report {
    Progress(Progress),
    Finished(Review),
}

#[derive(Default)]
pub struct Reviewer {
    pub turns: Vec<Turn>,
    pub review: Option<Review>,
    opening: Option<Game>,
    task: Option<Task<Report>>,
    progress: Progress,
    /// The player has chosen a move, so a finished review leaves the cursor there.
    has_moved: bool,
}

impl Reviewer {
    /// Takes the review that the record has, or else begins one. The cursor goes to the end of the
    /// main line, and from there to the turning point once that is known.
    pub fn start(cursor: &mut Cursor) -> Self {
        let record = cursor.record();
        let (turns, opening) = (review::turns(record), Some(review::opening(record)));
        let mut reviewer = Self { turns, opening, ..Self::default() };
        let saved = review::load(record, &reviewer.turns);
        cursor.go_to(record.end_of_line(record.root()));
        cursor.go_to_move(reviewer.turns.len());
        match saved {
            Some(saved) => reviewer.finish(cursor, saved),
            None => reviewer.restart(),
        }
        reviewer
    }

    pub fn restart(&mut self) {
        let (turns, Some(opening)) = (self.turns.clone(), self.opening.clone()) else { return };
        self.progress = Progress::default();
        self.task = Some(Task::reporting(move |stop, tell| {
            let review =
                review::run(&turns, &opening, stop, &mut |so_far| tell(Report::Progress(so_far)));
            review.map(Report::Finished).into_iter().for_each(tell);
        }));
    }

    pub fn cancel(&mut self) {
        self.task = None;
    }

    pub fn poll(&mut self, cursor: &mut Cursor) {
        match self.task.as_mut().and_then(Task::latest) {
            Some(Report::Progress(progress)) => self.progress = progress,
            Some(Report::Finished(review)) => {
                review::save(cursor.notebook().edit(), &review);
                self.finish(cursor, review);
            }
            None => {}
        }
        self.task.take_if(|task| !task.is_running());
    }

    fn finish(&mut self, cursor: &mut Cursor, review: Review) {
        if let Some(index) = review.turning_point().filter(|_| !self.has_moved) {
            cursor.go_to_move(index + 1);
        }
        self.review = Some(review);
    }

    /// Goes to a reviewed move, by its number.
    pub fn go_to(&mut self, cursor: &mut Cursor, number: usize) {
        cursor.go_to_move(number.min(self.turns.len()));
        self.has_moved = true;
    }

    /// How much is done, unless the work has ended.
    pub fn fraction(&self) -> Option<f32> {
        self.task.as_ref().map(|_| self.progress.fraction)
    }

    /// Black's chance before the first move and after each, as far as it is known.
    pub fn chances(&self) -> Vec<f32> {
        let so_far = || self.progress.chances.iter().map_while(|&chance| chance).collect();
        self.review.as_ref().map_or_else(so_far, Review::chances)
    }
}
