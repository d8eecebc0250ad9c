//! The dialogs that the player opens at a table.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    play::{Command, Connection, HostCommand, Offer, Request},
    tr,
};
use gomoku_rules::Settings;

use super::{
    Dialog, Intent, browsers,
    feed::Feed,
    hosting::{self, HostForm},
};
use crate::window::{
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
    let is_running = feed.game().is_some_and(|view| view.game.outcome().is_none());
    let mut ask = |title, detail, action, intent: Intent| {
        let answer = widgets::confirm(ctx, title, detail, action);
        intents.extend((answer == Some(true)).then_some(intent));
        answer.is_some()
    };
    match dialog {
        _ if feed.is_closed => true,
        Dialog::Resign | Dialog::Stop | Dialog::Restart if !is_running => true,
        Dialog::Resign => {
            let action = Button::danger(tr!("resign"));
            ask(tr!("resign-title"), tr!("resign-detail"), action, Request::Resign.into())
        }
        Dialog::Stop => ask(
            tr!("stop-title"),
            tr!("stop-detail"),
            Button::danger(tr!("stop")),
            Request::Stop.into(),
        ),
        Dialog::Restart => {
            let action = Button::primary(tr!("new-game"));
            ask(
                tr!("restart-title"),
                tr!("restart-detail"),
                action,
                Request::Offer(Offer::Start).into(),
            )
        }
        Dialog::RemoveGuest => {
            let (action, remove) = (Button::danger(tr!("remove")), HostCommand::RemoveGuest);
            ask(
                tr!("remove-guest-title"),
                tr!("remove-guest-detail"),
                action,
                Command::Host(remove).into(),
            )
        }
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
                form.options(right, feed, env, intents);
                hosting::visitors(right, feed, intents);
            });
        }),
    }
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
