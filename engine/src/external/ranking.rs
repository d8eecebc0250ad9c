//! The best moves that an engine tells in `INFO` lines, as Rapfi does with `show_detail 2`.

use gomoku_rules::{Move, Size};

use crate::{
    coach::{Candidate, Outlook},
    gomocup,
};

/// Gathers the lines about one position. Their points lie as the engine sees the board, like those
/// that its messages name.
#[derive(Default)]
pub(super) struct Ranking {
    lines: Vec<Candidate>,
    /// The rank from 0, the depth, the outlook and the moves of the line that is being told.
    rank: usize,
    depth: u32,
    outlook: Option<Outlook>,
    moves: Vec<Move>,
}

impl Ranking {
    /// Takes in the words after `INFO`. If they end a line, it gives all the lines, best first.
    pub(super) fn hear(&mut self, size: Size, text: &str) -> Option<Vec<Candidate>> {
        let (key, value) = gomocup::split_verb(text);
        match (key.as_str(), value) {
            ("PV", "DONE") => return self.end_line(),
            ("PV", rank) => {
                (self.rank, self.outlook, self.moves) = (rank.parse().ok()?, None, Vec::new());
            }
            ("DEPTH", depth) => self.depth = depth.parse().ok()?,
            ("EVAL", score) => self.outlook = proof(score),
            ("WINRATE", chance) => {
                let thousandths = (chance.parse::<f32>().ok()? * 1000.0).round() as u16;
                self.outlook.get_or_insert(Outlook::Chance(thousandths.clamp(1, 999)));
            }
            ("BESTLINE", moves) => {
                let read = |word| match gomocup::read_numbers(word)? {
                    [-1, -1] => Some(Move::Pass),
                    [x, y] => size.point(x, y).map(Move::Place),
                };
                self.moves = moves.split_whitespace().map_while(read).collect();
            }
            _ => {}
        }
        None
    }

    fn end_line(&mut self) -> Option<Vec<Candidate>> {
        let (point, line) = (self.moves.first()?.point()?, std::mem::take(&mut self.moves));
        let new = Candidate { point, outlook: self.outlook?, line, depth: self.depth };
        // It takes the place of its own move's line, or else of the one that had its rank.
        let own = self.lines.iter().position(|known| known.point == point);
        if let Some(old) = own.or((self.rank < self.lines.len()).then_some(self.rank)) {
            self.lines.remove(old);
        }
        self.lines.insert(self.rank.min(self.lines.len()), new);
        Some(self.lines.clone())
    }
}

/// From `+M5` or `-M4`, which count the moves of both colours.
fn proof(score: &str) -> Option<Outlook> {
    let (sign, plies) = score.split_once('M')?;
    let moves = plies.parse::<u8>().ok()?.div_ceil(2);
    Some(if sign == "-" { Outlook::Loses(moves) } else { Outlook::Wins(moves) })
}
