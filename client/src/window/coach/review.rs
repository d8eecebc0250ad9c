//! Review: a verdict on each move, the graph, and the turning point.

mod comment;
mod graph;

use eframe::egui::{Key, ProgressBar, Rect, Ui};
use gomoku_app::{
    drill::Exercise,
    study::{Cursor, Reviewer},
    tr, words,
};
use gomoku_engine::coach::Review;
use gomoku_rules::{Color, Game, Move};

use self::comment::Shown;
use super::{
    analysis::Analysis,
    drill::Drill,
    marks::{self, Marks},
};
use crate::window::{
    board::BoardView,
    screen::Go,
    theme::{CONTROL_HEIGHT, palette, space},
    widgets::{self, Button, Icon},
};

const COMMENT_HEIGHT: f32 = 186.0;

pub(crate) struct ReviewPanel {
    pub(crate) reviewer: Reviewer,
    /// Whether Back leads to Replay. Otherwise a button does.
    pub(crate) backs_to_replay: bool,
    shown: Shown,
    /// The number of the move on show, from 1, or 0 before the first.
    number: usize,
}

impl ReviewPanel {
    pub(crate) fn new(cursor: &mut Cursor, backs_to_replay: bool) -> Self {
        Self { reviewer: Reviewer::start(cursor), backs_to_replay, shown: Shown::Game, number: 0 }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cursor: &mut Cursor) -> Option<Go> {
        self.number = cursor.moves().count();
        let (board, mut panel) = widgets::board_and_panel(ui);
        let panel = &mut panel;
        let from_header = self.header(panel, cursor);
        let graph_height = (panel.available_height() * 0.2).round();
        let from_graph = graph::show(panel, graph_height, &self.reviewer, self.number);
        let footer = |ui: &mut Ui| (self.steps(ui), self.retry_button(ui, cursor));
        let (room, (stepped, retry)) = widgets::above_footer(panel, footer);

        let (upper, lower) = room.split_top_bottom_at_y(room.top() + COMMENT_HEIGHT);
        match &self.reviewer.review {
            Some(review) => comment::show(panel, upper, review, self.number, &mut self.shown),
            None => widgets::note_card(panel, upper, |ui| self.status(ui)),
        }
        let clicked = self.move_list(panel, lower.with_min_y(lower.top() + space::S));
        let game = self.position(cursor);
        let geometry = BoardView::of(&game).show(ui, board).geometry;
        if let Some((review, index)) = self.reviewer.review.as_ref().zip(self.number.checked_sub(1))
        {
            comment::paint(Marks { ui, geometry }, &game, review, index, self.shown);
        }
        if let Some(number) = from_graph.or(stepped).or(clicked) {
            self.reviewer.go_to(cursor, number);
            self.shown = Shown::Game;
            ui.request_repaint();
        }
        from_header.or(retry)
    }

    /// The position on the board.
    fn position(&self, cursor: &Cursor) -> Game {
        match self.reviewer.turns.get(self.number.saturating_sub(1)) {
            Some(turn) if self.number > 0 && self.shown != Shown::Better => turn.result(),
            Some(turn) => turn.position().clone(),
            None => cursor.game().clone(),
        }
    }

    fn header(&mut self, ui: &mut Ui, cursor: &Cursor) -> Option<Go> {
        let (mut analyse, mut replay) = (false, false);
        let back = widgets::header(ui, &tr!("review"), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let button = Button::glyph(Icon::Search, tr!("analyse")).tooltip(tr!("analyse-tip"));
            analyse = button.clicked(ui) || widgets::shortcut(ui, Key::A);
            replay = !self.backs_to_replay && Button::glyph(Icon::Play, tr!("replay")).clicked(ui);
        });
        self.backs_to_replay |= replay;
        analyse
            .then(|| Analysis::open(&self.position(cursor)))
            .or((back || replay).then_some(Go::Back))
    }

    /// Returns the number of the move to go to.
    fn steps(&self, ui: &mut Ui) -> Option<usize> {
        let turning_point = self.reviewer.review.as_ref().and_then(Review::turning_point);
        let number = self.number;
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
        let typed = widgets::typed_steps(ui, &[widgets::ARROWS, widgets::PAGES, widgets::ENDS]);
        ui.horizontal(steps).inner.or(typed.map(|steps| number.saturating_add_signed(steps)))
    }

    fn retry_button(&self, ui: &mut Ui, cursor: &Cursor) -> Option<Go> {
        let faults =
            self.reviewer.review.as_ref().map(|review| Exercise::faults(review, cursor.record()));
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
        Drill::new(faults?, 0).map(Go::to)
    }

    fn status(&mut self, ui: &mut Ui) {
        let Some(fraction) = self.reviewer.fraction() else {
            widgets::heading(ui, tr!("review-cancelled"));
            if Button::secondary(tr!("review-restart")).icon(Icon::Play).wide().clicked(ui) {
                self.reviewer.restart();
            }
            return;
        };
        widgets::heading(ui, tr!("review-working", done = words::percent(fraction)));
        let bar = ProgressBar::new(fraction).desired_height(space::S).fill(palette(ui).accent_fill);
        let bar = ui.add(bar);
        ui.accesskit_node_builder(bar.id, |node| node.set_label(tr!("review")));
        widgets::muted(ui, tr!("review-working-detail"));
        if Button::secondary(tr!("cancel")).wide().clicked(ui) {
            self.reviewer.cancel();
        }
    }

    fn move_list(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let turns = self.reviewer.turns.iter();
        let moves: Vec<(Color, Move)> = turns.map(|turn| (turn.color(), turn.played())).collect();
        let inside = &mut widgets::card_at(ui, "moves", rect);
        let note = |number: usize| {
            let verdict = self.reviewer.review.as_ref()?.moves().get(number - 1)?.1.verdict;
            Some((words::sign(verdict)?.to_owned(), marks::ink(ui, verdict)))
        };
        widgets::move_list(inside, &moves, self.number, note)
    }
}
