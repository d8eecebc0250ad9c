//! The words for the coach, lessons and ratings. They include those of the parts below.

mod coach;
mod learning;

pub use self::{coach::*, learning::*};
pub use crate::play::words::*;
