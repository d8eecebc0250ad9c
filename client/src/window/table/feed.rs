//! The line to the controller: keeps the panel up to date, and turns events into sounds.

use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    time::Instant,
};

use eframe::egui::{Context, UserAttentionType, ViewportCommand};
use gomoku_app::{
    learn::learner::RatedGame,
    play::{
        Change, ClubView, Command, Controller, Event, News, Plan, Problem, Update, View, Viewer,
        panel::Panel, room::RoomChange, words,
    },
    store::Home,
    tr,
};
use gomoku_rules::{Outcome, Seat};

use super::{chat::Chat, timing};
use crate::window::{screen::Env, sound::Sound};

pub(super) struct Feed {
    controller: Option<Controller>,
    updates: Receiver<Update>,
    panel: Panel,
    rated: RatedGame,
    /// When a dialog last covered the table, in the window's seconds.
    pub(super) dialog_seen_at: f64,
    /// The number of moves on the board while the player looks back.
    pub(super) browsing: Option<usize>,
    warned_of_time: [bool; 2],
    drawn_in_frame: u64,
}

impl Deref for Feed {
    type Target = Panel;

    fn deref(&self) -> &Panel {
        &self.panel
    }
}

impl DerefMut for Feed {
    fn deref_mut(&mut self) -> &mut Panel {
        &mut self.panel
    }
}

impl Feed {
    pub(super) fn open(ctx: &Context, plan: Plan, home: Home) -> Self {
        let (sender, updates) = mpsc::channel();
        let waker = ctx.clone();
        let forward = move |update| {
            if sender.send(update).is_ok() {
                waker.request_repaint();
            }
        };
        let mut panel = Panel::default();
        let controller = Controller::open(plan, home, gomoku_web::serve, forward)
            .map_err(|error| panel.close(Some(Arc::new(Problem::Start(error)))));
        Self {
            controller: controller.ok(),
            updates,
            panel,
            rated: RatedGame::default(),
            dialog_seen_at: f64::NEG_INFINITY,
            browsing: None,
            warned_of_time: [false; 2],
            drawn_in_frame: 0,
        }
    }

    pub(super) fn send(&mut self, command: Command) {
        if let Some(controller) = &self.controller {
            self.panel.sent(&command);
            controller.send(command);
        }
    }

    pub(super) fn hang_up(&mut self) {
        self.controller = None;
        self.panel.close(None);
    }

    pub(super) fn browse(&mut self, moves: usize) {
        let played = self.game().map_or(0, |game| game.game.moves().count());
        self.browsing = (moves < played).then_some(moves);
    }

    pub(super) fn note_drawn(&mut self, ctx: &Context) {
        self.drawn_in_frame = ctx.cumulative_frame_nr();
    }

    pub(super) fn receive(
        &mut self,
        ctx: &Context,
        env: &mut Env,
        chat: &mut Chat,
        has_hint: bool,
    ) {
        loop {
            self.rated.keep(&mut self.panel, has_hint, &env.preferences, &mut env.learner);
            match self.updates.try_recv() {
                Ok(Update::Changed { news, view, .. }) => {
                    chat.unsent = view.lan.as_ref().map_or(0, |lan| lan.unsent_chat);
                    self.panel.follow(view, &news);
                    self.signal(ctx, env, &news);
                    news.iter().for_each(|news| self.note(news, env, chat));
                }
                Ok(Update::Closed(problem)) => {
                    self.controller = None;
                    self.panel.close(problem);
                }
                Err(_) => break,
            }
        }
        if let Some(stone) = self.tap().and_then(|_| self.panel.draft.next_stone()) {
            self.send(Command::Answer(stone));
        }
        self.watch_clock(ctx, env);
    }

    /// Passes on the news that is not the panel's to show.
    fn note(&mut self, news: &News, env: &mut Env, chat: &mut Chat) {
        if let (Some(Event::Chat(text)), Some(game)) = (news.event(), self.game()) {
            chat.hear(&words::name(&game.names[game.opponent().index()]), text);
        } else if let News::Refused(Command::Say(text), _) = news {
            chat.take_back(text);
        } else if let Some(Event::Connected(_)) = news.event() {
            chat.clear();
        } else if let Some(Event::Game(..)) = news.event() {
            self.browsing = None;
        } else if let News::Warning(problem) = news
            && matches!(**problem, Problem::Store(_) | Problem::NotReopened(_))
        {
            env.notices.warn(words::problem(problem));
        }
    }

    /// Sounds each kind of news once, however much of it came, and calls an absent player back.
    fn signal(&self, ctx: &Context, env: &mut Env, news: &[News]) {
        let Some(view) = &self.view else { return };
        let (game, mut events) = (self.game(), news.iter().filter_map(News::event));
        let mut sounds: Vec<Sound> =
            events.clone().flat_map(|event| sounds_of(event, view)).flatten().collect();
        sounds.dedup();
        sounds.into_iter().for_each(|sound| env.speaker.play(sound));

        let is_own_turn =
            game.is_some_and(|game| game.is_own_turn() && game.viewer != Viewer::BothSeats);
        let call = |event: &Event| match event {
            Event::Connected(name) => Some(tr!("call-connected", name = name.as_str())),
            Event::Room(change) => club_call(*change, view.club.as_ref()?),
            Event::Offered(_, offer) => game.map(|game| words::offer(*offer, game)),
            Event::Game(Change::Started | Change::Stepped, _) | Event::Restored => {
                is_own_turn.then(|| tr!("your-turn"))
            }
            Event::NotJoined(_)
            | Event::Game(..)
            | Event::Declined(..)
            | Event::Withdrawn(..)
            | Event::Refused(..)
            | Event::Chat(_)
            | Event::Lost
            | Event::Claimable
            | Event::LogRejected
            | Event::Disconnected(_)
            | Event::Refreshed
            | Event::AnswerRefused(..)
            | Event::Paused(_)
            | Event::OtherVersion { .. }
            | Event::WrongHost => None,
        };
        let Some(call) = events.find_map(call) else { return };
        if ctx.input(|input| input.viewport().focused == Some(false)) {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        }
        let is_covered =
            self.drawn_in_frame > 0 && ctx.cumulative_frame_nr() > self.drawn_in_frame + 1;
        // What waits for an answer has a strip of its own, which stays.
        if is_covered && self.call().is_none() {
            env.notices.toast(call);
        }
    }

    /// Warns of low time once each time that a clock of the player's falls below it.
    fn watch_clock(&mut self, ctx: &Context, env: &Env) {
        let Some(game) = self.panel.game().filter(|_| !self.panel.is_closed) else {
            return;
        };
        let now = Instant::now();
        for seat in Seat::ALL.into_iter().filter(|&seat| game.viewer.plays(seat)) {
            let Some(left) = game.clock(seat, now) else { return };
            let is_running = game.game.seat_to_act() == Some(seat) && game.turn_time.is_running();
            let warned = &mut self.warned_of_time[seat.index()];
            match left.checked_sub(timing::LOW_TIME) {
                Some(until_low) => {
                    *warned = false;
                    if is_running {
                        ctx.request_repaint_after(until_low + timing::SLACK);
                    }
                }
                None if is_running && !std::mem::replace(warned, true) => {
                    env.speaker.play(Sound::LowTime)
                }
                None => {}
            }
        }
    }
}

/// What in a club's room is worth looking up for.
fn club_call(change: RoomChange, club: &ClubView) -> Option<String> {
    match change {
        RoomChange::Challenged(by, to) if club.place.you == Some(to) => {
            Some(tr!("club-challenged", name = club.room.name(by)))
        }
        RoomChange::Waits(who) if club.organising.is_some() => {
            Some(tr!("club-waits", name = club.room.name(who)))
        }
        RoomChange::Round => Some(tr!("club-round", round = club.room.heading.round)),
        RoomChange::Joined(_)
        | RoomChange::Waits(_)
        | RoomChange::Withdrew(_)
        | RoomChange::Renamed(_)
        | RoomChange::Away(_)
        | RoomChange::Back(_)
        | RoomChange::Challenged(..)
        | RoomChange::Unchallenged(..)
        | RoomChange::Unpaired(_)
        | RoomChange::Paired(_)
        | RoomChange::Result(_)
        | RoomChange::Clocks
        | RoomChange::Finished => None,
    }
}

fn sounds_of(event: &Event, view: &View) -> [Option<Sound>; 2] {
    let Event::Game(change, round) = event else {
        let is_notice = match event {
            Event::Connected(_) | Event::Offered(..) | Event::Chat(_) | Event::Disconnected(_) => {
                true
            }
            Event::Room(change) => {
                view.club.as_ref().and_then(|club| club_call(*change, club)).is_some()
            }
            Event::NotJoined(_)
            | Event::Game(..)
            | Event::Declined(..)
            | Event::Withdrawn(..)
            | Event::Refused(..)
            | Event::Lost
            | Event::Claimable
            | Event::Restored
            | Event::LogRejected
            | Event::Refreshed
            | Event::AnswerRefused(..)
            | Event::Paused(_)
            | Event::OtherVersion { .. }
            | Event::WrongHost => false,
        };
        return [is_notice.then_some(Sound::Notice), None];
    };
    let stone = round.game.history().last().and_then(|step| step.answer.played()?.point());
    let ending = round.game.outcome().map(|outcome| match (outcome, view.viewer(round)) {
        (Outcome::Won(winner, _), viewer) if viewer.plays(winner) => Sound::Won,
        (Outcome::Won(..), Viewer::Player(_)) => Sound::Lost,
        _ => Sound::Ended,
    });
    [stone.filter(|_| *change == Change::Stepped).map(|_| Sound::Stone), ending]
}
