//! Tests that drive the whole window, without a display.

mod art;
mod club;
pub(super) mod driver;
mod keyboard;
mod lan;
mod languages;
mod layout;
mod offline;
mod openings;
mod tidiness;
