//! The steps of an opening that place no stone. Each is kept on the node of the move before it.

use std::time::Duration;

use gomoku_rules::{Answer, Point};

use crate::{
    Key, NodeId, Record,
    info::{format_seconds, parse_seconds},
    sgf_point,
};

const NUMBER: Key = Key::new("GKNUMBER");
const CHOICE: Key = Key::new("GKSWAP");
/// All in one value, so that a file that is cut off has all of the proposals or none.
const PROPOSALS: Key = Key::new("GKPROPOSE");
/// In the order in which every opening asks for them. Each has two values: the answer, and the
/// seconds spent on it.
const STEPS: [Key; 3] = [NUMBER, CHOICE, PROPOSALS];

impl Record {
    /// The declared number, the choice of colour and the proposals that follow the node's move,
    /// in the order taken. The proposal that was kept is the next move.
    pub fn steps_after(&self, node: NodeId) -> Vec<Answer> {
        self.timed_steps(node).map(|(answer, _)| answer).collect()
    }

    pub(crate) fn timed_steps(&self, node: NodeId) -> impl Iterator<Item = (Answer, Duration)> {
        STEPS.into_iter().filter_map(move |key| {
            let mut values = self.values(node, key);
            let answer = self.parse_step(key, &values.next()?)?;
            Some((answer, values.next().and_then(|time| parse_seconds(&time)).unwrap_or_default()))
        })
    }

    /// Records a step that follows the node's move. A move is no such step.
    pub(crate) fn set_step(&mut self, node: NodeId, answer: &Answer, spent: Option<Duration>) {
        let (key, text) = match answer {
            Answer::Declare(number) => (NUMBER, number.to_string()),
            Answer::Take(pick) => (CHOICE, pick.name().to_owned()),
            Answer::Propose(points) => {
                let written = |&point: &Point| sgf_point::format(point, self.size());
                (PROPOSALS, points.iter().map(written).collect::<Vec<_>>().join(" "))
            }
            Answer::Play(_) | Answer::Keep(_) => return,
        };
        self.set_values(node, key, [Some(text), spent.map(format_seconds)].into_iter().flatten());
    }

    pub(crate) fn clear_steps(&mut self, node: NodeId) {
        STEPS.into_iter().for_each(|key| self.unset(node, key));
    }

    fn parse_step(&self, key: Key, text: &str) -> Option<Answer> {
        match key {
            NUMBER => text.trim().parse().ok().map(Answer::Declare),
            CHOICE => text.parse().ok().map(Answer::Take),
            _ => {
                let point = |text| sgf_point::parse(text, self.size()).ok();
                text.split_whitespace().map(point).collect::<Option<_>>().map(Answer::Propose)
            }
        }
    }
}
