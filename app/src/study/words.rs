//! The words for the study board. They include those of the parts below.

mod study;

pub use self::study::*;
pub use crate::learn::words::*;
