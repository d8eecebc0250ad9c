//! What only a host sees: addresses, the table's options, and who is at it.

use std::net::SocketAddr;

use eframe::egui::Ui;
use gomoku_app::{
    play::{Command, Connection, HostCommand, Viewer, words},
    tr,
};
use gomoku_protocol::limits::{DEFAULT_PORT, PASSCODE_CHARS};
use gomoku_rules::Color;
use gomoku_server::PageUrl;

use super::{Dialog, Intent, feed::Feed};
use crate::window::{
    screen::Env,
    theme::Type,
    widgets::{self, Button, Field, Icon, Text},
};

/// The rest are behind a button: the likeliest come first.
const ADDRESSES_SHOWN: usize = 2;

/// What the host is typing.
pub(super) struct HostForm {
    port: String,
    /// There is none until the table has said what it is.
    passcode: Option<String>,
    url: Option<String>,
}

impl HostForm {
    pub(super) fn new(port: u16) -> Self {
        Self { port: port.to_string(), passcode: None, url: None }
    }

    /// `port` is the one in use, while it can still be changed.
    pub(super) fn options(
        &mut self,
        ui: &mut Ui,
        feed: &Feed,
        port: Option<u16>,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) {
        let Some(hosting) = feed.hosting() else { return };
        let mut send = |command| intents.push(Command::Host(command).into());

        let passcode =
            self.passcode.get_or_insert_with(|| hosting.passcode.clone().unwrap_or_default());
        let field = |ui: &mut Ui| {
            Field::new(tr!("passcode"), passcode)
                .hint(tr!("passcode-host-hint"))
                .limit(PASSCODE_CHARS)
                .show(ui)
        };
        if widgets::labelled(ui, &tr!("passcode"), field).changed() {
            send(HostCommand::SetPasscode(
                Some(passcode.trim().to_owned()).filter(|code| !code.is_empty()),
            ));
        }
        let mut allowed = hosting.allow_watchers;
        if widgets::toggle(ui, &mut allowed, &tr!("allow-watchers")).changed() {
            env.preferences.allow_watchers = allowed;
            send(HostCommand::AllowWatchers(allowed));
        }
        widgets::more(ui, hosting.url.is_some(), |ui| {
            let url = self.url.get_or_insert_with(|| {
                hosting.url.as_ref().map(ToString::to_string).unwrap_or_default()
            });
            let field = |ui: &mut Ui| Field::new(tr!("web-url"), url).hint("https://").show(ui);
            let field = widgets::labelled(ui, &tr!("web-url"), field);
            let typed = url.parse::<PageUrl>();
            match &typed {
                Err(why) if !url.trim().is_empty() && !field.has_focus() => {
                    widgets::caption(ui, words::page_url(why))
                }
                _ => widgets::caption(ui, tr!("web-url-about")),
            };
            if field.changed() {
                env.preferences.url = typed.as_ref().map(ToString::to_string).unwrap_or_default();
                intents.push(Command::Host(HostCommand::SetUrl(typed.ok())).into());
            }
            if port.is_some() {
                self.port(ui, port, intents);
            }
        });
    }

    /// A field for the port, and a button to host on it. `current` is the port in use, or `None`
    /// after hosting failed.
    pub(super) fn port(&mut self, ui: &mut Ui, current: Option<u16>, intents: &mut Vec<Intent>) {
        let typed = |text: &str| text.trim().parse::<u16>().ok().filter(|&port| port != 0);
        let port = typed(&self.port).filter(|&port| Some(port) != current);
        let button = match current {
            Some(_) => Button::secondary(tr!("port-change")),
            None => Button::primary(tr!("try-again")),
        };
        let (field, clicked) = widgets::line(ui, |ui| {
            widgets::body(ui, tr!("port"));
            let field = Field::new(tr!("port"), &mut self.port).limit(5).width(88.0).show(ui);
            (field, button.enabled(port.is_some()).wide().clicked(ui))
        });
        if typed(&self.port).is_none() && current.is_none_or(|_| field.has_focus()) {
            widgets::caption(ui, tr!("port-invalid"));
        }
        intents.extend(port.filter(|_| clicked || widgets::submitted(&field)).map(Intent::Rehost));
    }
}

pub(super) fn color(ui: &mut Ui, feed: &Feed, env: &mut Env, intents: &mut Vec<Intent>) {
    let Some((view, hosting)) = feed.view.as_ref().zip(feed.hosting()) else { return };
    let mut color = hosting.fixed_color;
    let sides =
        Color::ALL.map(|color| (Some(color), words::side_name(color, view.next_settings.opening)));
    let sides = [(None, tr!("side-alternate"))].into_iter().chain(sides);
    if widgets::choice(ui, &tr!("you-play"), &mut color, sides) {
        env.preferences.host_color = color;
        intents.push(Command::Host(HostCommand::FixColor(color)).into());
    }
}

pub(super) fn addresses(ui: &mut Ui, feed: &Feed, env: &mut Env) {
    let Some(hosting) = feed.hosting() else { return };
    let id = ui.make_persistent_id("all addresses");
    let shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    widgets::labelled(ui, &tr!("addresses-of", machine = hosting.machine.as_str()), |ui| {
        let count = if shows_all { usize::MAX } else { ADDRESSES_SHOWN };
        for (index, address) in hosting.addresses.iter().map(to_tell).enumerate().take(count) {
            let style = if index == 0 && address.len() <= 21 { Type::Title } else { Type::Body };
            let copy = |ui: &mut Ui| {
                Button::glyph(Icon::Copy, tr!("copy-address", address = address.as_str()))
                    .clicked(ui)
            };
            if widgets::row(ui, |ui| Text::new(style, &address).truncate().show(ui), copy).1 {
                env.notices.toast(tr!("address-copied", address = address.as_str()));
                ui.copy_text(address);
            }
        }
        if hosting.addresses.len() > count && Button::quiet(tr!("more-addresses")).clicked(ui) {
            ui.data_mut(|data| data.insert_temp(id, true));
        }
        let note = if hosting.announced { tr!("announced") } else { tr!("not-announced") };
        widgets::caption(ui, note);
    });
}

/// The usual port goes without saying.
fn to_tell(address: &SocketAddr) -> String {
    if address.port() == DEFAULT_PORT { address.ip().to_string() } else { address.to_string() }
}

/// The guest and the watchers, each with a button to remove them.
pub(super) fn visitors(ui: &mut Ui, feed: &Feed, intents: &mut Vec<Intent>) {
    let mut person = |ui: &mut Ui, name: &str, intent: Intent| {
        let remove =
            |ui: &mut Ui| Button::glyph(Icon::Close, tr!("remove-person", name = name)).clicked(ui);
        let (_, removed) =
            widgets::row(ui, |ui| Text::new(Type::Body, name).truncate().show(ui), remove);
        intents.extend(removed.then_some(intent));
    };
    if let Some(game) = feed.game().filter(|_| feed.connection() != Some(Connection::Waiting))
        && feed.club().is_none()
        && let Viewer::Player(own) = game.viewer
    {
        let name = words::name(&game.names[own.other().index()]);
        widgets::labelled(ui, &tr!("guest"), |ui| {
            person(ui, &name, Intent::Open(Dialog::RemoveGuest))
        });
    }
    if let Some(hosting) = feed.hosting().filter(|hosting| !hosting.watchers.is_empty()) {
        widgets::labelled(ui, &tr!("watchers"), |ui| {
            for watcher in &hosting.watchers {
                let remove = Command::Host(HostCommand::RemoveWatcher(watcher.id));
                person(ui, &watcher.name, remove.into());
            }
        });
    }
}
