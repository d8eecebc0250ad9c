//! Turns and mirrors a record.

use gomoku_rules::{Move, Point, Size, Symmetry};

use crate::{
    Record,
    properties::{Properties, push_value, split_values},
    sgf_point,
};

impl Record {
    /// Moves every stone, label and mark by `symmetry`. A saved review names points of its own,
    /// and is dropped. Nodes keep their ids.
    ///
    /// This takes time and memory for every node; to look at a large library from another side,
    /// turn the view instead.
    pub fn turn(&mut self, symmetry: Symmetry) {
        if symmetry == Symmetry::IDENTITY {
            return;
        }
        let size = self.size();
        let turn = |point| symmetry.apply(size, point);
        self.rewrite(
            |played| played.point().map_or(played, |point| Move::Place(turn(point))),
            |properties| properties.turned(size, symmetry),
        );
    }
}

impl Properties {
    pub(crate) fn turned(&self, size: Size, symmetry: Symmetry) -> Self {
        let turn = |point| symmetry.apply(size, point);
        self.rewritten(|name, values| turned_values(name, values, size, turn))
    }
}

fn turned_values(
    name: &str,
    values: &str,
    size: Size,
    turn: impl Fn(Point) -> Point,
) -> Option<String> {
    let write = |point| sgf_point::format(turn(point), size);
    // What is no point stays as it is: a label's text, or the time after the proposals.
    let point = |text: &str| sgf_point::parse(text, size).map_or_else(|_| text.to_owned(), write);
    let each = |text: &str, gap: &str| text.split(gap).map(point).collect::<Vec<_>>().join(gap);
    let mut turned = String::new();
    for value in split_values(values) {
        match name {
            "AB" | "AW" | "AE" | "CR" | "TR" | "SQ" | "MA" | "SL" | "DD" | "VW" | "TB" | "TW" => {
                match sgf_point::parse_area(&value, size) {
                    Some(area) => area.for_each(|point| push_value(&mut turned, &write(point))),
                    None => push_value(&mut turned, &value),
                }
            }
            "LB" => match value.split_once(':') {
                Some((at, text)) => push_value(&mut turned, &format!("{}:{text}", point(at))),
                None => push_value(&mut turned, &value),
            },
            "AR" | "LN" => push_value(&mut turned, &each(&value, ":")),
            "GKPROPOSE" | "GKOCCUPIED" | "GKNOMOVE" => push_value(&mut turned, &each(&value, " ")),
            "GKREVIEW" | "GKREVIEWED" | "GKREVIEWSTEPS" => return None,
            _ => return Some(values.to_owned()),
        }
    }
    Some(turned)
}
