//! A table before its first game: waiting for a guest, dialling a host, or failing to.

use eframe::egui::Ui;
use gomoku_app::{
    play::{ClubPlan, Connection, HostPlan, JoinPlan, words},
    tr,
};

use super::{
    Intent, browsers,
    feed::Feed,
    hosting::{self, HostForm},
};
use crate::window::{
    join::Join,
    panel,
    screen::{Env, Go},
    setup,
    theme::{Type, space},
    widgets::{self, Button, Text, Tone},
};

const NARROW_PAGE: f32 = 480.0;

/// How the table was opened, to try again by.
pub(super) enum Origin {
    Host(HostPlan),
    QuickMatch(HostPlan),
    Club(ClubPlan),
    Join(JoinPlan),
    Offline,
    Resume,
}

impl Origin {
    pub(super) fn host_plan(&self) -> Option<&HostPlan> {
        match self {
            Self::Host(plan) | Self::QuickMatch(plan) => Some(plan),
            Self::Club(plan) => Some(&plan.host),
            Self::Join(_) | Self::Offline | Self::Resume => None,
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Host(_) => tr!("host-title"),
            Self::QuickMatch(_) => tr!("quick-match"),
            Self::Join(_) => tr!("join-title"),
            Self::Club(_) => tr!("club"),
            Self::Offline => tr!("new-game"),
            Self::Resume => tr!("resume"),
        }
    }
}

pub(super) struct Lobby {
    pub(super) origin: Origin,
    pub(super) form: HostForm,
}

impl Lobby {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        feed: &Feed,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) -> Option<Go> {
        let title = self.origin.title();
        let leaving = match (&self.origin, feed.connection()) {
            (Origin::Join(plan), _) if feed.is_closed => {
                // Or the window would blink empty before the form returns.
                busy(ui, &title, &tr!("dialing", address = plan.address.as_str()));
                true
            }
            _ if feed.is_closed => self.failure(ui, feed, intents),
            _ if feed.hosting().is_some() => self.waiting_room(ui, feed, env, intents),
            (_, Some(Connection::Searching)) => busy(ui, &title, &tr!("searching")),
            (_, Some(Connection::Connected | Connection::Waiting)) => {
                busy(ui, &title, &tr!("waiting-for-game"))
            }
            (Origin::Join(plan), _) => {
                busy(ui, &title, &tr!("dialing", address = plan.address.as_str()))
            }
            (_, Some(_)) => busy(ui, &title, &tr!("connecting")),
            // The first view is a moment away.
            (_, None) => false,
        };
        leaving.then(|| match &self.origin {
            Origin::Join(plan) => Go::instead(Join::again(env, plan.clone(), feed.problem.clone())),
            Origin::Host(_)
            | Origin::QuickMatch(_)
            | Origin::Club(_)
            | Origin::Offline
            | Origin::Resume => Go::Back,
        })
    }

    fn failure(&mut self, ui: &mut Ui, feed: &Feed, intents: &mut Vec<Intent>) -> bool {
        let message = feed.problem.as_deref().map_or_else(|| tr!("closed"), words::problem);
        let is_hosting = self.origin.host_plan().is_some();
        widgets::page(ui, &self.origin.title(), NARROW_PAGE, |ui| {
            widgets::banner(ui, Tone::Error, &message);
            if is_hosting {
                widgets::card(ui, |ui| self.form.port(ui, None, intents));
            }
        })
    }

    fn waiting_room(
        &mut self,
        ui: &mut Ui,
        feed: &Feed,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) -> bool {
        let Some(mut settings) = feed.view.as_ref().map(|view| view.next_settings) else {
            return false;
        };
        let port = feed
            .hosting()
            .and_then(|hosting| hosting.addresses.first())
            .map(|address| address.port());
        let mut cancelled = false;
        let back = widgets::page(ui, &self.origin.title(), 880.0, |ui| {
            widgets::card(ui, |ui| cancelled = waiting_line(ui, &tr!("waiting-title")));
            if let Some(remark) = feed.remark() {
                panel::banner(ui, &remark);
            }
            widgets::two_cards(ui, |left, right| {
                hosting::addresses(left, feed, env);
                browsers::show(left, feed, env, intents);
                hosting::visitors(left, feed, intents);
                self.form.options(left, feed, port.or(Some(0)), env, intents);
                hosting::color(right, feed, env, intents);
                if setup::terms(right, &mut settings) {
                    intents.push(Intent::SetTerms(settings));
                }
            });
        });
        back || cancelled
    }
}

/// A page that says what is awaited. Tells whether the player gave up.
fn busy(ui: &mut Ui, title: &str, text: &str) -> bool {
    let mut cancelled = false;
    let back = widgets::page(ui, title, NARROW_PAGE, |ui| {
        cancelled = widgets::card(ui, |ui| waiting_line(ui, text))
    });
    back || cancelled
}

fn waiting_line(ui: &mut Ui, text: &str) -> bool {
    let leading = |ui: &mut Ui| {
        widgets::spinner(ui);
        ui.add_space(space::XS);
        Text::new(Type::Heading, text).truncate().show(ui);
    };
    widgets::row(ui, leading, |ui| Button::secondary(tr!("cancel")).clicked(ui)).1
}
