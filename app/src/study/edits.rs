//! The edits that can be made at the cursor. Each is saved soon after, and can be undone.

use gomoku_records::{History, Key, Mark, NodeId, Record};
use gomoku_rules::{Answer, IllegalAction, Move, Point};

use super::cursor::{Cursor, continuations, is_history, is_own_game};
use crate::learn::review;

impl Cursor {
    /// Changes the record, and goes to the node that `change` returns. It is given the node here.
    pub fn edit(&mut self, change: impl FnOnce(&mut Record, NodeId) -> NodeId) {
        self.notebook.keep();
        self.try_out(change);
    }

    /// Makes an edit in passing, which is no reason to keep a scratch board.
    fn try_out(&mut self, change: impl FnOnce(&mut Record, NodeId) -> NodeId) {
        self.history.remember(self.notebook.record(), self.node());
        self.amend(change);
    }

    /// Makes a change that is undone together with the edit before.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Record, NodeId) -> NodeId) {
        let (here, end) = (self.node(), self.line[self.last_step()]);
        let node = change(self.notebook.edit(), here);
        self.revision += 1;
        self.follow(if self.record().contains(end) { end } else { node });
        self.go_to(node);
    }

    /// Whether the latest save failed, so that leaving would lose edits.
    pub fn has_unsaved_edits(&self) -> bool {
        self.notebook.has_failed()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes an edit back, or with `redo` makes it again.
    pub fn undo(&mut self, redo: bool) {
        let (mut record, mut node) = (self.record().clone(), self.node());
        let exchange = if redo { History::redo } else { History::undo };
        if exchange(&mut self.history, &mut record, &mut node) {
            self.amend(|old, _| {
                review::replace(old, record);
                node
            });
        }
    }

    /// Follows the move if the record has it, and otherwise adds it.
    pub fn try_move(&mut self, played: Move) -> Result<(), IllegalAction> {
        self.try_line(&[played])
    }

    /// Follows or adds the first of `moves`. The others are put after it, to be stepped through.
    pub fn try_line(&mut self, moves: &[Move]) -> Result<(), IllegalAction> {
        let (step, end) = (self.step, self.add_line(moves)?);
        self.go_to(end);
        self.go_to_step(step + 1);
        Ok(())
    }

    /// Adds whichever of `moves` the record lacks after here, all or none, and stays here.
    fn add_line(&mut self, moves: &[Move]) -> Result<NodeId, IllegalAction> {
        let (mut record, mut node, mut has_grown) = (self.record().clone(), self.node(), false);
        for &played in moves {
            let holds_it = |&next: &NodeId| record.played(next).is_some_and(|(_, m)| m == played);
            if let Some(next) = continuations(&record, node).into_iter().find(holds_it) {
                node = next;
            } else {
                keep_game(&mut record, node);
                (node, has_grown) = (record.play(node, played)?, true);
            }
        }
        if has_grown {
            self.try_out(|old, here| {
                *old = record;
                here
            });
        }
        Ok(node)
    }

    /// The node after `node` that holds `answer` and no other step, added if need be. With
    /// `amends`, that is a part of the edit before. The cursor stays.
    pub(super) fn add_answer(
        &mut self,
        node: NodeId,
        answer: &Answer,
        amends: bool,
    ) -> Result<NodeId, IllegalAction> {
        let mut record = self.record().clone();
        let step = answer.played().is_none().then(|| answer.clone());
        let holds_it = |&next: &NodeId| {
            record.played(next).map(|(_, played)| played) == answer.played()
                && record.steps_after(next) == step.as_slice()
        };
        if let Some(next) = continuations(&record, node).into_iter().find(holds_it) {
            return Ok(next);
        }
        keep_game(&mut record, node);
        let added = record.add_answer(node, answer)?;
        if !amends {
            self.write(|_, _| ());
        }
        self.amend(|old, here| {
            *old = record;
            here
        });
        Ok(added)
    }

    /// Whether this is a game of the player's, whose moves, rule and result stay as they were.
    pub fn is_own_game(&self) -> bool {
        is_own_game(self.record())
    }

    pub fn can_delete(&self) -> bool {
        self.step > 0 && (self.left_main_line_at().is_some() || !self.is_own_game())
    }

    /// Deletes the line from here on.
    pub fn delete(&mut self) {
        if self.can_delete() {
            let before = self.line[self.step - 1];
            self.try_out(|record, node| {
                record.remove(node);
                before
            });
        }
    }

    pub fn can_promote(&self) -> bool {
        self.left_main_line_at().is_some() && !self.is_own_game()
    }

    /// Makes the way here the main line.
    pub fn promote(&mut self) {
        if self.can_promote() {
            self.write(Record::promote);
        }
    }

    /// A run of typing is undone as one.
    pub fn set_comment(&mut self, text: &str) {
        if self.typed != Some((self.revision, self.node())) {
            self.write(|_, _| ());
        }
        self.amend(|record, node| {
            record.set_comment(node, text);
            node
        });
        self.typed = Some((self.revision, self.node()));
    }

    /// On the stone just played, or on a move that can follow, the label names that move, as in a
    /// library. Blank text removes it.
    pub fn set_label(&mut self, point: Point, text: &str) {
        self.write(|record, node| {
            record.set_label(node, point, "");
            let is_there = |&at: &NodeId| record.played(at).is_some_and(|m| m.1 == point.into());
            let named = record.children(node).chain([node]).find(is_there);
            let name = Some(text.trim()).filter(|name| !name.is_empty());
            match named {
                Some(named) => record.set_values(named, Key::NODE_NAME, name),
                None => record.set_label(node, point, text),
            }
        });
    }

    /// Draws the shape, or removes it if it is there.
    pub fn toggle_mark(&mut self, point: Point, mark: Mark) {
        self.write(|record, node| {
            let is_there = record.marks(node).contains(&(point, mark));
            record.set_mark(node, point, (!is_there).then_some(mark));
        });
    }

    /// Sets or clears what RenLib calls the mark of a move.
    pub fn toggle_flag(&mut self) {
        self.write(|record, node| {
            let flag = record.get(node, Key::HOTSPOT).is_none().then_some("1");
            record.set_values(node, Key::HOTSPOT, flag);
        });
    }

    /// An edit that stays here.
    pub(super) fn write(&mut self, change: impl FnOnce(&mut Record, NodeId)) {
        self.edit(|record, node| {
            change(record, node);
            node
        });
    }
}

/// Call it before adding to `node`, so that nothing new passes for a move of a game that was played.
pub(super) fn keep_game(record: &mut Record, node: NodeId) {
    if is_history(record) && node == record.end_of_line(record.root()) {
        record.close_main_line();
    }
}
