//! Renju positions on which three other programs agree.

use std::collections::BTreeSet;

use gomoku_rules::{Board, Color, Point, Rule, Size};

use crate::parse;

#[test]
#[ignore = "needs ../shared/data"]
fn every_forbidden_point_is_found_and_no_other() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/forbidden.tsv");
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 310);
    for row in rows {
        let points = |column: usize| {
            row.split('\t').nth(column).unwrap().split_whitespace().map(parse::<Point>)
        };
        let mut board = Board::new(Size::default());
        points(1).for_each(|point| board.set(point, Some(Color::Black)));
        points(2).for_each(|point| board.set(point, Some(Color::White)));
        let found = Rule::Renju.forbidden_points(&board, Color::Black);
        let found: BTreeSet<_> = found.into_iter().map(|(point, _)| point).collect();
        assert_eq!(found, points(3).collect(), "{row}");
    }
}
