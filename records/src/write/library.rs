//! Brings games into the shape of a RenLib library: one tree of moves that alternate from Black.

use std::borrow::Cow;

use gomoku_rules::{Board, Color, Move, Opening, Rule, Size};

use crate::{
    Loss, NodeId, Problem, Record,
    merge::{Copies, Source},
    problem::Warnings,
    renlib::{CHARSET, NO_MOVE, UNPLAYABLE},
    share::stones_in_turn,
};

/// The games as one tree, in which a node without a move is blank or is one of RenLib's own.
pub(super) fn shaped<'a>(records: &[&'a Record], warnings: &mut Warnings) -> Cow<'a, Record> {
    for (record, game) in records.iter().zip(1..) {
        losses(record).for_each(|loss| warnings.add(Some(game), Problem::NotWritten(loss)));
    }
    if let [record] = records
        && has_shape(record)
    {
        return Cow::Borrowed(record);
    }
    let mut library = Record::new(Size::default());
    let charset = records.iter().find_map(|record| record.get(record.root(), CHARSET));
    library.set_info(CHARSET, &charset.unwrap_or_default());
    for (record, game) in records.iter().zip(1..) {
        add(&mut library, record).into_iter().for_each(|problem| warnings.add(Some(game), problem));
    }
    Cow::Owned(library)
}

fn losses(record: &Record) -> impl Iterator<Item = Loss> {
    let has_details = Color::ALL.iter().any(|&color| record.player(color).is_some())
        || record.ending().is_some()
        || record.named_rule().is_some_and(|rule| rule != Rule::Renju)
        || record.settings().opening != Opening::Free
        || record.main_line().any(|node| !record.steps_after(node).is_empty());
    let is_marked = |node| !record.properties(node).is_empty() && !record.marks(node).is_empty();
    let has_marks = record.subtree(record.root()).any(is_marked);
    [has_details.then_some(Loss::Details), has_marks.then_some(Loss::Marks)].into_iter().flatten()
}

/// Whose turn it is after `node`, where it was `turn`'s before.
fn turn_after(record: &Record, node: NodeId, turn: Color) -> Color {
    match record.played(node) {
        Some((color, _)) => color.other(),
        None if record.properties(node).has(UNPLAYABLE) => turn.other(),
        None => turn,
    }
}

fn has_shape(record: &Record) -> bool {
    let mut waiting = vec![(record.root(), Color::Black)];
    while let Some((node, turn)) = waiting.pop() {
        let (properties, child) = (record.properties(node), record.children(node).next());
        let fits = match record.played(node) {
            Some((color, _)) => color == turn,
            None if properties.is_empty() && child.is_none() => true,
            None => node == record.root() || properties.has(UNPLAYABLE) || properties.has(NO_MOVE),
        };
        if !fits || properties.changes_position() {
            return false;
        }
        waiting.extend(record.next_sibling(node).map(|sibling| (sibling, turn)));
        waiting.extend(child.map(|child| (child, turn_after(record, node, turn))));
    }
    true
}

/// Adds `record`, with a pass before each move that is out of turn.
fn add(library: &mut Record, record: &Record) -> Vec<Problem> {
    let (mut copies, mut problems) = (Copies::default(), Vec::new());
    let mut note = |problem| problems.extend((!problems.contains(&problem)).then_some(problem));
    let mut waiting = vec![(record.root(), library.root(), Color::Black)];
    while let Some((from, mut node, mut turn)) = waiting.pop() {
        waiting.extend(record.next_sibling(from).map(|sibling| (sibling, node, turn)));
        let mut moves = Vec::new();
        if record.set_up(from).next().is_some() {
            if node != library.root() {
                note(Problem::NotWritten(Loss::LateSetUp));
                continue;
            }
            note(Problem::SetUpAsMoves);
            let mut board = Board::new(record.size());
            record.set_up(from).for_each(|(point, stone)| board.set(point, stone));
            moves = stones_in_turn(&board);
        }
        let played = record.played(from);
        let due = Color::ALL[(turn as usize + moves.len()) % 2];
        moves.extend(played.filter(|&(color, _)| color != due).map(|_| Move::Pass));
        let rearranges = record.properties(from).changes_position() || from == record.root();
        moves.extend(played.filter(|_| rearranges).map(|(_, played)| played));
        for played in moves {
            (node, turn) = (library.child_with(node, (turn, played)), turn.other());
        }
        if rearranges {
            library.absorb(node, Source::new(record, from));
        } else {
            node = library.take_node(node, Source::new(record, from), &mut copies);
            turn = turn_after(record, from, turn);
        }
        waiting.extend(record.children(from).next().map(|child| (child, node, turn)));
    }
    problems
}
