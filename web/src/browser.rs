//! One open page: its socket, and the session that is run for it.

use std::{net::IpAddr, ops::ControlFlow, sync::Arc};

use axum::extract::ws::{Message, WebSocket};
use gomoku_app::{
    locale::Language,
    play::{Poster, words},
    store::as_text,
    tr,
};
use serde_json::{Value, json};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout, timeout_at};

use crate::{
    crowd::Place,
    ending::Ending,
    house::House,
    limits,
    messages::{Act, FromPage},
    sitting::{Progress, Sitting},
};

/// Whether the socket stays open.
type Flow = ControlFlow<()>;

struct Browser {
    house: Arc<House>,
    address: IpAddr,
    language: Language,
    sitting: Option<Sitting>,
    /// In the lobby, until a table has admitted it.
    place: Option<Place>,
    outbox: Vec<Value>,
    last_heard: Instant,
    /// Since the last beat.
    messages: u32,
}

pub(crate) async fn serve(
    mut socket: WebSocket,
    house: Arc<House>,
    address: IpAddr,
    language: Language,
) {
    let (_is_open, entrance) = (house.pages.subscribe(), house.entrance.clone());
    let mut poster = entrance.poster.clone();
    poster.mark_changed();
    let [mut beat, mut ping] = [limits::BEAT, limits::PING].map(|period| {
        let mut timer = interval(period);
        timer.set_missed_tick_behavior(MissedTickBehavior::Delay);
        timer
    });
    let mut browser = Browser {
        place: Some(house.lobby.enter(address)),
        house,
        address,
        language,
        sitting: None,
        outbox: Vec::new(),
        last_heard: Instant::now(),
        messages: 0,
    };
    loop {
        let (sitting, place, mut pings) = (browser.sitting.as_mut(), browser.place.as_mut(), false);
        let overdue = browser.last_heard + limits::OVERDUE;
        let sitting = sitting.filter(|_| Instant::now() < overdue);
        // In this order, whatever is still to be heard or told comes before a reason to close.
        let flow = tokio::select! {
            biased;
            Some(progress) = async { timeout_at(overdue, sitting?.next()).await.ok() } => browser.follow(progress),
            Ok(()) = poster.changed() => browser.post(&poster.borrow_and_update()),
            message = socket.recv() => browser.hear(message.and_then(Result::ok)).await,
            () = entrance.closed() => browser.dismiss(|| tr!("closed-by-host")),
            Some(_) = async { Some(place?.await) } => Flow::Break(()),
            _ = beat.tick() => browser.beat(),
            _ = ping.tick() => {
                pings = true;
                Flow::Continue(())
            }
        };
        let texts = browser.outbox.drain(..).map(|message| Message::text(message.to_string()));
        let ping = pings.then(|| Message::Ping(Default::default()));
        let closing = flow.is_break().then_some(Message::Close(None));
        let messages: Vec<_> = texts.chain(ping).chain(closing).collect();
        for message in messages {
            let Ok(Ok(())) = timeout(limits::SILENCE, socket.send(message)).await else { return };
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
        let is_costly = matches!(message, Some(FromPage::Enter(_) | FromPage::Act(Act::Review)));
        self.messages += if is_costly { limits::COSTLY_MESSAGE } else { 1 };
        if self.messages > limits::MESSAGES_PER_BEAT {
            return self.dismiss(|| tr!("refused-too-fast"));
        }
        match (message, &mut self.sitting) {
            (Some(FromPage::Enter(enter)), _) => {
                self.stand_up();
                match Sitting::enter(enter, &self.house, self.address).await {
                    Ok(sitting) => self.sitting = Some(sitting),
                    Err(ending) => self.end(&ending),
                }
            }
            (Some(FromPage::Act(act)), Some(sitting)) => {
                let is_step = self.language.say(|| sitting.act(act, &self.house, &mut self.outbox));
                self.messages -= u32::from(is_step);
            }
            _ => {}
        }
        self.last_heard = Instant::now();
        Flow::Continue(())
    }

    fn follow(&mut self, progress: Progress) -> Flow {
        let Some(sitting) = &mut self.sitting else { return Flow::Continue(()) };
        match self.language.say(|| sitting.follow(progress, &mut self.outbox)) {
            Ok(()) => drop(self.place.take_if(|_| sitting.is_admitted())),
            // The page dials again, and a new session takes the seat.
            Err(Ending::Lost) => return Flow::Break(()),
            Err(Ending::Adjourned) => return self.dismiss(|| tr!("club-closed")),
            Err(ending) => self.end(&ending),
        }
        Flow::Continue(())
    }

    fn post(&mut self, poster: &Poster) -> Flow {
        if !poster.admits_browsers {
            return self.dismiss(|| tr!("web-off"));
        }
        if poster.has_tournament && self.sitting.as_ref().is_some_and(Sitting::is_solo) {
            self.end(&Ending::Tournament);
        }
        let settings =
            as_text::settings::serialize(&poster.settings, serde_json::value::Serializer);
        self.outbox.push(self.language.say(|| {
            json!({
                "is": "poster",
                "title": title(poster),
                "watch": if poster.is_club { tr!("club-hall") } else { tr!("watch") },
                "terms": words::terms(poster.settings),
                "seat": words::vacancy(poster.is_club, poster.seat_is_free),
                "seat_is_free": poster.seat_is_free,
                "admits_watchers": poster.admits_watchers,
                "has_tournament": poster.has_tournament,
                "has_passcode": poster.has_passcode,
                "settings": settings.ok(),
            })
        }));
        Flow::Continue(())
    }

    /// A page cannot see pings, and gets a message.
    fn beat(&mut self) -> Flow {
        let is_unanswered = self.sitting.as_ref().is_some_and(Sitting::is_unanswered);
        if is_unanswered || self.last_heard.elapsed() > limits::SILENCE {
            return Flow::Break(());
        }
        if self.sitting.as_ref().is_some_and(Sitting::is_neglected) {
            self.end(&Ending::Neglected);
        }
        self.messages = 0;
        self.outbox.push(json!({ "is": "beat" }));
        Flow::Continue(())
    }

    fn stand_up(&mut self) {
        self.sitting = None;
        self.place.get_or_insert_with(|| self.house.lobby.enter(self.address));
    }

    fn end(&mut self, ending: &Ending) {
        self.stand_up();
        let (why, way_back) = (self.language.say(|| ending.why()), ending.way_back());
        self.outbox.push(json!({ "is": "ended", "why": why, "way_back": way_back }));
    }

    /// Closes the socket. A seat stays held, as after any lost link.
    fn dismiss(&mut self, why: impl FnOnce() -> String) -> Flow {
        self.outbox.push(json!({ "is": "dismissed", "why": self.language.say(why) }));
        Flow::Break(())
    }
}

fn title(poster: &Poster) -> String {
    let name = poster.host.as_str();
    if poster.is_club { tr!("club-title", name = name) } else { tr!("web-table-of", name = name) }
}
