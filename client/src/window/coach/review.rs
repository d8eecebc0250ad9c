//! The Review screen: a verdict on each move, the graph, and the turning point.

mod comment;
mod graph;
mod work;

use eframe::egui::{Context, Key, ProgressBar, Rect, Ui};
use gomoku_app::{library::Notebook, store::property, tr, words};
use gomoku_engine::coach::{Review, Turn};
use gomoku_records::Record;
use gomoku_rules::{Color, Game, Move};

pub(crate) use self::work::ReviewInbox;
use self::{
    comment::Shown,
    work::{Destination, Work},
};
use super::{
    drill::Drill,
    marks::{self, Marks},
};
use crate::window::{
    board::BoardView,
    screen::{Env, Go, Screen},
    study::Replay,
    theme::{CONTROL_HEIGHT, palette, space},
    widgets::{self, Button, Icon},
};

const COMMENT_HEIGHT: f32 = 186.0;

pub(super) struct ReviewScreen {
    work: Work,
    /// The board before any move.
    start: Game,
    /// The player's colour, if the record names one.
    own_color: Option<Color>,
    /// The number of the move on show, once the player or the finished review has chosen one.
    chosen: Option<usize>,
    shown: Shown,
}

impl ReviewScreen {
    pub(super) fn of_notebook(ctx: &Context, notebook: Notebook) -> Self {
        let record = notebook.record().clone();
        Self::new(ctx, &record, Destination::Notebook(Box::new(notebook)))
    }

    pub(super) fn of_record(ctx: &Context, record: &Record, inbox: &ReviewInbox) -> Self {
        Self::new(ctx, record, Destination::Inbox(inbox.clone()))
    }

    fn new(ctx: &Context, record: &Record, destination: Destination) -> Self {
        let work = Work::start(ctx, record, destination);
        let first = work.turns().first().map(|turn| turn.position().clone());
        let own_color = record.get(record.root(), property::OWN_COLOR);
        Self {
            start: first.unwrap_or_else(|| record.game_at(record.root())),
            own_color: own_color.and_then(|color| color.parse().ok()),
            work,
            chosen: None,
            shown: Shown::Game,
        }
    }

    /// From 1, or 0 before the first move.
    fn number(&self) -> usize {
        let turning_point = || Some(self.work.review()?.turning_point()? + 1);
        self.chosen.or_else(turning_point).unwrap_or(self.work.turns().len())
    }

    fn turn(&self) -> Option<&Turn> {
        self.work.turns().get(self.number().checked_sub(1)?)
    }

    fn go_to(&mut self, ui: &Ui, number: usize) {
        (self.chosen, self.shown) = (Some(number.min(self.work.turns().len())), Shown::Game);
        ui.request_repaint();
    }

    /// The position on the board.
    fn position(&self) -> Game {
        match self.turn() {
            Some(turn) if self.shown == Shown::Better => turn.position().clone(),
            Some(turn) => turn.result(),
            None => self.start.clone(),
        }
    }

    fn board(&self, ui: &mut Ui, rect: Rect) {
        let game = self.position();
        let geometry = BoardView::of(&game).show(ui, rect).geometry;
        if let Some((review, index)) = self.work.review().zip(self.number().checked_sub(1)) {
            comment::paint(Marks { ui, geometry }, &game, review, index, self.shown);
        }
    }

    fn header(&mut self, ui: &mut Ui) -> Option<Go> {
        let (mut analyse, mut replay) = (false, false);
        let back = widgets::header(ui, &tr!("review"), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let button = Button::glyph(Icon::Search, tr!("analyse")).tooltip(tr!("analyse-tip"));
            analyse = button.clicked(ui) || widgets::shortcut(ui, Key::A);
            replay =
                self.work.has_notebook() && Button::glyph(Icon::Play, tr!("replay")).clicked(ui);
        });
        if replay {
            return self.work.take_notebook().map(|notebook| Go::instead(Replay::new(notebook)));
        }
        analyse.then(|| super::analysis(&self.position())).or(back.then_some(Go::Back))
    }

    fn footer(&mut self, ui: &mut Ui) -> Option<Go> {
        let turning_point = self.work.review().and_then(Review::turning_point);
        let number = self.number();
        let steps = |ui: &mut Ui| {
            let step = |ui: &mut Ui, icon, label: String| {
                Button::glyph(icon, label).width(1.5 * CONTROL_HEIGHT).clicked(ui)
            };
            let back = step(ui, Icon::Previous, tr!("step-back")).then(|| number.saturating_sub(1));
            let forward = step(ui, Icon::Next, tr!("step-forward")).then_some(number + 1);
            let jump = Button::secondary(tr!("turning-point")).icon(Icon::Flag).wide();
            let jump =
                jump.enabled(turning_point.is_some()).clicked(ui) || widgets::shortcut(ui, Key::T);
            back.or(forward).or(turning_point.filter(|_| jump).map(|index| index + 1))
        };
        if let Some(number) = ui.horizontal(steps).inner.or_else(|| self.number_by_key(ui)) {
            self.go_to(ui, number);
        }
        let faults = self.work.review().map(|review| Drill::faults(review, self.own_color));
        let count = faults.as_ref().map_or(0, Vec::len);
        let label = match faults {
            Some(_) if count == 0 => tr!("retry-nothing"),
            Some(_) => tr!("retry-count", count = count),
            None => tr!("retry"),
        };
        // The label of a disabled primary button is too faint to carry news.
        let retry = if count > 0 { Button::primary(label) } else { Button::secondary(label) };
        let retry = retry.icon(Icon::Target).tooltip(tr!("retry-tip"));
        widgets::keyed_row(ui, [(retry.enabled(count > 0), Key::R)])?;
        Drill::of_faults(faults?).map(super::open)
    }

    fn number_by_key(&self, ui: &Ui) -> Option<usize> {
        let stepped = widgets::typed_steps(ui, &[widgets::ARROWS, widgets::PAGES])
            .map(|step| self.number().saturating_add_signed(step));
        let mut ends = [(Key::Home, 0), (Key::End, usize::MAX)].into_iter();
        stepped.or_else(|| Some(ends.find(|&(key, _)| widgets::shortcut(ui, key))?.1))
    }

    fn status(&mut self, ui: &mut Ui) {
        let Some(fraction) = self.work.fraction() else {
            widgets::heading(ui, tr!("review-cancelled"));
            if Button::secondary(tr!("review-restart")).icon(Icon::Play).wide().clicked(ui) {
                self.work.restart(ui.ctx());
            }
            return;
        };
        widgets::heading(ui, tr!("review-working", done = words::percent(fraction)));
        let bar = ProgressBar::new(fraction).desired_height(space::S).fill(palette(ui).accent_fill);
        let bar = ui.add(bar);
        ui.accesskit_node_builder(bar.id, |node| node.set_label(tr!("review")));
        widgets::muted(ui, tr!("review-working-detail"));
        if Button::secondary(tr!("cancel")).wide().clicked(ui) {
            self.work.cancel();
        }
    }

    fn move_list(&mut self, ui: &mut Ui, rect: Rect) {
        let turns = self.work.turns().iter();
        let moves: Vec<(Color, Move)> = turns.map(|turn| (turn.color(), turn.played())).collect();
        let inside = &mut widgets::card_at(ui, "moves", rect);
        let note = |number: usize| {
            let verdict = self.work.review()?.moves().get(number - 1)?.1.verdict;
            Some((words::sign(verdict)?.to_owned(), marks::ink(ui, verdict)))
        };
        if let Some(number) = widgets::move_list(inside, &moves, self.number(), note) {
            self.go_to(ui, number);
        }
    }
}

impl Screen for ReviewScreen {
    fn ui(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Go> {
        let (board, mut panel) = widgets::board_and_panel(ui);
        let panel = &mut panel;
        let from_header = self.header(panel);
        let graph_height = (panel.available_height() * 0.2).round();
        if let Some(number) = graph::show(panel, graph_height, &self.work, self.number()) {
            self.go_to(ui, number);
        }
        let (room, from_footer) = widgets::above_footer(panel, |ui| self.footer(ui));

        let (upper, lower) = room.split_top_bottom_at_y(room.top() + COMMENT_HEIGHT);
        let number = self.number();
        match self.work.review() {
            Some(review) => comment::show(panel, upper, review, number, &mut self.shown),
            None => widgets::note_card(panel, upper, |ui| self.status(ui)),
        }
        self.move_list(panel, lower.with_min_y(lower.top() + space::S));
        self.board(ui, board);
        from_header.or(from_footer)
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        self.work.poll(ctx, env);
    }
}
