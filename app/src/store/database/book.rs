//! The engine's own analysis of the 26 openings, which `gomoku-lab book` makes.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use gomoku_records::{Position, PositionKey};
use gomoku_rules::{Board, Color, Move, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub played: Move,
    /// The mover's expected score in per cent. The first two moves have none.
    pub chance: Option<u8>,
}

/// By position, each canonical move with the way that the book writes it.
type Book = HashMap<PositionKey, Vec<(Move, BookMove)>>;

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let mut book = Book::new();
    for line in include_str!("book.txt").lines().filter(|line| !line.starts_with('#')) {
        add(&mut book, line);
    }
    book.values_mut().for_each(|moves| moves.sort_by_key(|(_, written)| Reverse(written.chance)));
    book
});

/// The book's moves under Renju, the best first, turned to fit `board`.
pub fn book_moves(board: &Board, to_move: Color) -> Vec<BookMove> {
    let position = Position::of(board, to_move);
    let turned = |&(canonical, written): &(Move, BookMove)| {
        let alike = position.moves_for(canonical);
        let played = if alike.contains(&written.played) { written.played } else { alike[0] };
        BookMove { played, ..written }
    };
    BOOK.get(&position.key()).into_iter().flatten().map(turned).collect()
}

/// Takes in a line such as `h8 h9 h10: g9 45, i8 40`, and the moves that lead to it.
fn add(book: &mut Book, line: &str) -> Option<()> {
    let (moves, replies) = line.split_once(": ")?;
    let reply = |text: &str| {
        let (played, chance) = text.split_once(' ')?;
        Some(BookMove { played: played.parse().ok()?, chance: Some(chance.parse().ok()?) })
    };
    let replies: Vec<_> = replies.split(", ").map(reply).collect::<Option<_>>()?;
    let mut offer = |position: &Position, new: BookMove| {
        let (known, canonical) =
            (book.entry(position.key()).or_default(), position.canonical_move(new.played));
        if known.iter().all(|&(other, _)| other != canonical) {
            known.push((canonical, new));
        }
    };
    let mut position = Position::new(Size::default());
    for (index, text) in moves.split(' ').enumerate() {
        // An opening's own line comes first, and is worth what its best fourth move leaves.
        let chance = replies[0].chance.filter(|_| index == 2).map(|reply| 100 - reply.min(100));
        let played = text.parse().ok()?;
        offer(&position, BookMove { played, chance });
        position.play(Color::ALL[index % 2], played);
    }
    replies.into_iter().for_each(|reply| offer(&position, reply));
    Some(())
}
