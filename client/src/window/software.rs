//! The window without OpenGL: what eframe does for it otherwise, with our own painter.

use std::{
    error::Error,
    num::NonZeroU32,
    rc::Rc,
    time::{Duration, Instant},
};

use eframe::{
    App as _, UserEvent,
    egui::{Context, ViewportBuilder, ViewportCommand, ViewportEvent, ViewportId, ViewportInfo},
};
use egui_winit::accesskit_winit::WindowEvent as ReaderEvent;
use gomoku_painter::{Painter, Scene};
use softbuffer::{SoftBufferError, Surface};
use winit::{
    application::ApplicationHandler,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy},
    platform::run_on_demand::EventLoopExtRunOnDemand,
    window::{Window, WindowId},
};

use super::app::App;

/// Nothing else holds an animation to the pace of the screen.
const FRAME: Duration = Duration::from_millis(16);
const LARGEST_TEXTURE: usize = 4096;

/// Shows the window until it is closed.
pub(super) fn run(
    event_loop: &mut EventLoop<UserEvent>,
    viewport: &ViewportBuilder,
    create: impl FnOnce(&Context) -> App,
) -> Result<(), Box<dyn Error>> {
    let proxy = event_loop.create_proxy();
    let mut runner = Runner { viewport, create: Some(create), proxy, open: None, result: Ok(()) };
    event_loop.run_app_on_demand(&mut runner)?;
    runner.result
}

struct Runner<'a, F> {
    viewport: &'a ViewportBuilder,
    create: Option<F>,
    proxy: EventLoopProxy<UserEvent>,
    open: Option<Open>,
    result: Result<(), Box<dyn Error>>,
}

impl<F> Runner<'_, F> {
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Box<dyn Error>) {
        self.result = Err(error);
        event_loop.exit();
    }
}

impl<F: FnOnce(&Context) -> App> ApplicationHandler<UserEvent> for Runner<'_, F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(create) = self.create.take() else { return };
        match Open::new(event_loop, self.viewport, &self.proxy, create) {
            Ok(open) => self.open = Some(open),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // The window in which OpenGL was tried has its last events here too.
        let Some(open) = self.open.as_mut().filter(|open| open.window.id() == id) else { return };
        let response = open.input.on_window_event(&open.window, &event);
        match event {
            WindowEvent::RedrawRequested => {
                if let Err(error) = open.present() {
                    self.fail(event_loop, error.into());
                }
            }
            // Windows keeps the loop to itself while an edge is dragged.
            WindowEvent::Resized(_) => open.step(event_loop),
            WindowEvent::CloseRequested => {
                open.info.events.push(ViewportEvent::Close);
                open.step(event_loop);
            }
            _ if response.repaint => open.step_at(Instant::now()),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            UserEvent::RequestRepaint { when, .. } => open.step_at(when),
            UserEvent::AccessKitActionRequest(request) => {
                match request.window_event {
                    ReaderEvent::InitialTreeRequested => open.ctx.enable_accesskit(),
                    ReaderEvent::AccessibilityDeactivated => open.ctx.disable_accesskit(),
                    ReaderEvent::ActionRequested(action) => {
                        open.input.on_accesskit_action_request(action);
                    }
                }
                open.step_at(Instant::now());
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        // A hidden window is asked for no picture, but its games go on.
        if open.next_step.is_some_and(|due| due <= Instant::now()) {
            open.step(event_loop);
        }
        event_loop
            .set_control_flow(open.next_step.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut open) = self.open.take() {
            open.app.on_exit(None);
        }
    }
}

struct Open {
    app: App,
    ctx: Context,
    input: egui_winit::State,
    info: ViewportInfo,
    scene: Scene,
    painter: Painter,
    surface: Surface<Rc<Window>, Rc<Window>>,
    window: Rc<Window>,
    last_step: Instant,
    next_step: Option<Instant>,
}

impl Open {
    fn new(
        event_loop: &ActiveEventLoop,
        viewport: &ViewportBuilder,
        proxy: &EventLoopProxy<UserEvent>,
        create: impl FnOnce(&Context) -> App,
    ) -> Result<Self, Box<dyn Error>> {
        let ctx = Context::default();
        // A screen reader's adapter must be there before the window shows.
        let hidden = viewport.clone().with_visible(false);
        let window = Rc::new(egui_winit::create_window(&ctx, event_loop, &hidden)?);
        let display = softbuffer::Context::new(Rc::clone(&window))?;
        let surface = Surface::new(&display, Rc::clone(&window))?;
        let mut input = egui_winit::State::new(
            ctx.clone(),
            ViewportId::ROOT,
            event_loop,
            Some(window.scale_factor() as f32),
            event_loop.system_theme(),
            Some(LARGEST_TEXTURE),
        );
        input.init_accesskit(event_loop, &window, proxy.clone());
        let waker = proxy.clone();
        ctx.set_request_repaint_callback(move |request| {
            let Some(when) = Instant::now().checked_add(request.delay) else { return };
            let (viewport_id, cumulative_pass_nr) =
                (request.viewport_id, request.current_cumulative_pass_nr);
            waker
                .send_event(UserEvent::RequestRepaint { viewport_id, when, cumulative_pass_nr })
                .ok();
        });
        let mut info = ViewportInfo::default();
        egui_winit::update_viewport_info(&mut info, &ctx, &window, true);

        let mut open = Self {
            app: create(&ctx),
            ctx,
            input,
            info,
            scene: Scene::default(),
            painter: Painter::default(),
            surface,
            window,
            last_step: Instant::now(),
            next_step: None,
        };
        open.step(event_loop);
        open.window.set_visible(true);
        Ok(open)
    }

    fn step_at(&mut self, when: Instant) {
        let when = when.max(self.last_step + FRAME);
        self.next_step = Some(self.next_step.map_or(when, |due| due.min(when)));
    }

    /// Gives the app its input, and takes its next scene.
    fn step(&mut self, event_loop: &ActiveEventLoop) {
        let Self { app, ctx, input, info, window, .. } = self;
        (self.last_step, self.next_step) = (Instant::now(), None);
        egui_winit::update_viewport_info(info, ctx, window, false);
        let mut raw = input.take_egui_input(window);
        raw.viewports.insert(ViewportId::ROOT, info.clone());
        info.events.clear();
        let is_closing = raw.viewport().close_requested();

        app.raw_input_hook(ctx, &mut raw);
        let mut output = ctx.run_ui(raw, |ui| {
            app.advance(ui.ctx());
            app.draw(ui);
        });
        app.output_hook(ctx, &mut output);

        input.handle_platform_output_with_event_loop(window, event_loop, output.platform_output);
        let root = output.viewport_output.remove(&ViewportId::ROOT);
        let commands = root.map(|root| root.commands).unwrap_or_default();
        if is_closing && !commands.contains(&ViewportCommand::CancelClose) {
            event_loop.exit();
        }
        // The last argument gathers screenshots and the like, for which the app never asks.
        egui_winit::process_viewport_commands(ctx, info, commands, window, &mut Vec::new());
        self.painter.update_textures(output.textures_delta);
        self.scene = Scene {
            primitives: ctx.tessellate(output.shapes, output.pixels_per_point),
            pixels_per_point: output.pixels_per_point,
            background: ctx.global_style().visuals.panel_fill,
        };
        window.request_redraw();
        if !info.events.is_empty() {
            self.step_at(Instant::now());
        }
    }

    fn present(&mut self) -> Result<(), SoftBufferError> {
        let size: [u32; 2] = self.window.inner_size().into();
        let [Some(width), Some(height)] = size.map(NonZeroU32::new) else { return Ok(()) };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        buffer.copy_from_slice(self.painter.paint(&self.scene, size.map(|side| side as usize)));
        self.window.pre_present_notify();
        buffer.present()
    }
}
