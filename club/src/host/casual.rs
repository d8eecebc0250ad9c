//! Casual games, and the challenges that lead to them.

use gomoku_protocol::club::{Ask, Number};
use web_time::Instant;

use super::state::ClubHost;
use crate::connections::NewTable;

impl ClubHost {
    pub(super) fn answer_ask(&mut self, by: Number, ask: Ask, now: Instant) {
        self.room_is_stale = true;
        match ask {
            Ask::Challenge(other) if !self.connections.room().may_challenge(by, other) => {}
            Ask::Challenge(other) if self.challenges.get(&other) == Some(&by) => {
                let (id, players) = (self.evening.next_casual_table(), [other, by]);
                players.into_iter().for_each(|player| self.stop_casual_play(player, now));
                self.evening.casual.insert(id, players);
                self.note_change();
                self.refresh(now);
                self.open_table(NewTable { id, players, counts: false }, now);
            }
            Ask::Challenge(other) => drop(self.challenges.insert(by, other)),
            Ask::Cancel => drop(self.challenges.remove(&by)),
            Ask::Decline(other) => self.challenges.retain(|&from, to| (from, *to) != (other, by)),
            Ask::Return => self.stop_casual_play(by, now),
            Ask::Claim(place) => self.claim_place(by, place, now),
            Ask::Watch(_) => {}
        }
    }

    /// Closes the casual table of `player`, and drops the challenges by and to them.
    pub(super) fn stop_casual_play(&mut self, player: Number, now: Instant) {
        self.challenges.retain(|&from, to| from != player && *to != player);
        if let Some(id) = self.evening.casual_table_of(player) {
            self.evening.casual.remove(&id);
            self.connections.close_table(id, now);
            self.unsaved.tables.insert(id);
            self.note_change();
        }
    }
}
