//! Stepping through a record, trying moves in it and writing on it.

mod details;
mod moves;
mod transport;

use eframe::egui::{Context, Event, Key, Modifiers, Rect, Ui};
use gomoku_app::{
    controller::{GameView, Resumable},
    export::Subject,
    library::{self, Notebook, Opened, SaveEvent, Summary},
    study::Cursor,
    tr, words,
};
use gomoku_records::NodeId;
use gomoku_rules::{Move, Point};

use self::{details::Details, moves::Moves, transport::Transport};
use super::export::ExportDialog;
use crate::window::{
    board::BoardView,
    coach::{Analysis, Marks, ReviewPanel},
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

enum Dialog {
    Details,
    Export(Box<ExportDialog>),
    /// Leaving would lose edits that could not be saved.
    Unsaved,
}

pub(crate) struct Replay {
    cursor: Cursor,
    details: Details,
    has_seen_warnings: bool,
    shows_numbers: bool,
    transport: Transport,
    moves: Moves,
    /// The height of the controls below the moves, as last drawn.
    controls_height: f32,
    /// Whether this is a saved game that was left unfinished.
    can_resume: bool,
    /// Play has gone on in the file, so it is read again: `Some(true)` once the player is back.
    resumed: Option<bool>,
    /// The player goes back as soon as the edits are saved.
    is_leaving: bool,
    dialog: Option<Dialog>,
    /// Shown in place of the moves, with the node to come back to.
    review: Option<(NodeId, ReviewPanel)>,
}

impl Replay {
    /// The game at `index` in a file or in pasted text.
    pub(super) fn of(opened: &Opened, index: usize, env: &Env) -> Self {
        let mut replay = Self::new(opened.notebook(&env.home, index));
        (replay.details.source, replay.details.warnings) =
            (opened.path.clone(), opened.warnings(index));
        Self { can_resume: opened.can_resume, ..replay }
    }

    /// The review of the game at a table.
    pub(crate) fn review(env: &Env, game: GameView) -> Go {
        let [first, second] = game.names.each_ref().map(words::name);
        let read = move |home: &_| library::notebook_of(home, &game, [&first, &second]);
        Go::after(env, read, |notebook, _| Some(Go::to(Self::reviewing(notebook))))
    }

    pub(crate) fn reviewing(notebook: Notebook) -> Self {
        let mut replay = Self::new(notebook);
        replay.review = Some((replay.cursor.node(), ReviewPanel::new(&mut replay.cursor, false)));
        replay
    }

    fn new(notebook: Notebook) -> Self {
        let cursor = Cursor::new(notebook);
        Self {
            details: Details {
                summary: Summary::of(cursor.record()),
                source: None,
                warnings: vec![],
            },
            cursor,
            has_seen_warnings: false,
            shows_numbers: true,
            transport: Transport::default(),
            moves: Moves::default(),
            controls_height: 0.0,
            can_resume: false,
            resumed: None,
            is_leaving: false,
            dialog: None,
            review: None,
        }
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) {
        let game = self.cursor.game();
        let board = BoardView::of(game)
            .last_move(self.cursor.moves().last().and_then(|(_, played)| played.point()))
            .numbers(self.numbers())
            .playable(game.outcome().is_none().then(|| game.to_move()))
            .show(ui, rect);
        Marks { ui, geometry: board.geometry }.record(&self.cursor);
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
            let shown = (self.cursor.record().clone(), self.cursor.game().clone(), self.numbers());
            let export =
                ExportDialog::new(Subject::Shown(shown.into()), &self.details.summary, env);
            self.dialog = Some(Dialog::Export(export));
        }
        back
    }

    /// The moves, in whatever room the controls below them leave.
    fn moves_and_controls(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if !self.details.warnings.is_empty() && !self.has_seen_warnings {
            let warnings = Button::secondary(tr!("flaws", count = self.details.warnings.len()))
                .icon(Icon::Warning);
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
        let coached = self.coach_buttons(ui, env);
        let row = |ui: &mut Ui| {
            let numbers = Button::secondary(tr!("numbers")).selected(self.shows_numbers);
            self.shows_numbers ^=
                numbers.tooltip(tr!("numbers-tip")).clicked(ui) | widgets::shortcut(ui, Key::N);
            self.play_button(ui, env)
        };
        ui.horizontal(row).inner.or(coached)
    }

    fn coach_buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let button = |icon, label: String, tip: String, is_possible: bool| {
            let tip = if env.in_lan_game { tr!("coach-off") } else { tip };
            Button::secondary(label)
                .icon(icon)
                .tooltip(tip)
                .enabled(is_possible && !env.in_lan_game)
        };
        let has_moves = self.cursor.record().moves().next().is_some();
        let buttons = [
            (button(Icon::Chart, tr!("review"), tr!("review-tip"), has_moves), Key::R),
            (button(Icon::Search, tr!("analyse"), tr!("analyse-tip"), true), Key::A),
        ];
        if widgets::keyed_row(ui, buttons)? == Key::A {
            return Some(Analysis::open(self.cursor.game()));
        }
        self.review =
            has_moves.then(|| (self.cursor.node(), ReviewPanel::new(&mut self.cursor, true)));
        None
    }

    fn play_button(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let is_at_end = self.cursor.step() == self.cursor.last_step()
            && self.cursor.left_main_line_at().is_none();
        if self.can_resume && is_at_end {
            let is_clicked = Button::primary(tr!("resume")).icon(Icon::Play).wide().clicked(ui);
            let path = self.details.source.clone().filter(|_| is_clicked)?;
            // The table goes on writing to the same file.
            self.cursor.notebook().save();
            (self.can_resume, self.resumed) = (false, Some(false));
            return Some(Go::after(
                env,
                move |home| Resumable::of_record(home, &path),
                |found, env| {
                    Some(Go::resume(found.map_err(|error| env.warn_of([error])).ok()??, env))
                },
            ));
        }
        let can_play = self.cursor.game().outcome().is_none();
        let tip = if can_play { tr!("play-on-tip") } else { tr!("play-on-over") };
        let play_on = Button::primary(tr!("play-on")).icon(Icon::Computer).tooltip(tip);
        let is_clicked = play_on.enabled(can_play).wide().clicked(ui);
        is_clicked.then(|| Go::table(env.preferences.play_on(self.cursor.game_to_play_on())))
    }

    fn show_dialog(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        let mut go = None;
        let stays = match self.dialog.as_mut()? {
            Dialog::Export(export) => export.show(ctx, env),
            Dialog::Details => {
                self.has_seen_warnings = true;
                details::dialog(ctx, &self.details, &self.cursor)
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
}

impl Screen for Replay {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if self.resumed == Some(true) {
            return self.details.source.clone().map(Go::Reopen);
        }
        if let Some((node, review)) = &mut self.review {
            let go = ui.push_id("review", |ui| review.show(ui, &mut self.cursor)).inner;
            let go = if env.stops_coach() { Go::Back } else { go? };
            if !(matches!(go, Go::Back) && review.backs_to_replay) {
                return Some(go);
            }
            self.cursor.go_to(*node);
            self.review = None;
            return Some(Go::Stay);
        }
        let (board, mut panel) = widgets::board_and_panel(ui);
        let panel = &mut panel;
        panel.spacing_mut().item_spacing.y = space::S;
        self.board(ui, board, env);
        if self.header(panel, env) {
            self.is_leaving = true;
            self.cursor.notebook().save();
        }
        details::players(panel, &self.details, &self.cursor);
        let go = self.moves_and_controls(panel, env);
        match self.cursor.notebook().is_saved().filter(|_| self.is_leaving) {
            Some(true) => return Some(Go::Back),
            Some(false) => (self.dialog, self.is_leaving) = (Some(Dialog::Unsaved), false),
            None => {}
        }
        let like = Some(self.cursor.record().settings());
        self.show_dialog(ui.ctx(), env).or(go).or_else(|| Go::pasted(ui, like))
    }

    fn logic(&mut self, _: &Context, env: &mut Env) {
        if let Some((_, review)) = &mut self.review {
            review.reviewer.poll(&mut self.cursor);
        }
        match self.cursor.notebook().poll() {
            Some(SaveEvent::Copied) => env.notices.toast(tr!("edits-copied")),
            Some(SaveEvent::Failed(error)) => env.notices.warn(words::save_error(&error)),
            None => {}
        }
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.resumed = self.resumed.and(Some(true));
    }
}
