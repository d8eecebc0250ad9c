//! Opens the window wholly on the screen, clear of the taskbar.

use std::env;

use eframe::{
    UserEvent,
    egui::{Pos2, Rect, Vec2, ViewportBuilder, pos2, vec2},
};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    monitor::MonitorHandle,
    platform::run_on_demand::EventLoopExtRunOnDemand,
    window::WindowId,
};

/// The least room in which every screen is laid out. A window with less is drawn smaller.
pub(super) const SMALLEST: Vec2 = vec2(800.0, 600.0);
const FIRST_SIZE: Vec2 = vec2(1080.0, 720.0);
/// What borders and a title bar add to a window, on most desktops.
const FRAME: Vec2 = vec2(16.0, 40.0);
/// The height left for a taskbar where the desktop does not tell of its own.
const TASKBAR: f32 = 48.0;

/// Gives `viewport` the size that it had last time, or as much of that as fits `room`.
pub(super) fn place(
    viewport: ViewportBuilder,
    remembered: Option<Vec2>,
    room: Option<Rect>,
) -> ViewportBuilder {
    let wanted = remembered.filter(|size| size.is_finite()).unwrap_or(FIRST_SIZE);
    let wanted = wanted.clamp(SMALLEST, Vec2::splat(8192.0));
    let Some(room) = room else {
        return viewport.with_min_inner_size(SMALLEST).with_inner_size(wanted);
    };
    let largest = (room.size() - FRAME).floor().max(SMALLEST / 2.0);
    let size = wanted.min(largest);
    let viewport = viewport.with_min_inner_size(SMALLEST.min(largest)).with_inner_size(size);
    // Windows staggers new windows, which could push this one's foot under the taskbar.
    if cfg!(windows) { viewport.with_position(centred(size, room)) } else { viewport }
}

fn centred(size: Vec2, room: Rect) -> Pos2 {
    (room.center() - (size + FRAME) / 2.0).max(room.min).round()
}

/// The part of the main screen that windows may use, in points.
pub(super) fn room(event_loop: &mut EventLoop<UserEvent>) -> Option<Rect> {
    // macOS fits a window by itself.
    if cfg!(target_os = "macos") {
        return None;
    }
    let mut survey = Survey(None);
    event_loop.run_app_on_demand(&mut survey).ok()?;
    let screen = survey.0?;
    let scale = screen.scale_factor() as f32;
    let (corner, size) = (screen.position().cast::<f32>(), screen.size().cast::<f32>());
    let whole = Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height));
    let mut room = work_area().unwrap_or(whole.with_max_y(whole.max.y - TASKBAR * scale)) / scale;
    // Wayland rounds a scale such as 150% up, so there may be more room than it seems.
    if is_wayland() {
        room.max = room.max.max(room.min + SMALLEST + FRAME);
    }
    room.is_positive().then_some(room)
}

/// Whether the window is a Wayland one, by the rule that winit goes by.
pub(super) fn is_wayland() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(all(unix, not(target_os = "macos")))
        && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// One turn of the event loop, since only a running loop knows the screens.
struct Survey(Option<MonitorHandle>);

impl ApplicationHandler<UserEvent> for Survey {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// The main screen less its taskbar, in pixels.
#[cfg(windows)]
#[expect(unsafe_code, reason = "winit does not know where the taskbar is")]
fn work_area() -> Option<Rect> {
    use windows_sys::Win32::{
        Foundation::RECT,
        UI::WindowsAndMessaging::{SPI_GETWORKAREA, SystemParametersInfoW},
    };

    let mut area = RECT::default();
    // SAFETY: this query writes one RECT, which is what it is given.
    let told = unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0) };
    let [left, top, right, bottom] =
        [area.left, area.top, area.right, area.bottom].map(|side| side as f32);
    (told != 0).then_some(Rect::from_min_max(pos2(left, top), pos2(right, bottom)))
}

#[cfg(not(windows))]
fn work_area() -> Option<Rect> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(left, top), vec2(width, height))
    }

    #[test]
    fn the_window_and_its_frame_lie_within_the_room() {
        let rooms = [
            // 1280×720, which is also 1920×1080 at 150%.
            room(0.0, 0.0, 1280.0, 672.0),
            room(0.0, 0.0, 1366.0, 720.0),
            // A taskbar at the top; one at the left; 1366×768 at 125%.
            room(0.0, 40.0, 1366.0, 728.0),
            room(62.0, 0.0, 962.0, 768.0),
            room(0.0, 0.0, 1092.8, 566.4),
        ];
        for room in rooms {
            for remembered in [None, Some(vec2(2500.0, 1400.0)), Some(vec2(f32::NAN, 1.0))] {
                let placed = place(ViewportBuilder::default(), remembered, Some(room));
                let size = placed.inner_size.unwrap();
                let outer = Rect::from_min_size(centred(size, room), size + FRAME);
                assert!(room.contains_rect(outer), "{outer} in {room}");
                assert_eq!(
                    placed.min_inner_size.unwrap().min(size),
                    placed.min_inner_size.unwrap()
                );
                assert!(outer.height() > room.height() - 16.0, "{outer} wastes {room}");
            }
        }
    }

    #[test]
    fn a_large_screen_gets_the_size_asked_for() {
        for room in [Some(room(0.0, 0.0, 1920.0, 1032.0)), None] {
            let size = |remembered| place(ViewportBuilder::default(), remembered, room).inner_size;
            assert_eq!(size(None), Some(FIRST_SIZE));
            assert_eq!(size(Some(vec2(1500.0, 900.0))), Some(vec2(1500.0, 900.0)));
        }
    }
}
