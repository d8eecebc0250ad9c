//! Properties that hold for every position.

use gomoku_rules::{Board, Color, Game, Point, Rule, Settings, Size, Symmetry};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Slides a five-point window over the board. It shares no code with the real checker.
fn naive_wins(board: &Board, rule: Rule, point: Point, color: Color) -> bool {
    let (x, y) = (i32::from(point.column()), i32::from(point.row()));
    LINES.iter().any(|&(dx, dy)| {
        let stone = |n: i32| match n {
            0 => Some(color),
            _ => board.get(board.size().point(x + n * dx, y + n * dy)?),
        };
        (-4..=0).any(|first| {
            let ends = [stone(first - 1), stone(first + 5)];
            let is_exact = !ends.contains(&Some(color));
            (first..first + 5).all(|n| stone(n) == Some(color))
                && match (rule, color) {
                    (Rule::Standard, _) | (Rule::Renju, Color::Black) => is_exact,
                    (Rule::Caro, _) => is_exact && ends != [Some(color.other()); 2],
                    _ => true,
                }
        })
    })
}

/// Boards of every size, from nearly empty to crowded with either colour.
fn boards() -> impl Strategy<Value = Board> {
    (5..=22_u8, 1..8_u32, 1..8_u32).prop_flat_map(|(lines, black, white)| {
        let size = Size::new(lines).expect("in range");
        let stone = prop_oneof![6 => Just(None), black => Just(Some(Color::Black)), white => Just(Some(Color::White))];
        prop::collection::vec(stone, size.area()).prop_map(move |stones| {
            let mut board = Board::new(size);
            size.points().zip(stones).for_each(|(point, stone)| board.set(point, stone));
            board
        })
    })
}

#[test]
fn every_row_of_five_wins_and_none_wraps_around_an_edge() {
    for size in [Size::MIN, Size::default(), Size::MAX] {
        let lines = i32::from(size.get());
        for (start, (dx, dy)) in size.points().flat_map(|start| LINES.map(|line| (start, line))) {
            let places = [0, 1, 2, 3, 4]
                .map(|n| (i32::from(start.column()) + n * dx, i32::from(start.row()) + n * dy));
            let fits = places.iter().all(|&(x, y)| size.point(x, y).is_some());
            // Where the row leaves the board, it goes on as the index of a flat array would.
            let row = places.map(|(x, y)| (y * lines + x).rem_euclid(lines * lines));
            let row = row.map(|index| size.point(index % lines, index / lines).unwrap());
            let mut board = Board::new(size);
            row.iter().for_each(|&point| board.set(point, Some(Color::White)));
            for point in row {
                let expected = if fits { vec![row.to_vec()] } else { Vec::new() };
                let found = Rule::Freestyle.winning_lines(&board, point, Color::White);
                // On the smallest board a wrapped row can be a real one in another direction.
                assert!(found == expected || (size == Size::MIN && !fits), "{row:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wins_agree_with_a_naive_checker(board in boards()) {
        for (point, color) in board.size().points().flat_map(|point| Color::ALL.map(|color| (point, color))) {
            for &rule in Rule::ALL {
                let expected = naive_wins(&board, rule, point, color);
                prop_assert_eq!(rule.wins(&board, point, color), expected, "{} {} {}", rule, color, point);
            }
        }
    }

    #[test]
    fn the_eight_symmetries_give_the_same_verdicts(board in boards(), rule in select(Rule::ALL)) {
        let size = board.size();
        let verdicts = |board: &Board, point| {
            Color::ALL.map(|color| (rule.wins(board, point, color), rule.forbidden(board, point, color)))
        };
        let expected: Vec<_> = board.vacant_points().map(|point| (point, verdicts(&board, point))).collect();
        for symmetry in Symmetry::ALL {
            let mut turned = Board::new(size);
            board.stones().for_each(|(point, color)| turned.set(symmetry.apply(size, point), Some(color)));
            for &(point, verdict) in &expected {
                prop_assert_eq!(verdicts(&turned, symmetry.apply(size, point)), verdict, "{}", point);
            }
        }
    }

    #[test]
    fn rewinding_retraces_any_game(
        order in Just(Size::MIN.points().collect::<Vec<_>>()).prop_shuffle(),
        rule in select(Rule::ALL),
    ) {
        let mut game = Game::new(Settings::default().with_size(Size::MIN).with_rule(rule));
        let mut history = Vec::new();
        for point in order {
            let before = game.clone();
            if game.play(point.into()).is_ok() {
                history.push(before);
            }
        }
        while let Some(before) = history.pop() {
            game.rewind(history.len());
            prop_assert_eq!(&game, &before);
        }
    }
}

#[test]
fn the_eight_symmetries_differ() {
    let mut images = Symmetry::ALL
        .map(|symmetry| symmetry.apply(Size::default(), crate::parse("b1")).to_string());
    images.sort();
    assert_eq!(images, ["a14", "a2", "b1", "b15", "n1", "n15", "o14", "o2"]);
}
