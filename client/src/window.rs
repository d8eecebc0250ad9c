//! The window: a stack of screens over the controller. It holds no game logic.

mod app;
mod art;
mod board;
mod classwork;
mod coach;
mod fit;
mod fonts;
mod frame_timer;
mod help;
mod join;
mod learn;
#[cfg(target_os = "macos")]
mod macos;
mod material;
mod members;
mod named_sheet;
mod pace;
mod panel;
mod rescue;
mod screen;
mod screen_reader;
mod settings;
mod setup;
mod shortcuts;
mod software;
mod sound;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod welcome;
mod widgets;

use std::{
    env,
    panic::{self, AssertUnwindSafe},
};

use eframe::{
    NativeOptions, UserEvent,
    egui::{Color32, Context, IconData, Vec2, ViewportBuilder},
};
use gomoku_app::{play::plans::Network, store::Home};
use winit::{event_loop::EventLoop, platform::run_on_demand::EventLoopExtRunOnDemand};

pub(crate) use self::app::FirstScreen;
use self::{app::App, screen::Env, sound::Speaker};

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("cannot open a window, because no display was found ({0}). {TEXT_MODE}")]
    NoDisplay(String),
    #[error("cannot draw the window, with OpenGL or without ({0}). {TEXT_MODE}")]
    CannotDraw(String),
    #[error(
        "cannot open a window, because a library of the desktop failed, as told above. {TEXT_MODE}"
    )]
    BrokenDesktop,
}

const TEXT_MODE: &str = "To play in a terminal, add --text: `gomoku solo --text`, \
                         `gomoku host --text` or `gomoku join HOST --text`";

/// Shows the window until it is closed. `discovery` is whether multicast may be used.
pub(crate) fn run(first: FirstScreen, home: Home, discovery: bool) -> Result<(), WindowError> {
    let mut event_loop = before_opening(|| EventLoop::with_user_event().build())?
        .map_err(|error| WindowError::NoDisplay(cause(&error)))?;
    let env = Env::new(home, Network { discovery, bind: None }, Speaker::system());
    let viewport = ViewportBuilder::default()
        .with_app_id("gomoku")
        .with_title(gomoku_app::tr!("app-name"))
        .with_icon(icon())
        .with_maximized(env.preferences.window_maximized);
    let room = before_opening(|| fit::room(&mut event_loop))?;
    let viewport = fit::place(viewport, env.preferences.window_size.map(Vec2::from), room);
    let mut create = Some(|ctx: &Context| {
        fonts::add_system_fallback(ctx);
        App::new(ctx, first, env)
    });

    let wants_software = env::var("GOMOKU_RENDERER").is_ok_and(|name| name == "software");
    if !wants_software {
        run_with_opengl(&mut event_loop, viewport.clone(), &mut create)?;
    }
    let Some(create) = create else { return Ok(()) };
    if !wants_software {
        crate::terminal::warn("OpenGL 2.0 is not available, so the window is drawn in software");
    }
    software::run(&mut event_loop, &viewport, create)
        .map_err(|error| WindowError::CannotDraw(cause(&error)))
}

/// Where OpenGL cannot be had, returns at once and leaves `create` unused.
fn run_with_opengl(
    event_loop: &mut EventLoop<UserEvent>,
    viewport: ViewportBuilder,
    create: &mut Option<impl FnOnce(&Context) -> App>,
) -> Result<(), WindowError> {
    let options = NativeOptions { viewport, dithering: false, ..NativeOptions::default() };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        let creator: eframe::AppCreator<'_> = Box::new(|creation| {
            Ok(Box::new(create.take().ok_or("the window is open already")?(&creation.egui_ctx)))
        });
        let mut runner = eframe::create_native("gomoku", options, creator, event_loop);
        event_loop.run_app_on_demand(&mut runner)
    }));
    match ended {
        // eframe panics at a driver that offers no kind of surface.
        _ if create.is_some() => Ok(()),
        Ok(result) => result.map_err(|error| WindowError::NoDisplay(cause(&error))),
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// The windowing libraries panic when a system library that they load is missing.
fn before_opening<T>(step: impl FnOnce() -> T) -> Result<T, WindowError> {
    panic::catch_unwind(AssertUnwindSafe(step)).map_err(|_| WindowError::BrokenDesktop)
}

/// The windowing libraries start a message with a place in their own source.
fn cause(error: &impl ToString) -> String {
    error.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned()
}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let image = art::icon(SIDE as usize);
    let rgba = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
