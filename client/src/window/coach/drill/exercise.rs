//! One position to solve, and how a move in it is judged.

use std::sync::atomic::AtomicBool;

use gomoku_app::{tr, words};
use gomoku_engine::coach::{self, Answer, Assessment, Outlook, Puzzle, Turn, Verdict};
use gomoku_rules::{Game, Move};

#[derive(Clone)]
pub(crate) enum Exercise {
    Puzzle(&'static Puzzle),
    /// The move with this number, from one of the player's games.
    Retry(usize, Box<(Turn, Assessment)>),
}

/// What a move comes to.
pub(super) enum Judgement {
    Solved,
    /// It keeps the win. The line starts with the defence.
    GoOn {
        moves_left: u8,
        line: Vec<Move>,
    },
    /// With the reply that shows why.
    Wrong(Option<Move>),
}

impl Exercise {
    pub(super) fn position(&self) -> &Game {
        match self {
            Self::Puzzle(puzzle) => &puzzle.game,
            Self::Retry(_, reviewed) => reviewed.0.position(),
        }
    }

    /// The length of the win to be played out, unless one better move is all that is asked.
    pub(super) fn win(&self) -> Option<u8> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle.moves),
            Self::Retry(_, reviewed) => match reviewed.1 {
                Assessment {
                    verdict: Verdict::MissedWin, before: Outlook::Wins(moves), ..
                } => Some(moves),
                _ => None,
            },
        }
    }

    /// The answer, where it is known without a search.
    pub(super) fn known_line(&self) -> Vec<Move> {
        match self {
            Self::Puzzle(_) => Vec::new(),
            Self::Retry(_, reviewed) => reviewed.1.better.clone(),
        }
    }

    /// The move that was played in the game.
    pub(super) fn played(&self) -> Option<Move> {
        match self {
            Self::Puzzle(_) => None,
            Self::Retry(_, reviewed) => Some(reviewed.0.played()),
        }
    }

    /// Judges the last move of `game`.
    pub(super) fn judge(&self, game: &Game, stop: &AtomicBool) -> Option<Judgement> {
        if let (Self::Retry(_, reviewed), None) = (self, self.win()) {
            let tried = reviewed.1.retry(&reviewed.0, game.last_move()?.1, stop)?;
            let wrong = || Judgement::Wrong(tried.sequel.first().copied());
            return Some(if tried.verdict.is_fault() { wrong() } else { Judgement::Solved });
        }
        Some(match coach::judge(game, stop)? {
            Answer::Won => Judgement::Solved,
            Answer::Right { moves_left, line } => Judgement::GoOn { moves_left, line },
            Answer::Wrong { defense } => Judgement::Wrong(defense),
        })
    }

    /// A heading, and a line under it. Neither gives the answer away.
    pub(super) fn task(&self) -> [String; 2] {
        let color = words::color(self.position().to_move());
        let heading = match self.win() {
            Some(moves) => tr!("drill-win", color = color, moves = moves),
            None => tr!("drill-improve", color = color),
        };
        let detail = match self {
            Self::Puzzle(puzzle) => tr!("puzzle-task", means = words::means(puzzle.means)),
            Self::Retry(number, reviewed) => tr!(
                "retry-task",
                number = *number,
                point = words::played(reviewed.0.played()),
                verdict = words::verdict(reviewed.1.verdict)
            ),
        };
        [heading, detail]
    }

    /// What there was to learn, for after the answer is out.
    pub(super) fn lesson(&self) -> Option<String> {
        let Self::Retry(_, reviewed) = self else { return None };
        Some(words::explanation(&reviewed.0, &reviewed.1, false))
    }
}
