//! The threat at the cursor with every defence to it, and the defences that a record leaves out.

use std::{
    collections::HashSet,
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_engine::coach::{self, Means, Menace};
use gomoku_records::{NodeId, Record};
use gomoku_rules::{Color, Game, Point};

use super::{Cursor, places};
use crate::{store::database::Place, task::Task};

/// The search for gaps ends once it has found so many.
const MOST_GAPS: usize = 200;

pub struct Threat {
    game: Game,
    task: Option<Task<Menace>>,
    pub menace: Option<Menace>,
}

impl Threat {
    /// Keeps `slot` about the threat against the colour to move in `game`.
    pub fn follow(slot: &mut Option<Self>, game: &Game) {
        slot.take_if(|threat| threat.game != *game);
        let threat = slot.get_or_insert_with(|| {
            let asked = game.clone();
            let task = Task::start(move |stop| {
                let kinds = [Means::Fours, Means::ThreesAndFours];
                kinds.into_iter().find_map(|means| coach::menace(&asked, means, stop))
            });
            Self { game: game.clone(), task: Some(task), menace: None }
        });
        threat.menace = Task::take(&mut threat.task).or(threat.menace.take());
    }

    pub fn is_thinking(&self) -> bool {
        self.task.is_some()
    }
}

/// A node at which a threat of a win by fours has defences that the record does not answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub node: NodeId,
    /// The number that a defence would have as a move.
    pub number: usize,
    pub defenses: Vec<Point>,
}

pub struct Gaps {
    pub found: Vec<Gap>,
    /// How much of the branch has been looked at.
    pub fraction: f32,
    task: Task<(Option<Gap>, f32)>,
}

impl Gaps {
    /// Looks at every turn of `defender` from the cursor on. An answer counts wherever the record has
    /// it, in any orientation and order of moves.
    pub fn start(cursor: &Cursor, defender: Color) -> Self {
        let (record, top) = (cursor.record().clone(), cursor.node());
        let task = Task::reporting(move |stop, tell| search(&record, top, defender, stop, tell));
        Self { found: Vec::new(), fraction: 0.0, task }
    }

    pub fn poll(&mut self) {
        while let Some((gap, fraction)) = self.task.poll() {
            self.found.extend(gap);
            self.fraction = fraction;
        }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_running()
    }

    /// Whether it ended because the list was full.
    pub fn is_cut_short(&self) -> bool {
        self.found.len() >= MOST_GAPS
    }
}

fn search(
    record: &Record,
    top: NodeId,
    defender: Color,
    stop: &AtomicBool,
    tell: &dyn Fn((Option<Gap>, f32)),
) {
    let goes_on = |is_done: bool| {
        if is_done || stop.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let mut answered = HashSet::new();
    let _ = places::visit(record, record.root(), |node, place, _| {
        let has_answer = record.children(node).any(|child| record.played(child).is_some());
        answered.extend(has_answer.then(|| place.key()));
        goes_on(false)
    });
    let (total, mut seen, mut visited, mut count) =
        (record.subtree(top).count(), HashSet::new(), 0, 0);
    let _ = places::visit(record, top, |node, place: &Place, _| {
        let mut gap = None;
        if place.to_move() == defender && seen.insert(place.key()) {
            let menace = coach::menace(&record.game_at(node), Means::Fours, stop);
            let mut defenses = menace.map(|menace| menace.defenses).unwrap_or_default();
            // A defence is told once, though it may have a twin or come again by another order.
            defenses.retain(|&defense| answered.insert(place.after(defense.into()).key()));
            let number =
                record.path_to(node).into_iter().filter_map(|node| record.played(node)).count() + 1;
            gap = (!defenses.is_empty()).then_some(Gap { node, number, defenses });
        }
        (visited, count) = (visited + 1, count + usize::from(gap.is_some()));
        if gap.is_some() || visited % 64 == 0 {
            tell((gap, visited as f32 / total as f32));
        }
        goes_on(count >= MOST_GAPS)
    });
}
