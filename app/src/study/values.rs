//! The kept value of each way on from a fork.

use std::collections::BTreeMap;

use gomoku_engine::coach::{Mirrors, Outlook, Topic};
use gomoku_rules::{Game, Point};

use super::{Branch, words};
use crate::{store::database::Kept, task::Task};

#[derive(Default)]
pub struct Values {
    /// The outlook of whoever plays each point.
    of: BTreeMap<Point, Outlook>,
    /// The position, and the store's revision when it was asked.
    asked: Option<(Game, u64)>,
    task: Option<Task<BTreeMap<Point, Outlook>>>,
}

impl Values {
    /// The kept value of `branch` in a few characters, unless its label says just that.
    pub fn of_branch(&self, branch: &Branch) -> Option<String> {
        let outlook = *self.of.get(&branch.played?.point()?)?;
        Some(words::short_outlook(outlook)).filter(|value| *value != branch.name)
    }

    /// Keeps up with `game`, and with what is kept of it. Without a game there are no values.
    pub fn follow(&mut self, game: Option<&Game>, kept: &Kept) {
        if self.asked.as_ref().map(|(asked, _)| asked) != game {
            *self = Self::default();
        }
        self.of = Task::take(&mut self.task).unwrap_or_else(|| std::mem::take(&mut self.of));
        let is_due = self.task.is_none()
            && self.asked.as_ref().is_none_or(|asked| asked.1 != kept.revision());
        let Some(game) = game.filter(|_| is_due) else { return };
        self.asked = Some((game.clone(), kept.revision()));
        let (topic, kept) = (Topic::of(game), kept.clone());
        // The tools that add to the store tell of any trouble with it.
        self.task = Some(Task::start(move |_| {
            let (found, mirrors) =
                (kept.look_up(&topic).ok()?.found, Mirrors::of(topic.game.board()));
            let twins = found
                .candidates
                .iter()
                .map(|best| mirrors.twins(best.point).map(|twin| (twin, best.outlook)));
            Some(twins.flatten().collect())
        }));
    }
}
