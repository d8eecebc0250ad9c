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
mod timing;

use eframe::egui::{Context, Ui};
use gomoku_app::play::{
    ClubCommand, ClubPlan, Command, HostPlan, Plan,
    panel::{Action, Form},
};

pub(super) use self::club::{card, cell, name_form};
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
            Intent::Act(action) => return self.act(env, action),
            Intent::Pick(point) => {
                if let Some(command) = self.feed.pick(point) {
                    self.feed.send(command);
                }
            }
            Intent::Declare(number) => self.feed.draft.number = Some(number),
            Intent::Lay(stones) => self.feed.draft.lay(stones),
            Intent::Open(dialog) => self.dialog = Some(dialog),
            Intent::SetTerms(settings) => {
                env.preferences.game = settings;
                self.feed.send(Command::SetSettings(settings));
            }
            Intent::Browse(moves) => self.feed.browse(moves),
            Intent::Rehost(port) => {
                env.preferences.port = port;
                let host = HostPlan { port, ..self.host_plan(env) };
                return Some(Go::table(match &self.lobby.origin {
                    Origin::Club(plan) => Plan::Club(ClubPlan { host, ..plan.clone() }),
                    Origin::Host(_)
                    | Origin::QuickMatch(_)
                    | Origin::Join(_)
                    | Origin::Offline
                    | Origin::Resume => Plan::Host(host),
                }));
            }
            Intent::Help(settings) => return Some(Go::to(Help::about(settings))),
            Intent::Go(go) => return Some(go),
            Intent::Preferences => return Some(Go::to(SettingsPage)),
        }
        None
    }

    fn act(&mut self, env: &mut Env, action: Action) -> Option<Go> {
        match action {
            Action::Send(command) => {
                if let Command::StartAgainst(strength) = command {
                    env.preferences.strength = strength;
                }
                self.feed.send(command);
            }
            Action::Turn(page) => self.feed.page = page,
            Action::Open(Form::Hosting) => self.dialog = Some(Dialog::Hosting),
            Action::Open(Form::FindHost) => self.dialog = Some(Dialog::FindHost(String::new())),
            Action::Open(Form::NamedOpenings) => self.dialog = Some(Dialog::NamedOpenings),
            Action::Review => return Some(StudyBoard::review(env, self.feed.game()?.clone())),
            Action::Leave => return Some(Go::Back),
            Action::Disconnect => {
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
            (plan.allow_browsers, plan.url) = (hosting.allow_browsers, hosting.url.clone());
        }
        plan
    }
}

impl Drop for TableScreen {
    fn drop(&mut self) {
        if self.at_risk() == AtRisk::CutOff {
            self.feed.send(Command::PutAside);
        }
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
        if self.dialog.is_some() {
            self.feed.dialog_seen_at = ui.time();
        }
        let (feed, form) = (&self.feed, &mut self.lobby.form);
        self.dialog
            .take_if(|dialog| dialogs::show(ui.ctx(), dialog, feed, form, env, &mut intents));
        intents.into_iter().fold(go, |go, intent| self.carry_out(ui.ctx(), env, intent).or(go))
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        self.feed.receive(ctx, env, &mut self.panel.chat, self.panel.aids.has_hint());
        let is_organising =
            !self.feed.is_closed && self.feed.club().is_some_and(|club| club.organising.is_some());
        for command in
            std::mem::replace(&mut env.to_room, is_organising.then(Vec::new)).into_iter().flatten()
        {
            self.feed.send(Command::Club(command));
        }
    }

    fn uncovered(&mut self, env: &mut Env) {
        if env.to_room.is_some() {
            self.feed.send(Command::Club(ClubCommand::ReadMembers));
        }
    }

    fn call(&self) -> Option<String> {
        self.feed.call()
    }

    fn calls_back(&mut self) -> bool {
        self.feed.club().is_some_and(|club| self.club.follow(club))
    }

    fn closing(&mut self) {
        self.feed.send(Command::PutAside);
    }

    fn at_risk(&self) -> AtRisk {
        self.feed.at_risk()
    }
}
