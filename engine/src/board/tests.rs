//! The fast board against the referee, through random moves and undos.

use gomoku_rules::{Color, Move, Point, Rule, Size};
use proptest::prelude::*;

use super::{Board, Cell, CellSet, Threat};

/// The fast board beside the referee's stones.
struct Twins {
    fast: Board,
    stones: gomoku_rules::Board,
    played: Vec<Move>,
}

impl Twins {
    fn new(rule: Rule, size: Size) -> Self {
        let stones = gomoku_rules::Board::new(size);
        Self { fast: Board::new(rule, &stones, Color::Black), stones, played: Vec::new() }
    }

    fn make(&mut self, played: Move) {
        if let Some(point) = played.point() {
            self.stones.set(point, Some(self.fast.to_move()));
        }
        self.fast.make(played.into());
        self.played.push(played);
    }

    fn unmake(&mut self) {
        if let Some(Move::Place(point)) = self.played.pop() {
            self.stones.set(point, None);
        }
        self.fast.unmake();
    }

    fn fives(&self, color: Color) -> Vec<Point> {
        let wins = |&point: &Point| self.fast.rule().wins(&self.stones, point, color);
        self.stones.vacant_points().filter(wins).collect()
    }

    fn check_points(&mut self) {
        let rule = self.fast.rule();
        let fresh = Board::new(rule, &self.stones, self.fast.to_move())
            .with_processor(crate::vector::Processor::Portable);
        assert_eq!(self.fast.hash(), fresh.hash());
        assert_eq!(self.fast.summary.greatest, fresh.summary.greatest);
        let threats =
            |board: &Board| Color::ALL.map(|c| board.points_reaching(c, Threat::OpenThree));
        assert_eq!(threats(&self.fast), threats(&fresh));
        assert_eq!(self.fast.near_stones(), fresh.near_stones());
        assert_eq!(self.fast.vacant(), self.stones.vacant_points().map(Cell::from).collect());
        for point in self.stones.vacant_points() {
            let cell = Cell::from(point);
            assert_eq!(self.fast.shapes(cell), fresh.shapes(cell));
            for color in Color::ALL {
                let fast = (
                    self.fast.threat(cell, color) == Threat::Five,
                    self.fast.is_forbidden(cell, color),
                );
                let forbidden = rule.forbidden(&self.stones, point, color).is_some();
                let referee = (rule.wins(&self.stones, point, color), forbidden);
                assert_eq!(fast, referee, "{color} on {point} in {rule}: {:?}", self.stones);
            }
        }
    }

    /// The legal moves that make no five, and after which `holds`.
    fn moves_after_which(&mut self, holds: impl Fn(&mut Self) -> bool) -> CellSet {
        let vacant = self.fast.vacant();
        let passes = |&cell: &Cell| {
            if !self.fast.is_legal(cell) {
                return false;
            }
            self.make(cell.to_move());
            let held = holds(self);
            self.unmake();
            held
        };
        vacant.into_iter().filter(passes).collect()
    }

    fn check_tactics(&mut self) {
        let (own, other) = (self.fast.to_move(), self.fast.to_move().other());
        if self.fast.five(own).is_some() {
            return;
        }
        if self.fast.five(other).is_some() {
            let blocks = self.moves_after_which(|twins| twins.fives(other).is_empty());
            assert_eq!(self.fast.blocks(), blocks, "{own} to move: {:?}", self.stones);
            return;
        }
        let fours = self.moves_after_which(|twins| twins.fast.five(own).is_some());
        let legal = self.moves_after_which(|_| true);
        assert_eq!(self.fast.fours(own) & legal, fours, "{own} to move: {:?}", self.stones);
        if self.fast.rule().restricts(other) {
            let wins = self.moves_after_which(|twins| {
                twins.fives(own).len() == 1 && twins.fast.blocks().is_empty()
            });
            for four in wins {
                assert!(self.fast.may_force_foul(four), "{four:?}: {:?}", self.stones);
            }
        }
        if let Some(open_four) = self.fast.open_four(own) {
            self.make(open_four.to_move());
            assert!(self.fast.blocks().is_empty(), "{open_four:?}: {:?}", self.stones);
            self.unmake();
        }
        if let Some(defenses) = self.fast.defenses() {
            let holds = self.moves_after_which(|twins| twins.fast.open_four(other).is_none());
            assert!((holds - defenses).is_empty(), "{own} to move: {:?}", self.stones);
        }
    }
}

/// Plays in a patch of the board, so that stones meet. Passes let one colour crowd it.
fn wander(rule: Rule, size: Size, corner: (u8, u8), steps: &[(u8, u8, u8)]) {
    let mut twins = Twins::new(rule, size);
    let place = |corner: u8, offset: u8| (corner + offset) % size.get();
    for &(kind, x, y) in steps {
        let point = size.point(place(corner.0, x), place(corner.1, y)).unwrap();
        let makes_five = twins.fast.threat(point.into(), twins.fast.to_move()) == Threat::Five;
        match kind {
            0 => twins.unmake(),
            1..=4 if twins.fast.to_move() == Color::White => twins.make(Move::Pass),
            _ if twins.stones.is_vacant(point) && !makes_five => twins.make(point.into()),
            _ => continue,
        }
        twins.check_points();
        twins.check_tactics();
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_the_referee_under_every_rule(
        lines in 5..=22u8,
        corner in (0..22u8, 0..22u8),
        steps in prop::collection::vec((0..10u8, 0..8u8, 0..8u8), 40..90),
    ) {
        for &rule in Rule::ALL {
            wander(rule, Size::new(lines).unwrap(), corner, &steps);
        }
    }
}

#[test]
fn a_four_three_is_a_plain_win_only_without_counter_fours_and_forbidden_points() {
    let plain_win = |rule, moves: &str| {
        let mut game = gomoku_rules::Game::new(gomoku_rules::Settings::default().with_rule(rule));
        moves.split(' ').for_each(|played| game.play(played.parse().unwrap()).unwrap());
        Board::of(&game).plain_win()
    };
    let (for_black, for_white) =
        ("e8 d8 f8 a1 g8 a15 h9 o1 h10 o15", "m1 e8 d8 f8 a1 g8 a15 h9 o3 h10 o15");
    for &rule in Rule::ALL {
        let plies = (rule != Rule::Renju).then_some(5);
        assert_eq!([plain_win(rule, for_black), plain_win(rule, for_white)], [plies; 2], "{rule}");
        // The block on i8 makes a four with i5, i6 and i7.
        assert_eq!(plain_win(rule, "e8 d8 f8 i5 g8 i6 h9 i7 h10 o15 i4 a1"), None);
    }
}

#[test]
fn a_four_may_force_a_foul_only_where_its_block_looks_forbidden() {
    let mut game =
        gomoku_rules::Game::new(gomoku_rules::Settings::default().with_rule(Rule::Renju));
    // Black's h8 would be a double three, and White has three on the diagonal through it.
    for played in "f8 d4 g8 e5 h9 f6 h10 a1 c3 a2 o15 a3 o13".split(' ') {
        game.play(played.parse().unwrap()).unwrap();
    }
    let board = Board::of(&game);
    let forces = |four: &str| board.may_force_foul(four.parse::<Point>().unwrap().into());
    assert_eq!(["g7", "h8", "a4"].map(forces), [true, false, false]);
}
