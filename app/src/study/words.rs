//! The words for the study board. They include those of the parts below.

mod analysis;
mod study;

pub use self::{analysis::*, study::*};
pub use crate::learn::words::*;
