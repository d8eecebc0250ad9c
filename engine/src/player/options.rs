//! What a computer player can be told beforehand.

use std::time::Duration;

use crate::{Level, Style};

const MEBIBYTE: usize = 1 << 20;

/// How a [`Player`](crate::Player) plays. The default is Medium and balanced, with seed 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerOptions {
    /// How well it plays.
    pub level: Level,
    /// What it prefers.
    pub style: Style,
    /// Where its variety comes from.
    pub seed: u64,
    /// The most that Master spends on a move: 2 s by default.
    pub move_time: Duration,
    /// The threads that Master searches on: 1 by default.
    pub threads: usize,
    /// The bytes that the whole process may use, as a tournament sets it.
    pub(crate) memory: usize,
}

impl Default for PlayerOptions {
    fn default() -> Self {
        Self {
            level: Level::default(),
            style: Style::default(),
            seed: 0,
            move_time: Duration::from_secs(2),
            threads: 1,
            memory: Self::DEFAULT_MEMORY,
        }
    }
}

impl PlayerOptions {
    pub(crate) const DEFAULT_MEMORY: usize = 300 * MEBIBYTE;
    const MAX_THREADS: usize = 64;
    /// The program and its tables, and each thread's buffers and stack.
    const FIXED_BYTES: usize = 6 * MEBIBYTE;
    const THREAD_BYTES: usize = 2 * MEBIBYTE;

    /// These options at another level.
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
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

    /// These options with another number of threads for Master.
    #[must_use]
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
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
