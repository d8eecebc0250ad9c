//! The steps of any opening rule, found by looking ahead through the game's own prompts.
//!
//! Nothing here knows a rule by name. An even position is what is left when the other seat is
//! about to take the better colour, and a good list of proposals is one whose worst is good.

mod candidates;
mod decision;
mod ranking;
mod share;
mod worth;

use std::{collections::HashMap, sync::atomic::AtomicBool};

use gomoku_rules::Prompt;
pub(crate) use ranking::{Evenness, Ranked};
use share::Share;
use web_time::Instant;

use crate::{
    score::Score,
    search::{Limits, Searcher},
};

/// A position, by its hash, at a step of the opening. It does not matter which seat is which.
type Situation = (u64, Prompt, Option<u16>, usize);

/// Works out one step of an opening.
pub(crate) struct Planner<'a> {
    searcher: &'a mut Searcher,
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    /// What the whole step may take.
    share: Share,
    /// The most nodes that any one position gets.
    nodes_each: u64,
    /// What this look has found so far. Many answers lead to the same stones.
    worths: HashMap<Situation, Score>,
    /// The scores of the best proposals, best first, and how deeply they were searched.
    rankings: HashMap<u64, (Vec<Score>, u32)>,
    /// The depth of each search of this look that proved nothing.
    depths: Vec<u32>,
}

impl<'a> Planner<'a> {
    /// A planner whose searches together keep to `limits`.
    pub(crate) fn new(searcher: &'a mut Searcher, limits: Limits, stop: &'a AtomicBool) -> Self {
        Self {
            searcher,
            stop,
            deadline: limits.deadline,
            share: Share::of(limits),
            nodes_each: u64::MAX,
            worths: HashMap::new(),
            rankings: HashMap::new(),
            depths: Vec::new(),
        }
    }

    pub(crate) fn with_nodes_each(self, nodes_each: u64) -> Self {
        Self { nodes_each, ..self }
    }
}
