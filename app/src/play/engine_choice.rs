//! What chooses the computer's moves, and how a resume file says it.

use std::path::PathBuf;

use gomoku_engine::{Level, Strength};
use serde::{Deserialize, Serialize};

use crate::store::{as_text, strength};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub enum EngineChoice {
    BuiltIn(Strength),
    /// A Gomocup engine.
    External(PathBuf),
}

/// The first release reads `brain`, and passes over `strength`.
#[derive(Serialize, Deserialize)]
struct Stored {
    brain: Released,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strength: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Released {
    Level(#[serde(with = "as_text")] Level),
    External(PathBuf),
}

impl From<Stored> for EngineChoice {
    fn from(stored: Stored) -> Self {
        match stored.brain {
            Released::Level(level) => Self::BuiltIn(strength::of(level, stored.strength)),
            Released::External(path) => Self::External(path),
        }
    }
}

impl From<EngineChoice> for Stored {
    fn from(brain: EngineChoice) -> Self {
        match brain {
            EngineChoice::BuiltIn(it) => {
                Self { brain: Released::Level(it.level()), strength: Some(it.get()) }
            }
            EngineChoice::External(path) => {
                Self { brain: Released::External(path), strength: None }
            }
        }
    }
}
