//! What one player has learnt: ratings, lessons, puzzles, and mistakes to come back to.

mod classwork;
mod merging;
mod pitch;
mod profiles;
mod progress;
mod puzzles;
mod rated_game;
mod rating;
mod repeat;
#[cfg(test)]
mod samples;
mod saved;
#[cfg(test)]
mod tests;

pub use classwork::Mark;
pub use pitch::Pitch;
pub use progress::Learner;
pub use puzzles::Shelf;
pub use rated_game::RatedGame;
pub use rating::Rating;
pub use repeat::today;
