//! Stepping through a record, trying moves in it and writing on it.

mod details;
mod marks;
mod moves;
mod transport;

use std::{path::PathBuf, time::Duration};

use eframe::egui::{Context, Event, Key, Modifiers, Rect, Ui};
use gomoku_app::{
    controller::{Plan, Resumable},
    library::{Cursor, Notebook, Opened, SaveEvent, Summary},
    tr, words,
};
use gomoku_records::Warning;
use gomoku_rules::{Move, Point};

use self::{moves::Moves, transport::Transport};
use super::{
    Open,
    export::{Export, Shown, Subject},
};
use crate::window::{
    board::BoardView,
    coach::{self, ReviewInbox},
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

/// How often a save in progress is looked at.
const SAVE_CHECK: Duration = Duration::from_millis(100);

enum Dialog {
    Details,
    Export(Box<Export>),
    /// Leaving would lose edits that could not be saved.
    Unsaved,
}

pub(crate) struct Replay {
    cursor: Cursor,
    summary: Summary,
    /// The file that the record was read from.
    source: Option<PathBuf>,
    warnings: Vec<Warning>,
    has_seen_warnings: bool,
    shows_numbers: bool,
    transport: Transport,
    moves: Moves,
    /// The height of the controls below the moves, as last drawn.
    controls_height: f32,
    /// Whether this is a saved game that was left unfinished.
    can_resume: bool,
    /// The file to read again on coming back, because play has gone on in it.
    resumed: Option<PathBuf>,
    dialog: Option<Dialog>,
    review: ReviewInbox,
}

impl Replay {
    /// The game at `index` in a file or in pasted text.
    pub(super) fn of(opened: &Opened, index: usize, env: &Env) -> Self {
        let replay = Self::new(opened.notebook(&env.home, index));
        let unfinished = opened.path.as_deref().filter(|_| replay.summary.ending.is_none());
        let can_resume = unfinished
            .is_some_and(|path| matches!(Resumable::of_record(&env.home, path), Ok(Some(_))));
        Self { source: opened.path.clone(), warnings: opened.warnings(index), can_resume, ..replay }
    }

    pub(crate) fn new(notebook: Notebook) -> Self {
        Self {
            summary: Summary::of(notebook.record()),
            cursor: Cursor::new(notebook),
            source: None,
            warnings: Vec::new(),
            has_seen_warnings: false,
            shows_numbers: true,
            transport: Transport::default(),
            moves: Moves::default(),
            controls_height: 0.0,
            can_resume: false,
            resumed: None,
            dialog: None,
            review: ReviewInbox::default(),
        }
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) {
        let game = self.cursor.game();
        let board = BoardView::of(game)
            .last_move(self.cursor.moves().last().and_then(|(_, played)| played.point()))
            .numbers(self.numbers())
            .playable(game.outcome().is_none().then(|| game.to_move()))
            .show(ui, rect);
        marks::paint(ui, board.geometry, &self.cursor);
        if let Some(point) = board.picked {
            self.transport.pause();
            if let Err(reason) = self.cursor.try_move(Move::Place(point)) {
                env.notices.toast(words::illegal(reason));
            }
        }
        if board.response.hovered() {
            self.transport.follow_wheel(ui, &mut self.cursor);
        }
    }

    fn numbers(&self) -> Vec<(Point, usize)> {
        if self.shows_numbers { self.cursor.numbers() } else { Vec::new() }
    }

    /// The title and the buttons beside it. Tells whether to go back.
    fn header(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let (mut copy, mut export) = (false, false);
        let back = widgets::header(ui, &tr!("replay"), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            export =
                Button::glyph(Icon::Export, tr!("export")).tooltip(tr!("export-tip")).clicked(ui);
            copy = Button::glyph(Icon::Copy, tr!("copy-position"))
                .tooltip(tr!("copy-position-tip"))
                .clicked(ui);
            if Button::glyph(Icon::Info, tr!("details")).clicked(ui) {
                self.dialog = Some(Dialog::Details);
            }
        });
        let is_free = self.dialog.is_none() && !ui.text_edit_focused();
        if copy || (is_free && ui.input(|input| input.events.contains(&Event::Copy))) {
            let text = self.cursor.position_text();
            env.notices.toast(if text.is_empty() { tr!("copy-nothing") } else { tr!("copy-done") });
            ui.copy_text(text);
        }
        if export || widgets::chord(ui, Modifiers::COMMAND, Key::S) {
            let shown = Shown {
                record: self.cursor.record().clone(),
                game: self.cursor.game().clone(),
                numbers: self.numbers(),
            };
            let export = Export::new(Subject::Shown(shown.into()), &self.summary);
            self.dialog = Some(Dialog::Export(Box::new(export)));
        }
        back
    }

    /// The moves, in whatever room the controls below them leave.
    fn moves_and_controls(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if !self.warnings.is_empty() && !self.has_seen_warnings {
            let warnings =
                Button::secondary(tr!("flaws", count = self.warnings.len())).icon(Icon::Warning);
            if warnings.wide().clicked(ui) {
                self.dialog = Some(Dialog::Details);
            }
        }
        let mut room = ui.available_rect_before_wrap();
        room.max.y -= self.controls_height + space::S;
        self.moves.show(&mut widgets::region(ui, "moves", room), &mut self.cursor);
        ui.advance_cursor_after_rect(room);
        let controls = ui.vertical(|ui| {
            self.transport.show(ui, &mut self.cursor);
            self.footer(ui, env)
        });
        widgets::remeasure(ui, &mut self.controls_height, controls.response.rect.height());
        controls.inner
    }

    fn footer(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let coached = coach::replay_buttons(ui, env, &self.cursor, &self.review);
        let row = |ui: &mut Ui| {
            let numbers = Button::secondary(tr!("numbers")).selected(self.shows_numbers);
            self.shows_numbers ^=
                numbers.tooltip(tr!("numbers-tip")).clicked(ui) | widgets::shortcut(ui, Key::N);
            self.play_button(ui, env)
        };
        ui.horizontal(row).inner.or(coached)
    }

    fn play_button(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let is_at_end = self.cursor.step() == self.cursor.last_step()
            && self.cursor.left_main_line_at().is_none();
        if self.can_resume && is_at_end {
            return Button::primary(tr!("resume"))
                .icon(Icon::Play)
                .wide()
                .clicked(ui)
                .then(|| self.resume(env))?;
        }
        let can_play = self.cursor.game().outcome().is_none();
        let tip = if can_play { tr!("play-on-tip") } else { tr!("play-on-over") };
        let play_on = Button::primary(tr!("play-on")).icon(Icon::Computer).tooltip(tip);
        play_on
            .enabled(can_play)
            .wide()
            .clicked(ui)
            .then(|| Go::play_on(self.cursor.game_to_play_on(), env))
    }

    fn resume(&mut self, env: &mut Env) -> Option<Go> {
        // The table goes on writing to the same file.
        tell(self.cursor.notebook().flush(), env);
        self.can_resume = false;
        let found = Resumable::of_record(&env.home, self.source.as_deref()?);
        let saved = Box::new(found.map_err(|error| env.warn_of([error])).ok()??);
        self.resumed = self.source.clone();
        Some(Go::table(Plan::Resume { saved, discovery: env.network.discovery }))
    }

    fn show_dialog(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        let mut go = None;
        let stays = match self.dialog.as_mut()? {
            Dialog::Export(export) => export.show(ctx, env),
            Dialog::Details => {
                self.has_seen_warnings = true;
                details::dialog(ctx, self)
            }
            Dialog::Unsaved => {
                let action = Button::danger(tr!("unsaved-discard"));
                let answer =
                    widgets::confirm(ctx, tr!("unsaved-title"), tr!("unsaved-detail"), action);
                go = (answer == Some(true)).then_some(Go::Back);
                answer.is_none()
            }
        };
        self.transport.pause();
        self.dialog.take_if(|_| !stays);
        go
    }

    /// Saves before leaving, and asks if that fails.
    fn leave(&mut self, env: &mut Env) -> Option<Go> {
        tell(self.cursor.notebook().flush(), env);
        if self.cursor.notebook().has_failed() {
            self.dialog = Some(Dialog::Unsaved);
            return None;
        }
        Some(Go::Back)
    }
}

/// Moves the saving of edits along. Call it before each frame.
pub(crate) fn keep_saving(ctx: &Context, env: &mut Env, notebook: &mut Notebook) {
    tell(notebook.poll(), env);
    if notebook.is_busy() {
        ctx.request_repaint_after(SAVE_CHECK);
    }
}

fn tell(event: Option<SaveEvent>, env: &mut Env) {
    match event {
        Some(SaveEvent::Copied) => env.notices.toast(tr!("edits-copied")),
        Some(SaveEvent::Failed(error)) => env.notices.warn(words::save_error(&error)),
        None => {}
    }
}

impl Screen for Replay {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if let Some(path) = self.resumed.take() {
            return Some(Go::instead(Open::file(ui.ctx(), env, path)));
        }
        let (board, mut panel) = widgets::board_and_panel(ui);
        let panel = &mut panel;
        panel.spacing_mut().item_spacing.y = space::S;
        self.board(ui, board, env);
        let back = self.header(panel, env);
        details::players(panel, self);
        let from_controls = self.moves_and_controls(panel, env);
        let from_dialog = self.show_dialog(ui.ctx(), env);
        if self.cursor.notebook().is_busy() {
            ui.request_repaint_after(SAVE_CHECK);
        }
        if back {
            return self.leave(env);
        }
        let opening = || Open::pasting(ui, env, Some(self.cursor.record().settings()));
        from_controls.or(from_dialog).or_else(opening)
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        self.review.save_into(self.cursor.notebook());
        keep_saving(ctx, env, self.cursor.notebook());
    }
}
