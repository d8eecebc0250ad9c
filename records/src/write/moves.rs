//! Writes the main line as a list of moves.

use gomoku_rules::Color;

use crate::{Loss, Record};

pub(super) fn write(record: &Record, text: &mut String) {
    let moves: Vec<_> = record.moves().map(|(_, played)| played.to_string()).collect();
    text.extend([&moves.join(" "), "\n"]);
}

/// What the record holds that a plain run of moves does not.
pub(super) fn losses(record: &Record) -> Vec<Loss> {
    let line = || record.main_line();
    let turns = Color::ALL.into_iter().cycle();
    let found = [
        (Loss::SetUp, line().any(|node| record.set_up(node).next().is_some())),
        (Loss::Colors, record.moves().zip(turns).any(|((color, _), due)| color != due)),
        (Loss::Variations, line().any(|node| record.next_sibling(node).is_some())),
        (Loss::Comments, line().any(|node| record.has_comment(node))),
    ];
    found.into_iter().filter_map(|(loss, found)| found.then_some(loss)).collect()
}
