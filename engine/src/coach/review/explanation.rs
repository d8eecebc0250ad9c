//! What there is to say about a reviewed move, in terms of the board.

use gomoku_rules::{Forbidden, IllegalAction, Move};
use serde::{Deserialize, Serialize};

use super::{Assessment, Turn, Verdict, assessment::AS_GOOD_AS_LOST};
use crate::coach::{Attack, Outlook, Reason};

/// The chief thing to say about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Explanation {
    /// It is a stone that an opening rule asked for.
    OpeningStone,
    /// Renju forbids it.
    Forbidden(Forbidden),
    /// The mover had this win, and let it go.
    Missed(Attack),
    /// The mover had to stop this win of the opponent's.
    HadToStop(Attack),
    /// This move was better, for a reason that does not hold for the move played.
    Better(Move, Reason),
    /// It keeps a forced win, which takes this many moves with it.
    KeepsWin(u8),
    /// The opponent had a forced win whatever was played.
    AlreadyLost,
    /// There was next to no chance, and now the opponent has a forced win in this many moves.
    LastStraw(u8),
    /// There is no fault to find, and this is what it does.
    Sound(Reason),
    /// The solution starts this win.
    Wins(Attack),
    /// The solution stops this win of the opponent's.
    Stops(Attack),
}

impl Assessment {
    /// What to say about the move. A move that is no fault is told by what it does.
    pub fn explain(&self, turn: &Turn) -> Explanation {
        let reason = Reason::of(turn.position(), turn.played(), self.after);
        match (self.before, self.after, reason) {
            _ if turn.is_opening_stone => Explanation::OpeningStone,
            (_, Outlook::Loses(moves), _) if self.is_last_straw() => Explanation::LastStraw(moves),
            _ if self.verdict.is_fault() => self.explain_cost(turn),
            (Outlook::Loses(_) | Outlook::HOPELESS, ..) | (_, Outlook::Loses(_), _) => {
                Explanation::AlreadyLost
            }
            (Outlook::Chance(..AS_GOOD_AS_LOST), ..) if self.verdict == Verdict::Good => {
                Explanation::AlreadyLost
            }
            (_, _, Reason::StartsWin(moves)) => Explanation::KeepsWin(moves),
            _ => Explanation::Sound(reason),
        }
    }

    /// What the move gave away, however little that is.
    pub fn explain_cost(&self, turn: &Turn) -> Explanation {
        let position = turn.position();
        if let Err(IllegalAction::Forbidden(_, why)) = position.allows(&turn.played().into()) {
            return Explanation::Forbidden(why);
        }
        let missed = match self.before {
            Outlook::Wins(moves) if self.verdict == Verdict::MissedWin => {
                Attack::along(position, &self.better, moves)
            }
            _ => None,
        };
        match (missed, self.allowed(turn).filter(|_| !self.before.is_loss())) {
            // A plain threat on the board comes before a longer win that had to be found.
            (Some(missed), Some(allowed)) if allowed.moves < missed.moves => {
                Explanation::HadToStop(allowed)
            }
            (Some(missed), _) => Explanation::Missed(missed),
            (None, Some(allowed)) => Explanation::HadToStop(allowed),
            (None, None) => match self.better.first() {
                Some(&better) => self.preference(turn, better, self.before),
                None => Explanation::Sound(Reason::of(position, turn.played(), self.after)),
            },
        }
    }

    /// Why `solution` works where the move played did not. `tried` is its [`Assessment::retry`].
    pub fn explain_solution(&self, turn: &Turn, solution: Move, tried: &Self) -> Explanation {
        let forced = match tried.after {
            Outlook::Wins(moves) => {
                let line = [&[solution], &tried.sequel[..]].concat();
                Attack::along(turn.position(), &line, moves).map(Explanation::Wins)
            }
            _ if tried.after > self.after => self.allowed(turn).map(Explanation::Stops),
            _ => None,
        };
        forced.unwrap_or_else(|| self.preference(turn, solution, tried.after))
    }

    /// The opponent's forced win after the move played.
    pub(super) fn allowed(&self, turn: &Turn) -> Option<Attack> {
        let Outlook::Loses(moves) = self.after else { return None };
        Attack::along(&turn.result(), &self.sequel, moves)
    }

    fn preference(&self, turn: &Turn, better: Move, outlook: Outlook) -> Explanation {
        let line = [&[turn.played()], &self.sequel[..]].concat();
        Explanation::Better(better, Reason::to_prefer(turn.position(), better, outlook, &line))
    }
}
