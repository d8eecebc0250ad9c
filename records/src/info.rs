//! What a record says about its game: players, date, terms and result.
//!
//! All of it lives in the root's properties, so a value that is not understood, such as
//! `RU[Japanese]`, is written back as it came.

use std::{borrow::Cow, time::Duration};

use gomoku_rules::{
    Color, Draw, Fouls, Game, NamedOpening, Opening, Outcome, Rule, Seat, Settings, TimeControl,
    Win, half_width,
};

use crate::{
    Key, Record, results,
    rule_names::{rule_called, rule_title},
};

const PLAYERS: [Key; 2] = [Key::new("PB"), Key::new("PW")];
const NATIVE_NAMES: [Key; 2] = [Key::new("GKNB"), Key::new("GKNW")];
const DATE: Key = Key::new("DT");
const STARTED: Key = Key::new("GKSTART");
const RULE: Key = Key::new("RU");
const OPENING: Key = Key::new("GKOPEN");
const FOULS: Key = Key::new("GKFOULS");
const OPENING_NAME: Key = Key::new("ON");
const MAIN_TIME: Key = Key::new("TM");
const OVERTIME: Key = Key::new("OT");
/// The second seat's clock, where it is not the first's.
const SECOND_CLOCK: Key = Key::new("GKCLOCK");
const RESULT: Key = Key::new("RE");
/// The reason for the result, as SGF has no word for most of them.
const REASON: Key = Key::new("GKEND");

/// The signs that SGF and some programs have for a draw.
const DRAW_SIGNS: [&str; 3] = ["0", "d", "="];

/// How a recorded game ended. Other programs often give no reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This colour won. A [`Win::Claim`] is the winner's own word, unconfirmed.
    Won(Color, Option<Win>),
    /// Neither colour won.
    Drawn(Option<Draw>),
    /// The game was ended without a result.
    Stopped,
}

impl Ending {
    /// How `game` ended, if it has.
    pub fn of(game: &Game) -> Option<Self> {
        game.outcome().map(|outcome| match outcome {
            Outcome::Won(seat, reason) => Self::Won(game.color_of(seat), Some(reason)),
            Outcome::Drawn(reason) => Self::Drawn(Some(reason)),
            Outcome::Stopped => Self::Stopped,
        })
    }

    /// The ending as it counts among a player's wins and losses. Both sides of a lost link may
    /// claim, so a claim that the other has not accepted is nobody's win.
    #[must_use]
    pub fn counted(self) -> Self {
        if matches!(self, Self::Won(_, Some(Win::Claim))) { Self::Stopped } else { self }
    }
}

impl Record {
    /// The name of the player of `color`.
    pub fn player(&self, color: Color) -> Option<Cow<'_, str>> {
        self.info(PLAYERS[color as usize])
    }

    /// Names the player of `color`. A blank name removes it.
    pub fn set_player(&mut self, color: Color, name: &str) {
        self.set_info(PLAYERS[color as usize], name);
    }

    /// The player's name in the player's own script, where [`Record::player`] is in Latin letters.
    pub fn native_name(&self, color: Color) -> Option<Cow<'_, str>> {
        self.info(NATIVE_NAMES[color as usize])
    }

    pub(crate) fn set_native_name(&mut self, color: Color, name: &str) {
        self.set_info(NATIVE_NAMES[color as usize], name);
    }

    /// The date as written, normally `2024-05-31`.
    pub fn date(&self) -> Option<Cow<'_, str>> {
        self.info(DATE)
    }

    /// Sets the date, which SGF writes as `2024-05-31`.
    pub fn set_date(&mut self, date: &str) {
        self.set_info(DATE, date);
    }

    /// When the game began, in seconds since 1970 UTC.
    pub fn started(&self) -> Option<i64> {
        self.info(STARTED)?.parse().ok()
    }

    /// Sets when the game began, in seconds since 1970 UTC.
    pub fn set_started(&mut self, seconds: i64) {
        self.set_info(STARTED, &seconds.to_string());
    }

    /// The rule, if it is known. A reader names any rule that it finds from a title or the play.
    pub fn named_rule(&self) -> Option<Rule> {
        rule_called(&self.info(RULE)?)
    }

    /// Whether it names Gomocup's rule 8, a Caro in which an overline wins. No rule of ours is that.
    pub(crate) fn has_foreign_rule(&self) -> bool {
        self.info(RULE).is_some_and(|name| name.trim() == "8")
    }

    /// The rule that is replayed by, if the record names none. Players should be told of it.
    pub fn assumed_rule(&self) -> Option<Rule> {
        self.named_rule().is_none().then_some(self.inferred_rule)
    }

    /// Whether the player must be asked for the rule: Renju and another both remain possible, and
    /// they judge the same moves differently.
    pub fn needs_rule(&self) -> bool {
        self.is_rule_open && self.named_rule().is_none()
    }

    /// Names the rule.
    pub fn set_rule(&mut self, rule: Rule) {
        self.set_info(RULE, &rule_title(rule));
    }

    /// The terms to replay by. Where the rule is unknown, it is one that fits the play.
    pub fn settings(&self) -> Settings {
        let opening = self.info(OPENING).and_then(|name| name.parse::<Opening>().ok());
        let opening = opening.filter(|opening| opening.smallest_board() <= self.size());
        let fouls = self.info(FOULS).and_then(|name| name.parse().ok());
        Settings::default()
            .with_size(self.size())
            .with_rule(self.named_rule().unwrap_or(self.inferred_rule))
            .with_opening(opening.unwrap_or_default())
            .with_fouls(fouls.unwrap_or_default())
            .with_clock(self.clock())
    }

    /// The named opening that the main line begins with, in any orientation.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        let mut points = Vec::new();
        for node in self.main_line() {
            if self.set_up(node).next().is_some() {
                return None;
            }
            let Some((color, played)) = self.played(node) else { continue };
            points.push(played.point().filter(|_| color == Color::ALL[points.len() % 2])?);
            if let [first, second, third] = points[..] {
                return NamedOpening::of(self.size(), [first, second, third]);
            }
        }
        None
    }

    /// The recorded result. An unfinished game has none.
    pub fn ending(&self) -> Option<Ending> {
        let result = self.info(RESULT)?.trim().to_ascii_lowercase();
        let reason = self.info(REASON).unwrap_or_default();
        if result == "void" {
            return Some(Ending::Stopped);
        }
        let is_draw = DRAW_SIGNS.contains(&&*result) || self.doubtful_result().is_some();
        let how = result.split_once('+').map(|(_, how)| how.trim());
        let ending = match how {
            _ if is_draw => Ending::Drawn(None),
            Some("void" | "unfinished") => return None,
            _ => results::in_field(&half_width(&result))??,
        };
        Some(match ending {
            Ending::Won(color, said) => {
                Ending::Won(color, Win::ALL.iter().copied().find(|w| w.name() == reason).or(said))
            }
            Ending::Drawn(_) => {
                Ending::Drawn(Draw::ALL.iter().copied().find(|d| d.name() == reason))
            }
            Ending::Stopped => ending,
        })
    }

    /// Records the result, or that there is none yet.
    pub fn set_ending(&mut self, ending: Option<Ending>) {
        let (result, reason) = match ending {
            Some(Ending::Won(color, reason)) => {
                let how = match reason {
                    Some(Win::Resignation) => "R",
                    Some(Win::Time) => "T",
                    Some(Win::Claim | Win::Forfeit | Win::Foul) => "F",
                    Some(Win::Five | Win::Ruling) | None => "",
                };
                (format!("{}+{how}", initial(color)), reason.map(Win::name))
            }
            Some(Ending::Drawn(reason)) => ("0".to_owned(), reason.map(Draw::name)),
            Some(Ending::Stopped) => ("Void".to_owned(), None),
            None => (String::new(), None),
        };
        self.set_info(RESULT, &result);
        self.set_info(REASON, reason.unwrap_or_default());
    }

    /// The result, if it names a winner and then a draw. Some servers write `B+Draw` for a draw.
    pub(crate) fn doubtful_result(&self) -> Option<Cow<'_, str>> {
        self.info(RESULT).filter(|result| {
            let how = result.split_once('+').map(|(_, how)| how.trim().to_lowercase());
            how.is_some_and(|how| {
                how == "=" || results::in_field(&how) == Some(Some(Ending::Drawn(None)))
            })
        })
    }

    /// The result as it is written, if it is not understood.
    pub(crate) fn unread_result(&self) -> Option<Cow<'_, str>> {
        self.info(RESULT)
            .filter(|text| self.ending().is_none() && results::in_field(text).is_none())
    }

    /// Adds a line to the notes on the game.
    pub(crate) fn add_note(&mut self, note: &str) {
        let notes = self.info(Key::GAME_COMMENT).map(|notes| format!("{notes}\n{note}"));
        self.set_info(Key::GAME_COMMENT, notes.as_deref().unwrap_or(note).trim_end());
    }

    /// Names the opening rule.
    pub fn set_opening(&mut self, opening: Opening) {
        self.set_info(OPENING, opening.name());
    }

    pub(crate) fn set_fouls(&mut self, fouls: Fouls) {
        self.set_info(FOULS, if fouls == Fouls::default() { "" } else { fouls.name() });
    }

    /// Names the opening for other programs: `D4 Kagetsu`.
    pub(crate) fn write_opening_name(&mut self) {
        let name = self.named_opening().map(|named| format!("{} {}", named.code(), named.romaji()));
        self.set_info(OPENING_NAME, &name.unwrap_or_default());
    }

    pub(crate) fn set_clock(&mut self, clock: Option<TimeControl>) {
        let increment =
            clock.map(|clock| clock.increment(Seat::First)).filter(|time| !time.is_zero());
        let overtime = increment.map(|time| format_seconds(time) + " fischer");
        self.set_values(
            self.root(),
            MAIN_TIME,
            clock.map(|clock| format_seconds(clock.main(Seat::First))),
        );
        self.set_values(self.root(), OVERTIME, overtime);
        let second =
            clock.filter(|clock| clock.is_uneven()).map(|clock| clock.of(Seat::Second).to_string());
        self.set_values(self.root(), SECOND_CLOCK, second);
    }

    pub(crate) fn set_info(&mut self, key: Key, text: &str) {
        self.properties_mut(self.root()).set_text(key, text);
    }

    fn clock(&self) -> Option<TimeControl> {
        let main = parse_seconds(&self.info(MAIN_TIME)?)?;
        let increment = match self.info(OVERTIME) {
            Some(overtime) => parse_seconds(overtime.to_lowercase().strip_suffix("fischer")?)?,
            None => Duration::ZERO,
        };
        let first = TimeControl::new(main, increment)?;
        let second = self.info(SECOND_CLOCK).and_then(|clock| clock.parse().ok());
        Some(first.against(second.unwrap_or(first)))
    }

    pub(crate) fn info(&self, key: Key) -> Option<Cow<'_, str>> {
        self.get(self.root(), key).filter(|text| !text.trim().is_empty())
    }
}

pub(crate) fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

/// Exact, so that a resumed game has the very clocks that it was saved with.
pub(crate) fn format_seconds(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

pub(crate) fn parse_seconds(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let mut digits = fraction.chars().chain(std::iter::repeat('0')).take(9);
    let nanos = digits.try_fold(0, |nanos, digit| Some(nanos * 10 + digit.to_digit(10)?))?;
    Some(Duration::new(whole.parse().ok()?, nanos))
}
