//! Review: a verdict on each move of the main line, the graph, and the turning point.

mod comment;
mod graph;

use eframe::egui::{Color32, Key, Ui};
use gomoku_app::{
    learn::{
        learner::{Pitch, today},
        run::{Course, Run},
        words,
    },
    study::{Cursor, Reviewer},
    tr,
};
use gomoku_engine::coach::Review;
use gomoku_records::NodeId;
use gomoku_rules::Game;

use self::comment::Shown;
use super::panel::{Kind, Panel, Sight, Workspace};
use crate::window::{
    coach::{Drill, Marks, marks},
    learn::lesson_link,
    screen::{Env, Go},
    theme::Palette,
    widgets::{self, Button, Icon},
};

pub(crate) const KIND: Kind = Kind {
    icon: Icon::Chart,
    key: Key::R,
    words: || (tr!("review"), tr!("review-about")),
    open: |work| {
        Box::new(ReviewPanel {
            reviewer: Reviewer::start(
                work.cursor,
                work.env.learner.rating().strength(),
                &work.env.kept,
            ),
            shown: Shown::Game,
            number: None,
            is_noted: false,
            has_asked: false,
        })
    },
};

const GRAPH_HEIGHT: f32 = 72.0;

struct ReviewPanel {
    reviewer: Reviewer,
    shown: Shown,
    /// The number of the move at the cursor, from 1, or 0 before the first. `None` in a variation.
    number: Option<usize>,
    /// Whether the review has gone into the player's progress.
    is_noted: bool,
    /// Whether the player has tried the mistakes again, or has asked for an answer.
    has_asked: bool,
}

impl Panel for ReviewPanel {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        self.reviewer.poll(work.cursor);
        if let Some(review) = self.reviewer.review.as_ref().filter(|_| !self.is_noted) {
            let Env { learner, preferences, .. } = &mut *work.env;
            learner.note_review(review, work.cursor.record(), preferences, today());
            self.is_noted = true;
        }
        let number = self.reviewer.number(work.cursor);
        let pitch = self.reviewer.pitch.as_ref().zip(number);
        let has_moved = std::mem::replace(&mut self.number, number) != number;
        if !self.has_asked
            && pitch.is_some_and(|(pitch, number)| pitch.retry_index(number).is_some())
        {
            self.shown = Shown::Question;
        } else if has_moved || self.shown == Shown::Question {
            self.shown = Shown::Game;
        }
    }

    fn rest(&mut self) {
        self.reviewer.rest();
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        if self.reviewer.turns.is_empty() {
            widgets::muted(ui, tr!("review-nothing"));
            return None;
        }
        if let Some(number) = graph::show(ui, GRAPH_HEIGHT, &self.reviewer, self.number) {
            self.reviewer.go_to(work.cursor, number);
        }
        let (Some(review), Some(pitch)) = (&self.reviewer.review, &self.reviewer.pitch) else {
            self.status(ui);
            return None;
        };
        let [black, white] = pitch
            .accuracy
            .map(|percent| percent.map_or("–".into(), |percent| format!("{percent}%")));
        widgets::caption(ui, tr!("review-accuracy", black = black, white = white));
        if self.reviewer.is_deepening() {
            widgets::caption(ui, tr!("review-deepening"));
        }
        let mistake = self.number.and_then(|number| pitch.of_move(number));
        let was_question = self.shown == Shown::Question;
        match self.number {
            Some(number) => comment::show(ui, review, number, mistake, &mut self.shown),
            None => drop(widgets::muted(ui, tr!("review-variation"))),
        }
        let go = self.buttons(ui, review, pitch, work.cursor);
        self.has_asked |= go.is_some() || was_question && self.shown != Shown::Question;
        mistake.and_then(|mistake| lesson_link(ui, work.env, mistake.kind)).or(go)
    }

    fn position(&self, _: &Cursor) -> Option<&Game> {
        let turn = self.reviewer.turns.get(self.number?.checked_sub(1)?)?;
        (self.shown == Shown::Better).then(|| turn.position())
    }

    fn paint(&self, marks: Marks<'_>, Sight { cursor, .. }: Sight<'_>) {
        let index = self.number.and_then(|number| number.checked_sub(1));
        if let Some((review, index)) = self.reviewer.review.as_ref().zip(index) {
            comment::paint(
                marks,
                self.position(cursor).unwrap_or(cursor.game()),
                review,
                index,
                self.shown,
            );
        }
    }

    fn note(&self, node: NodeId, palette: &Palette) -> Option<(&'static str, Color32)> {
        let verdict = self.reviewer.verdict(node)?;
        Some((words::sign(verdict)?, marks::ink(palette, verdict)))
    }
}

impl ReviewPanel {
    fn buttons(
        &self,
        ui: &mut Ui,
        review: &Review,
        pitch: &Pitch,
        cursor: &mut Cursor,
    ) -> Option<Go> {
        let (faults, turning_point) = (&pitch.faults, review.turning_point());
        // The label of a disabled primary button is too faint to carry news.
        let retry = match faults.len() {
            0 => Button::secondary(tr!("retry-nothing")).enabled(false),
            count => Button::primary(tr!("retry-count", count = count)),
        };
        let jump = Button::secondary(tr!("turning-point")).enabled(turning_point.is_some());
        if widgets::keyed_row(ui, [(jump, Key::T), (retry.tooltip(tr!("retry-tip")), Key::G)])?
            == Key::G
        {
            return Drill::open(Run::in_turn(Course::Faults, faults.clone(), 0));
        }
        self.reviewer.go_to(cursor, turning_point? + 1);
        None
    }

    fn status(&mut self, ui: &mut Ui) {
        let Some(fraction) = self.reviewer.fraction() else {
            widgets::heading(
                ui,
                if self.reviewer.is_outdated {
                    tr!("review-outdated")
                } else {
                    tr!("review-cancelled")
                },
            );
            if Button::secondary(tr!("review-restart")).icon(Icon::Play).wide().clicked(ui) {
                self.reviewer.restart();
            }
            return;
        };
        widgets::progress(ui, tr!("review-working", done = words::percent(fraction)), fraction);
        widgets::muted(ui, tr!("review-working-detail"));
        if Button::secondary(tr!("cancel")).wide().clicked(ui) {
            self.reviewer.cancel();
        }
    }
}
