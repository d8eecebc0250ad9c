//! Chat with one peer. A line is kept until it has arrived, so that an outage loses none.

use std::{collections::VecDeque, mem};

use crate::{limits, wire::message::Message};

#[derive(Debug, Default)]
pub(super) struct Chat {
    waiting: VecDeque<Unconfirmed>,
    last_number: u32,
    /// The peer's latest lines, to know a repeat by. Its numbers begin again when it is resumed.
    heard: VecDeque<(u32, String)>,
}

#[derive(Debug)]
struct Unconfirmed {
    number: u32,
    text: String,
    /// Whether it was sent on the present connection.
    is_sent: bool,
    is_repeat: bool,
}

impl Chat {
    pub(super) fn unsent(&self) -> usize {
        self.waiting.iter().filter(|line| !line.is_sent).count()
    }

    pub(super) fn push(&mut self, text: String) {
        self.last_number = self.last_number.wrapping_add(1);
        let line = Unconfirmed { number: self.last_number, text, is_sent: false, is_repeat: false };
        push_bounded(&mut self.waiting, line);
    }

    /// What to send now on a live connection.
    pub(super) fn due(&mut self) -> Vec<Message> {
        let message = |line: &mut Unconfirmed| {
            line.is_sent = true;
            Message::Said(line.number, mem::replace(&mut line.is_repeat, true), line.text.clone())
        };
        self.waiting.iter_mut().filter(|line| !line.is_sent).map(message).collect()
    }

    pub(super) fn arrived(&mut self, number: u32) {
        self.waiting.retain(|line| line.number != number);
    }

    /// The lines that have not arrived will be sent again on the next connection.
    pub(super) fn lose_link(&mut self) {
        self.waiting.iter_mut().for_each(|line| line.is_sent = false);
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
