//! Deals with what the members do.

use std::time::Instant;

use gomoku_protocol::club::{Ask, Call, NewTable};

use super::state::Hall;
use crate::tournament::Number;

impl Hall {
    pub(super) fn answer_call(&mut self, call: Call, now: Instant) {
        match call {
            Call::Newcomer(newcomer) => self.receive(newcomer, now),
            Call::Link => self.room_is_stale = true,
            Call::Left(number) => self.see_off(number, now),
            Call::Asked(number, ask) => self.answer_ask(number, ask, now),
            Call::Table { id, must_save } => {
                self.stale_boards.insert(id);
                self.unsaved.tables.extend(must_save.then_some(id));
                self.note_result(id);
            }
        }
    }

    fn answer_ask(&mut self, by: Number, ask: Ask, now: Instant) {
        self.room_is_stale = true;
        match ask {
            Ask::Challenge(other) if !self.venue.room().may_challenge(by, other) => {}
            Ask::Challenge(other) if self.challenges.get(&other) == Some(&by) => {
                let (id, players) = (self.register.next_casual_table(), [other, by]);
                players.into_iter().for_each(|player| self.stop_casual_play(player, now));
                self.register.casual.insert(id, players);
                self.note_change();
                self.refresh(now);
                self.open_table(NewTable { id, players, counts: false }, now);
            }
            Ask::Challenge(other) => drop(self.challenges.insert(by, other)),
            Ask::Cancel => drop(self.challenges.remove(&by)),
            Ask::Decline(other) => self.challenges.retain(|&from, to| (from, *to) != (other, by)),
            Ask::Return => self.stop_casual_play(by, now),
            _ => {}
        }
    }

    /// Closes the casual table of `player`, and drops the challenges by and to them.
    pub(super) fn stop_casual_play(&mut self, player: Number, now: Instant) {
        self.challenges.retain(|&from, to| from != player && *to != player);
        if let Some(id) = self.register.casual_table_of(player) {
            self.register.casual.remove(&id);
            self.venue.close_table(id, now);
            self.unsaved.tables.insert(id);
            self.note_change();
        }
    }
}
