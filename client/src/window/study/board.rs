//! The study board: one tree and one cursor, with the moves and any panels beside it.

mod action;
mod details;
mod dialogs;
mod find;
mod moves;
mod notes;
mod state;
mod transport;

use eframe::egui::{Context, Key, Modifiers, Rect, Ui, ViewportCommand};
use gomoku_app::{
    play::ClubCommand,
    play::{GameView, room::ShownPosition, words},
    store::library::{Notebook, SaveEvent},
    study::{self, Cursor, Loaded, Pasted},
    tr,
};
use gomoku_club::Order;
use gomoku_records::Occurrence;
use gomoku_rules::{Game, Move, Point, Symmetry};

use self::{action::Action, dialogs::Dialog, notes::Notes, state::State, transport::Transport};
use super::{
    markup,
    panels::{self, Panels, Sight},
};
use crate::window::{
    board::BoardView,
    coach::Marks,
    screen::{AtRisk, Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

/// The width of each column beside the board, in a window that has room for two.
const COLUMN: f32 = 288.0;
const WIDE_WINDOW: f32 = 1200.0;
/// What panels leave of a column to the moves, and to the comment.
const LEAST_MOVES: f32 = 116.0;
const LEAST_NOTES: f32 = 60.0;

pub(crate) struct StudyBoard {
    state: State,
    panels: Panels,
    notes: Notes,
    transport: Transport,
    dialog: Option<Dialog>,
    /// Another screen is over this one, so no panel may keep a core busy.
    is_covered: bool,
    /// The player is back from resuming the game, so its file is read again.
    is_outdated: bool,
    /// While this board is shown in a club's room, what the room was last given.
    shown: Option<ShownPosition>,
}

impl StudyBoard {
    pub(crate) fn new(notebook: Notebook) -> Self {
        Self::at(Cursor::new(notebook))
    }

    /// The game at `index` in a file or in pasted text.
    pub(super) fn of(Loaded { opened, can_resume }: &Loaded, index: usize, env: &Env) -> Self {
        let mut board = Self::new(opened.notebook(&env.home, index));
        board.state.source = opened.path.clone();
        board.state.library = opened.library().map(Into::into);
        (board.state.warnings, board.state.can_resume) = (opened.warnings(index), *can_resume);
        board
    }

    /// The end of `game`, with no panel open and nothing saved.
    pub(crate) fn of_game(game: &Game) -> Self {
        Self::at(Cursor::of_moves(game, None))
    }

    pub(crate) fn analysing(game: &Game, env: &mut Env) -> Self {
        Self::at(Cursor::of_moves(game, Some(env.home.clone()))).with(&panels::ENGINE, env)
    }

    /// An empty board with the explorer. Moves tried there are not saved, or they would count.
    pub(super) fn exploring(env: &mut Env) -> Self {
        let cursor = Cursor::scratch(env.preferences.game, env.home.clone());
        Self::at(cursor).with(&panels::EXPLORER, env)
    }

    /// Goes to a position that was searched for, if there is one.
    pub(super) fn starting_at(mut self, found: Option<Occurrence>) -> Self {
        found.into_iter().for_each(|found| self.state.go_to_twin(found));
        self
    }

    pub(crate) fn reviewing(notebook: Notebook, env: &mut Env) -> Self {
        Self::new(notebook).with(&panels::REVIEW, env)
    }

    /// The review of the game at a table.
    pub(crate) fn review(env: &Env, game: GameView) -> Go {
        let [first, second] = game.names.each_ref().map(words::name);
        let read = move |home: &_| study::notebook_of(home, &game, [&first, &second]);
        Go::after(env, read, |notebook, env| Some(Go::to(Self::reviewing(notebook, env))))
    }

    fn at(cursor: Cursor) -> Self {
        let (panels, notes, transport) = Default::default();
        Self {
            state: State::new(cursor),
            panels,
            notes,
            transport,
            dialog: None,
            is_covered: false,
            is_outdated: false,
            shown: None,
        }
    }

    fn with(mut self, kind: &panels::Kind, env: &mut Env) -> Self {
        self.panels.open(kind, &mut self.state.workspace(env));
        self
    }

    /// Brings all that depends on the cursor up to date.
    fn follow(&mut self, env: &mut Env) {
        self.state.follow();
        self.panels.follow(&mut self.state.workspace(env));
        self.state.follow();
        let State { cursor, sheet, values, .. } = &mut self.state;
        let shows_values = !sheet.branches.is_empty() && !env.in_lan_game;
        values.follow(shows_values.then(|| cursor.game()), &env.kept);
        if let Some(damaged) = env.kept.take_salvage() {
            env.notices.warn(study::words::salvaged(&damaged));
        }
    }

    /// The switch by which a club's organiser shows this board in the room, move by move.
    fn show_in_room(&mut self, ui: &mut Ui, env: &mut Env) {
        let Some(commands) = &mut env.to_room else { return };
        let mut is_on = self.shown.is_some();
        widgets::toggle(ui, &mut is_on, &tr!("club-show"));
        let cursor = &self.state.cursor;
        let game = self.panels.position(cursor).unwrap_or(cursor.game());
        let latest = game.last_move().and_then(|(_, played)| played.point());
        let position = is_on.then(|| ShownPosition::new(game.board(), latest));
        if position != self.shown {
            commands.push(ClubCommand::Order(Order::Show(position.clone())));
            self.shown = position;
            ui.request_repaint();
        }
    }

    /// Returns the point under the pointer or the keyboard's cursor.
    fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) -> Option<Point> {
        let State { cursor, sheet, values, turn, shows_numbers, .. } = &self.state;
        let other = self.panels.position(cursor);
        let game = other.unwrap_or(cursor.game());
        let is_plain = |(point, _): &(Point, usize)| {
            *shows_numbers && !sheet.writes_on(*point) && !game.board().is_vacant(*point)
        };
        let last = cursor.moves().last().and_then(|(_, played)| played.point());
        let is_open = other.is_none() && game.outcome().is_none();
        let shown = BoardView::of(game)
            .turned(*turn)
            .last_move(
                last.filter(|&at| !game.board().is_vacant(at) && !sheet.labels.contains_key(&at)),
            )
            .numbers(cursor.numbers().into_iter().filter(is_plain))
            .playable(self.panels.brush().or(is_open.then(|| game.to_move())))
            .show(ui, rect);
        let marks = Marks { ui, geometry: shown.geometry };
        if other.is_none() {
            markup::paint(marks, game, sheet);
            if !self.panels.paints_alone() {
                markup::values(marks, sheet, values);
            }
        }
        self.panels.paint(marks, Sight { cursor, sheet, hovered: shown.hovered });
        let label = shown.hovered.and_then(|point| sheet.labels.get(&point));
        if let Some(label) = label.filter(|label| label.chars().count() > markup::LETTERS) {
            shown.response.clone().on_hover_text_at_pointer(label);
        }

        if shown.response.secondary_clicked() || widgets::chord(ui, Modifiers::SHIFT, Key::F10) {
            let at = shown.hovered.map_or(rect.center(), |point| shown.geometry.center(point));
            self.dialog = Some(Dialog::Menu(at, Action::at_point(shown.hovered)));
        }
        if let Some(point) = shown.picked {
            self.transport.pause();
            if !self.panels.pick(point, &mut self.state.workspace(env)) {
                env.moved(self.state.cursor.try_move(Move::Place(point)));
            }
        }
        if shown.response.hovered() {
            self.transport.follow_wheel(ui, &mut self.state.cursor);
        }
        shown.hovered
    }

    /// The title and the buttons beside it.
    fn header(&mut self, ui: &mut Ui) -> Option<Action> {
        let mut chosen = None;
        let back = widgets::header(ui, &tr!("study"), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let menu = Button::glyph(Icon::More, tr!("study-menu")).show(ui);
            if menu.clicked() || widgets::chord(ui, Modifiers::NONE, Key::F10) {
                self.dialog = Some(Dialog::Menu(menu.rect.left_bottom(), Action::menu()));
            }
            for (icon, action) in [
                (Icon::Export, Action::Export),
                (Icon::Redo, Action::Redo),
                (Icon::Undo, Action::Undo),
            ] {
                let button = Button::glyph(icon, action.label(&self.state));
                chosen = button
                    .enabled(action.is_possible(&self.state))
                    .clicked(ui)
                    .then_some(action)
                    .or(chosen);
            }
        });
        if back && self.state.library.is_some() && self.state.cursor.notebook().has_copy() {
            self.dialog = Some(Dialog::Leaving);
            return None;
        }
        back.then_some(Action::Leave).or(chosen)
    }

    /// The panels, the comment and the moves: in two columns, or else in one.
    fn columns(&mut self, ui: &mut Ui, env: &mut Env) -> (Option<Go>, Option<Action>) {
        let room = ui.available_rect_before_wrap();
        let is_wide = room.width() > 2.0 * COLUMN;
        let is_crowded = !is_wide && !self.panels.is_empty();
        let left = &mut widgets::region(
            ui,
            "moves",
            if is_wide { room.with_max_x(room.left() + COLUMN) } else { room },
        );
        let about = details::summary(left, &self.state, is_crowded);
        let (mut moves, play) = widgets::above_footer(left, |ui| {
            self.transport.show(ui, &mut self.state.cursor);
            (!is_crowded).then(|| play_button(ui, &self.state))?
        });

        let has_notes = !is_crowded || Notes::has_news(&self.state);
        let notes = if has_notes { LEAST_NOTES + space::S } else { 0.0 };
        let mut right = if is_wide { room.with_min_x(room.right() - COLUMN) } else { moves };
        let kept = notes + if is_wide { 0.0 } else { LEAST_MOVES + space::S };
        let panels = &mut widgets::region(ui, "panels", right.with_max_y(right.bottom() - kept));
        let go = self.panels.show(panels, &mut self.state.workspace(env));
        if !self.panels.is_empty() {
            right.min.y = panels.min_rect().bottom() + space::S;
        }
        if !is_wide {
            let notes =
                if has_notes { (right.height() * 0.3).clamp(notes, 140.0).round() } else { 0.0 };
            moves = right.with_max_y(right.bottom() - notes);
            right.min.y = moves.bottom() + space::S;
        }
        self.state.follow();
        let chosen = moves::show(ui, moves, &mut self.state, &self.panels, env);
        if let Some(at) = widgets::right_click_in(ui, moves) {
            self.dialog = Some(Dialog::Menu(at, Action::at_point(None)));
        }
        self.state.follow();
        if has_notes {
            self.notes.show(ui, right, &mut self.state);
        }
        (go, about.or(play).or(chosen))
    }

    fn perform(&mut self, action: Action, ui: &Ui, env: &mut Env) -> Option<Go> {
        self.transport.pause();
        ui.request_repaint();
        self.dialog = Dialog::of(action, &self.state, env);
        if let Action::Exclude(_) = action {
            self.panels.open(&panels::ENGINE, &mut self.state.workspace(env));
        }
        if action == Action::Queue {
            self.panels.open(&panels::QUEUE, &mut self.state.workspace(env));
        }
        if action == Action::Duel {
            self.panels.open(&panels::DUEL, &mut self.state.workspace(env));
        }
        action.perform(&mut self.state, ui, env)
    }

    /// Pasted text leads to its position in this record, or else to a board of its own.
    fn paste(&mut self, ui: &Ui, env: &mut Env) -> Option<Go> {
        let go = Go::pasted(ui, Some(self.state.sheet.settings))?;
        let Go::Paste(text, _) = &go else { return Some(go) };
        let Some(Pasted { found, leaves_by }) =
            self.state.sheet.find(self.state.cursor.record(), text)
        else {
            return Some(go);
        };
        // The stones lie as they were pasted, however the board was turned before.
        self.state.turn = Symmetry::IDENTITY;
        self.state.go_to_twin(found);
        env.notices.toast(match leaves_by {
            Some((number, played)) => {
                tr!("paste-leaves", number = number, point = words::played(played))
            }
            None => tr!("paste-found"),
        });
        None
    }
}

impl Screen for StudyBoard {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if self.is_outdated {
            return self.state.source.clone().map(Go::Reopen);
        }
        let before = (self.state.cursor.place(), self.panels.count());
        let (hovered, mut go, mut action);
        if self.state.is_board_only {
            hovered = self.board(ui, ui.max_rect().shrink(space::S), env);
            self.transport.follow_keys(ui, &mut self.state.cursor);
            (go, action) = (None, widgets::shortcut(ui, Key::Escape).then_some(Action::BoardOnly));
        } else {
            let is_wide = ui.available_width() >= WIDE_WINDOW;
            let (board, mut side) =
                widgets::board_and_side(ui, is_wide.then_some(2.0 * COLUMN + space::S));
            hovered = self.board(ui, board, env);
            let from_header = self.header(&mut side);
            self.show_in_room(&mut side, env);
            self.panels.toolbar(&mut side, &mut self.state.workspace(env));
            self.follow(env);
            (go, action) = self.columns(&mut side, env);
            action = action.or(from_header);
        }
        self.panels.follow_keys(ui, &mut self.state.workspace(env));
        action = action.or_else(|| Action::typed(ui, hovered));
        if let Some(dialog) = &mut self.dialog {
            let (chosen, stays) = dialog.show(ui.ctx(), &mut self.state, env);
            self.transport.pause();
            self.dialog.take_if(|_| !stays);
            action = chosen;
        }
        if let Some(action) = action.filter(|action| action.is_possible(&self.state)) {
            go = self.perform(action, ui, env).or(go);
        }
        go = go.or_else(|| self.paste(ui, env));
        if before != (self.state.cursor.place(), self.panels.count()) {
            ui.request_repaint();
        }
        let has_left = self.state.is_leaving && self.state.cursor.notebook().is_saved().is_some();
        self.state.is_leaving &= !has_left;
        go.or(has_left.then_some(Go::Back))
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        if !self.is_covered {
            self.follow(env);
        } else if std::mem::take(&mut self.state.is_board_only) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.state.was_fullscreen));
        }
        match self.state.cursor.notebook().poll() {
            Some(SaveEvent::Copied) => env.notices.toast(tr!("edits-copied")),
            Some(SaveEvent::Failed(error)) => env.notices.warn(words::save_error(&error)),
            None => {}
        }
    }

    fn covered(&mut self) {
        self.is_covered = true;
        self.panels.rest();
    }

    fn uncovered(&mut self, _: &mut Env) {
        (self.is_covered, self.is_outdated) = (false, self.state.has_resumed);
    }

    fn at_risk(&self) -> AtRisk {
        if self.state.cursor.has_unsaved_edits() { AtRisk::Edits } else { AtRisk::Nothing }
    }
}

fn play_button(ui: &mut Ui, state: &State) -> Option<Action> {
    let (action, icon) = if Action::Resume.is_possible(state) {
        (Action::Resume, Icon::Play)
    } else {
        (Action::PlayOn, Icon::Computer)
    };
    let can_play = action.is_possible(state);
    let button = Button::secondary(action.label(state)).icon(icon).enabled(can_play).wide();
    let tip = if can_play { tr!("play-on-tip") } else { tr!("play-on-over") };
    if action == Action::PlayOn { button.tooltip(tip) } else { button }
        .clicked(ui)
        .then_some(action)
}
