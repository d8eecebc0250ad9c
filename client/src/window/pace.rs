//! How often a window at rest may repaint for the sake of a timer or a waiting sign.

use std::{fs, sync::LazyLock, time::Duration};

/// A second; or five where the processor does the drawing, which makes each frame costly.
/// Players' clocks do not keep to this.
pub(super) fn idle_beat() -> Duration {
    static IS_DRAWN_IN_SOFTWARE: LazyLock<bool> = LazyLock::new(has_software_renderer);
    Duration::from_secs(if *IS_DRAWN_IN_SOFTWARE { 5 } else { 1 })
}

/// Mesa's software renderer names its threads. Asking OpenGL itself would take `unsafe`.
fn has_software_renderer() -> bool {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let mut names =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("comm")).ok());
    names.any(|name| name.starts_with("llvmpipe"))
}
