//! What a record says of its problem: where it is, who is to play, and what is asked.

use gomoku_records::{Key, NodeId, Record, color_to_move_in};
use gomoku_rules::{Color, Game};

use super::finding::Aim;
use crate::learn::position;

/// How captions ask for a defence, say that there is none, and name a problem.
const DEFENCE_WORDS: [&str; 3] = ["defen", "防", "受け"];
const NO_DEFENCE_WORDS: [&str; 4] = ["no defen", "无法防", "防不", "受けなし"];
const PROBLEM_WORDS: [&str; 6] = ["vcf", "vct", "problem", "puzzle", "题", "問"];

pub(super) struct Statement<'a> {
    record: &'a Record,
    node: NodeId,
    /// The title, the game's comment, and the comment on the problem's position.
    pub(super) caption: String,
}

impl<'a> Statement<'a> {
    pub(super) fn of(record: &'a Record) -> Self {
        let node = problem_node(record);
        let [title, about] = [Key::GAME_NAME, Key::GAME_COMMENT]
            .map(|key| record.get(record.root(), key).unwrap_or_default());
        let comment = record.comment(node);
        let texts = [title.trim(), about.trim(), comment.trim()];
        let caption = Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())).join("\n");
        Self { record, node, caption }
    }

    /// The caption gives the colour to move only where nothing else in the record does.
    pub(super) fn position(&self) -> Game {
        let (record, game) = (self.record, position::at(self.record, self.node));
        let is_turn_open = set_up(record) == Some(self.node)
            && record.moves().next().is_none()
            && record.main_line().all(|node| record.get(node, Key::TO_MOVE).is_none());
        match color_to_move_in(&self.caption).filter(|_| is_turn_open) {
            Some(color) => position::bare(game.settings().rule, game.board().clone(), color),
            None => game,
        }
    }

    /// Only a title asks for fours, since a comment may well speak of those that end a longer win.
    pub(super) fn aim(&self) -> Aim {
        let title = self.record.get(self.record.root(), Key::GAME_NAME).unwrap_or_default();
        let defends = |text| mentions(text, &DEFENCE_WORDS) && !mentions(text, &NO_DEFENCE_WORDS);
        match self.record.get(self.node, Key::TASK) {
            Some(task) => Aim::read(&task),
            None if mentions(&title, &["vcf"]) && !defends(&title) => Aim::Fours,
            None if defends(&title) || defends(&self.caption) => Aim::Best,
            None => Aim::Threats,
        }
    }
}

/// Whether `record` is a problem rather than a game. One from a position that is set up is a
/// game if it was played, or has comments on its moves and no caption that sets a task.
pub fn is_problem(record: &Record) -> bool {
    let is_unplayed_problem = |start| {
        let caption = Statement::of(record).caption;
        let is_played = record.ending().is_some() || record.player(Color::Black).is_some();
        let is_lesson = record.subtree(start).skip(1).any(|node| record.has_comment(node))
            && color_to_move_in(&caption).is_none()
            && !mentions(&caption, &PROBLEM_WORDS);
        !is_played && !is_lesson
    };
    marked(record).is_some() || set_up(record).is_some_and(is_unplayed_problem)
}

/// Writes into `record` where its problem is and what it asks, so that nothing guesses again.
pub(crate) fn mark_problem(record: &mut Record) {
    if marked(record).is_none() {
        let statement = Statement::of(record);
        let (node, aim) = (statement.node, statement.aim());
        record.set(node, Key::TASK, &aim.to_string());
    }
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}

/// The position that is marked, or set up. Among moves, it is the first whose comment says who is to
/// play or where the answers branch, or else the last.
fn problem_node(record: &Record) -> NodeId {
    let is_asked = |&node: &NodeId| {
        let Some((mover, _)) = record.played(node) else { return false };
        color_to_move_in(&record.comment(node)) == Some(mover.other())
            || record.children(node).nth(1).is_some()
    };
    let found = marked(record).or(set_up(record)).or_else(|| record.main_line().find(is_asked));
    found.unwrap_or_else(|| record.end_of_line(record.root()))
}

fn marked(record: &Record) -> Option<NodeId> {
    record.main_line().find(|&node| record.get(node, Key::TASK).is_some())
}

/// The last node before any move, if stones are set up by then.
fn set_up(record: &Record) -> Option<NodeId> {
    let start = || record.main_line().take_while(|&node| record.played(node).is_none());
    start().last().filter(|_| start().any(|node| record.set_up(node).next().is_some()))
}
