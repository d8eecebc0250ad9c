//! What INFO has said about the rule, the time and the machine.

use std::time::Duration;

use gomoku_rules::Rule;

use super::refusal::Refusal;
use crate::{PlayerOptions, gomocup, player::Pace};

#[derive(Default)]
pub(super) struct Terms {
    pub(super) rule: Rule,
    pub(super) options: PlayerOptions,
    /// Whether to say what each search found.
    pub(super) detail: i64,
    /// The time for a whole game, where zero is no limit.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    /// Whether `time_left` has been told since the last search, and so is for the next one.
    is_time_fresh: bool,
    increment: Duration,
}

impl Terms {
    pub(super) fn new(options: PlayerOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Takes note of one INFO. Unknown keys are ignored, as the protocol asks.
    pub(super) fn learn(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let number =
            || value.parse::<i64>().map_err(|_| Refusal::malformed(value, "a whole number"));
        let amount = || {
            value.parse::<u64>().map_err(|_| Refusal::malformed(value, "zero or a positive number"))
        };
        let count = || Ok(usize::try_from(amount()?).unwrap_or(usize::MAX));
        let limit = || Ok(u64::try_from(number()?).ok().filter(|&limit| limit > 0));
        match key {
            "RULE" => {
                let code = number()?;
                self.rule = gomocup::rule_of(code).ok_or(Refusal::Rule(code))?;
            }
            "TIMEOUT_TURN" => self.options.move_time = Duration::from_millis(amount()?),
            "TIMEOUT_MATCH" => self.match_time = Some(Duration::from_millis(amount()?)),
            "TIME_LEFT" => {
                self.time_left = Some(Duration::from_millis(number()?.max(0).unsigned_abs()));
                self.is_time_fresh = true;
            }
            "TIME_INCREMENT" => self.increment = Duration::from_millis(amount()?),
            "THREAD_NUM" => self.options.threads = count()?,
            "MAX_MEMORY" => {
                let bytes = count()?;
                self.options.memory =
                    if bytes == 0 { PlayerOptions::DEFAULT_MEMORY } else { bytes };
            }
            "MAX_NODE" => self.options.nodes = limit()?,
            "MAX_DEPTH" => self.options.depth = limit()?.and_then(|depth| depth.try_into().ok()),
            "SHOW_DETAIL" => self.detail = number()?,
            _ => {}
        }
        Ok(())
    }

    /// Yixin-Board tells the time first, and then sends START again for a move in the same game.
    pub(super) fn start_game(&mut self) {
        self.time_left = self.time_left.filter(|_| self.is_time_fresh);
    }

    /// Keeps the clock for managers that do not say what is left.
    pub(super) fn charge(&mut self, spent: Duration) {
        self.time_left = self.clock().map(|left| left.saturating_sub(spent));
        self.is_time_fresh = false;
    }

    /// The pace of one of `searches` that must share a turn.
    pub(super) fn pace(&self, searches: u32) -> Pace {
        // The reply must also reach the manager, on a machine that may be busy.
        let turn = self.options.move_time;
        let thinking = turn.saturating_sub(Duration::from_millis(12) + turn / 40).max(turn / 4);
        let thinking = (thinking / searches).max(Duration::from_millis(1));
        Pace::new(Some(thinking), self.clock(), self.increment)
    }

    fn clock(&self) -> Option<Duration> {
        self.time_left.or(self.match_time).filter(|_| self.match_time != Some(Duration::ZERO))
    }
}
