//! The tools beside the study board. Any of them can be open together.
//!
//! To add one, implement [`Panel`] in a file of its own here, and list it in [`KINDS`].

mod duel;
mod engine;
mod explorer;
mod panel;
mod program;
mod queue;
mod review;
mod set_up;
mod solve;
mod threats;

use eframe::egui::{Color32, Key, Margin, ScrollArea, Ui};
use gomoku_app::{study::Cursor, tr};
use gomoku_records::NodeId;
use gomoku_rules::{Color, Game, Point};

use self::panel::Panel;
pub(super) use self::panel::{Kind, Sight, Workspace};
pub(super) use self::{
    duel::KIND as DUEL, engine::KIND as ENGINE, explorer::KIND as EXPLORER, queue::KIND as QUEUE,
    review::KIND as REVIEW,
};
use crate::window::{
    coach::Marks,
    screen::Go,
    theme::{Palette, space},
    widgets::{self, Button},
};

/// The kinds of panel, in the order of their buttons.
const KINDS: &[Kind] =
    &[ENGINE, REVIEW, EXPLORER, solve::KIND, threats::KIND, set_up::KIND, QUEUE, DUEL];

/// The open panels, each with its kind's key. The newest is first, and has the first word.
#[derive(Default)]
pub(super) struct Panels(Vec<(Key, Box<dyn Panel>)>);

impl Panels {
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn open(&mut self, kind: &Kind, work: &mut Workspace<'_>) {
        if !self.is_open(kind) && !work.env.stops_coach() {
            self.0.insert(0, (kind.key, (kind.open)(work)));
        }
    }

    /// A button for each kind, with its name where there is room.
    pub(super) fn toolbar(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) {
        let (width, is_off) = (ui.available_width(), work.env.in_lan_game);
        // The match and the queue are opened from the menu, and have buttons only to close them by.
        let kinds: Vec<_> = KINDS
            .iter()
            .filter(|kind| ![DUEL.key, QUEUE.key].contains(&kind.key) || self.is_open(kind))
            .collect();
        let named = if width > 500.0 {
            kinds.len()
        } else {
            (width as usize).saturating_sub(kinds.len() * 40) / 48
        };
        let buttons = kinds.into_iter().enumerate().map(|(index, kind)| {
            let (name, about) = (kind.words)();
            let tip = if is_off {
                tr!("coach-off")
            } else {
                format!("{name} ({})\n{about}", kind.key.name())
            };
            let button = if index < named {
                Button::secondary(name).icon(kind.icon)
            } else {
                Button::glyph(kind.icon, name)
            };
            (button.tooltip(tip).selected(self.is_open(kind)).enabled(!is_off), kind)
        });
        let buttons: Vec<_> = buttons.collect();
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            widgets::button_row(ui, buttons)
        };
        ui.scope(row).inner.into_iter().for_each(|kind| self.toggle(kind, work));
    }

    pub(super) fn follow_keys(&mut self, ui: &Ui, work: &mut Workspace<'_>) {
        for kind in KINDS.iter().filter(|kind| widgets::shortcut(ui, kind.key)) {
            self.toggle(kind, work);
        }
    }

    pub(super) fn follow(&mut self, work: &mut Workspace<'_>) {
        if !self.is_empty() && work.env.stops_coach() {
            self.0.clear();
        }
        self.0.iter_mut().for_each(|(_, panel)| panel.follow(work));
    }

    pub(super) fn rest(&mut self) {
        self.0.iter_mut().for_each(|(_, panel)| panel.rest());
    }

    /// A card each, which scroll if `ui` is too short.
    pub(super) fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        let frame = widgets::card_frame(ui).inner_margin(Margin::same(space::S as i8));
        let cards = |ui: &mut Ui| {
            let card = |(key, panel): &mut (Key, Box<dyn Panel>)| {
                let contents = |ui: &mut Ui| {
                    ui.take_available_width();
                    panel.show(ui, work)
                };
                ui.push_id(*key, |ui| frame.show(ui, contents).inner).inner
            };
            self.0.iter_mut().filter_map(card).last()
        };
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, cards).inner
    }

    pub(super) fn paint(&self, marks: Marks<'_>, sight: Sight<'_>) {
        // What is found at the cursor does not hold for another position.
        let alone = self.all().find(|panel| panel.position(sight.cursor).is_some());
        let alone = alone.or_else(|| self.all().find(|panel| panel.paints_alone()));
        let painters: Vec<_> =
            alone.map_or_else(|| self.all().rev().collect(), |panel| vec![panel]);
        painters.into_iter().for_each(|panel| panel.paint(marks, sight));
    }

    pub(super) fn paints_alone(&self) -> bool {
        self.all().any(|panel| panel.paints_alone())
    }

    pub(super) fn position(&self, cursor: &Cursor) -> Option<&Game> {
        self.all().find_map(|panel| panel.position(cursor))
    }

    pub(super) fn brush(&self) -> Option<Color> {
        self.all().find_map(Panel::brush)
    }

    pub(super) fn pick(&mut self, point: Point, work: &mut Workspace<'_>) -> bool {
        self.0.iter_mut().any(|(_, panel)| panel.pick(point, work))
    }

    pub(super) fn note(&self, node: NodeId, palette: &Palette) -> Option<(&'static str, Color32)> {
        self.all().find_map(|panel| panel.note(node, palette))
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = &(dyn Panel + 'static)> {
        self.0.iter().map(|(_, panel)| &**panel)
    }

    fn is_open(&self, kind: &Kind) -> bool {
        self.0.iter().any(|(key, _)| *key == kind.key)
    }

    fn toggle(&mut self, kind: &Kind, work: &mut Workspace<'_>) {
        if self.is_open(kind) {
            self.0.retain(|(key, _)| *key != kind.key)
        } else {
            self.open(kind, work)
        }
    }
}
