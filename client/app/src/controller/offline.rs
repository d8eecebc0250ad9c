//! Games without a network: against the computer, and two at one screen.

mod opponent;
mod table;
#[cfg(test)]
mod tests;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use gomoku_rules::{Game, Seat};
use serde::{Deserialize, Serialize};

use super::{Brain, Command, Computer, Event, Link, OfflinePlan, Problem, ResumeState, Score};
use crate::store::{Autosave, Home, SavedGame};
use opponent::Opponent;
use table::Table;

/// What an offline game needs besides its record.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Saved {
    name: String,
    pub(super) computer: Option<Computer>,
    /// Of the games before this one.
    score: Score,
    /// Kept so that leaving does not give back the time used on the step in progress.
    turn_time: Duration,
}

pub(super) async fn play(plan: OfflinePlan, home: Home, link: Link) {
    let OfflinePlan { game, name, computer } = plan;
    let saved = Saved { name, computer, score: Score::default(), turn_time: Duration::ZERO };
    let table = Table::new(game, saved, Instant::now());
    let events = table.opening_events();
    run(table, events, Autosave::new(home), link).await;
}

pub(super) async fn resume(saved: Saved, game: Game, autosave: Autosave, link: Link) {
    let table = Table::new(game, saved, Instant::now());
    let mut events = table.opening_events();
    events.insert(1, Event::Restored);
    run(table, events, autosave, link).await;
}

async fn run(mut table: Table, mut events: Vec<Event>, mut autosave: Autosave, mut link: Link) {
    let mut opponent = table.computer().map(|computer| Opponent::new(computer, autosave.home()));
    let mut is_leaving = false;
    loop {
        let now = Instant::now();
        if let Some(replaced) = table.take_replaced_game() {
            events.extend(save(&table, &replaced, &mut autosave, now));
            autosave.next_game();
        }
        events.extend(save(&table, table.game(), &mut autosave, now));
        link.publish(std::mem::take(&mut events), table.view(autosave.record_path()));
        if is_leaving {
            return;
        }
        if let Some(opponent) = &mut opponent {
            opponent.follow(table.game(), table.is_computer_due());
        }
        events = tokio::select! {
            command = link.command() => {
                is_leaving = command == Command::Leave;
                table.handle(command, Instant::now())
            }
            Some(answer) = async { opponent.as_mut()?.answer().await } => {
                table.handle_computer(answer, Instant::now())
            }
            Some(()) = sleep_until(table.deadline()) => table.check_clock(Instant::now()),
        };
    }
}

async fn sleep_until(deadline: Option<Instant>) -> Option<()> {
    tokio::time::sleep_until(deadline?.into()).await;
    Some(())
}

fn save(table: &Table, game: &Game, autosave: &mut Autosave, now: Instant) -> Option<Event> {
    let computer = table.computer();
    let record = SavedGame {
        game,
        names: Seat::ALL.map(|seat| table.name(seat).to_string()),
        mode: if computer.is_some() { "solo" } else { "local" },
        own_seat: computer.map(|computer| computer.seat.other()),
        level: computer.and_then(|computer| match computer.brain {
            Brain::Level(level) => Some(level),
            Brain::External(_) => None,
        }),
    };
    let is_unfinished = game.outcome().is_none() && !game.steps().is_empty();
    let state = is_unfinished.then(|| ResumeState::Offline(table.saved(now)));
    let warning = autosave.save(Some(&record), state.as_ref())?;
    Some(Event::Warning(Arc::new(Problem::Store(warning))))
}
