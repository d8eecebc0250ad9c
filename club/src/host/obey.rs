//! Carries out the organiser's orders.

use gomoku_protocol::club::clean_title;
use web_time::Instant;

use super::{
    order::{Objection, Order},
    state::ClubHost,
};
use crate::evening::MOST_ROUNDS;

impl ClubHost {
    /// An order that is objected to changes nothing.
    pub fn obey(&mut self, order: Order, now: Instant) -> Result<(), Objection> {
        let begun = self.evening.tournament.rounds.len() as u16;
        let done = match order {
            Order::NextRound { anyway } => self.start_round(anyway, now),
            Order::Draft => self.draft_round().map(|()| self.evening.note_draft_seen()),
            Order::Exchange(players) => self.exchange(players),
            Order::DiscardDraft => {
                self.evening.discard_draft();
                Ok(())
            }
            Order::PairWithBye(number) => self.pair_with_bye(number, now),
            Order::Unpair | Order::End if begun == 0 => Err(Objection::NotBegun),
            Order::Unpair => {
                self.take_round_back(now);
                Ok(())
            }
            Order::SitOut(number, round_off) => self.sit_out(number, round_off),
            Order::AddAll(names) => self.add_all(&names),
            Order::Enrol(names) => {
                self.members.enrol_all(names.iter().map(String::as_str));
                Ok(())
            }
            Order::Show(position) => {
                // Nothing is saved or counted for it, since a teacher may step quickly through a game.
                (self.shown, self.room_is_stale) = (position, true);
                self.settle(now);
                return Ok(());
            }
            Order::SetTitle(title) => {
                self.evening.title = clean_title(&title);
                Ok(())
            }
            Order::Pause(is_paused) => self.pause(is_paused),
            Order::Admit(number) => self.admit(number),
            Order::Withdraw(number) => self.withdraw(number, now),
            Order::Rename(number, name) => self.rename(number, &name),
            Order::Add(name) => self.add(&name),
            Order::Play => self.enter_organiser(),
            Order::GiveSeat { from, to } => self.give_seat(from, to, now),
            Order::AddTime { table, seat, time } => self.add_time(table, seat, time, now),
            Order::SetResult { round, table, result } => {
                self.table_in(round, table).and_then(|(id, pairing)| {
                    match result {
                        Some(result) => self.set_result(id, result, now),
                        None => self.clear_result(id, pairing, now)?,
                    }
                    self.evening.redo_draft(&self.ratings);
                    Ok(())
                })
            }
            Order::UseWood { table, is_wooden } => self.use_wood(table, is_wooden, now),
            Order::Configure(options) => {
                if options.seeding != self.evening.options.seeding {
                    self.evening.discard_draft();
                }
                self.evening.options = options;
                Ok(())
            }
            Order::SetSystem(_) if begun > 0 => Err(Objection::Begun),
            Order::SetSystem(system) => {
                self.evening.tournament.system = system;
                self.evening.discard_draft();
                Ok(())
            }
            Order::SetRounds(Some(rounds)) if !(begun.max(1)..=MOST_ROUNDS).contains(&rounds) => {
                Err(Objection::Rounds(begun.max(1)))
            }
            Order::SetRounds(rounds) => self.plan_rounds(rounds),
            Order::End => {
                self.end(now);
                Ok(())
            }
        };
        if done.is_ok() {
            self.note_change();
        }
        self.settle(now);
        done
    }
}
