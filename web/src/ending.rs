//! Why a browser's session ends, and what its page can do then.

use std::sync::Arc;

use gomoku_app::{
    play::{LanProblem, Problem, words},
    tr,
};
use gomoku_protocol::{JoinError, wire::Reason};
use gomoku_rules::IllegalAction;

use crate::limits;

pub(crate) enum Ending {
    Left,
    HostLeft,
    /// A club has closed with its tournament under way. The page keeps its place, and dials on.
    Adjourned,
    Lost,
    Problem(Arc<Problem>),
    Illegal(IllegalAction),
    ComputerBusy,
    Tournament,
    Neglected,
}

impl Ending {
    pub(crate) fn why(&self) -> Option<String> {
        Some(match self {
            Self::Left | Self::Adjourned | Self::Lost => return None,
            Self::HostLeft => tr!("closed-by-host"),
            Self::Problem(_) if self.told() == Some(Reason::Replaced) => tr!("web-replaced"),
            Self::Problem(problem) => words::problem(problem),
            Self::Illegal(reason) => words::illegal(*reason),
            Self::ComputerBusy => tr!("web-computer-busy", count = limits::SOLO_GAMES),
            Self::Tournament => tr!("club-no-computer"),
            Self::Neglected => tr!("web-neglected"),
        })
    }

    /// Whether the page should keep its game, and what to offer.
    pub(crate) fn way_back(&self) -> Option<&'static str> {
        match (self, self.told()) {
            (Self::ComputerBusy | Self::Neglected, _) | (_, Some(Reason::TooManyGuesses)) => {
                Some("retry")
            }
            (_, Some(Reason::Replaced)) => Some("take_over"),
            (_, Some(Reason::UnknownSeat)) => Some("join"),
            _ => None,
        }
    }

    pub(crate) fn told(&self) -> Option<Reason> {
        let Self::Problem(problem) = self else { return None };
        match **problem {
            Problem::Lan(LanProblem::Told(why) | LanProblem::Join(JoinError::Refused(why))) => {
                Some(why)
            }
            _ => None,
        }
    }
}
