//! A self-play game with what the search thought of each position, as one line of text:
//! `RULE SIZE RESULT MOVE...`. The result is Black's. A searched move is `PLAYED:BEST:SCORE`.

use std::{fmt, path::PathBuf};

use gomoku_rules::{Game, Move, Settings};

use crate::{error::Result, files};

/// What the search made of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) best: Move,
    /// For the colour to move.
    pub(crate) score: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) settings: Settings,
    /// 1 if Black won, 0 if White did, and otherwise a half.
    pub(crate) result: f32,
    pub(crate) moves: Vec<Move>,
    /// For the position before each move. The opening has none.
    pub(crate) verdicts: Vec<Option<Verdict>>,
}

impl Record {
    pub(crate) fn read_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut records = Vec::new();
        for path in paths {
            records.extend(files::read_lines(path, "a self-play game", Self::parse)?);
        }
        Ok(records)
    }

    /// The result for the colour that made move `index`.
    pub(crate) fn result_at(&self, index: usize) -> f32 {
        if index.is_multiple_of(2) { self.result } else { 1.0 - self.result }
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let settings = Settings::default().with_rule(words.next()?.parse().ok()?);
        let settings = settings.with_size(words.next()?.parse().ok()?);
        let result = words.next()?.parse().ok().filter(|result| (0.0..=1.0).contains(result))?;
        let mut record = Self { settings, result, moves: Vec::new(), verdicts: Vec::new() };
        let mut game = Game::new(settings);
        for word in words {
            let mut parts = word.split(':');
            let played = parts.next()?.parse().ok()?;
            game.play(played).ok()?;
            record.moves.push(played);
            record.verdicts.push(match parts.next() {
                Some(best) => {
                    let score: i16 = parts.next()?.parse().ok()?;
                    Some(Verdict { best: best.parse().ok()?, score: score.into() })
                }
                None => None,
            });
        }
        Some(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.settings.rule, self.settings.size, self.result)?;
        for (played, verdict) in self.moves.iter().zip(&self.verdicts) {
            write!(f, " {played}")?;
            if let Some(Verdict { best, score }) = verdict {
                write!(f, ":{best}:{score}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_back_as_it_was_written() {
        let line = "renju 15 0.5 h8 i9 j10:j9:-35 pass:pass:0";
        assert_eq!(Record::parse(line).unwrap().to_string(), line);
    }

    #[test]
    fn a_line_with_an_illegal_move_or_an_impossible_score_is_refused() {
        assert_eq!(Record::parse("freestyle 15 1 h8:h8:-2147483648"), None);
        assert_eq!(Record::parse("freestyle 15 1 h8 h8"), None);
    }
}
