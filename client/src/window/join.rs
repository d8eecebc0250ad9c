//! Joining a LAN game: the hosts that were found, and a field for an address.

use std::sync::Arc;

use eframe::egui::Ui;
use gomoku_app::{
    play::{JoinPlan, Plan, Problem, plans, words},
    task::Task,
    tr,
};
use gomoku_protocol::limits::PASSCODE_CHARS;
use gomoku_server::discovery::{FoundHost, Multicast};

use super::{
    screen::{Env, Go, Screen},
    settings,
    theme::{Type, palette, space},
    widgets::{self, Button, Field, Icon, Text, Tone},
};

/// The longest host name, and a port.
const ADDRESS_CHARS: usize = 260;

pub(super) struct Join {
    search: Task<(Vec<FoundHost>, Multicast)>,
    found: Option<(Vec<FoundHost>, Multicast)>,
    address: String,
    passcode: String,
    /// Why the last attempt failed.
    problem: Option<Arc<Problem>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    Watch,
}

impl Join {
    pub(super) fn new(env: &Env) -> Self {
        Self {
            search: plans::find_hosts(env.network.discovery),
            found: None,
            address: env.preferences.last_address.clone(),
            passcode: String::new(),
            problem: None,
        }
    }

    /// The form as it was filled in for an attempt that failed or was cancelled.
    pub(super) fn again(env: &Env, plan: JoinPlan, problem: Option<Arc<Problem>>) -> Self {
        let passcode = plan.passcode.unwrap_or_default();
        Self { address: plan.address, passcode, problem, ..Self::new(env) }
    }

    fn found(&mut self, ui: &mut Ui) -> Option<Purpose> {
        widgets::heading(ui, tr!("found-title"));
        let mut chosen = None;
        self.found = self.search.latest().or(self.found.take());
        let (hosts, multicast) = self.found.as_ref()?;
        for host in hosts {
            ui.separator();
            if let Some(purpose) = ui.push_id(host.id, |ui| host_entry(ui, host)).inner {
                self.address = host.address.to_string();
                chosen = Some(purpose);
            }
        }
        match multicast {
            _ if !hosts.is_empty() => {}
            Multicast::Available => {
                ui.horizontal(|ui| {
                    widgets::spinner(ui);
                    widgets::body(ui, tr!("found-none"));
                });
                widgets::caption(ui, tr!("found-hint"));
            }
            Multicast::Off => widgets::banner(ui, Tone::Info, &tr!("found-off")),
            Multicast::Unavailable => widgets::banner(ui, Tone::Info, &tr!("found-unavailable")),
        }
        chosen
    }

    fn form(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Purpose> {
        widgets::heading(ui, tr!("join-by-address"));
        let address = widgets::labelled(ui, &tr!("address"), |ui| {
            Field::new(tr!("address"), &mut self.address)
                .hint(tr!("address-hint"))
                .limit(ADDRESS_CHARS)
                .show(ui)
        });
        let passcode = widgets::labelled(ui, &tr!("passcode"), |ui| {
            Field::new(tr!("passcode"), &mut self.passcode)
                .hint(tr!("passcode-join-hint"))
                .limit(PASSCODE_CHARS)
                .show(ui)
        });
        let name = widgets::labelled(ui, &tr!("your-name"), |ui| settings::name_field(ui, env));
        let buttons = [
            (Button::secondary(tr!("watch")).icon(Icon::Eye), Purpose::Watch),
            (Button::primary(tr!("connect")).icon(Icon::Join), Purpose::Play),
        ];
        let entered =
            [address, passcode, name].iter().any(widgets::submitted) || widgets::default_action(ui);
        widgets::button_row(ui, buttons).or(entered.then_some(Purpose::Play))
    }

    fn plan(&self, env: &mut Env, purpose: Purpose) -> Plan {
        let address = self.address.trim().to_owned();
        if !address.is_empty() {
            env.preferences.last_address.clone_from(&address);
        }
        let passcode = Some(self.passcode.trim().to_owned()).filter(|code| !code.is_empty());
        let (name, watch) = (env.preferences.player_name(), purpose == Purpose::Watch);
        Plan::Join(JoinPlan { address, name, passcode, watch, discovery: env.network.discovery })
    }
}

fn host_entry(ui: &mut Ui, host: &FoundHost) -> Option<Purpose> {
    let name = |ui: &mut Ui| {
        if host.has_passcode {
            Icon::Lock.show(ui, 16.0, palette(ui).muted);
        }
        Text::new(Type::Strong, &host.name).truncate().show(ui);
    };
    let buttons = |ui: &mut Ui| {
        let plays = host.seat_is_free && Button::primary(tr!("play")).clicked(ui);
        let watches = host.admits_watchers && Button::secondary(tr!("watch")).clicked(ui);
        plays.then_some(Purpose::Play).or(watches.then_some(Purpose::Watch))
    };
    let (_, purpose) = widgets::row(ui, name, buttons);
    ui.add_space(-space::XS);
    let mut facts = vec![
        words::vacancy(host.is_club, host.seat_is_free),
        words::terms(host.settings),
        host.address.ip().to_string(),
    ];
    facts.extend(host.has_passcode.then(|| tr!("needs-passcode")));
    widgets::caption(ui, facts.join(" · "));
    purpose
}

impl Screen for Join {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let mut purpose = None;
        let back = widgets::page(ui, &tr!("join-title"), 880.0, |ui| {
            if let Some(problem) = &self.problem {
                widgets::banner(ui, Tone::Error, &words::problem(problem));
            }
            purpose = widgets::two_cards(ui, |left, right| {
                let found = self.found(left);
                self.form(right, env).or(found)
            });
        });
        back.then_some(Go::Back).or_else(|| Some(Go::table(self.plan(env, purpose?))))
    }

    fn is_setup(&self) -> bool {
        true
    }
}
