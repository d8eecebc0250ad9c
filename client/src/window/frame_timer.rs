//! Reports the cost of each frame, for `scripts/bench-window`.

use std::{
    io::{self, Write},
    time::Instant,
};

/// With `GOMOKU_FRAME_TIMES` set, writes `frame MICROSECONDS` to standard error for each frame:
/// the time from its input to its list of shapes.
pub(super) struct FrameTimer {
    is_enabled: bool,
    began: Option<Instant>,
}

impl FrameTimer {
    pub(super) fn from_environment() -> Self {
        Self { is_enabled: std::env::var_os("GOMOKU_FRAME_TIMES").is_some(), began: None }
    }

    pub(super) fn begin(&mut self) {
        self.began = self.is_enabled.then(Instant::now);
    }

    pub(super) fn end(&mut self) {
        if let Some(began) = self.began.take() {
            writeln!(io::stderr(), "frame {}", began.elapsed().as_micros()).ok();
        }
    }
}
