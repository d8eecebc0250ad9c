//! Live analysis of the position at the cursor.

use gomoku_engine::coach::{self, Analysis};
use gomoku_rules::Game;

use super::Cursor;
use crate::task::Task;

/// Some ten seconds' worth, after which the program is at rest again.
const NODES: u64 = 12_000_000;

pub struct Analyst {
    game: Game,
    task: Task<Analysis>,
    pub analysis: Analysis,
}

impl Analyst {
    /// Keeps `slot` at work on the position at `cursor`, or empty if that is decided.
    pub fn follow(slot: &mut Option<Self>, cursor: &Cursor) {
        slot.take_if(|analyst| analyst.game != *cursor.game());
        if slot.is_none() && !cursor.is_decided() {
            let game = cursor.game().clone();
            let task = Task::reporting(move |stop, tell| {
                coach::analyze(&game, NODES, stop, &mut |analysis| tell(analysis.clone()));
            });
            *slot = Some(Self { game: cursor.game().clone(), task, analysis: Analysis::default() });
        }
        if let Some(analyst) = slot
            && let Some(analysis) = analyst.task.latest()
        {
            analyst.analysis = analysis;
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.task.is_running()
    }
}
