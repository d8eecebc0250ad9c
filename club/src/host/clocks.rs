//! What stops or winds the clocks of a round: the organiser, or a network that fails for the room.

use std::time::Duration;

use gomoku_protocol::{ClockMode, Side, club::Number};
use gomoku_rules::Seat;
use web_time::Instant;

use super::{order::Objection, state::ClubHost};

/// Links that are lost within so long of each other have one cause.
const AT_ONCE: Duration = Duration::from_secs(10);

/// Most of the room was cut off at once, and has yet to come back.
pub(super) struct Outage {
    /// When the first of those links was last heard.
    since: Instant,
    noticed: Instant,
    /// Everybody who was connected before it.
    players: Vec<Number>,
}

impl ClubHost {
    /// Adds `time` for one seat, or for both.
    pub(super) fn add_time(
        &mut self,
        table: u16,
        seat: Option<Seat>,
        time: Duration,
        now: Instant,
    ) -> Result<(), Objection> {
        let (id, _) = self.table_in(None, table)?;
        let round = self.round_at(id).filter(|round| round.is_running());
        let round = round.filter(|round| round.game.settings().clock.is_some());
        let chosen =
            round.map(|round| seat.map(|seat| round.side(seat))).ok_or(Objection::NoClock)?;
        for side in Side::ALL.into_iter().filter(|&side| chosen.is_none_or(|chosen| chosen == side))
        {
            self.connections.add_time(id, side, time, now);
        }
        Ok(())
    }

    /// Going on also overrules an outage, since the organiser can see whether the room is back.
    pub(super) fn pause(&mut self, is_paused: bool) -> Result<(), Objection> {
        if is_paused && self.room().games_left() == 0 {
            return Err(Objection::NoGame);
        }
        self.evening.is_paused = is_paused;
        if !is_paused {
            self.outage = None;
            self.connections.forget_losses(|_| true);
        }
        Ok(())
    }

    /// Notices the start or the end of an outage, after a link has come or gone.
    pub(super) fn watch_links(&mut self, now: Instant) {
        let here: Vec<_> = self
            .connections
            .connected_players()
            .filter(|&player| !self.is_inside(player))
            .collect();
        // Phones that were put away after their games hold no clock, and may never come back.
        let are_clocks_running = self.room().heading.clocks == ClockMode::Running;
        if self.outage.take_if(|old| are_clocks_running && now > old.noticed + AT_ONCE).is_some() {
            self.connections.forget_losses(|loss| now > loss.noticed + AT_ONCE);
        }
        if let Some(Outage { players, .. }) = &self.outage {
            let still_away =
                self.connections.losses().filter(|(player, _)| players.contains(player));
            if here.len() > still_away.count() {
                self.outage = None;
                self.connections.forget_losses(|_| true);
            }
            return;
        }
        let lost: Vec<_> =
            self.connections.losses().filter(|(_, loss)| now < loss.noticed + AT_ONCE).collect();
        let since = lost.iter().map(|(_, loss)| loss.last_heard).min();
        if let Some(since) = since.filter(|_| lost.len() > here.len().max(1)) {
            let players = lost.into_iter().map(|(player, _)| player).chain(here).collect();
            self.outage = Some(Outage { since, noticed: now, players });
        }
    }

    /// Sets the clocks of the games that count as the pause or the outage wants them.
    pub(super) fn update_clocks(&mut self, now: Instant) {
        let mut playing =
            self.evening.latest_games().filter(|(_, _, game)| game.result.is_none()).peekable();
        let is_playing = playing.peek().is_some() && !self.evening.is_ended;
        // Those who have finished may put their phones away together, and that stops nobody's clock.
        let is_away = |player| self.connections.losses().any(|(lost, _)| lost == player);
        let outage = self
            .outage
            .as_ref()
            .filter(|_| playing.any(|(_, _, game)| game.players.into_iter().any(is_away)));
        drop(playing);
        self.evening.is_paused &= is_playing;
        let mode = match outage {
            _ if self.evening.is_paused => ClockMode::Paused,
            Some(_) if is_playing => ClockMode::Standing,
            Some(_) | None => ClockMode::Running,
        };
        let since =
            outage.filter(|_| mode == ClockMode::Standing).map_or(now, |outage| outage.since);
        self.connections.set_clocks(mode, since, now);
    }
}
