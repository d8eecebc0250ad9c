//! The dialogs that the player opens at a table.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    controller::{Command, Offer, lan::HostCommand},
    tr,
};
use gomoku_rules::Settings;

use super::{Intent, Table, hosting};
use crate::window::{
    screen::Env,
    setup,
    theme::space,
    widgets::{self, Button, Confirm},
};

pub(super) enum Dialog {
    Resign,
    Stop,
    Restart,
    RemoveGuest,
    /// The terms of the next game, as edited so far.
    Terms(Settings),
    /// The host's addresses, options and visitors.
    Hosting,
}

impl Table {
    pub(super) fn show_dialog(&mut self, ctx: &Context, env: &mut Env, intents: &mut Vec<Intent>) {
        let is_running = self.feed.game().is_some_and(|view| view.game.outcome().is_none());
        let mut confirm = |title, detail, action, command: Command| {
            let answer = Confirm { title, detail, action }.show(ctx);
            intents.extend((answer == Some(true)).then(|| command.into()));
            answer.is_some()
        };
        let is_done = match &mut self.dialog {
            None => return,
            _ if self.feed.is_closed => true,
            Some(Dialog::Resign | Dialog::Stop | Dialog::Restart) if !is_running => true,
            Some(Dialog::Resign) => confirm(
                tr!("resign-title"),
                tr!("resign-detail"),
                Button::danger(tr!("resign")),
                Command::Resign,
            ),
            Some(Dialog::Stop) => confirm(
                tr!("stop-title"),
                tr!("stop-detail"),
                Button::danger(tr!("stop")),
                Command::Stop,
            ),
            Some(Dialog::Restart) => {
                let action = Button::primary(tr!("new-game"));
                confirm(
                    tr!("restart-title"),
                    tr!("restart-detail"),
                    action,
                    Command::Offer(Offer::Start),
                )
            }
            Some(Dialog::RemoveGuest) => {
                let command = Command::Host(HostCommand::RemoveGuest);
                confirm(
                    tr!("remove-guest-title"),
                    tr!("remove-guest-detail"),
                    Button::danger(tr!("remove")),
                    command,
                )
            }
            Some(Dialog::Terms(settings)) => {
                let is_offline = self.feed.connection().is_none();
                let form = |ui: &mut Ui| terms_form(ui, settings, is_offline, intents);
                let (is_done, dismissed) = widgets::dialog(ctx, &tr!("game-settings"), 400.0, form);
                is_done || dismissed
            }
            Some(Dialog::Hosting) => {
                let form = |ui: &mut Ui| {
                    ui.spacing_mut().item_spacing.x = space::XL;
                    widgets::two_columns(ui, |left, right| {
                        hosting::addresses(left, &self.feed, env);
                        hosting::visitors(left, &self.feed, intents);
                        self.host_form.options(right, &self.feed, env, intents);
                    });
                    Button::secondary(tr!("close")).wide().clicked(ui)
                };
                let (is_done, dismissed) = widgets::dialog(ctx, &tr!("table"), 680.0, form);
                is_done || dismissed
            }
        };
        if is_done {
            self.dialog = None;
        }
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
            intents.extend([Intent::SetTerms(*settings), Command::Offer(Offer::Start).into()])
        }
    }
    true
}
