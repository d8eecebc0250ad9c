//! The window: a stack of screens over the controller. It holds no game logic.

mod app;
mod art;
mod board;
mod coach;
mod fonts;
mod frame_timer;
mod help;
mod join;
mod pace;
mod routes;
mod screen;
mod settings;
mod setup;
mod shortcuts;
mod sound;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod welcome;
mod widgets;

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
};

use eframe::egui::{Color32, IconData, Vec2, ViewportBuilder, vec2};
use gomoku_app::store::Home;

pub(crate) use self::app::FirstScreen;
use self::{
    app::App,
    screen::{Env, Network},
    sound::Speaker,
};

const SMALLEST: Vec2 = vec2(800.0, 600.0);
const FIRST_SIZE: Vec2 = vec2(1080.0, 720.0);

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("cannot open a window, because no display was found ({0}). {TEXT_MODE}")]
    NoDisplay(String),
    #[error(
        "cannot open a window, because OpenGL 2.0 is not available ({0}). Install or update the \
         graphics driver. {TEXT_MODE}"
    )]
    NoOpenGl(String),
    #[error(
        "cannot open a window, because a library of the desktop failed, as told above. {TEXT_MODE}"
    )]
    BrokenDesktop,
}

const TEXT_MODE: &str = "To play in this terminal, add --text: `gomoku solo --text`, \
                         `gomoku host --text` or `gomoku join HOST --text`";

impl From<eframe::Error> for WindowError {
    fn from(error: eframe::Error) -> Self {
        // The windowing library starts its messages with a place in its own source.
        let message = error.to_string();
        let detail =
            message.rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned();
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Self::NoDisplay(detail),
            _ => Self::NoOpenGl(detail),
        }
    }
}

/// Shows the window until it is closed. `discovery` is whether multicast may be used.
pub(crate) fn run(first: FirstScreen, home: Home, discovery: bool) -> Result<(), WindowError> {
    let env = Env::new(home, Network { discovery, bind: None }, Speaker::system());
    let remembered = env.preferences.window_size.map(Vec2::from).filter(|size| size.is_finite());
    let viewport = ViewportBuilder::default()
        .with_app_id("gomoku")
        .with_title(gomoku_app::tr!("app-name"))
        .with_icon(icon())
        .with_maximized(env.preferences.window_maximized)
        .with_min_inner_size(SMALLEST)
        .with_inner_size(remembered.unwrap_or(FIRST_SIZE).clamp(SMALLEST, Vec2::splat(8192.0)));
    let options =
        eframe::NativeOptions { viewport, dithering: false, ..eframe::NativeOptions::default() };
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        has_opened.set(true);
        fonts::add_system_fallback(&creation.egui_ctx);
        Ok(Box::new(App::new(&creation.egui_ctx, first, env)))
    });
    // The windowing libraries panic when a system library that they load is missing.
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("gomoku", options, create))) {
        Ok(result) => Ok(result?),
        Err(panic) if has_opened.get() => panic::resume_unwind(panic),
        Err(_) => Err(WindowError::BrokenDesktop),
    }
}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let image = art::icon(SIDE as usize);
    let rgba = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
