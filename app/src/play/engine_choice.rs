//! What chooses the computer's moves.

use std::path::PathBuf;

use gomoku_engine::Strength;
use serde::{Deserialize, Serialize};

use crate::store::strength;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EngineChoice {
    BuiltIn(#[serde(with = "strength")] Strength),
    /// A Gomocup engine.
    External(PathBuf),
}
