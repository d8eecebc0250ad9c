//! What was played in a position, and how it went.

use std::cmp::Reverse;

use gomoku_records::Position;
use gomoku_rules::{Board, Color, Move};
use rusqlite::{Connection, OptionalExtension};

use super::{
    error::Result,
    filter::Filter,
    handle::Database,
    index::{Outcome, Posting, Reader, Tally, code_of, move_of},
    search::{Listed, listed},
    tables::GameId,
};

const GAMES_LISTED: usize = 5;

/// Games without a result count only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u32,
    pub black_wins: u32,
    pub draws: u32,
    pub white_wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMove {
    /// On the board that was asked about.
    pub played: Move,
    /// It, and the moves that the position's own symmetry makes the same. They count as one.
    pub alike: Vec<Move>,
    pub score: Score,
}

#[derive(Clone, Debug, Default)]
pub struct Exploration {
    /// The commonest first.
    pub moves: Vec<NextMove>,
    /// Of all games that reached the position, those that ended in it too.
    pub total: Score,
    /// A few of them: the player's own first, and the latest added first.
    pub games: Vec<Listed>,
}

impl Score {
    fn add(&mut self, Tally { facts, games, .. }: Tally) {
        self.games += games;
        match facts.outcome() {
            Outcome::BlackWon => self.black_wins += games,
            Outcome::Drawn => self.draws += games,
            Outcome::WhiteWon => self.white_wins += games,
            Outcome::Unknown => {}
        }
    }
}

impl Database {
    /// Finds the position in any orientation, and by any order of moves.
    pub fn explore(&self, board: &Board, to_move: Color, filter: &Filter) -> Result<Exploration> {
        let position = Position::of(board, to_move);
        self.read(|db| {
            // For each move's code, its score and the latest game that has it.
            let mut by_code = vec![(Score::default(), 0); usize::from(code_of(None)) + 1];
            let (mut total, stones) = (Score::default(), board.stones().count());
            let (keys, admits) = filter.look_up(db, Posting::key_of(&position), stones)?;
            let reader = Reader::new(db, &keys, &admits)?;
            let games = reader.count(GAMES_LISTED, |tally| {
                let (score, latest) = &mut by_code[usize::from(tally.facts.next())];
                *latest = tally.latest_game.max(*latest);
                score.add(tally);
                total.add(tally);
            })?;
            let mut moves = Vec::new();
            for ((score, latest), code) in by_code.into_iter().zip(0..) {
                let Some(canonical) = move_of(code).filter(|_| score.games > 0) else { continue };
                let alike = position.moves_for(canonical);
                let played = as_played(db, &alike, latest, stones)?;
                moves.push(NextMove { played, alike, score });
            }
            moves.sort_by_key(|next| (Reverse(next.score.games), code_of(Some(next.played))));
            Ok(Exploration { moves, total, games: listed(db, self.home(), &games)? })
        })
    }
}

/// Of moves that are alike, the one that `game` has after `stones` moves, or else the first. So
/// the explorer names the point that players are used to.
fn as_played(db: &Connection, alike: &[Move], game: GameId, stones: usize) -> Result<Move> {
    if let [only] = alike {
        return Ok(*only);
    }
    let sql = "SELECT moves FROM records WHERE game = ?";
    let line: Vec<u8> = db.query_row(sql, [game], |row| row.get(0)).optional()?.unwrap_or_default();
    let played = line.as_chunks().0.get(stones).and_then(|&code| move_of(u16::from_le_bytes(code)));
    Ok(played.filter(|played| alike.contains(played)).unwrap_or(alike[0]))
}
