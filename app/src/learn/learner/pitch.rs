//! A review, as it is put to a player of some strength.

use gomoku_engine::{
    Strength,
    coach::{Mistake, Review},
};
use gomoku_records::Record;
use gomoku_rules::Color;

use crate::{
    learn::drill::{self, Exercise},
    store::property,
};

pub struct Pitch {
    /// The player's colour, if the record names one.
    pub(super) own_color: Option<Color>,
    /// That colour's, or else both sides', in the order in which to learn from them.
    pub(super) mistakes: Vec<Mistake>,
    /// The moves to try again, in the same order, and then the steps of the opening.
    pub faults: Vec<Exercise>,
    /// Black's and White's.
    pub accuracy: [Option<u8>; 2],
    /// The index of the move to show first.
    pub first: Option<usize>,
}

impl Pitch {
    pub fn new(review: &Review, record: &Record, strength: Strength) -> Self {
        let own_color: Option<Color> =
            record.get(record.root(), property::OWN_COLOR).and_then(|own| own.parse().ok());
        let turning_point = review.turning_point();
        let loser = review.turning_color().unwrap_or(Color::Black);
        let colors = own_color.map_or(vec![loser, loser.other()], |own| vec![own]);
        let mut mistakes: Vec<_> =
            colors.into_iter().flat_map(|color| review.mistakes(color, strength)).collect();
        mistakes.sort_by_key(|mistake| !mistake.is_within_reach);
        let plainest = mistakes.first().filter(|mistake| mistake.is_within_reach);
        Self {
            first: plainest.map(|mistake| mistake.index).or(turning_point),
            faults: drill::faults(review, record, own_color, &mistakes),
            accuracy: Color::ALL.map(|color| review.accuracy(color)),
            own_color,
            mistakes,
        }
    }

    /// The place among the faults of the move with this number, if it is one to try again.
    pub fn retry_index(&self, number: usize) -> Option<usize> {
        let is_that =
            |fault: &Exercise| matches!(fault, Exercise::Retry(retry) if retry.number == number);
        self.faults.iter().position(is_that)
    }

    /// The mistake at the move with this number, if it is one.
    pub fn of_move(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index + 1 == number)
    }
}
