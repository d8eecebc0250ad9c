//! Lessons, and the page of a player's progress.

mod lessons;
mod phone;
mod profiles;
mod progress;
#[cfg(test)]
mod tests;

pub(super) use self::{
    lessons::{LessonList, lesson_link, offer_lessons},
    progress::ProgressPage,
};
