//! A record's positions, as kept analysis names them.

use std::ops::ControlFlow;

use gomoku_engine::coach::{Aim, Outlook, Topic};
use gomoku_records::{Key, NodeId, Record};
use gomoku_rules::Opening;

use crate::store::database::{DatabaseError, Kept, Known, Place};

/// No opening rule has a step after so many stones.
const OPENING_STONES: u32 = 6;

/// Visits `top` and every node below it, each before its children, with its position and the
/// number of moves from `top`.
pub(super) fn visit<B>(
    record: &Record,
    top: NodeId,
    mut visitor: impl FnMut(NodeId, &Place, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut waiting = vec![(top, place_at(record, top), 0)];
    while let Some((node, place, moves)) = waiting.pop() {
        visitor(node, &place, moves)?;
        let first = waiting.len();
        for child in record.children(node) {
            let moves = moves + u32::from(record.played(child).is_some());
            waiting.push((child, place_after(record, child, &place), moves));
        }
        waiting[first..].reverse();
    }
    ControlFlow::Continue(())
}

fn place_at(record: &Record, node: NodeId) -> Place {
    let (board, to_move) = record.position_at(node);
    Place::new(record.settings().rule, board, to_move)
}

/// The position at `node`, where that at its parent is `before`.
fn place_after(record: &Record, node: NodeId, before: &Place) -> Place {
    match record.played(node) {
        Some((color, played))
            if color == before.to_move()
                && record.set_up(node).next().is_none()
                && played.point().is_none_or(|point| before.board().is_vacant(point)) =>
        {
            before.after(played)
        }
        Some(_) | None => place_at(record, node),
    }
}

/// `record` with the kept value of each move as its label: `63%`, `W7` or `L4`. A label that is
/// there stays, unless it reads as such a value.
pub(super) fn labelled(record: &Record, kept: &Kept) -> Result<Record, DatabaseError> {
    let steps = if record.settings().opening == Opening::Free { 0 } else { OPENING_STONES };
    let labels = kept.consult(|known_at| {
        let mut labels = Vec::new();
        let mut label_children = |node, place: &Place, moves| {
            // As at a fork, a stone before a swap is valued by the steps to come.
            let topic = (moves < steps).then(|| Topic::of(&record.game_at(node)));
            let by_steps =
                topic.filter(|topic| topic.aim == Aim::Steps).map(|topic| Place::of(&topic));
            let Known { found, .. } = known_at(by_steps.as_ref().unwrap_or(place))?;
            for child in record.children(node) {
                let Some(point) = record.played(child).and_then(|(_, played)| played.point())
                else {
                    continue;
                };
                let after = match by_steps {
                    Some(_) => Known::default(),
                    None => known_at(&place_after(record, child, place))?,
                };
                let value = place.value_of(point, &found, &after.found);
                labels.extend(value.map(|outlook| (child, outlook)));
            }
            Ok(())
        };
        let each = |node, place: &Place, moves| {
            label_children(node, place, moves)
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)
        };
        visit(record, record.root(), each).break_value().map_or(Ok(labels), Err)
    })?;
    let mut record = record.clone();
    for (node, outlook) in labels {
        if record.get(node, Key::NODE_NAME).is_none_or(|label| gives_way(&label, outlook)) {
            let label = match outlook {
                Outlook::Wins(moves) => format!("W{moves}"),
                Outlook::Loses(moves) => format!("L{moves}"),
                Outlook::Chance(_) => super::words::review_chance(outlook),
            };
            record.set(node, Key::NODE_NAME, &label);
        }
    }
    Ok(record)
}

/// Whether `label` is a value that is no better founded than `outlook`.
fn gives_way(label: &str, outlook: Outlook) -> bool {
    let proof = label.strip_prefix(['W', 'L']).filter(|_| outlook.is_proven());
    let number = label.strip_suffix('%').or(proof);
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}
