//! One open page: its socket, and the session that is run for it.

use std::{net::IpAddr, ops::ControlFlow, sync::Arc};

use axum::extract::ws::{Message, WebSocket};
use gomoku_app::{
    locale::Language,
    play::{Command, HostInfo, panel::Action, words},
    tr,
};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout_at};

use super::{
    crowd::Slot,
    ending::Ending,
    limits,
    session::{PageSession, Progress},
    shared::Shared,
    socket::Socket,
};
use crate::{
    learning::Link,
    messages::{Act, FromPage, Invitation, Press, ToPage},
};

/// Whether the socket stays open.
type Flow = ControlFlow<()>;

struct Browser {
    shared: Arc<Shared>,
    address: IpAddr,
    language: Language,
    session: Option<PageSession>,
    /// Its slot in the lobby, until a table has admitted it.
    slot: Option<Slot>,
    outbox: Vec<ToPage>,
    last_heard: Instant,
    /// How many messages the page has sent since the last beat.
    messages: u32,
}

pub(crate) async fn serve(
    socket: WebSocket,
    shared: Arc<Shared>,
    address: IpAddr,
    language: Language,
) {
    let (_is_open, handle) = (shared.pages.subscribe(), shared.handle.clone());
    let mut slot = shared.lobby.enter(address);
    let accepted = tokio::select! {
        socket = Socket::accept(socket, &handle.key) => socket,
        _ = &mut slot => None,
    };
    let Some(mut socket) = accepted else { return };
    let mut info = handle.info.clone();
    info.mark_changed();
    let [mut beat, mut ping] = [limits::BEAT, limits::PING].map(|period| {
        let mut timer = interval(period);
        timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
        timer
    });
    let mut browser = Browser {
        slot: Some(slot),
        shared,
        address,
        language,
        session: None,
        outbox: Vec::new(),
        last_heard: Instant::now(),
        messages: 0,
    };
    loop {
        let (session, slot, mut pings) = (browser.session.as_mut(), browser.slot.as_mut(), false);
        let overdue = browser.last_heard + limits::OVERDUE;
        let session = session.filter(|_| Instant::now() < overdue);
        // In this order, whatever is still to be heard or told comes before a reason to close.
        let flow = tokio::select! {
            biased;
            Some(progress) = async { timeout_at(overdue, session?.next()).await.ok() } => browser.follow(progress),
            Ok(()) = info.changed() => browser.post(&info.borrow_and_update()),
            message = socket.receive() => browser.hear(message).await,
            () = handle.closed() => browser.dismiss(|| tr!("closed-by-host")),
            Some(_) = async { Some(slot?.await) } => Flow::Break(()),
            _ = beat.tick() => browser.beat(),
            _ = ping.tick() => {
                pings = true;
                Flow::Continue(())
            }
        };
        let texts =
            browser.outbox.drain(..).filter_map(|message| serde_json::to_string(&message).ok());
        let texts = texts.map(Message::text);
        let ping = pings.then(|| Message::Ping(Default::default()));
        let closing = flow.is_break().then_some(Message::Close(None));
        let messages: Vec<_> = texts.chain(ping).chain(closing).collect();
        for message in messages {
            let Some(()) = socket.send(message).await else { return };
        }
        if flow.is_break() {
            return;
        }
    }
}

impl Browser {
    async fn hear(&mut self, message: Option<Message>) -> Flow {
        let message = match message {
            None | Some(Message::Close(_)) => return Flow::Break(()),
            Some(Message::Ping(_) | Message::Pong(_)) => None,
            Some(other) => match serde_json::from_slice(&other.into_data()) {
                Ok(message) => Some(message),
                Err(_) => return self.dismiss(|| tr!("web-garbled")),
            },
        };
        let is_costly = matches!(
            message,
            Some(
                FromPage::Enter(_)
                    | FromPage::Leave { .. }
                    | FromPage::Act(Act::Reopen { .. })
                    | FromPage::Act(Act::Press {
                        action: Press::Table(
                            Action::Review | Action::Send(Command::StartAgainst(_))
                        ) | Press::Go(Link::Work(_) | Link::Puzzles(..) | Link::Sitting),
                        ..
                    })
            )
        );
        self.messages += if is_costly { limits::COSTLY_MESSAGE } else { 1 };
        if self.messages > limits::MESSAGES_PER_BEAT {
            return self.dismiss(|| tr!("refused-too-fast"));
        }
        match (message, &mut self.session) {
            (Some(FromPage::Enter(enter)), _) => {
                self.stand_up();
                match PageSession::enter(enter, &self.shared, self.address).await {
                    Ok(session) => self.session = Some(session),
                    Err(ending) => self.end(&ending),
                }
            }
            (Some(FromPage::Act(act)), Some(session)) => {
                let is_step = self.language.say(|| session.act(act, &mut self.outbox));
                self.messages -= u32::from(is_step);
            }
            (Some(FromPage::Leave { leave }), session) => {
                let session = session.take();
                self.stand_up();
                // Otherwise the page dials again, and says it once more.
                if !PageSession::leave(session, leave, &self.shared, self.address).await {
                    return Flow::Break(());
                }
                self.outbox.push(ToPage::Left);
            }
            (Some(FromPage::Act(_)), None) | (None, _) => {}
        }
        self.last_heard = Instant::now();
        Flow::Continue(())
    }

    fn follow(&mut self, progress: Progress) -> Flow {
        let Some(session) = &mut self.session else { return Flow::Continue(()) };
        match self.language.say(|| session.follow(progress, &mut self.outbox)) {
            Ok(()) => drop(self.slot.take_if(|_| session.is_admitted())),
            // The page dials again, and a new session takes the seat.
            Err(Ending::Lost) => return Flow::Break(()),
            Err(ending @ Ending::Adjourned) => return self.dismiss(|| ending.why()),
            Err(ending) => self.end(&ending),
        }
        Flow::Continue(())
    }

    fn post(&mut self, info: &HostInfo) -> Flow {
        if !info.admits_browsers {
            return self.dismiss(|| tr!("web-off"));
        }
        if info.has_tournament && self.session.as_ref().is_some_and(PageSession::is_solo) {
            self.end(&Ending::Tournament);
        }
        // The teacher may have set something else.
        if let Some(session) = self.session.as_mut().filter(|_| info.is_club) {
            self.language.say(|| session.show(&mut self.outbox));
        }
        self.outbox.push(self.language.say(|| {
            let watch = if info.is_club { tr!("club-hall") } else { tr!("watch") };
            ToPage::Invitation(Invitation {
                title: title(info),
                terms: words::terms(info.settings),
                watch: info.admits_watchers.then_some(watch),
                seat: words::vacancy(info.is_club, info.seat_is_free),
                seat_is_free: info.seat_is_free,
                has_tournament: info.has_tournament,
                has_passcode: info.has_passcode,
                settings: info.settings,
            })
        }));
        Flow::Continue(())
    }

    /// A page cannot see pings, and gets a message.
    fn beat(&mut self) -> Flow {
        let is_unanswered = self.session.as_ref().is_some_and(PageSession::is_unanswered);
        if is_unanswered || self.last_heard.elapsed() > limits::SILENCE {
            return Flow::Break(());
        }
        if self.session.as_ref().is_some_and(PageSession::is_neglected) {
            self.end(&Ending::Neglected);
        }
        self.messages = 0;
        self.outbox.push(ToPage::Beat);
        Flow::Continue(())
    }

    fn stand_up(&mut self) {
        self.session = None;
        self.slot.get_or_insert_with(|| self.shared.lobby.enter(self.address));
    }

    fn end(&mut self, ending: &Ending) {
        self.stand_up();
        let (why, way_back) = (self.language.say(|| ending.why()), ending.way_back());
        self.outbox.push(ToPage::Ended { why, way_back });
    }

    /// Closes the socket. A seat stays held, as after any lost link.
    fn dismiss(&mut self, why: impl FnOnce() -> String) -> Flow {
        self.outbox.push(ToPage::Dismissed { why: self.language.say(why) });
        Flow::Break(())
    }
}

fn title(info: &HostInfo) -> String {
    let name = info.host.as_str();
    if info.is_club { tr!("club-title", name = name) } else { tr!("web-table-of", name = name) }
}
