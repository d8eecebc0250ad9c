//! Finds words in the comments and labels of a record, in the background.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use gomoku_records::{Key, NodeId, Record};

use super::Cursor;
use crate::{
    store::{database::folded, library::clipped},
    task::Task,
};

/// Past this many, matches are only counted.
const LISTED: usize = 200;
/// A match shows so many characters of its line.
const EXCERPT: usize = 60;

/// A move whose comment or label has the words.
#[derive(Debug)]
pub struct FoundComment {
    pub node: NodeId,
    /// The number of the move, or 0 before the first.
    pub number: usize,
    /// The start of the line that has the first word.
    pub excerpt: String,
}

pub struct CommentSearch {
    pub words: String,
    /// The first matches in the order of the tree, and how many there are in all.
    pub found: (Vec<FoundComment>, usize),
    record: Arc<Record>,
    asked: String,
    task: Option<Task<(Vec<FoundComment>, usize)>>,
}

impl CommentSearch {
    /// Searches the record as it is at this moment.
    pub fn new(cursor: &Cursor, words: String) -> Self {
        let record = Arc::new(cursor.record().clone());
        Self { words, found: Default::default(), record, asked: String::new(), task: None }
    }

    /// Keeps up with the words, and tells whether the matches are those for them.
    pub fn follow(&mut self) -> bool {
        let asked = folded(&self.words);
        if asked != self.asked {
            self.asked.clone_from(&asked);
            let record = Arc::clone(&self.record);
            self.task = Some(Task::start(move |stop| {
                let nodes = record.subtree(record.root()).take_while(|_| !stop.load(Relaxed));
                let mut matches =
                    nodes.filter_map(|node| Some((node, excerpt(&record, node, &asked)?)));
                let listed = matches.by_ref().take(LISTED).map(|(node, excerpt)| {
                    let moves = record.path_to(node).into_iter().filter_map(|at| record.played(at));
                    FoundComment { node, number: moves.count(), excerpt }
                });
                let listed: Vec<_> = listed.collect();
                let count = listed.len() + matches.count();
                Some((listed, count))
            }));
        }
        if let Some(found) = Task::take(&mut self.task) {
            self.found = found;
        }
        self.task.is_none()
    }
}

/// What to show of `node`, if it has each of the folded `words`.
fn excerpt(record: &Record, node: NodeId, words: &str) -> Option<String> {
    let (first, label) = (words.split_whitespace().next()?, record.get(node, Key::NODE_NAME));
    if label.is_none() && !record.has_comment(node) {
        return None;
    }
    let text = format!("{}\n{}", label.unwrap_or_default(), record.comment(node));
    let plain = folded(&text);
    words.split(' ').all(|word| plain.contains(word)).then_some(())?;
    let line = text.lines().find(|line| folded(line).contains(first))?;
    Some(clipped(line.trim(), EXCERPT))
}
