//! The settings of a game, as they travel.

use serde::{Deserialize, Serialize};

/// The settings of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Lines on each side of the board.
    pub size: u8,
    /// 0 freestyle, 1 standard, 2 Renju, 3 Caro. Since version 2, plus 128 where a foul loses.
    pub rule: u8,
    /// The place in [`Opening::EVERY`](gomoku_rules::Opening::EVERY). Version 1 has 0 and 1.
    pub opening: u8,
    /// Main time and increment in milliseconds.
    pub clock: Option<(u32, u32)>,
}

impl Rules {
    pub(crate) const FOULS_LOSE: u8 = 128;

    pub(crate) fn version(self) -> u16 {
        if self == self.nearest_in_version_1() { 1 } else { 2 }
    }

    pub(crate) fn nearest_in_version_1(self) -> Self {
        let opening = if self.opening < 2 { self.opening } else { 0 };
        Self { rule: self.rule & !Self::FOULS_LOSE, opening, ..self }
    }
}
