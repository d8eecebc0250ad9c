//! Carries out the organiser's orders.

use std::time::Instant;

use super::{
    order::{Objection, Order},
    state::ClubHost,
};
use crate::evening::MOST_ROUNDS;

impl ClubHost {
    /// One that is objected to changes nothing.
    pub fn obey(&mut self, order: Order, now: Instant) -> Result<(), Objection> {
        let begun = self.evening.tournament.rounds.len() as u16;
        let done = match order {
            Order::NextRound { anyway } => self.start_round(anyway, now),
            Order::Admit(number) => self.admit(number),
            Order::Withdraw(number) => self.withdraw(number, now),
            Order::Rename(number, name) => self.rename(number, &name),
            Order::Add(name) => self.add(&name),
            Order::Play => self.enter_organiser(),
            Order::GiveSeat { from, to } => self.give_seat(from, to, now),
            Order::AddTime { table, seat, time } => self.add_time(table, seat, time, now),
            Order::SetResult { round, table, halves } => self
                .table_in(round.unwrap_or(begun), table)
                .map(|(id, _)| self.set_result(id, halves.min(2), now)),
            Order::UseWood { table, is_wooden } => self.use_wood(table, is_wooden, now),
            Order::Configure(options) => {
                self.evening.options = options;
                Ok(())
            }
            Order::SetSystem(_) if begun > 0 => Err(Objection::Begun),
            Order::SetSystem(system) => {
                self.evening.tournament.system = system;
                Ok(())
            }
            Order::SetRounds(Some(rounds)) if !(begun.max(1)..=MOST_ROUNDS).contains(&rounds) => {
                Err(Objection::Rounds(begun.max(1)))
            }
            Order::SetRounds(rounds) => self.plan_rounds(rounds),
            Order::End if begun == 0 => Err(Objection::NotBegun),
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
