//! A profile's file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{classwork::Mark, rating::Rating, repeat::Repeat};
use crate::{
    learn::{
        drill::{Aim, Entry, Finding},
        position,
    },
    store::{Fields, Versioned},
};

/// The first profile's file has a name of its own.
pub(super) fn file_name(profile: u64) -> String {
    if profile == 0 { "puzzles.json".to_owned() } else { format!("profiles/{profile}.json") }
}

/// Collections are maps, whose entries survive a save by a second window.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Saved {
    /// By an exercise's key, which outlives changes to its set: the fewest wrong moves that it took.
    pub(super) solved: BTreeMap<String, u32>,
    /// The puzzles that have counted towards the rating, each with the day.
    pub(super) tried: BTreeMap<String, i64>,
    pub(super) puzzle_rating: Rating,
    pub(super) repeats: BTreeMap<String, Repeat>,
    /// The finished ones, each with the day.
    pub(super) lessons: BTreeMap<String, i64>,
    pub(super) declined_lessons: bool,
    pub(super) rating: Rating,
    /// The record of an unfinished game that has had no help so far.
    pub(super) unaided_game: Option<String>,
    /// The latest reviewed games, by the second at which each began.
    pub(super) reviews: BTreeMap<i64, Reviewed>,
    /// How a club's member did, by the exercise's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) classwork: BTreeMap<String, Mark>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Reviewed {
    pub(super) accuracy: Option<u8>,
    /// The name of each mistake's kind.
    pub(super) mistakes: Vec<String>,
}

impl Versioned for Saved {
    const VERSION: u64 = 2;

    /// In version 1 a repeat is of a puzzle that ships, or has `own`: a move's number, the move and
    /// its assessment, in the position that the key spells out.
    fn migrate(_from: u64, fields: &mut Fields) {
        let repeats = fields.get_mut("repeats").and_then(|repeats| repeats.as_object_mut());
        for (key, repeat) in repeats.into_iter().flatten() {
            let sgf = repeat.get("own").and_then(|own| {
                let (number, played, assessment) =
                    <(usize, String, String)>::deserialize(own).ok()?;
                let found = Finding::Move(number, played.parse().ok()?, assessment.parse().ok()?);
                Some(
                    Entry::asking(&position::read(key)?, Aim::Best, Some(found))
                        .to_record()
                        .to_sgf(),
                )
            });
            if let Some((sgf, repeat)) = sgf.zip(repeat.as_object_mut()) {
                repeat.remove("own");
                repeat.insert("sgf".into(), sgf.into());
            }
        }
    }
}
