//! What the root of a saved game says about whose game it was.

use gomoku_records::Key;

/// `lan`, `solo`, `local` or `watch`.
pub const MODE: Key = Key::new("GKMODE");
/// `black` or `white`: the colour of the player who saved it, if there was one such player.
pub const OWN_COLOR: Key = Key::new("GKME");
/// The built-in computer's level.
pub const LEVEL: Key = Key::new("GKLEVEL");
/// If the game has a review: its format's version, and a digest of the game that was reviewed.
pub const REVIEWED: Key = Key::new("GKREVIEWED");
