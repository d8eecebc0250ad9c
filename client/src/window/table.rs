//! The screen of a table in any mode: waiting for it, playing at it, and what ended it.

mod browsers;
mod chat;
mod club;
mod controls;
mod dialogs;
mod feed;
mod game;
mod hosting;
mod intent;
mod lobby;
mod players;
mod scene;
mod status;
mod steps;
mod timing;

use eframe::egui::{Context, Ui};
use gomoku_app::play::{ClubPlan, Command, Connection, HostPlan, Mode, Plan};

use self::{
    club::ClubPanel,
    feed::Feed,
    game::GamePanel,
    hosting::HostForm,
    intent::{Dialog, Intent},
    lobby::{Lobby, Origin},
};
use super::{
    help::Help,
    screen::{AtRisk, Env, Go, Screen},
    settings::SettingsPage,
    study::StudyBoard,
};

pub(super) struct TableScreen {
    feed: Feed,
    lobby: Lobby,
    panel: GamePanel,
    club: ClubPanel,
    dialog: Option<Dialog>,
}

impl TableScreen {
    pub(super) fn open(ctx: &Context, plan: Plan, env: &Env) -> Self {
        let origin = match &plan {
            Plan::Host(plan) => Origin::Host(plan.clone()),
            Plan::QuickMatch(plan) => Origin::QuickMatch(plan.clone()),
            Plan::Club(plan) => Origin::Club(plan.clone()),
            Plan::Join(plan) => Origin::Join(plan.clone()),
            Plan::Offline(_) => Origin::Offline,
            Plan::Resume { .. } => Origin::Resume,
        };
        let port = origin.host_plan().map_or(env.preferences.port, |plan| plan.port);
        Self {
            feed: Feed::open(ctx, plan, env.home.clone()),
            lobby: Lobby { origin, form: HostForm::new(port) },
            panel: GamePanel::default(),
            club: ClubPanel::default(),
            dialog: None,
        }
    }

    fn carry_out(&mut self, ctx: &Context, env: &mut Env, intent: Intent) -> Option<Go> {
        ctx.request_repaint();
        match intent {
            Intent::Send(command) => self.feed.send(command),
            Intent::Open(dialog) => self.dialog = Some(dialog),
            Intent::SetTerms(settings) => {
                env.preferences.game = settings;
                self.feed.send(Command::SetSettings(settings));
            }
            Intent::StartAgainst(strength) => {
                env.preferences.strength = strength;
                self.feed.send(Command::StartAgainst(strength));
            }
            Intent::Browse(moves) => self.feed.browse(moves),
            Intent::Rehost(port) => {
                env.preferences.port = port;
                let host = HostPlan { port, ..self.host_plan(env) };
                return Some(Go::table(match &self.lobby.origin {
                    Origin::Club(plan) => Plan::Club(ClubPlan { host, ..plan.clone() }),
                    _ => Plan::Host(host),
                }));
            }
            Intent::Turn(page) => self.club.page = page,
            Intent::Review => return Some(StudyBoard::review(env, self.feed.game()?.clone())),
            Intent::Help(settings) => return Some(Go::to(Help::about(settings))),
            Intent::Preferences => return Some(Go::to(SettingsPage)),
            Intent::Leave => return Some(Go::Back),
            Intent::Disconnect => {
                if self.at_risk() == AtRisk::Connection {
                    self.feed.hang_up();
                }
                return Some(Go::Back);
            }
        }
        None
    }

    /// The plan that would host this table as it now stands.
    fn host_plan(&self, env: &Env) -> HostPlan {
        let mut plan = self.lobby.origin.host_plan().cloned().unwrap_or_else(|| env.host_plan());
        if let Some((view, hosting)) = self.feed.view.as_ref().zip(self.feed.hosting()) {
            plan.settings = view.next_settings;
            plan.passcode.clone_from(&hosting.passcode);
            (plan.fixed_color, plan.allow_watchers) = (hosting.fixed_color, hosting.allow_watchers);
            plan.allow_browsers = hosting.allow_browsers;
        }
        plan
    }
}

impl Screen for TableScreen {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        self.feed.note_drawn(ui.ctx());
        let mut intents = Vec::new();
        let go = if self.club.show(ui, &self.feed, env, &mut intents) {
            None
        } else if self.feed.game().is_some() {
            self.panel.show(ui, &self.feed, env, &mut intents);
            None
        } else {
            self.lobby.show(ui, &self.feed, env, &mut intents)
        };
        let (feed, form) = (&self.feed, &mut self.lobby.form);
        self.dialog
            .take_if(|dialog| dialogs::show(ui.ctx(), dialog, feed, form, env, &mut intents));
        intents.into_iter().fold(go, |go, intent| self.carry_out(ui.ctx(), env, intent).or(go))
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        self.feed.receive(ctx, env, &mut self.panel.chat);
        self.panel.keep_rating(&self.feed, env);
    }

    fn calls_back(&mut self) -> bool {
        self.feed.club().is_some_and(|club| self.club.follow(club))
    }

    fn at_risk(&self) -> AtRisk {
        if let Some(risk) = club::at_risk(&self.feed) {
            return risk;
        }
        let Some((view, game)) = self.feed.view.as_ref().zip(self.feed.game()) else {
            return AtRisk::Nothing;
        };
        match view.mode {
            _ if self.feed.is_closed => AtRisk::Nothing,
            Mode::Host | Mode::Guest if game.game.outcome().is_none() => AtRisk::LanGame,
            Mode::Host | Mode::Guest if self.feed.connection() == Some(Connection::Connected) => {
                AtRisk::Connection
            }
            _ if game.game.outcome().is_some() => AtRisk::Nothing,
            Mode::Solo | Mode::Local if !game.game.history().is_empty() => AtRisk::OfflineGame,
            _ => AtRisk::Nothing,
        }
    }
}
