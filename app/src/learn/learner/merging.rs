//! Progress that has no file of its own, and progress that comes from elsewhere.

use super::{
    progress::{Learner, REVIEWS_KEPT},
    rating::Rating,
    saved::Saved,
};
use crate::store::{BundleError, Document, Unread, Versioned};

impl Default for Learner {
    /// A new player, of whom nothing is saved.
    fn default() -> Self {
        Self(Document::in_memory(Saved::default()))
    }
}

impl From<Unread> for BundleError {
    fn from(unread: Unread) -> Self {
        match unread {
            Unread::Damaged(_) => Self::Damaged,
            Unread::Newer => Self::Newer,
        }
    }
}

impl Learner {
    /// Reads a profile's file. Changes to it are saved nowhere.
    pub fn from_json(json: &str) -> Result<Self, Unread> {
        Saved::from_json(json).map(Document::in_memory).map(Self)
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Adds what the same player has done elsewhere. To do so twice changes nothing more.
    pub fn merge(&mut self, other: &Self) {
        let other = Saved::clone(&other.0);
        self.0.update(|own| {
            for (key, repeat) in other.repeats {
                // What is solved here, and does not come back, has been learnt.
                if !own.solved.contains_key(&key) {
                    own.repeats.entry(key).or_insert(repeat);
                }
            }
            for (key, wrong) in other.solved {
                let fewest = own.solved.entry(key).or_insert(wrong);
                *fewest = wrong.min(*fewest);
            }
            for (key, mark) in other.classwork {
                own.classwork.entry(key).or_insert(mark).is_solved |= mark.is_solved;
            }
            own.tried = other.tried.into_iter().chain(own.tried.clone()).collect();
            own.lessons = other.lessons.into_iter().chain(own.lessons.clone()).collect();
            let reviews = other.reviews.into_iter().chain(own.reviews.clone());
            own.reviews = reviews.collect();
            while own.reviews.len() > REVIEWS_KEPT {
                own.reviews.pop_first();
            }
            keep_surer(&mut own.rating, other.rating);
            keep_surer(&mut own.puzzle_rating, other.puzzle_rating);
        });
    }
}

/// Two ratings cannot be added up, so the one that rests on more results stays.
fn keep_surer(own: &mut Rating, other: Rating) {
    if other.count > own.count {
        *own = other;
    }
}
