//! The stack of screens, and what holds for all of them.

use std::path::PathBuf;

use eframe::egui::{
    CentralPanel, Context, FullOutput, Id, Key, Modifiers, RawInput, ThemePreference, Ui,
    UiBuilder, Vec2, ViewportCommand, Visuals, vec2,
};
use gomoku_app::{learn::words, play::Plan, store::Theme, task, tr};

use super::{
    fit::SMALLEST,
    frame_timer::FrameTimer,
    panel,
    rescue::Rescue,
    screen::{AtRisk, Env, Go, Later, Screen},
    screen_reader::ScreenReader,
    shortcuts,
    study::{self, MyGames, Open, StudyBoard},
    table::TableScreen,
    theme,
    welcome::Welcome,
    widgets::{self, Button, Tone},
};

/// The window for which the type scale is made. A larger one is magnified, in steps.
const DESIGN_SIZE: Vec2 = vec2(1100.0, 760.0);

const ZOOM_STEP: f32 = 0.1;
const LEAST_ZOOM: f32 = 0.6;

/// What the window opens on.
pub(crate) enum FirstScreen {
    Welcome,
    File(PathBuf),
    Table(Box<Plan>),
}

pub(super) struct App {
    pub(super) env: Env,
    /// The welcome screen first.
    stack: Vec<Layer>,
    overlay: Option<Overlay>,
    later: Option<Later>,
    rescue: Rescue,
    layers_made: u64,
    may_close: bool,
    title: String,
    /// Saved on exit, not at every step of a resize.
    window_size: Option<[f32; 2]>,
    is_maximized: bool,
    /// As much of the player's zoom as the window has room for.
    zoom: f32,
    timer: FrameTimer,
    screen_reader: ScreenReader,
}

struct Layer {
    /// Keeps scroll positions and the like apart from those of earlier screens.
    id: Id,
    screen: Box<dyn Screen>,
    is_table: bool,
}

enum Overlay {
    Shortcuts,
    /// Asks before leaving a running game to go there, or with `None` to close the window.
    Leaving(AtRisk, Option<Go>),
}

impl App {
    pub(super) fn new(ctx: &Context, first: FirstScreen, env: Env) -> Self {
        theme::install(ctx);
        #[cfg(target_os = "macos")]
        super::macos::quit_by_closing();
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let waker = ctx.clone();
        task::wake_with(move || waker.request_repaint());
        let welcome = Welcome::new(&env);
        let mut app = Self {
            is_maximized: env.preferences.window_maximized,
            env,
            stack: Vec::new(),
            overlay: None,
            later: None,
            rescue: Rescue::default(),
            layers_made: 0,
            may_close: false,
            title: String::new(),
            window_size: None,
            zoom: 1.0,
            timer: FrameTimer::from_environment(),
            screen_reader: ScreenReader::default(),
        };
        app.push(Box::new(welcome), false);
        match first {
            FirstScreen::Welcome => {}
            FirstScreen::File(path) => app.go(ctx, Go::File(path)),
            FirstScreen::Table(plan) => app.go(ctx, Go::Table(plan)),
        }
        app.apply_preferences(ctx);
        app
    }

    /// Runs before each frame, and also while the window is hidden.
    pub(super) fn advance(&mut self, ctx: &Context) {
        self.apply_preferences(ctx);
        if !self.stack.iter().any(|layer| layer.is_table) {
            self.env.to_room = None;
        }
        for layer in &mut self.stack {
            layer.screen.logic(ctx, &mut self.env);
        }
        if let Some(caller) = self.stack.iter_mut().position(|layer| layer.screen.calls_back()) {
            self.uncover(ctx, caller);
        }
        self.env.in_lan_game = matches!(
            self.at_risk_above(0),
            AtRisk::LanGame | AtRisk::CutOff | AtRisk::Club { is_playing: true, .. }
        );
        self.guard_closing(ctx);
    }

    /// Goes back towards the layer at `index`, as far as nothing is lost by it.
    fn uncover(&mut self, ctx: &Context, index: usize) {
        while self.stack.len() > index + 1 && self.at_risk_above(index + 1) == AtRisk::Nothing {
            self.go(ctx, Go::Back);
        }
    }

    /// Says what a covered table waits for, with the way back to it.
    fn show_call(&mut self, ui: &mut Ui) {
        let mut covered = self.stack.iter().enumerate().rev().skip(1);
        let call = covered.find_map(|(index, layer)| Some((index, layer.screen.call()?)));
        let Some((index, text)) = call else { return };
        if widgets::strip(ui, "call", Tone::Success, &text, Button::primary(tr!("call-return"))) {
            self.uncover(ui.ctx(), index);
            if self.stack.len() > index + 1 {
                self.go_or_ask(ui.ctx(), Go::Back);
            }
        }
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.follow_window_size(&ctx);
        let later = self.later.as_mut().and_then(|later| later(&mut self.env));
        let elsewhere = self.global_keys(ui).or(later);
        self.env.notices.show_strips(ui);
        self.rescue.show(ui, &mut self.env);
        self.show_call(ui);
        let top_screen = |ui: &mut Ui| {
            let top = self.stack.last_mut()?;
            ui.scope_builder(UiBuilder::new().scope_id(top.id), |ui| {
                top.screen.ui(ui, &mut self.env)
            })
            .inner
        };
        if let Some(go) = CentralPanel::no_frame().show(ui, top_screen).inner.or(elsewhere) {
            self.go_or_ask(&ctx, go);
        }
        self.show_overlay(&ctx);
        self.env.notices.show_toast(ui);
        if self.env.save_preferences() {
            ctx.request_repaint();
        }
    }

    /// Goes there without asking.
    pub(super) fn go(&mut self, ctx: &Context, go: Go) {
        self.stack.truncate(self.layers_kept(&go));
        self.later = None;
        match go {
            Go::Back => {
                if let Some(top) = self.stack.last_mut() {
                    top.screen.uncovered(&mut self.env);
                }
            }
            Go::To(screen) | Go::Instead(screen) => self.push(screen, false),
            Go::Table(plan) => {
                let table = TableScreen::open(ctx, *plan, &self.env);
                self.push(Box::new(table), true);
            }
            Go::File(path) | Go::Reopen(path) => {
                self.push(Box::new(Open::file(&self.env, path)), false)
            }
            Go::Paste(text, like) => self.push(Box::new(Open::text(&self.env, text, like)), false),
            Go::Analyse(game) => {
                let board = StudyBoard::analysing(&game, &mut self.env);
                self.push(Box::new(board), false);
            }
            Go::Import(path, answer) => {
                self.push(Box::new(MyGames::importing(&self.env, path, answer)), false)
            }
            Go::Games(query) => self.push(Box::new(MyGames::matching(&self.env, *query)), false),
            Go::Stored(database, game, position) => {
                self.later = Some(study::open_stored(database, game, position));
            }
            Go::Stay => {}
            Go::Later(later) => self.later = Some(later),
        }
        ctx.request_repaint();
    }

    fn push(&mut self, screen: Box<dyn Screen>, is_table: bool) {
        self.stack.last_mut().into_iter().for_each(|layer| layer.screen.covered());
        self.layers_made += 1;
        self.stack.push(Layer { id: Id::unique(("screen", self.layers_made)), screen, is_table });
    }

    fn layers_kept(&self, go: &Go) -> usize {
        let all = self.stack.len();
        match go {
            Go::Back | Go::Instead(_) | Go::Reopen(_) | Go::Import(..) => (all - 1).max(1),
            Go::Table(_) => {
                let gives_way = |layer: &Layer| layer.is_table || layer.screen.is_setup();
                self.stack.iter().position(gives_way).unwrap_or(all)
            }
            Go::Games(_) | Go::Stored(..) => all,
            Go::Stay | Go::To(_) | Go::Analyse(_) | Go::File(_) | Go::Paste(..) | Go::Later(_) => {
                all
            }
        }
    }

    fn at_risk_above(&self, kept: usize) -> AtRisk {
        self.stack[kept..]
            .iter()
            .map(|layer| layer.screen.at_risk())
            .max()
            .unwrap_or(AtRisk::Nothing)
    }

    fn go_or_ask(&mut self, ctx: &Context, go: Go) {
        match self.at_risk_above(self.layers_kept(&go)) {
            AtRisk::Nothing => self.go(ctx, go),
            risk @ (AtRisk::Connection
            | AtRisk::Edits
            | AtRisk::OfflineGame
            | AtRisk::LanGame
            | AtRisk::Club { .. }
            | AtRisk::CutOff
            | AtRisk::Unsaved) => self.overlay = Some(Overlay::Leaving(risk, Some(go))),
        }
    }

    fn apply_preferences(&mut self, ctx: &Context) {
        self.env.preferences.language().activate();
        self.env.speaker.muted = self.env.preferences.muted;
        ctx.set_theme(match self.env.preferences.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let title = tr!("app-name");
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn follow_window_size(&mut self, ctx: &Context) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        let magnified = (((size / DESIGN_SIZE).min_elem() * 4.0).floor() / 4.0).max(1.0);
        // A pixel may be lost to rounding at a scale such as 125%.
        let fitting = (((size + Vec2::splat(1.0)) / SMALLEST).min_elem() * 20.0).floor() / 20.0;
        self.zoom = self.env.preferences.zoom.clamp(LEAST_ZOOM, (fitting / magnified).max(1.0));
        ctx.set_zoom_factor((magnified * self.zoom).min(fitting.max(0.5)));
        let (maximized, fullscreen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if fullscreen != Some(true) {
            self.is_maximized = maximized.unwrap_or(self.is_maximized);
            if !self.is_maximized {
                self.window_size = Some(size.into());
            }
        }
    }

    fn global_keys(&mut self, ui: &Ui) -> Option<Go> {
        if widgets::chord(ui, Modifiers::NONE, Key::F1) || widgets::shortcut(ui, Key::Questionmark)
        {
            self.overlay = Some(Overlay::Shortcuts);
        }
        if widgets::chord(ui, Modifiers::NONE, Key::F11) {
            let is_full = ui.input(|input| input.viewport().fullscreen == Some(true));
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
        if widgets::chord(ui, Modifiers::COMMAND, Key::M) {
            self.env.preferences.muted ^= true;
            let text = if self.env.preferences.muted { tr!("sound-off") } else { tr!("sound-on") };
            self.env.notices.toast(text);
        }
        let zooms = [
            (Key::Plus, ZOOM_STEP),
            (Key::Equals, ZOOM_STEP),
            (Key::Minus, -ZOOM_STEP),
            (Key::Num0, 1.0 - self.zoom),
        ];
        if let Some((_, step)) =
            zooms.iter().find(|(key, _)| widgets::chord(ui, Modifiers::COMMAND, *key))
        {
            self.env.preferences.zoom = self.zoom + step;
            self.follow_window_size(ui.ctx());
            self.env.preferences.zoom = self.zoom;
            self.env.notices.toast(tr!("zoom", share = words::percent(self.zoom)));
        }
        if widgets::chord(ui, Modifiers::COMMAND, Key::O) {
            return Some(Go::to(Open::default()));
        }
        let dropped =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        dropped.map(Go::File)
    }

    fn show_overlay(&mut self, ctx: &Context) {
        self.overlay = match self.overlay.take() {
            None => None,
            Some(Overlay::Shortcuts) => (!shortcuts::dialog(ctx)).then_some(Overlay::Shortcuts),
            Some(Overlay::Leaving(risk, go)) => {
                let question =
                    if go.is_some() { risk.question() } else { risk.question_on_closing() };
                match (question.map_or(Some(true), |question| panel::ask(ctx, question)), go) {
                    (None, go) => Some(Overlay::Leaving(risk, go)),
                    (Some(false), _) => None,
                    (Some(true), Some(go)) => {
                        self.go(ctx, go);
                        None
                    }
                    (Some(true), None) => {
                        self.may_close = true;
                        ctx.send_viewport_cmd(ViewportCommand::Close);
                        None
                    }
                }
            }
        };
    }

    /// Asks before closing on a running game. Closing a second time needs no answer.
    fn guard_closing(&mut self, ctx: &Context) {
        let asked_already = matches!(self.overlay, Some(Overlay::Leaving(_, None)));
        let unsaved = self.env.home.unsaved_files();
        let risk = if unsaved > 0 { AtRisk::Unsaved } else { self.at_risk_above(0) };
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && risk > AtRisk::Connection && !self.may_close && !asked_already {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.overlay = Some(Overlay::Leaving(risk, None));
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.advance(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.draw(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.env.preferences.window_size = self.window_size.or(self.env.preferences.window_size);
        self.env.preferences.window_maximized = self.is_maximized;
        self.env.save_preferences();
        self.stack.iter_mut().for_each(|layer| layer.screen.closing());
        self.stack.truncate(1);
        // When macOS quits the program from the Dock or at logout, the process ends after this call.
        task::finish();
        self.env.home.flush().ok();
    }

    fn raw_input_hook(&mut self, _: &Context, _: &mut RawInput) {
        self.timer.begin();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some(update) = &mut output.platform_output.accesskit_update {
            self.screen_reader.amend(update);
        }
        self.timer.end();
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
