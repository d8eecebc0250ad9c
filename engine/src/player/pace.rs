//! How long to think about a move.

use std::time::Duration;

use gomoku_rules::Game;
use web_time::Instant;

use super::PlayerOptions;
use crate::{Level, search::Limits};

/// What one move may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pace {
    /// The time to aim for, when a clock makes saving it worthwhile.
    usual: Option<Duration>,
    most: Option<Duration>,
}

impl Pace {
    /// Kept back from a clock, for the delays between the search and the referee.
    const RESERVE: Duration = Duration::from_millis(100);
    /// The moves that the time left is spread over.
    const MOVES_AHEAD: u32 = 20;

    const MOST_PONDERING: Duration = Duration::from_secs(20);

    /// A clock is long if it gives this much for 40 moves.
    const LONG: Duration = Duration::from_mins(25);

    pub(super) fn for_player(game: &Game, options: &PlayerOptions) -> Self {
        let clock = game.settings().clock.filter(|_| options.thinks_long);
        let is_long = clock.zip(game.seat_to_act()).is_some_and(|(clock, seat)| {
            clock.main(seat) + 40 * clock.increment(seat) >= Self::LONG
        });
        Self::of(game, (options.level == Level::Master && !is_long).then_some(options.move_time))
    }

    /// At most `move_time`, and within the clock of the seat to act.
    pub(crate) fn of(game: &Game, move_time: Option<Duration>) -> Self {
        let left = game.seat_to_act().and_then(|seat| game.time_left(seat));
        let increment = game
            .settings()
            .clock
            .zip(game.seat_to_act())
            .map(|(clock, seat)| clock.increment(seat));
        Self::new(move_time, left, increment.unwrap_or_default())
    }

    pub(crate) fn new(
        move_time: Option<Duration>,
        left: Option<Duration>,
        increment: Duration,
    ) -> Self {
        let Some(left) = left.map(|left| left.saturating_sub(Self::RESERVE)) else {
            return Self { most: move_time, ..Self::default() };
        };
        let usual = left / Self::MOVES_AHEAD + increment / 2;
        let most = (usual * 4).min(left / 3).min(move_time.unwrap_or(Duration::MAX));
        Self { usual: Some(usual), most: Some(most) }
    }

    pub(crate) const fn most(self) -> Option<Duration> {
        self.most
    }

    /// For thinking on the opponent's time, which a battery may be paying for.
    pub(super) fn pondering(self) -> Self {
        Self {
            usual: None,
            most: Some(self.most.unwrap_or(Duration::MAX).min(Self::MOST_PONDERING)),
        }
    }

    pub(super) fn limits(self, now: Instant) -> Limits {
        let after = |time: Option<Duration>| now.checked_add(time?);
        Limits { soft_deadline: after(self.usual), deadline: after(self.most), ..Limits::default() }
    }

    /// A table that a move at this pace, and of at most `nodes`, about fills.
    pub(super) fn table_bytes(self, nodes: Option<u64>) -> usize {
        const BYTES_PER_NODE: u128 = 32;
        let by_time = self.most.map_or(u128::MAX, |time| time.as_micros());
        let nodes = by_time.min(nodes.map_or(u128::MAX, u128::from));
        nodes.saturating_mul(BYTES_PER_NODE).clamp(1 << 16, 1 << 28) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_never_runs_out_even_when_every_move_takes_the_most() {
        for (main, increment) in [(1000, 0), (60_000, 0), (300, 300), (150, 2000)] {
            let increment = Duration::from_millis(increment);
            let mut left = Duration::from_millis(main);
            for _ in 0..242 {
                let most = Pace::new(Some(Duration::from_secs(30)), Some(left), increment).most;
                left = left.checked_sub(most.unwrap()).unwrap();
                assert!(left >= Pace::RESERVE);
                left += increment;
            }
        }
    }

    #[test]
    fn a_master_that_thinks_long_spends_only_a_long_clock() {
        let options = PlayerOptions::default().with_level(Level::Master).with_long_thinking(true);
        let seconds = |clock: &str| {
            let game = Game::new(gomoku_rules::Settings::default().with_clock(clock.parse().ok()));
            Pace::for_player(&game, &options).most.unwrap().as_secs()
        };
        assert_eq!(["none", "5+3", "15+10", "30+30", "120+30"].map(seconds), [2, 2, 2, 419, 1499]);
    }

    #[test]
    fn the_move_time_caps_a_long_clock() {
        let second = Duration::from_secs(1);
        assert_eq!(Pace::new(Some(second), Some(second * 900), second).most, Some(second));
    }
}
