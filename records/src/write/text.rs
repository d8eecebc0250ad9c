//! Writing records as text.

use std::str::FromStr;

use gomoku_rules::Color;

use super::{psq, sgf};
use crate::{Loss, Problem, Record, Warning, problem::Warnings};

/// A format of records that is written as text. [`Output`](crate::Output) has these and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// Each game's main line, a line each.
    Moves,
    /// SGF, which holds everything.
    Sgf,
    /// Piskvork's format: the main line, with times, names and rule.
    Psq,
}

impl Target {
    /// Every format that can be written.
    pub const ALL: &[Self] = &[Self::Moves, Self::Sgf, Self::Psq];

    /// The format's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }

    /// The usual ending of a file name, without its dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Moves => "txt",
            Self::Sgf | Self::Psq => self.name(),
        }
    }
}

/// Text that does not name a [`Target`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a format that can be written: use moves, sgf or psq")]
pub struct UnknownTarget(String);

impl FromStr for Target {
    type Err = UnknownTarget;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.iter().find(|target| target.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| UnknownTarget(text.to_owned()))
    }
}

/// The content of a file, and what the format could not hold.
#[derive(Clone, Debug)]
pub struct Writing {
    /// The content, to be stored as UTF-8.
    pub text: String,
    /// What was left out.
    pub warnings: Vec<Warning>,
}

/// Writes `records` one after another.
pub fn write<'a>(records: impl IntoIterator<Item = &'a Record>, target: Target) -> Writing {
    let mut text = String::new();
    let mut warnings = Warnings::default();
    for (record, game) in records.into_iter().zip(1..) {
        let mut losses = if target == Target::Sgf { Vec::new() } else { beyond_moves(record) };
        match target {
            Target::Moves => write_moves(record, &mut text),
            Target::Sgf => sgf::write(record, &mut text),
            Target::Psq => psq::write(record, &mut text, &mut losses),
        }
        for loss in losses {
            warnings.add(Some(game), Problem::NotWritten(loss));
        }
    }
    Writing { text, warnings: warnings.finish() }
}

impl Record {
    /// The record as SGF.
    pub fn to_sgf(&self) -> String {
        write([self], Target::Sgf).text
    }
}

fn write_moves(record: &Record, text: &mut String) {
    let moves: Vec<_> = record.moves().map(|(_, played)| played.to_string()).collect();
    text.extend([&moves.join(" "), "\n"]);
}

/// What the record holds that a plain run of moves does not.
fn beyond_moves(record: &Record) -> Vec<Loss> {
    let line = || record.main_line();
    let turns = Color::ALL.into_iter().cycle();
    let found = [
        (Loss::SetUp, line().any(|node| record.set_up(node).next().is_some())),
        (Loss::Colors, record.moves().zip(turns).any(|((color, _), due)| color != due)),
        (Loss::Variations, line().any(|node| record.next_sibling(node).is_some())),
        (Loss::Comments, line().any(|node| record.has_comment(node))),
    ];
    found.into_iter().filter_map(|(loss, found)| found.then_some(loss)).collect()
}
