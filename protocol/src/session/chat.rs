//! Chat with one peer. A line is kept until it has arrived, so that a gap loses none.

use std::{collections::VecDeque, mem, time::Instant};

use crate::{limits, wire::message::Message};

#[derive(Debug, Default)]
pub(super) struct Chat {
    waiting: VecDeque<Line>,
    last_number: u32,
    /// The peer's latest lines, to know a repeat by. Its numbers begin again when it is resumed.
    heard: VecDeque<(u32, String)>,
}

#[derive(Debug)]
struct Line {
    number: u32,
    text: String,
    /// When it was sent on the present connection.
    sent: Option<Instant>,
    is_repeat: bool,
}

impl Chat {
    pub(super) fn unsent(&self) -> usize {
        self.waiting.iter().filter(|line| line.sent.is_none()).count()
    }

    pub(super) fn push(&mut self, text: String) {
        self.last_number = self.last_number.wrapping_add(1);
        let line = Line { number: self.last_number, text, sent: None, is_repeat: false };
        push_bounded(&mut self.waiting, line);
    }

    /// What to send now on a live connection of this `version`.
    pub(super) fn due(&mut self, version: u16, now: Instant) -> Vec<Message> {
        let message = |line: &mut Line| {
            line.sent = Some(now);
            let (text, is_repeat) = (line.text.clone(), mem::replace(&mut line.is_repeat, true));
            if version < 2 {
                Message::Chat(text)
            } else {
                Message::Said(line.number, is_repeat, text)
            }
        };
        self.waiting.iter_mut().filter(|line| line.sent.is_none()).map(message).collect()
    }

    pub(super) fn arrived(&mut self, number: u32) {
        self.waiting.retain(|line| line.number != number);
    }

    /// The connection has been down `since` then. Version 1 confirms nothing, so there a line
    /// counts as delivered if it left before that.
    pub(super) fn lose_link(&mut self, version: u16, since: Instant) {
        self.waiting.retain_mut(|line| line.sent.take().is_none_or(|at| version > 1 || at > since));
    }

    /// Notes a line of the peer's, and says whether it is to be shown.
    pub(super) fn is_new(&mut self, number: u32, is_repeat: bool, text: &str) -> bool {
        let line = (number, text.to_owned());
        let is_new = !(is_repeat && self.heard.contains(&line));
        if is_new {
            push_bounded(&mut self.heard, line);
        }
        is_new
    }
}

fn push_bounded<T>(items: &mut VecDeque<T>, item: T) {
    if items.len() == limits::WAITING_CHAT {
        items.pop_front();
    }
    items.push_back(item);
}
