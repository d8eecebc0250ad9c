//! The organiser's dialogs.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Ui};
use gomoku_app::{
    play::{
        ClubView,
        room::{Pair, Part, TableId},
        words,
    },
    tr,
};
use gomoku_club::{GameResult, Number, Order};
use gomoku_protocol::limits::NAME_CHARS;
use gomoku_rules::Seat;

use super::{ClubDialog, options};
use crate::window::{
    screen::Env,
    table::{Intent, feed::Feed, hosting::HostForm},
    widgets::{self, Button, Field},
};

const WIDTH: f32 = 440.0;

impl ClubDialog {
    /// Tells whether the dialog is over.
    pub(in crate::window::table) fn show(
        &mut self,
        ctx: &Context,
        feed: &Feed,
        form: &mut HostForm,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) -> bool {
        let Some(club) = feed.club() else { return true };
        let mut last_order = None;
        let is_closed = match self {
            Self::Options => {
                let contents = |ui: &mut Ui| options::all(ui, feed, form, env, intents);
                return widgets::report(ctx, &tr!("club-options"), 780.0, contents);
            }
            Self::Add(name) => widgets::report(ctx, &tr!("club-add"), WIDTH, |ui| {
                widgets::muted(ui, tr!("club-add-detail"));
                last_order = name_form(ui, name, tr!("club-add"), true).map(Order::Add);
            }),
            Self::Player(number, _) if !club.room.people.contains_key(number) => true,
            Self::Player(number, name) => {
                widgets::report(ctx, club.room.name(*number), WIDTH, |ui| {
                    last_order = player(ui, club, *number, name);
                })
            }
            &mut Self::Table { round, table } => {
                let found = club.round(round).0.into_iter().find(|(_, it)| it.number == table);
                let Some((id, pair)) = found else { return true };
                let title = [tr!("club-round", round = round), tr!("club-table", table = table)];
                widgets::report(ctx, &title.join(" · "), WIDTH, |ui| {
                    last_order = result(ui, club, round, &pair);
                    if let Some(id) = id.filter(|_| pair.result.is_none()) {
                        intents.extend(running_game(ui, club, id, &pair));
                    }
                })
            }
            &mut Self::Wood(table) => {
                let (title, action) =
                    (tr!("club-table", table = table), Button::danger(tr!("club-to-wood")));
                let answer = widgets::confirm(ctx, title, tr!("club-use-wood-detail"), action);
                last_order =
                    (answer == Some(true)).then_some(Order::UseWood { table, is_wooden: true });
                answer.is_some()
            }
            Self::End => {
                let end = Button::danger(tr!("club-end"));
                let answer =
                    widgets::confirm(ctx, tr!("club-end-title"), tr!("club-end-detail"), end);
                last_order = (answer == Some(true)).then_some(Order::End);
                answer.is_some()
            }
        };
        let is_done = last_order.is_some();
        intents.extend(last_order.map(Intent::from));
        is_closed || is_done
    }
}

/// Gives the name once it is entered.
fn name_form(ui: &mut Ui, name: &mut String, action: String, takes_focus: bool) -> Option<String> {
    let has_name = !name.trim().is_empty();
    let field = |ui: &mut Ui| {
        Field::new(tr!("club-name"), name).hint(tr!("club-name")).limit(NAME_CHARS).show(ui)
    };
    let (field, is_pressed) =
        widgets::row(ui, field, |ui| Button::secondary(action).enabled(has_name).clicked(ui));
    let is_entered = is_pressed || widgets::submitted(&field);
    if takes_focus && !has_name && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    (has_name && is_entered).then(|| name.clone())
}

fn player(ui: &mut Ui, club: &ClubView, number: Number, name: &mut String) -> Option<Order> {
    let mut order =
        name_form(ui, name, tr!("club-rename"), false).map(|it| Order::Rename(number, it));
    let places = club.places_for(number);
    if !places.is_empty() {
        widgets::muted(ui, tr!("club-give-detail"));
        let buttons = places.into_iter().map(|to| (Button::secondary(club.room.name(to)), to));
        let chosen = widgets::button_row(ui, buttons);
        order = order.or(chosen.map(|to| Order::GiveSeat { from: number, to }));
    }
    let (button, change) = match club.room.people.get(&number)?.part {
        Part::Entered => (Button::danger(tr!("club-withdraw")), Order::Withdraw(number)),
        _ => (Button::primary(tr!("club-admit")), Order::Admit(number)),
    };
    let is_pressed = button.wide().clicked(ui);
    if club.room.busy_at(number).is_some_and(|(_, pair)| pair.counts) {
        widgets::caption(ui, tr!("club-withdraw-detail"));
    }
    order.or(is_pressed.then_some(change))
}

fn result(ui: &mut Ui, club: &ClubView, round: u16, pair: &Pair) -> Option<Order> {
    let [first, second] = pair.players.map(|it| tr!("club-wins", name = club.room.name(it)));
    let button =
        |(label, result)| (Button::secondary(label).selected(pair.result == Some(result)), result);
    let buttons = [
        (first, GameResult::FirstWins),
        (tr!("drawn"), GameResult::Draw),
        (second, GameResult::SecondWins),
    ]
    .map(button);
    widgets::heading(ui, words::pair_names(&club.room, pair));
    let result = widgets::labelled(ui, &tr!("club-result"), |ui| widgets::button_row(ui, buttons))?;
    Some(Order::SetResult { round: Some(round), table: pair.number, result: Some(result) })
}

fn running_game(ui: &mut Ui, club: &ClubView, id: TableId, pair: &Pair) -> Option<Intent> {
    let (table, mut order, now) = (pair.number, None, Instant::now());
    let board = club.desk.as_ref()?.boards.get(&id);
    if let Some(board) = board.filter(|board| board.game.settings().clock.is_some()) {
        let button = |seat: Seat| {
            let left = board.clock(seat, now).map(words::duration).unwrap_or_default();
            let name = club.room.name(pair.players[seat.index()]);
            (Button::secondary(format!("{name} · {left}")), Some(seat))
        };
        let buttons =
            Seat::ALL.map(button).into_iter().chain([(Button::secondary(tr!("club-both")), None)]);
        let chosen =
            widgets::labelled(ui, &tr!("club-add-minute"), |ui| widgets::button_row(ui, buttons));
        order = chosen.map(|seat| Order::AddTime { table, seat, time: Duration::from_mins(1) });
        ui.request_repaint_after(Duration::from_secs(1));
    }
    let (label, change) = match pair.is_wooden {
        true => (tr!("club-to-screens"), Order::UseWood { table, is_wooden: false }.into()),
        false => (tr!("club-to-wood"), ClubDialog::Wood(table).into()),
    };
    Button::secondary(label).wide().clicked(ui).then_some(change).or(order.map(Intent::from))
}
