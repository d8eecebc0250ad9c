//! How much one file may hold. Below these limits, time and memory grow linearly. Where a file is
//! read game by game, they apply to the games in hand.

/// The size of a file, once unpacked.
pub const BYTES: usize = 256 << 20;
/// The nodes of all games together.
pub const NODES: usize = 20_000_000;
/// The games in a file.
pub const GAMES: usize = 1_000_000;
/// The nodes along one line of play, and the depth of nested variations.
pub const DEPTH: usize = 100_000;
/// The properties of one SGF node.
pub const PROPERTIES: usize = 100_000;
/// The warnings that are given one by one. The rest are counted.
pub const WARNINGS: usize = 10_000;
/// How many times its own size a packed file may unpack to. Real records stay below 20.
pub const PACKING: usize = 200;
/// The unpacked size up to which [`PACKING`] does not apply.
pub const FREELY_UNPACKED: usize = 8 << 20;
