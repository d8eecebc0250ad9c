//! How clocks read, and when they next need painting.

use std::time::{Duration, Instant};

use gomoku_app::{play::GameView, words};

use crate::window::pace;

/// Below this a clock shows tenths, and warns.
pub(super) const LOW_TIME: Duration = Duration::from_secs(10);
/// Waking a little late is sure to find the new reading.
pub(super) const SLACK: Duration = Duration::from_millis(5);

const SECOND: Duration = Duration::from_secs(1);
const TENTH: Duration = Duration::from_millis(100);

pub(super) fn clock_text(left: Duration) -> String {
    let whole = words::duration(left);
    if left < LOW_TIME { format!("{whole}.{}", left.subsec_millis() / 100) } else { whole }
}

/// The time until the screen next changes by itself. All that ticks keeps to one beat: that of the
/// running clock, or else of the wait for a claim, or else of the game's time.
pub(super) fn next_tick(
    game: &GameView,
    claim_from: Option<Instant>,
    now: Instant,
) -> Option<Duration> {
    let part = |time: Duration, unit: Duration| {
        Duration::from_nanos((time.as_nanos() % unit.as_nanos()) as u64)
    };
    let beat = pace::idle_beat();
    let running = game.game.seat_to_act().filter(|_| game.turn_time.is_running());
    let clock = running.and_then(|seat| game.clock(seat, now)).filter(|left| !left.is_zero());
    let tick = clock
        .map(|left| part(left, if left < LOW_TIME { TENTH } else { SECOND }))
        .or_else(|| Some(part(claim_from?.checked_duration_since(now)?, SECOND)))
        .or_else(|| {
            game.game_time.is_running().then(|| beat - part(game.game_time.elapsed(now), beat))
        });
    tick.map(|tick| tick + SLACK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_show_tenths_only_when_time_is_low() {
        let read = |millis| clock_text(Duration::from_millis(millis));
        assert_eq!(
            [0, 9_999, 10_000, 299_400, 3_600_000].map(read),
            ["0:00.0", "0:09.9", "0:10", "4:59", "1:00:00"]
        );
    }
}
