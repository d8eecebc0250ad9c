//! Time controls, and a stopwatch for the turn in progress. Nothing here reads the time.

use std::{fmt, str::FromStr, time::Duration};

use web_time::Instant;

use crate::{ParseError, Seat};

/// Main time plus an increment for each turn, written `MINUTES+SECONDS`. Where the seats have
/// different ones, that is `FIRST/SECOND`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl([SeatTime; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SeatTime {
    main_millis: u32,
    increment_millis: u32,
}

impl TimeControl {
    /// Common clocks, fastest first.
    pub const PRESETS: &[Self] =
        &[Self::preset(1, 2), Self::preset(3, 2), Self::preset(5, 3), Self::preset(10, 5)];

    const MAX_MAIN: Duration = Duration::from_hours(24);
    const MAX_INCREMENT: Duration = Duration::from_hours(1);

    const fn preset(minutes: u32, seconds: u32) -> Self {
        Self([SeatTime { main_millis: minutes * 60_000, increment_millis: seconds * 1000 }; 2])
    }

    /// A clock for both seats, to the millisecond: at most a day plus an hour a turn, and not both
    /// zero.
    pub fn new(main: Duration, increment: Duration) -> Option<Self> {
        let millis = |time: Duration, limit| (time <= limit).then_some(time.as_millis() as u32);
        let time = SeatTime {
            main_millis: millis(main, Self::MAX_MAIN)?,
            increment_millis: millis(increment, Self::MAX_INCREMENT)?,
        };
        Some(Self([time; 2])).filter(|control| !control.starting_time(Seat::First).is_zero())
    }

    /// This clock for the first seat, and `second` for the other.
    #[must_use]
    pub const fn against(self, second: Self) -> Self {
        Self([self.0[0], second.0[1]])
    }

    /// The clock of `seat`, for both seats.
    #[must_use]
    pub const fn of(self, seat: Seat) -> Self {
        Self([self.0[seat.index()]; 2])
    }

    /// Whether the seats have different clocks.
    pub fn is_uneven(self) -> bool {
        self.0[0] != self.0[1]
    }

    /// The main time of `seat`.
    pub const fn main(self, seat: Seat) -> Duration {
        Duration::from_millis(self.0[seat.index()].main_millis as u64)
    }

    /// The time that `seat` gains at the end of each turn.
    pub const fn increment(self, seat: Seat) -> Duration {
        Duration::from_millis(self.0[seat.index()].increment_millis as u64)
    }

    /// With no main time the first turn gets one increment, or it would be lost at once.
    pub(crate) fn starting_time(self, seat: Seat) -> Duration {
        if self.main(seat).is_zero() { self.increment(seat) } else { self.main(seat) }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_uneven() {
            return write!(f, "{}/{}", self.of(Seat::First), self.of(Seat::Second));
        }
        let SeatTime { main_millis, increment_millis } = self.0[0];
        write!(f, "{}+{}", f64::from(main_millis) / 60_000.0, f64::from(increment_millis) / 1000.0)
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let time = |number: &str, unit_millis: f64| {
            let millis = number.trim().parse::<f64>().ok()? * unit_millis;
            (millis >= 0.0).then(|| Duration::from_millis(millis.round() as u64))
        };
        let clock = |text: &str| {
            let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
            Self::new(time(minutes, 60_000.0)?, time(seconds, 1000.0)?)
        };
        let (first, second) = text.split_once('/').unwrap_or((text, text));
        let both = clock(first).zip(clock(second)).map(|(first, second)| first.against(second));
        both.ok_or_else(|| ParseError::TimeControl(text.to_owned()))
    }
}

/// Adds up the time during which it runs. The default is stopped at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    /// A stopwatch that runs from zero at `now`.
    pub fn started(now: Instant) -> Self {
        Self { banked: Duration::ZERO, running_since: Some(now) }
    }

    /// A stopwatch that stands at `elapsed`.
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    /// This stopwatch, showing `more`.
    #[must_use]
    pub fn plus(self, more: Duration) -> Self {
        Self { banked: self.banked.saturating_add(more), ..self }
    }

    /// Runs or stands from `now` on, keeping the time so far.
    pub fn set_running(&mut self, running: bool, now: Instant) {
        if running != self.is_running() {
            *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
        }
    }

    /// Whether it is running.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The time it shows at `now`.
    pub fn elapsed(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.banked.saturating_add(running.unwrap_or_default())
    }

    /// When it will show `limit`, if it is running.
    pub fn reaches(&self, limit: Duration) -> Option<Instant> {
        self.running_since?.checked_add(limit.saturating_sub(self.banked))
    }
}
