//! Tests that drive the whole window, without a display.

pub(super) mod driver;
mod offline;
