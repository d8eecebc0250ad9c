//! Why a browser's session ends, and what its page can do then.

use std::sync::Arc;

use gomoku_app::{
    play::{LanProblem, Problem, words},
    tr,
};
use gomoku_protocol::{JoinError, wire::Reason};
use gomoku_rules::IllegalAction;

use super::limits;
use crate::messages::WayBack;

pub(crate) enum Ending {
    HostLeft,
    /// A club has closed with its tournament under way. The page keeps its place, and dials on.
    Adjourned,
    Lost,
    Problem(Arc<Problem>),
    /// The table holds no seat for the key that the page came back with.
    NoSeat(Arc<Problem>),
    Illegal(IllegalAction),
    ComputerBusy,
    Tournament,
    Neglected,
}

impl Ending {
    pub(crate) fn why(&self) -> String {
        match self {
            Self::Adjourned => tr!("club-closed"),
            Self::Lost => tr!("link-lost"),
            Self::HostLeft => tr!("closed-by-host"),
            Self::Problem(_) if self.told() == Some(Reason::Replaced) => tr!("web-replaced"),
            Self::NoSeat(_) if self.told() == Some(Reason::Replaced) => tr!("web-handed-over"),
            Self::Problem(problem) | Self::NoSeat(problem) => words::problem(problem),
            Self::Illegal(reason) => words::illegal(*reason),
            Self::ComputerBusy => tr!("web-computer-busy", count = limits::SOLO_GAMES),
            Self::Tournament => tr!("club-no-computer"),
            Self::Neglected => tr!("web-neglected"),
        }
    }

    pub(crate) fn way_back(&self) -> Option<WayBack> {
        let is_told = |reason| self.told() == Some(reason);
        if matches!(self, Self::ComputerBusy | Self::Neglected) || is_told(Reason::TooManyGuesses) {
            Some(WayBack::Retry)
        } else if matches!(self, Self::Problem(_)) && is_told(Reason::Replaced) {
            Some(WayBack::TakeOver)
        } else if is_told(Reason::Replaced) || is_told(Reason::Removed) {
            Some(WayBack::AsNewcomer)
        } else {
            is_told(Reason::UnknownSeat).then_some(WayBack::Join)
        }
    }

    /// The reason that the table gave, if it gave one.
    pub(crate) fn told(&self) -> Option<Reason> {
        let (Self::Problem(problem) | Self::NoSeat(problem)) = self else { return None };
        let Problem::Lan(LanProblem::Told(why) | LanProblem::Join(JoinError::Refused(why))) =
            **problem
        else {
            return None;
        };
        Some(why)
    }
}
