//! Makes Quit in the macOS menu, and so ⌘Q, close the window as its red button does.
//!
//! winit's menu sends `terminate:`, which ends the process with no chance to ask the player.
//! `performClose:` reaches winit's `windowShouldClose:`, which reports a request to close.

#![expect(unsafe_code, reason = "winit has no way to change its menu")]

use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

/// Call it on the main thread, once the window is open.
pub(super) fn quit_by_closing() {
    let Some(app) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let menu = app.mainMenu().and_then(|bar| bar.itemArray().firstObject()?.submenu());
    let window = app.windows().to_vec().into_iter().rfind(|window| window.canBecomeMainWindow());
    let Some((menu, window)) = menu.zip(window) else { return };
    for item in
        menu.itemArray().to_vec().iter().filter(|item| item.action() == Some(sel!(terminate:)))
    {
        // SAFETY: A window answers `performClose:`, and the item holds its target weakly. Naming
        // the target keeps Quit working while the window is minimised.
        unsafe {
            item.setTarget(Some(&window));
            item.setAction(Some(sel!(performClose:)));
        }
    }
}
