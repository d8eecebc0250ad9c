//! The moves of the line being followed, and the ways on from the cursor.

use eframe::egui::{Rect, ScrollArea, Ui, vec2};
use gomoku_app::{
    study::{self, Branch, Cursor, Values, words},
    tr,
};

use super::{action::Action, state::State};
use crate::window::{
    screen::Env,
    study::panels::Panels,
    theme::{CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

const ROW: f32 = CONTROL_HEIGHT + space::XS;

/// Fills `rect`.
pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    state: &mut State,
    panels: &Panels,
    env: &mut Env,
) -> Option<Action> {
    let ui = &mut widgets::card_at(ui, "tree", rect);
    ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
    let (room, branches) = (ui.max_rect(), &state.sheet.branches);
    let is_short =
        |branch: &Branch| branch.name.len() <= 2 && state.values.of_branch(branch).is_none();
    let across = if branches.iter().all(is_short) { 4 } else { 2 };
    let rows = branches.len().div_ceil(across).min((room.height() / 2.0 / ROW) as usize).max(1);
    let (list, foot) = room.split_top_bottom_at_y(room.bottom() + space::XS - rows as f32 * ROW);
    let list = &mut widgets::region(ui, "list", list.with_max_y(list.bottom() - space::XS));
    let clicked = move_list(list, &state.cursor, panels);

    let foot = &mut widgets::region(ui, "branches", foot);
    let action = if branches.is_empty() { line_tools(foot, state) } else { None };
    match choice(foot, branches, &state.values, across) {
        Some(Branch { node: Some(node), .. }) => state.cursor.go_to(*node),
        Some(Branch { played: Some(played), .. }) => env.moved(state.cursor.try_move(*played)),
        _ => clicked.into_iter().for_each(|number| state.cursor.go_to_move(number)),
    }
    action
}

fn move_list(ui: &mut Ui, cursor: &Cursor, panels: &Panels) -> Option<usize> {
    let (nodes, moves): (Vec<_>, Vec<_>) = cursor.line().unzip();
    let (record, palette) = (cursor.record(), palette(ui));
    let note = |number: usize| {
        let node = nodes[number - 1];
        let (sign, ink) = panels.note(node, palette).unwrap_or(("", palette.muted));
        Some((study::signs(record, node) + sign, ink))
    };
    widgets::move_list(ui, &moves, cursor.moves().count(), note)
}

/// A button for each branch, named as it is on the board.
fn choice<'a>(
    ui: &mut Ui,
    branches: &'a [Branch],
    values: &Values,
    across: usize,
) -> Option<&'a Branch> {
    let width = ((ui.available_width() + space::XS) / across as f32 - space::XS).floor();
    let button = |ui: &mut Ui, branch: &Branch| {
        let played = branch.played.map(words::played).unwrap_or("…".into());
        let label =
            format!("{} {played} {}", branch.name, values.of_branch(branch).unwrap_or_default());
        let button = Button::secondary(label.trim()).width(width);
        if branch.node.is_none() { button.tooltip(tr!("twin-move")) } else { button }.clicked(ui)
    };
    let rows = |ui: &mut Ui| {
        let row = |row: &'a [Branch]| {
            ui.horizontal(|ui| row.iter().filter(|branch| button(ui, branch)).last()).inner
        };
        branches.chunks(across).filter_map(row).last()
    };
    branches.first()?;
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, rows).inner
}

/// What can be done with a variation, or else how to begin one.
fn line_tools(ui: &mut Ui, state: &State) -> Option<Action> {
    if Action::MainLine.is_possible(state) {
        let glyphs = [(Icon::Trash, Action::Delete), (Icon::Flag, Action::Promote)];
        let trailing = |ui: &mut Ui| {
            let possible = glyphs.into_iter().filter(|(_, action)| action.is_possible(state));
            possible
                .filter(|&(icon, action)| Button::glyph(icon, action.label(state)).clicked(ui))
                .last()
        };
        let leading =
            |ui: &mut Ui| Button::quiet(tr!("variation-leave")).icon(Icon::Back).clicked(ui);
        let (leave, other) = widgets::row(ui, leading, trailing);
        return leave.then_some(Action::MainLine).or(other.map(|(_, action)| action));
    }
    let hint = if state.cursor.game().outcome().is_some() {
        tr!("variation-over")
    } else {
        tr!("variation-hint")
    };
    widgets::line(ui, |ui| Text::new(Type::Caption, hint).color(palette(ui).muted).show(ui));
    None
}
