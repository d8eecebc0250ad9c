//! What a computer player can be told beforehand.

use std::time::Duration;

use crate::{Level, Strength, Style};

const MEBIBYTE: usize = 1 << 20;

/// How a [`Player`](crate::Player) plays. The default is Medium and balanced, with seed 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerOptions {
    /// How well it plays, to the nearest [level below](Strength::level).
    pub level: Level,
    /// What it prefers.
    pub style: Style,
    /// Where its variety comes from.
    pub seed: u64,
    /// The most that Master spends on a move: 2 s by default. The strengths between Expert and
    /// Master get a share of it, counted in nodes.
    pub move_time: Duration,
    /// The threads that Master searches on: 1 by default.
    pub threads: usize,
    /// Whether Master sets `move_time` aside on a long clock, and spends what the clock allows.
    /// A clock is long if it gives 25 minutes or more for 40 moves. Off by default.
    pub thinks_long: bool,
    /// The bytes that the whole process may use, as a tournament sets it.
    pub(crate) memory: usize,
    /// The most nodes for one of Master's searches.
    pub(crate) nodes: Option<u64>,
    /// The most iterations for a search.
    pub(crate) depth: Option<u32>,
    /// A strength that has no name. It counts only while `level` agrees with it.
    between: Option<Strength>,
}

impl Default for PlayerOptions {
    fn default() -> Self {
        Self {
            level: Level::default(),
            style: Style::default(),
            seed: 0,
            move_time: Duration::from_secs(2),
            threads: 1,
            thinks_long: false,
            memory: Self::DEFAULT_MEMORY,
            nodes: None,
            depth: None,
            between: None,
        }
    }
}

impl PlayerOptions {
    pub(crate) const DEFAULT_MEMORY: usize = 300 * MEBIBYTE;
    pub(crate) const MAX_THREADS: usize = 64;
    /// The program and its tables, and each thread's buffers and stack.
    const FIXED_BYTES: usize = 6 * MEBIBYTE;
    const THREAD_BYTES: usize = 2 * MEBIBYTE;

    /// These options at another level.
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        Self { level, between: None, ..self }
    }

    /// These options at another strength.
    #[must_use]
    pub fn with_strength(self, strength: Strength) -> Self {
        let level = strength.level();
        Self { level, between: (strength != level.into()).then_some(strength), ..self }
    }

    /// How well it plays.
    pub fn strength(&self) -> Strength {
        self.between.filter(|between| between.level() == self.level).unwrap_or(self.level.into())
    }

    /// These options in another style.
    #[must_use]
    pub const fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// These options with another seed.
    #[must_use]
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// These options with another time for Master's moves.
    #[must_use]
    pub const fn with_move_time(self, move_time: Duration) -> Self {
        Self { move_time, ..self }
    }

    /// These options with Master using a long clock's time, or not.
    #[must_use]
    pub const fn with_long_thinking(self, thinks_long: bool) -> Self {
        Self { thinks_long, ..self }
    }

    /// These options with another number of threads for Master.
    #[must_use]
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The nodes for one search below Master. Time counts as a node a microsecond, so that a seed
    /// gives the same game on every machine.
    pub(super) fn nodes_below_master(&self) -> u64 {
        let by_time = u64::try_from(self.move_time.as_micros()).unwrap_or(u64::MAX);
        self.strength().skill().nodes(by_time.min(self.nodes.unwrap_or(u64::MAX)))
    }

    /// As many of the threads as leave half of the memory to the table.
    pub(super) fn usable_threads(&self) -> usize {
        let affordable = self.memory.saturating_sub(Self::FIXED_BYTES) / 2 / Self::THREAD_BYTES;
        self.threads.min(affordable).clamp(1, Self::MAX_THREADS)
    }

    /// The bytes that are left for the transposition table.
    pub(super) fn table_room(&self) -> usize {
        let taken = Self::FIXED_BYTES + self.usable_threads() * Self::THREAD_BYTES;
        self.memory.saturating_sub(taken).max(MEBIBYTE / 16)
    }
}
