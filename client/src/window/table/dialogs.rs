//! The dialogs that the player opens at a table.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    play::{Command, Connection, HostCommand, Offer, Request, opening},
    tr,
};
use gomoku_rules::{Game, NamedOpening, Point, Settings};

use super::{
    Dialog, Intent, browsers,
    feed::Feed,
    hosting::{self, HostForm},
};
use crate::window::{
    named_sheet, panel,
    screen::Env,
    setup,
    theme::space,
    widgets::{self, Button, Field},
};

/// Tells whether the dialog is over.
pub(super) fn show(
    ctx: &Context,
    dialog: &mut Dialog,
    feed: &Feed,
    form: &mut HostForm,
    env: &mut Env,
    intents: &mut Vec<Intent>,
) -> bool {
    let mut go_ahead = |answer: Option<bool>, intent: Intent| {
        intents.extend((answer == Some(true)).then_some(intent));
        answer.is_some()
    };
    match dialog {
        _ if feed.is_closed => true,
        Dialog::Confirm(..) if !feed.is_running() => true,
        Dialog::Confirm(question, action) => {
            go_ahead(panel::ask(ctx, question.clone()), Intent::Act(action.clone()))
        }
        Dialog::RemoveGuest => {
            let (title, detail) = (tr!("remove-guest-title"), tr!("remove-guest-detail"));
            let answer = widgets::confirm(ctx, title, detail, Button::danger(tr!("remove")));
            go_ahead(answer, Command::Host(HostCommand::RemoveGuest).into())
        }
        Dialog::NamedOpenings => (feed.game().filter(|shown| shown.is_own_turn()))
            .is_none_or(|shown| named_openings(ctx, &shown.game, intents)),
        Dialog::Terms(settings) => {
            let form = |ui: &mut Ui| terms_form(ui, settings, feed.connection().is_none(), intents);
            let (is_done, dismissed) = widgets::dialog(ctx, &tr!("game-settings"), 400.0, form);
            is_done || dismissed
        }
        Dialog::FindHost(_) if !matches!(feed.connection(), Some(Connection::Lost { .. })) => true,
        Dialog::FindHost(address) => {
            let form = |ui: &mut Ui| address_form(ui, address, intents);
            let (is_done, dismissed) = widgets::dialog(ctx, &tr!("find-host-title"), 400.0, form);
            is_done || dismissed
        }
        Dialog::Club(dialog) => dialog.show(ctx, feed, form, env, intents),
        Dialog::Hosting => widgets::report(ctx, &tr!("table"), 740.0, |ui| {
            ui.spacing_mut().item_spacing.x = space::XL;
            widgets::two_columns(ui, |left, right| {
                hosting::addresses(left, feed, env);
                browsers::show(left, feed, env, intents);
                hosting::color(right, feed, env, intents);
                form.options(right, feed, None, env, intents);
                hosting::visitors(right, feed, intents);
            });
        }),
    }
}

/// Shows the openings that `game` can still become. Tells whether the player is done with them.
fn named_openings(ctx: &Context, game: &Game, intents: &mut Vec<Intent>) -> bool {
    let laid: Vec<Point> = game.moves().filter_map(|(_, stone)| stone.point()).collect();
    let whole = |(named, rest): (NamedOpening, Vec<Point>)| {
        Some((named, [&laid[..], &rest].concat().try_into().ok()?))
    };
    let choices: Vec<_> = opening::named_choices(game).into_iter().filter_map(whole).collect();
    let mut picked = None;
    let is_closed = widgets::report(ctx, &tr!("named-pick"), 760.0, |ui| {
        picked = named_sheet::show(ui, game.settings().size, &choices);
    });
    intents.extend(picked.map(|stones| Intent::Lay(stones.into_iter().skip(laid.len()).collect())));
    is_closed || picked.is_some() || choices.is_empty()
}

/// Tells whether the player is done with it.
fn terms_form(
    ui: &mut Ui,
    settings: &mut Settings,
    is_offline: bool,
    intents: &mut Vec<Intent>,
) -> bool {
    enum Answer {
        Cancel,
        Next,
        Now,
    }
    setup::terms(ui, settings);
    let next: fn(String) -> Button = if is_offline { Button::secondary } else { Button::primary };
    let mut buttons = vec![
        (Button::secondary(tr!("cancel")), Answer::Cancel),
        (next(tr!("terms-next")), Answer::Next),
    ];
    buttons.extend(is_offline.then(|| (Button::primary(tr!("terms-now")), Answer::Now)));
    match widgets::button_row(ui, buttons) {
        None => return false,
        Some(Answer::Cancel) => {}
        Some(Answer::Next) => intents.push(Intent::SetTerms(*settings)),
        Some(Answer::Now) => {
            intents.extend([Intent::SetTerms(*settings), Request::Offer(Offer::Start).into()])
        }
    }
    true
}

/// Tells whether the player is done with it.
fn address_form(ui: &mut Ui, address: &mut String, intents: &mut Vec<Intent>) -> bool {
    widgets::muted(ui, tr!("find-host-detail"));
    let field = Field::new(tr!("address"), address).hint(tr!("address-hint")).show(ui);
    let is_entered = widgets::submitted(&field);
    if address.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let buttons =
        vec![(Button::secondary(tr!("cancel")), false), (Button::primary(tr!("connect")), true)];
    let answer = widgets::button_row(ui, buttons).or(is_entered.then_some(true));
    intents.extend((answer == Some(true)).then(|| Command::FindHost(address.clone()).into()));
    answer.is_some()
}
