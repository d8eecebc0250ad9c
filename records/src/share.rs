//! A position as moves, and records as a link.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use gomoku_rules::{Board, Color, Move, Size};

use crate::{NodeId, ReadError, Record};

/// In a link to the site, packed records follow this.
pub(crate) const LINK_MARK: &str = "#gomoku=";
/// The most bytes of SGF in such a link.
const LINKED_BYTES: usize = 64 << 10;

/// A link that opens `records` on the site at `address`, unless they are too much for one. They are
/// in its fragment, which no server sees.
pub fn link_to(address: &str, records: &[Record]) -> Option<String> {
    let (sgf, mut packed) = (String::from_iter(records.iter().map(Record::to_sgf)), Vec::new());
    (sgf.len() <= LINKED_BYTES).then_some(())?;
    ZlibEncoder::new(sgf.as_bytes(), Compression::best()).read_to_end(&mut packed).ok()?;
    Some(format!("{address}{LINK_MARK}{}", BASE64_URL_SAFE_NO_PAD.encode(packed)))
}

/// The SGF in what follows [`LINK_MARK`].
pub(crate) fn unpack(packed: &str) -> Result<String, ReadError> {
    let packed = packed.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed.unwrap_or_default());
    let (packed, mut sgf) = (packed.or(Err(ReadError::Truncated))?, String::new());
    let read =
        ZlibDecoder::new(packed.as_slice()).take(LINKED_BYTES as u64 + 1).read_to_string(&mut sgf);
    read.ok()
        .filter(|bytes| (1..=LINKED_BYTES).contains(bytes))
        .map(|_| sgf)
        .ok_or(ReadError::Truncated)
}

impl Record {
    /// The position at `node` as `h8i9j10`. Set-up stones are given as moves in turn. None if no
    /// moves from an empty board lead to it.
    pub fn moves_text(&self, node: NodeId) -> Option<String> {
        Some(self.moves_to(node)?.iter().map(Move::to_string).collect())
    }

    /// A link that opens the position at `node` in Gomocalc. Its links have no pass and no size,
    /// so there is none for a position that needs one or is not on 15×15.
    pub fn gomocalc_link(&self, node: NodeId) -> Option<String> {
        let fits = self.size() == Size::default() && !self.moves_to(node)?.contains(&Move::Pass);
        fits.then(|| Some(format!("https://www.gomocalc.com/#/{}", self.moves_text(node)?)))?
    }

    fn moves_to(&self, node: NodeId) -> Option<Vec<Move>> {
        let path = self.path_to(node);
        let played: Vec<_> = path.iter().filter_map(|&node| self.played(node)).collect();
        let alternate =
            played.iter().zip(Color::ALL.into_iter().cycle()).all(|(m, due)| m.0 == due);
        if alternate && path.iter().all(|&node| !self.properties(node).changes_position()) {
            return Some(played.into_iter().map(|(_, played)| played).collect());
        }
        let (board, to_move) = self.position_at(node);
        let moves = stones_in_turn(&board);
        (!moves.contains(&Move::Pass) && Color::ALL[moves.len() % 2] == to_move).then_some(moves)
    }
}

/// The stones as moves from Black, with passes where one colour has too few.
pub(crate) fn stones_in_turn(board: &Board) -> Vec<Move> {
    let mut stones = Color::ALL.map(|color| board.stones().filter(move |stone| stone.1 == color));
    let mut left = board.stones().count();
    let mut moves = Vec::new();
    while left > 0 {
        let stone = stones[moves.len() % 2].next();
        left -= usize::from(stone.is_some());
        moves.push(stone.map_or(Move::Pass, |(point, _)| point.into()));
    }
    moves
}
