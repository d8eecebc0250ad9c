//! Choosing the colour, and the part of a record, whose moves are to be drilled or guessed.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{
        drill::{Exercise, Line},
        repertoire::Repertoire,
        run::{Course, Run},
        words,
    },
    tr,
};
use gomoku_records::{NodeId, Record};
use gomoku_rules::Color;

use super::repertoire::RepertoirePage;
use crate::window::{
    coach::Drill,
    screen::{Env, Go, Screen},
    widgets::{self, Button, Field, Icon},
};

pub(super) struct LinesPage {
    record: Record,
    /// The node on show.
    node: NodeId,
    is_branch: bool,
    color: Color,
    /// The name of the new repertoire. There is none for a game to guess.
    name: Option<String>,
}

impl LinesPage {
    pub(super) fn repertoire(name: String, record: Record, node: NodeId) -> Self {
        Self { name: Some(name), ..Self::guess(record, node) }
    }

    pub(super) fn guess(record: Record, node: NodeId) -> Self {
        let is_branch = node != record.root() && record.children(node).next().is_some();
        Self { record, node, is_branch, color: Color::Black, name: None }
    }

    fn form(&mut self, ui: &mut Ui) -> bool {
        widgets::muted(
            ui,
            if self.name.is_some() { tr!("repertoire-about") } else { tr!("guess-about") },
        );
        if let Some(name) = &mut self.name {
            let field = Field::new(tr!("repertoire-name"), name).hint(tr!("repertoire-default"));
            widgets::labelled(ui, &tr!("repertoire-name"), |ui| field.limit(60).show(ui));
        }
        let colors = Color::ALL.map(|color| (color, words::color(color)));
        widgets::choice(ui, &tr!("you-play"), &mut self.color, colors);
        if self.node != self.record.root() && self.record.children(self.node).next().is_some() {
            let parts = [(false, tr!("repertoire-whole")), (true, tr!("repertoire-branch"))];
            widgets::choice(ui, &tr!("repertoire-part"), &mut self.is_branch, parts);
        }
        Button::primary(tr!("start")).icon(Icon::Play).wide().clicked(ui)
    }

    fn start(&self, env: &mut Env) -> Option<Go> {
        let (color, top) =
            (self.color, if self.is_branch { self.node } else { self.record.root() });
        let is_own = |node| self.record.played(node).is_some_and(|(mover, _)| mover == color);
        let go = match self.name.as_deref().map(str::trim) {
            None => {
                // In a variation, the whole game is the one that passes through it.
                let line =
                    Line::of_game(&self.record, top, self.record.end_of_line(self.node), color);
                let exercises = Vec::from_iter(line.map(|line| Exercise::Line(line.into())));
                Drill::instead(Run::in_turn(Course::Named(tr!("guess")), exercises, 0))
            }
            Some(name) => self.record.subtree(top).skip(1).any(is_own).then(|| {
                let name =
                    if name.is_empty() { tr!("repertoire-default") } else { name.to_owned() };
                let record = self.record.clone();
                let create = move |home: &_| Repertoire::create(home, &name, record, top, color);
                Go::after(env, create, |made, env| {
                    Some(
                        made.map(RepertoirePage::new)
                            .map_or_else(|error| env.stay_for(error), Go::instead),
                    )
                })
            }),
        };
        if go.is_none() {
            env.notices.toast(tr!("line-none", color = words::color(color)));
        }
        go
    }
}

impl Screen for LinesPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let title = if self.name.is_some() { tr!("repertoire-make") } else { tr!("guess") };
        let mut starts = false;
        let back =
            widgets::page(ui, &title, 480.0, |ui| starts = widgets::card(ui, |ui| self.form(ui)));
        back.then_some(Go::Back).or_else(|| starts.then(|| self.start(env))?)
    }
}
