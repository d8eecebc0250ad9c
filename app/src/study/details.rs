//! What a record says of its game, as a form to fill in.

use gomoku_records::{Ending, Key, Record};
use gomoku_rules::{Color, Opening, Rule};

use super::Cursor;
use crate::store::library::{LONGEST_NAME, clipped};

const KEYS: [Key; 5] = [Key::new("PB"), Key::new("PW"), Key::GAME_NAME, Key::EVENT, Key::new("DT")];

#[derive(Clone, PartialEq)]
pub struct Details {
    /// Black, White, the game's name, the event and the date.
    pub texts: [String; 5],
    /// `None` while the record names none.
    pub rule: Option<Rule>,
    pub opening: Opening,
    pub ending: Option<Ending>,
}

impl Details {
    pub fn of(record: &Record) -> Self {
        let text = |key| clipped(&record.get(record.root(), key).unwrap_or_default(), LONGEST_NAME);
        let (rule, opening) = (record.named_rule(), record.settings().opening);
        Self { texts: KEYS.map(text), rule, opening, ending: record.ending() }
    }

    /// The results to choose from. The one that is recorded keeps its reason.
    pub fn endings(record: &Record) -> [Option<Ending>; 4] {
        let [black, white] = Color::ALL.map(|color| Ending::Won(color, None));
        [None, Some(black), Some(Ending::Drawn(None)), Some(white)].map(|plain| {
            match (plain, record.ending()) {
                (Some(Ending::Won(a, _)), known @ Some(Ending::Won(b, _))) if a == b => known,
                (Some(Ending::Drawn(_)), known @ Some(Ending::Drawn(_)))
                | (None, known @ Some(Ending::Stopped)) => known,
                _ => plain,
            }
        })
    }

    pub fn apply(&self, cursor: &mut Cursor) {
        if *self != Self::of(cursor.record()) {
            cursor.write(|record, _| self.write_on(record));
        }
    }

    /// Only what was changed is written, so the rest keeps its length and its spelling.
    pub(super) fn write_on(&self, record: &mut Record) {
        let before = Self::of(record);
        for ((key, text), old) in KEYS.into_iter().zip(&self.texts).zip(&before.texts) {
            if text != old {
                record.set_values(
                    record.root(),
                    key,
                    Some(text.trim()).filter(|text| !text.is_empty()),
                );
            }
        }
        if let Some(rule) = self.rule.filter(|_| self.rule != before.rule) {
            record.set_rule(rule);
        }
        if self.opening != before.opening {
            record.set_opening(self.opening);
        }
        if self.ending != before.ending {
            record.set_ending(self.ending);
        }
    }
}
