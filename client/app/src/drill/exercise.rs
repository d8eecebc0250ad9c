//! One position to solve, and how a move in it is judged.

use std::sync::atomic::AtomicBool;

use gomoku_engine::coach::{self, Answer, Assessment, Outlook, Puzzle, Review, Turn, Verdict};
use gomoku_records::Record;
use gomoku_rules::{Color, Game, Move};

use crate::{store::property, tr, words};

#[derive(Clone)]
pub enum Exercise {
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
    /// The mistakes and missed wins of the player, or of both sides if `record` names no player.
    /// Where there are none, the inaccuracies.
    pub fn faults(review: &Review, record: &Record) -> Vec<Self> {
        let color = record
            .get(record.root(), property::OWN_COLOR)
            .and_then(|own| own.parse::<Color>().ok());
        let turning_point = review.turning_point();
        let weight = |index, verdict| match verdict {
            Verdict::Mistake | Verdict::Blunder | Verdict::MissedWin => 2,
            _ if turning_point == Some(index) && verdict.is_fault() => 2,
            _ => u8::from(verdict.is_fault()),
        };
        let own = review.moves().iter().enumerate().filter(|(_, (turn, assessment))| {
            color.is_none_or(|color| color == turn.color()) && !assessment.better.is_empty()
        });
        let worst = own.clone().map(|(index, (_, found))| weight(index, found.verdict)).max();
        let least = worst.unwrap_or(0).max(1);
        own.filter(|&(index, (_, found))| weight(index, found.verdict) >= least)
            .map(|(index, reviewed)| Self::Retry(index + 1, Box::new(reviewed.clone())))
            .collect()
    }

    pub fn position(&self) -> &Game {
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
    pub fn played(&self) -> Option<Move> {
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
    pub fn task(&self) -> [String; 2] {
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
    pub fn lesson(&self) -> Option<String> {
        let Self::Retry(_, reviewed) = self else { return None };
        Some(words::explanation(&reviewed.0, &reviewed.1, false))
    }
}
