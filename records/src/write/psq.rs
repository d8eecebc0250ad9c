//! Writes Piskvork's PSQ, with the trailer that the Gomocup referee adds.

use gomoku_rules::{Color, Move};

use crate::{Ending, Key, Loss, Record, info::parse_seconds, rule_names::rule_title};

pub(super) fn write(record: &Record, text: &mut String, losses: &mut Vec<Loss>) {
    let size = record.size();
    let mut line = |line: &str| text.extend([line, "\r\n"]);
    // Piskvork takes the pair for the levels of two engines, and 0 for a person.
    line(&format!("Piskvorky {size}x{size}, 0:0, 0"));
    let moves = record.main_line().filter_map(|node| Some((node, record.played(node)?.1)));
    for ((node, played), number) in moves.zip(1..) {
        // Skipping the pass would give every later stone the wrong colour.
        let Move::Place(point) = played else {
            losses.push(Loss::Pass(number));
            break;
        };
        let spent = record.get(node, Key::SPENT).and_then(|time| parse_seconds(&time));
        let millis = spent.unwrap_or_default().as_millis();
        line(&format!("{},{},{millis}", point.column() + 1, size.row_from_top(point) + 1));
    }

    let winner = match record.ending() {
        Some(Ending::Won(color, _)) => color as u8 + 1,
        Some(_) if record.moves().count() < size.area() => {
            losses.push(Loss::Result);
            0
        }
        Some(Ending::Drawn(_) | Ending::Stopped) | None => 0,
    };
    let names = Color::ALL.map(|color| record.player(color));
    let rule = record.named_rule();
    let has_verdict = winner != 0 || rule.is_some();
    if has_verdict || names.iter().any(Option::is_some) {
        names.iter().zip(1..).for_each(|(name, number)| line(&name_line(name.as_deref(), number)));
    }
    line("-1");
    if has_verdict {
        line(&format!("{winner},{}", rule.map_or_else(|| "Gomoku".to_owned(), rule_title)));
    }
}

/// Piskvork takes any name that does not begin with `homo-` for the path of an engine, and calls
/// people `homo-1` and `homo-2`. A name that could be mistaken is quoted.
fn name_line(name: Option<&str>, number: u8) -> String {
    match name.map(|name| name.trim().replace(char::is_control, " ")) {
        Some(name) if name.starts_with(char::is_alphabetic) => format!("homo-{name}"),
        Some(name) => format!("homo-\"{name}\""),
        None => format!("homo-{number}"),
    }
}
