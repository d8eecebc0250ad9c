//! What the record says at the cursor, and wherever else it has the same position.
//!
//! It is gathered once for each step or edit, so that a frame costs the same in any record.

use std::{collections::BTreeMap, ops::ControlFlow, sync::atomic::Ordering::Relaxed};

use gomoku_records::{Format, Index, Key, Mark, NodeId, Occurrence, Record};
use gomoku_rules::{Move, Point, Rule, Settings, Symmetry};

use super::{Cursor, cursor::is_history};
use crate::{
    store::library::{Summary, clipped},
    task::Task,
};

/// In characters.
const LONGEST_LABEL: usize = 60;
/// How many of the other nodes with a position are consulted.
const MOST_TWINS: usize = 32;

/// A way on from the cursor.
#[derive(Debug)]
pub struct Branch {
    pub played: Option<Move>,
    /// Its label. At a fork that has no labels it is a letter, or past Z two letters.
    pub name: String,
    /// `None` if the record has the move only in another orientation or order.
    pub node: Option<NodeId>,
}

/// Where a record has pasted text.
#[derive(Debug, PartialEq)]
pub struct Pasted {
    pub found: Occurrence,
    /// If the text goes on from there, the number of its next move, and that on the record's board.
    pub leaves_by: Option<(usize, Move)>,
}

pub struct Sheet {
    pub summary: Summary,
    pub settings: Settings,
    /// Set if the record names no rule.
    pub assumed_rule: Option<Rule>,
    /// Empty where the line that is followed simply goes on.
    pub branches: Vec<Branch>,
    /// The point of the next move, if that is the only way on.
    pub lone_next: Option<Point>,
    pub labels: BTreeMap<Point, String>,
    pub marks: BTreeMap<Point, Mark>,
    comment: String,
    /// The first other node with this position that has something to add.
    pub twin: Option<Occurrence>,
    pub twin_comments: Vec<String>,
    place: (NodeId, u64),
    index: Option<Index>,
    indexing: Option<Task<Index>>,
}

impl Sheet {
    /// A comment of more characters than this is shown in parts, and cannot be edited.
    pub const PAGE: usize = 8000;

    pub fn new(cursor: &Cursor) -> Self {
        Self::with_index(cursor, None, None)
    }

    pub fn follow(&mut self, cursor: &Cursor) {
        let fresh = Task::take(&mut self.indexing);
        if fresh.is_some() || self.place != cursor.place() {
            *self = Self::with_index(cursor, fresh.or(self.index.take()), self.indexing.take());
        }
    }

    /// Whether other orientations and orders are not yet known.
    pub fn is_indexing(&self) -> bool {
        self.indexing.is_some()
    }

    /// Whether the point has a label, a shape or a branch.
    pub fn writes_on(&self, point: Point) -> bool {
        let is_branch = self.branches.iter().any(|branch| branch.played == Some(point.into()));
        is_branch || self.labels.contains_key(&point) || self.marks.contains_key(&point)
    }

    pub fn pages(&self) -> usize {
        let is_long = self.comment.char_indices().nth(Self::PAGE).is_some();
        if is_long { self.comment.len().div_ceil(Self::PAGE) } else { 1 }
    }

    /// A part of the comment, counted from 0.
    pub fn page(&self, index: usize) -> &str {
        let start = |index| self.comment.floor_char_boundary(index * Self::PAGE);
        if self.pages() == 1 {
            &self.comment
        } else {
            &self.comment[start(index)..start(index + 1)]
        }
    }

    /// Where the record has the position that pasted `text` holds, if that is all it holds. A
    /// library that lacks it is followed for as long as it has the pasted game.
    pub fn find(&self, record: &Record, text: &str) -> Option<Pasted> {
        let reading =
            gomoku_records::read((text.len() <= Self::PAGE).then_some(text)?.as_bytes()).ok()?;
        let (Format::MoveList | Format::Link | Format::Diagram, [pasted]) =
            (reading.format, &reading.records[..])
        else {
            return None;
        };
        let (index, line) = (self.index.as_ref()?, Vec::from_iter(pasted.main_line()));
        let (step, found) = line.iter().enumerate().rev().find_map(|(step, &node)| {
            let (board, to_move) = pasted.position_at(node);
            let found = index.find(record, &board, to_move).take(MOST_TWINS);
            Some((step, found.min_by_key(|found| found.symmetry != Symmetry::IDENTITY)?))
        })?;
        let Some(&next) = line.get(step + 1) else {
            return Some(Pasted { found, leaves_by: None });
        };
        let number = line[..=step + 1].iter().filter_map(|&node| pasted.played(node)).count();
        let is_fork = |node| record.children(node).nth(1).is_some();
        let is_library = !is_history(record) && record.main_line().any(is_fork);
        let (_, played) = pasted.played(next)?;
        let is_played =
            |&point: &Point| Some(found.symmetry.apply(record.size(), point)) == played.point();
        let leaves_by =
            Some((number, record.size().points().find(is_played).map_or(played, Move::Place)));
        (is_library && number > 1).then_some(Pasted { found, leaves_by })
    }

    fn with_index(cursor: &Cursor, index: Option<Index>, indexing: Option<Task<Index>>) -> Self {
        let (record, node) = (cursor.record(), cursor.node());
        let is_due = index.as_ref().is_none_or(|index| index.is_stale(record));
        let mut sheet = Self {
            summary: Summary::of(record),
            settings: record.settings(),
            assumed_rule: record.assumed_rule(),
            branches: Vec::new(),
            lone_next: None,
            labels: BTreeMap::new(),
            marks: BTreeMap::new(),
            comment: record.comment(node),
            twin: None,
            twin_comments: Vec::new(),
            place: cursor.place(),
            indexing: indexing.or_else(|| is_due.then(|| start_indexing(record.clone()))),
            index,
        };
        let own_name = point_of(record, node).zip(record.get(node, Key::NODE_NAME));
        sheet.labels.extend(own_name.map(|(point, name)| (point, clipped(&name, LONGEST_LABEL))));
        let next = cursor.continuations().into_iter().take(record.size().area() + 1);
        sheet.branches.extend(next.map(|next| Branch {
            played: record.played(next).map(|(_, played)| played),
            name: String::new(),
            node: Some(next),
        }));
        sheet.take_markup(record, node, Symmetry::IDENTITY);
        twins(sheet.index.as_ref(), cursor)
            .into_iter()
            .for_each(|twin| sheet.take_twin(record, twin));
        sheet.name_branches(cursor.step() < cursor.last_step());
        sheet
    }

    fn take_markup(&mut self, record: &Record, node: NodeId, symmetry: Symmetry) {
        let turn = |point| symmetry.apply(record.size(), point);
        for (point, text) in record.labels_shown(node) {
            self.labels.entry(turn(point)).or_insert_with(|| clipped(&text, LONGEST_LABEL));
        }
        for (point, mark) in record.marks(node) {
            self.marks.entry(turn(point)).or_insert(mark);
        }
    }

    fn take_twin(&mut self, record: &Record, twin: Occurrence) {
        let known = (self.branches.len(), self.twin_comments.len());
        for point in record.children(twin.node).filter_map(|next| point_of(record, next)) {
            let played = Some(twin.symmetry.apply(record.size(), point).into());
            if self.branches.iter().all(|branch| branch.played != played) {
                self.branches.push(Branch { played, name: String::new(), node: None });
            }
        }
        let comment = clipped(&record.comment(twin.node), Self::PAGE / 8);
        if !self.comment.starts_with(&comment) && !self.twin_comments.contains(&comment) {
            self.twin_comments.push(comment);
        }
        self.take_markup(record, twin.node, twin.symmetry);
        if known != (self.branches.len(), self.twin_comments.len()) {
            self.twin.get_or_insert(twin);
        }
    }

    /// Letters would be taken for a library's own labels, so there are only the ones or the others.
    fn name_branches(&mut self, goes_on: bool) {
        for branch in &mut self.branches {
            let point = branch.played.and_then(Move::point);
            branch.name = point.and_then(|at| self.labels.get(&at)).cloned().unwrap_or_default();
        }
        if self.branches.iter().any(|branch| !branch.name.is_empty()) {
            return;
        }
        if goes_on && self.branches.len() == 1 {
            self.lone_next = self.branches.pop().and_then(|only| only.played?.point());
        }
        // A number would be taken for that of a move.
        let letters = || 'A'..='Z';
        let pairs = letters().flat_map(|first| letters().map(move |last| format!("{first}{last}")));
        let names = letters().map(String::from).chain(pairs);
        self.branches.iter_mut().zip(names).for_each(|(branch, name)| branch.name = name);
    }
}

fn twins(index: Option<&Index>, cursor: &Cursor) -> Vec<Occurrence> {
    let (record, game) = (cursor.record(), cursor.game());
    // A node that only holds remarks repeats the position before it.
    let is_other = |&Occurrence { node, .. }: &Occurrence| {
        node != cursor.node()
            && (record.played(node).is_some() || record.set_up(node).next().is_some())
    };
    let found =
        index.into_iter().flat_map(|index| index.find(record, game.board(), game.to_move()));
    found.take(MOST_TWINS).filter(is_other).collect()
}

fn start_indexing(record: Record) -> Task<Index> {
    Task::start(move |stop| {
        let go_on =
            |_| if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        Index::with_progress(&record, go_on)
    })
}

fn point_of(record: &Record, node: NodeId) -> Option<Point> {
    record.played(node)?.1.point()
}

/// What goes after a move in a list: `•` if it is flagged, `*` if steps of the opening follow it,
/// `+` if it has alternatives, and `…` for a comment.
pub fn signs(record: &Record, node: NodeId) -> String {
    let signs = [
        (record.get(node, Key::HOTSPOT).is_some(), "•"),
        (!record.steps_after(node).is_empty(), "*"),
        (record.parent(node).is_some_and(|up| record.children(up).nth(1).is_some()), "+"),
        (record.has_comment(node), "…"),
    ];
    signs.into_iter().filter_map(|(applies, sign)| applies.then_some(sign)).collect()
}
