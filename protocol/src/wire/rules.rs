//! The settings of a game, as they travel.

use serde::{Deserialize, Serialize};

/// The settings of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Lines on each side of the board.
    pub size: u8,
    /// 0 freestyle, 1 standard, 2 Renju, 3 Caro.
    pub rule: u8,
    /// The place in [`Opening::ALL`](gomoku_rules::Opening::ALL).
    pub opening: u8,
    /// Whether a forbidden move loses the game, where otherwise it is refused.
    pub fouls_lose: bool,
    /// The number of handicap stones.
    pub handicap: u8,
    /// By seat: main time and increment in milliseconds.
    pub clock: Option<[(u32, u32); 2]>,
}
