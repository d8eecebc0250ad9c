//! A position as moves, and as a link.

use gomoku_rules::{Board, Color, Move, Size};

use crate::{NodeId, Record};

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
