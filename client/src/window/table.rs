//! The screen of a table in any mode: waiting for it, playing at it, and what ended it.

mod chat;
mod controls;
mod dialogs;
mod feed;
mod game;
mod hosting;
mod lobby;
mod players;
mod status;
mod timing;

use eframe::egui::{Context, Ui};
use gomoku_app::{
    controller::{Command, HostPlan, JoinPlan, Mode, Plan, lan::Connection},
    tr,
};
use gomoku_rules::Settings;

use self::{chat::Chat, dialogs::Dialog, feed::Feed, game::GamePanel, hosting::HostForm};
use super::{
    help::Help,
    routes,
    screen::{Env, Go, Screen, Stake},
    settings::SettingsPage,
};

pub(super) struct Table {
    feed: Feed,
    origin: Origin,
    host_form: HostForm,
    panel: GamePanel,
    chat: Chat,
    dialog: Option<Dialog>,
}

/// How the table was opened, to try again by.
enum Origin {
    Host(HostPlan),
    QuickMatch(HostPlan),
    Join(JoinPlan),
    Other,
}

impl Origin {
    fn host_plan(&self) -> Option<&HostPlan> {
        match self {
            Self::Host(plan) | Self::QuickMatch(plan) => Some(plan),
            Self::Join(_) | Self::Other => None,
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Host(_) => tr!("host-title"),
            Self::QuickMatch(_) => tr!("quick-match"),
            Self::Join(_) => tr!("join-title"),
            Self::Other => tr!("resume"),
        }
    }
}

/// What the player asked for while the screen was drawn. It is carried out afterwards.
enum Intent {
    Send(Command),
    Open(Dialog),
    /// Play the coming games on these terms.
    SetTerms(Settings),
    /// Host again, on this port.
    Rehost(u16),
    /// Show the position after this many moves.
    Browse(usize),
    Review,
    Help(Settings),
    Preferences,
    Leave,
    /// Leave, which between games needs no further question.
    Disconnect,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Send(command)
    }
}

impl Table {
    pub(super) fn open(ctx: &Context, plan: Plan, env: &Env) -> Self {
        let origin = match &plan {
            Plan::Host(plan) => Origin::Host(plan.clone()),
            Plan::QuickMatch(plan) => Origin::QuickMatch(plan.clone()),
            Plan::Join(plan) => Origin::Join(plan.clone()),
            Plan::Offline(_) | Plan::Resume { .. } => Origin::Other,
        };
        let port = origin.host_plan().map_or(env.preferences.port, |plan| plan.port);
        Self {
            feed: Feed::open(ctx, plan, env.home.clone()),
            origin,
            host_form: HostForm::new(port),
            panel: GamePanel::default(),
            chat: Chat::default(),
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
            Intent::Browse(moves) => self.feed.browse(moves),
            Intent::Rehost(port) => {
                env.preferences.port = port;
                return Some(Go::table(Plan::Host(HostPlan { port, ..self.host_plan(env) })));
            }
            Intent::Review => return Some(routes::review(ctx, env, self.feed.game()?)),
            Intent::Help(settings) => return Some(Go::to(Help::about(settings))),
            Intent::Preferences => return Some(Go::to(SettingsPage)),
            Intent::Leave => return Some(Go::Back),
            Intent::Disconnect => {
                if self.stake() == Stake::Company {
                    self.feed.hang_up();
                }
                return Some(Go::Back);
            }
        }
        None
    }

    /// The plan that would host this table as it now stands.
    fn host_plan(&self, env: &Env) -> HostPlan {
        let mut plan = self.origin.host_plan().cloned().unwrap_or_else(|| env.host_plan());
        if let Some((view, hosting)) = self.feed.view.as_ref().zip(self.feed.hosting()) {
            plan.settings = view.next_settings;
            plan.passcode.clone_from(&hosting.passcode);
            (plan.fixed_color, plan.allow_watchers) = (hosting.fixed_color, hosting.allow_watchers);
        }
        plan
    }
}

impl Screen for Table {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        self.feed.note_drawn(ui.ctx());
        let mut intents = Vec::new();
        let go = if self.feed.game().is_some() {
            self.game_screen(ui, env, &mut intents);
            None
        } else {
            self.lobby(ui, env, &mut intents)
        };
        self.show_dialog(ui.ctx(), env, &mut intents);
        intents.into_iter().fold(go, |go, intent| self.carry_out(ui.ctx(), env, intent).or(go))
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        self.feed.receive(ctx, env, &mut self.chat);
    }

    fn stake(&self) -> Stake {
        let Some((view, game)) = self.feed.view.as_ref().zip(self.feed.game()) else {
            return Stake::Nothing;
        };
        match view.mode {
            _ if self.feed.is_closed => Stake::Nothing,
            Mode::Host | Mode::Guest if game.game.outcome().is_none() => Stake::LanGame,
            Mode::Host | Mode::Guest if self.feed.connection() == Some(Connection::Connected) => {
                Stake::Company
            }
            _ if game.game.outcome().is_some() => Stake::Nothing,
            Mode::Solo | Mode::Local if !game.game.steps().is_empty() => Stake::OfflineGame,
            _ => Stake::Nothing,
        }
    }
}
