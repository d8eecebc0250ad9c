//! Tells whether the dashes between a game's moves are passes, or only part the moves.

use super::words::Word;
use crate::Doubt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dashes {
    /// Each `--` is a pass, and no long dash stands between two moves.
    Pass,
    /// No dash is a pass.
    Join,
    /// Each `--` is a pass, but the long dashes are not.
    LongJoin,
    /// The game's one long dash, which is the word with this index, is a pass too.
    LongPass(usize),
}

impl Dashes {
    /// `moves` is how many of the words are moves.
    pub(super) fn of(words: &[Word<'_>], moves: usize) -> Self {
        let between = |dash| {
            let goes_on = move |next: Word<'_>| next.is_move() || dash == Word::LongDash;
            let threes = words.windows(3).zip(1..);
            let found =
                threes.filter(move |(w, _)| w[1] == dash && w[0].is_move() && goes_on(w[2]));
            found.map(|(_, index)| index)
        };
        let short = between(Word::Dash).count();
        let joins_pairs = || {
            let turns: Vec<_> = words.iter().filter(|w| w.is_move() || **w == Word::Dash).collect();
            turns.chunks(3).all(|pair| matches!(pair, [_] | [_, Word::Dash, _]))
        };
        if (short > 0 && short + 1 == moves) || (short > 1 && short == moves / 2 && joins_pairs()) {
            return Self::Join;
        }
        let mut long = between(Word::LongDash);
        match (long.next(), long.next()) {
            (None, _) => Self::Pass,
            (Some(index), None) if moves > 3 => Self::LongPass(index),
            (Some(_), _) => Self::LongJoin,
        }
    }

    pub(super) fn doubt(self) -> Option<Doubt> {
        match self {
            Self::Pass => None,
            Self::Join | Self::LongJoin => Some(Doubt::Dashes),
            Self::LongPass(_) => Some(Doubt::DashPass),
        }
    }
}
