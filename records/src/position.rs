//! One number for a position, whatever its orientation and the order of its moves.

use std::sync::OnceLock;

use gomoku_rules::{Board, Color, Move, Point, Size, Symmetry};

/// Names a position: the board's size, the stones and the colour to move, up to turning and
/// mirroring. Two given positions share a key by chance about once in 10¹⁸.
///
/// A key is the same in every release, so it may be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PositionKey(pub u64);

/// Follows a position move by move, in a few nanoseconds each, and gives its [`PositionKey`].
///
/// ```
/// use gomoku_records::Position;
/// use gomoku_rules::{Color, Size};
///
/// let after = |moves: [&str; 2]| {
///     let mut position = Position::new(Size::default());
///     for (color, point) in Color::ALL.into_iter().zip(moves) {
///         position.play(color, point.parse().expect("a point"));
///     }
///     position.key()
/// };
/// assert_eq!(after(["h8", "i9"]), after(["h8", "g7"]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    to_move: Color,
    /// The stones' hash after each of [`Symmetry::ALL`]. The least is the canonical orientation.
    hashes: [u64; 8],
}

impl Position {
    /// The empty board, with Black to move.
    pub fn new(size: Size) -> Self {
        Self { size, to_move: Color::Black, hashes: [0; 8] }
    }

    /// These stones, with this colour to move.
    pub fn of(board: &Board, to_move: Color) -> Self {
        let mut position = Self::new(board.size());
        board.stones().for_each(|(point, color)| position.play(color, point.into()));
        Self { to_move, ..position }
    }

    /// Adds a pass, or a stone on a vacant point of the board.
    pub fn play(&mut self, color: Color, played: Move) {
        self.to_move = color.other();
        if let Some(point) = played.point().filter(|&point| self.size.contains(point)) {
            let stone = &stone_hashes(self.size)[place(self.size, point)][color as usize];
            self.hashes.iter_mut().zip(stone).for_each(|(hash, stone)| *hash ^= stone);
        }
    }

    /// The position's key.
    pub fn key(&self) -> PositionKey {
        let terms = 1 << 32 | u64::from(self.size.get()) << 1 | self.to_move as u64;
        PositionKey(mix(self.least() ^ mix(terms)))
    }

    /// What a next move is stored as beside the key. It is the same in every orientation of the
    /// position, and for all moves that the position's own symmetry makes alike.
    pub fn canonical_move(&self, played: Move) -> Move {
        let Some(point) = played.point() else { return played };
        let images = self.ways_to_canonical().map(|symmetry| symmetry.apply(self.size, point));
        images.min_by_key(|&image| place(self.size, image)).map_or(played, Move::Place)
    }

    /// The moves here whose [`Position::canonical_move`] is `canonical`: one, or several in a
    /// symmetrical position.
    pub fn moves_for(&self, canonical: Move) -> Vec<Move> {
        let Some(point) = canonical.point() else { return vec![canonical] };
        let back = |symmetry: Symmetry| symmetry.inverse().apply(self.size, point);
        let mut points: Vec<_> = self.ways_to_canonical().map(back).collect();
        points.sort();
        points.dedup();
        points.into_iter().map(Move::Place).collect()
    }

    fn least(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }

    /// The turns that take this position to its canonical orientation: one, or several if it is
    /// symmetrical.
    pub fn ways_to_canonical(&self) -> impl Iterator<Item = Symmetry> {
        let least = self.least();
        let ways = Symmetry::ALL.into_iter().zip(self.hashes);
        ways.filter(move |&(_, hash)| hash == least).map(|(symmetry, _)| symmetry)
    }
}

fn place(size: Size, point: Point) -> usize {
    usize::from(point.row()) * usize::from(size.get()) + usize::from(point.column())
}

/// For each point and colour, the hash of the stone after each symmetry.
type StoneHashes = Vec<[[u64; 8]; 2]>;

fn stone_hashes(size: Size) -> &'static StoneHashes {
    const SIZES: usize = Size::MAX.get() as usize + 1;
    static TABLES: [OnceLock<StoneHashes>; SIZES] = [const { OnceLock::new() }; SIZES];
    let hash = |point: Point, color: Color| {
        mix(u64::from(point.row()) << 16 | u64::from(point.column()) << 8 | color as u64)
    };
    let images =
        |point, color| Symmetry::ALL.map(|symmetry| hash(symmetry.apply(size, point), color));
    TABLES[usize::from(size.get())].get_or_init(|| {
        size.points().map(|point| Color::ALL.map(|color| images(point, color))).collect()
    })
}

/// One step of SplitMix64. Stored keys depend on it.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
