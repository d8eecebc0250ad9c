//! The line to the controller: keeps the latest view, and turns events into sounds and remarks.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    time::Instant,
};

use eframe::egui::{Context, UserAttentionType, ViewportCommand};
use gomoku_app::{
    play::{
        Change, ClubView, Command, Connection, Controller, Event, GameView, Hosting, May, News,
        Plan, Problem, Update, View, Viewer, room::RoomChange, words,
    },
    store::Home,
    tr,
};
use gomoku_club::Objection;
use gomoku_rules::{Outcome, Seat};

use super::{chat::Chat, timing};
use crate::window::{screen::Env, sound::Sound, widgets::Tone};

pub(super) struct Feed {
    controller: Option<Controller>,
    updates: Receiver<Update>,
    pub(super) view: Option<Box<View>>,
    pub(super) is_closed: bool,
    /// What closed the table, or stalled the computer.
    pub(super) problem: Option<Arc<Problem>>,
    /// The latest news that is worth a line on the screen, until the game moves on.
    remark: Option<News>,
    /// The number of moves on the board while the player looks back.
    pub(super) browsing: Option<usize>,
    warned_of_time: [bool; 2],
    drawn_in_frame: u64,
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
        Self::new(Controller::open(plan, home, gomoku_web::serve, forward), updates)
    }

    fn new(opened: io::Result<Controller>, updates: Receiver<Update>) -> Self {
        let (controller, problem) = match opened {
            Ok(controller) => (Some(controller), None),
            Err(error) => (None, Some(Arc::new(Problem::Start(error)))),
        };
        Self {
            is_closed: controller.is_none(),
            controller,
            updates,
            view: None,
            problem,
            remark: None,
            browsing: None,
            warned_of_time: [false; 2],
            drawn_in_frame: 0,
        }
    }

    pub(super) fn send(&mut self, command: Command) {
        if let Some(controller) = &self.controller {
            self.remark = None;
            controller.send(command);
        }
    }

    pub(super) fn hang_up(&mut self) {
        (self.controller, self.is_closed) = (None, true);
        self.view.iter_mut().for_each(|view| view.may = May::default());
    }

    pub(super) fn game(&self) -> Option<&GameView> {
        self.view.as_ref()?.game.as_ref()
    }

    pub(super) fn club(&self) -> Option<&ClubView> {
        self.view.as_ref()?.club.as_ref()
    }

    /// Whether the remark is of a pairing that breaks a rule.
    pub(super) fn offers_nearest_pairing(&self) -> bool {
        matches!(self.remark, Some(News::Objected(_, Objection::Breaches(_))))
    }

    /// `None` offline, and once the table has closed.
    pub(super) fn connection(&self) -> Option<Connection> {
        Some(self.view.as_ref()?.lan.as_ref()?.connection).filter(|_| !self.is_closed)
    }

    pub(super) fn hosting(&self) -> Option<&Hosting> {
        self.view.as_ref()?.hosting().filter(|_| !self.is_closed)
    }

    pub(super) fn browse(&mut self, moves: usize) {
        let played = self.game().map_or(0, |game| game.game.moves().count());
        self.browsing = (moves < played).then_some(moves);
    }

    pub(super) fn note_drawn(&mut self, ctx: &Context) {
        self.drawn_in_frame = ctx.cumulative_frame_nr();
    }

    pub(super) fn receive(&mut self, ctx: &Context, env: &mut Env, chat: &mut Chat) {
        while let Ok(update) = self.updates.try_recv() {
            match update {
                Update::Changed { news, view, .. } => {
                    chat.unsent = view.lan.as_ref().map_or(0, |lan| lan.unsent_chat);
                    self.view = Some(view);
                    self.signal(ctx, env, &news);
                    news.into_iter().for_each(|news| self.note(news, env, chat));
                }
                Update::Closed(problem) => self.close(problem),
            }
        }
        self.watch_clock(ctx, env);
    }

    /// A table that never opened closes too, and knows less than the error of its start.
    fn close(&mut self, problem: Option<Arc<Problem>>) {
        self.hang_up();
        self.problem = problem.or(self.problem.take().filter(|_| self.view.is_none()));
    }

    fn note(&mut self, news: News, env: &mut Env, chat: &mut Chat) {
        match &news {
            News::Table(Event::Chat(text)) => {
                let from =
                    self.game().map(|game| words::name(&game.names[game.opponent().index()]));
                return chat.hear(&from.unwrap_or_default(), text);
            }
            News::Refused(Command::Say(text), _) => chat.take_back(text),
            News::Table(Event::Connected(_)) => chat.clear(),
            News::Warning(problem) => match **problem {
                Problem::Store(_) | Problem::NotReopened(_) => {
                    return env.notices.warn(words::problem(problem));
                }
                Problem::Engine(_) | Problem::Start(_) | Problem::Crashed => {
                    return self.problem = Some(Arc::clone(problem));
                }
                Problem::Lan(_) => {}
            },
            News::Table(Event::Game(..)) => {
                (self.remark, self.browsing, self.problem) = (None, None, None)
            }
            News::Table(Event::Lost | Event::Offered(..) | Event::Room(RoomChange::Round)) => {
                self.remark = None
            }
            // The nearest pairing may no longer be the one that was described.
            News::Table(Event::Room(
                RoomChange::Joined(_) | RoomChange::Withdrew(_) | RoomChange::Result(_),
            )) if self.offers_nearest_pairing() => self.remark = None,
            _ => {}
        }
        // The reason for a guest's being dropped says more than that the guest has gone.
        let is_explained = matches!(
            (&news, &self.remark),
            (News::Table(Event::Disconnected(_)), Some(News::Warning(_)))
        );
        if !is_explained && self.describe(&news).is_some() {
            self.remark = Some(news);
        }
    }

    pub(super) fn remark(&self) -> Option<(Tone, String)> {
        self.describe(self.remark.as_ref()?)
    }

    fn describe(&self, news: &News) -> Option<(Tone, String)> {
        let tone = match news {
            News::Refused(..) | News::Objected(..) | News::Warning(_) => Tone::Warning,
            News::Table(Event::Restored) => Tone::Success,
            _ => Tone::Info,
        };
        Some((tone, words::remark(news, self.view.as_ref()?)?))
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
            _ => None,
        };
        let Some(call) = events.find_map(call) else { return };
        if ctx.input(|input| input.viewport().focused == Some(false)) {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        }
        let is_covered =
            self.drawn_in_frame > 0 && ctx.cumulative_frame_nr() > self.drawn_in_frame + 1;
        if is_covered {
            env.notices.toast(call);
        }
    }

    /// Warns of low time once each time that a clock of the player's falls below it.
    fn watch_clock(&mut self, ctx: &Context, env: &Env) {
        let Some(game) =
            self.view.as_ref().and_then(|view| view.game.as_ref()).filter(|_| !self.is_closed)
        else {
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
        RoomChange::Waits(who) if club.desk.is_some() => {
            Some(tr!("club-waits", name = club.room.name(who)))
        }
        RoomChange::Round => Some(tr!("club-round", round = club.room.heading.round)),
        _ => None,
    }
}

fn sounds_of(event: &Event, view: &View) -> [Option<Sound>; 2] {
    let Event::Game(change, round) = event else {
        let is_notice = match event {
            Event::Connected(_) | Event::Offered(..) | Event::Chat(_) | Event::Disconnected(_) => {
                true
            }
            Event::Room(change) => {
                view.club.as_ref().and_then(|it| club_call(*change, it)).is_some()
            }
            _ => false,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_cannot_start_says_why_even_after_it_has_closed() {
        let mut feed = Feed::new(Err(io::Error::other("too many open files")), mpsc::channel().1);
        feed.close(None);
        let said = feed.problem.as_deref().map(words::problem).unwrap();
        assert!(feed.is_closed && said.contains("too many open files"), "{said}");
    }
}
