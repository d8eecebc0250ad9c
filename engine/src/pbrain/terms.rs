//! What INFO has said about the rule, the time and the machine.

use std::time::Duration;

use gomoku_rules::Rule;

use super::{Refusal, command::malformed};
use crate::{PlayerOptions, gomocup, player::Pace};

/// Yixin-Board's number for Renju.
const YIXIN_RENJU: i64 = 2;

pub(super) struct Terms {
    pub(super) rule: Rule,
    pub(super) options: PlayerOptions,
    /// Whether to say what each search found.
    pub(super) shows_detail: bool,
    /// The time for a whole game, where zero is no limit.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
}

impl Terms {
    pub(super) fn new(options: PlayerOptions) -> Self {
        Self {
            rule: Rule::default(),
            options,
            shows_detail: false,
            match_time: None,
            time_left: None,
        }
    }

    /// Takes note of one INFO. Unknown keys are ignored, as the protocol asks.
    pub(super) fn learn(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let number = || value.parse::<i64>().map_err(|_| malformed(value, "a whole number"));
        let amount =
            || value.parse::<u64>().map_err(|_| malformed(value, "zero or a positive number"));
        let count = || Ok(usize::try_from(amount()?).unwrap_or(usize::MAX));
        match key {
            "RULE" => self.rule = rule_of(number()?)?,
            "TIMEOUT_TURN" => self.options.move_time = Duration::from_millis(amount()?),
            "TIMEOUT_MATCH" => self.match_time = Some(Duration::from_millis(amount()?)),
            "TIME_LEFT" => {
                self.time_left = Some(Duration::from_millis(number()?.max(0).unsigned_abs()))
            }
            "THREAD_NUM" => self.options.threads = count()?,
            "MAX_MEMORY" => {
                let bytes = count()?;
                self.options.memory =
                    if bytes == 0 { PlayerOptions::DEFAULT_MEMORY } else { bytes };
            }
            "MAX_NODE" => self.options.nodes = u64::try_from(number()?).ok().filter(|&nodes| nodes > 0),
            "SHOW_DETAIL" => self.shows_detail = number()? != 0,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn start_game(&mut self) {
        self.time_left = None;
    }

    /// Keeps the clock for managers that do not say what is left.
    pub(super) fn charge(&mut self, spent: Duration) {
        self.time_left = self.clock().map(|left| left.saturating_sub(spent));
    }

    /// The pace of one of `searches` that must share a turn.
    pub(super) fn pace(&self, searches: u32) -> Pace {
        // The reply must also reach the manager, on a machine that may be busy.
        let turn = self.options.move_time;
        let thinking = turn.saturating_sub(Duration::from_millis(12) + turn / 40).max(turn / 4);
        let thinking = (thinking / searches).max(Duration::from_millis(1));
        Pace::new(Some(thinking), self.clock(), Duration::ZERO)
    }

    fn clock(&self) -> Option<Duration> {
        self.time_left.or(self.match_time).filter(|_| self.match_time != Some(Duration::ZERO))
    }
}

fn rule_of(code: i64) -> Result<Rule, Refusal> {
    let has_code = |&rule: &Rule| gomocup::rule_code(rule).map(i64::from) == Some(code);
    let rule = Rule::ALL.iter().copied().find(has_code);
    rule.or((code == YIXIN_RENJU).then_some(Rule::Renju)).ok_or(Refusal::Rule(code))
}
