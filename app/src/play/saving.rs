//! What a table writes before anybody hears of a change.

use gomoku_protocol::{Change, Event, Round, Score, Side, club::RoomChange};
use web_time::Instant;

use super::{
    game_view::saved_game,
    resume::{EarlierGames, LanState, ResumeState},
    role::Role,
};
use crate::store::{Autosave, StoreError};

/// What has brought about the events that are to be saved.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Player,
    /// A peer, the computer or a clock.
    Other,
}

/// Writes the current game, and before it one that `events` ended to start this one. Returns
/// warnings.
pub(super) fn save(
    autosave: &mut Autosave,
    role: &Role,
    events: &[Event],
    origin: Origin,
) -> Vec<StoreError> {
    let (table, mut warnings, mut replaced) = (role.session().view(), Vec::new(), None);
    // A look at another table of a club is no game of one's own.
    let is_kept = table.club.is_none() || table.side.is_some();
    let record = |round| {
        is_kept.then(|| saved_game(round, role.mode(&table), table.side, role.names(round, &table)))
    };
    for event in events {
        let Event::Game(change, round) = event else { continue };
        if *change == Change::Started {
            if let Some(game) = replaced.take().and_then(record) {
                warnings.extend(autosave.save_game(&game));
            }
            autosave.next_game();
        } else {
            replaced = Some(&**round);
        }
    }
    let current = table.round.as_ref().and_then(record);
    // The computer and the clocks go on even if the player only looks.
    let counts = origin == Origin::Player || !matches!(role, Role::Offline { .. });
    let has_gone_on = counts
        && events.iter().any(|event| {
            matches!(
                event,
                Event::Game(..) | Event::Room(RoomChange::Round | RoomChange::Result(_))
            )
        });
    let snapshot = || role.session().snapshot(Instant::now());
    let lan = |state| ResumeState::Lan(Box::new(state));
    let resume = match role {
        Role::Organising { driver, organiser, .. } => {
            warnings.extend(organiser.save(driver.session(), current.as_ref(), autosave));
            autosave.note_whether_behind(has_gone_on);
            return warnings;
        }
        Role::Hosting { driver, listening, .. } => snapshot()
            .map(|table| lan(LanState::Host { setup: listening.setup(driver.session()), table })),
        Role::Visiting { route, .. } => {
            snapshot().map(|table| lan(LanState::Guest { address: route.address(), table }))
        }
        Role::Offline { name, pair, opponent, .. } => {
            let has_begun = |round: &&Round| round.is_running() && !round.game.history().is_empty();
            table.round.as_ref().filter(has_begun).map(|round| {
                let score @ Score { draws, stopped, .. } = round.score();
                let wins = Side::ALL.map(|side| score.wins(side));
                ResumeState::Offline {
                    name: name.clone(),
                    pair: pair.clone(),
                    computer: opponent.as_ref().map(|opponent| opponent.computer.clone()),
                    score: EarlierGames { wins, draws, stopped },
                    turn_time: table.turn_time.elapsed(Instant::now()),
                    steps: Some(round.game.history().len()),
                }
            })
        }
    };
    warnings.extend(autosave.save(current.as_ref(), resume.as_ref()));
    autosave.note_whether_behind(has_gone_on);
    warnings
}
