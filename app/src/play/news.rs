//! What a table tells its front end.

use std::{net::SocketAddr, path::PathBuf, sync::Arc};

use gomoku_club::{Objection, Order};
use gomoku_protocol::{Change, Event, Refusal, Side};
use gomoku_rules::{Outcome, Prompt};

use super::{command::Command, mode::Mode, problem::Problem, view::View};

#[derive(Debug)]
pub enum Update {
    Changed {
        news: Vec<News>,
        /// The table after that news.
        view: Box<View>,
        /// How many commands the table has dealt with so far.
        commands_handled: u64,
    },
    /// The table is gone, for this reason if it is a bad one. Always the last update.
    Closed(Option<Arc<Problem>>),
}

/// Something to tell the player once. It comes from confirmed, saved state only.
#[derive(Clone, Debug)]
pub enum News {
    /// An event that concerns the viewer: another side's offer, say, but not its own.
    Table(Event),
    /// The viewer must answer with something other than a stone.
    Prompt(Prompt),
    /// The host waits for a guest.
    Listening(SocketAddr),
    /// The command changed nothing.
    Refused(Command, Refusal),
    /// The organiser's order changed nothing.
    Objected(Order, Objection),
    /// The organiser has asked for the draft of the next round, or has changed it.
    Drafted,
    /// A club's cross table and games are in this folder.
    Results(PathBuf),
    /// Something went wrong, and the table stays open.
    Warning(Arc<Problem>),
}

impl News {
    pub fn event(&self) -> Option<&Event> {
        if let Self::Table(event) = self { Some(event) } else { None }
    }

    pub(super) fn warning(problem: impl Into<Problem>) -> Self {
        Self::Warning(Arc::new(problem.into()))
    }

    /// Adds `event` to the `news`, if it concerns a viewer who has the side `own`.
    pub(super) fn tell(news: &mut Vec<Self>, event: Event, mode: Mode, own: Option<Side>) {
        let is_own = |side| mode == Mode::Local || own == Some(side);
        match event {
            Event::WrongHost => {}
            Event::Offered(by, _) if !is_own(by.other()) => {}
            Event::Declined(by, _) if !is_own(by) => {}
            Event::Withdrawn(..) if mode == Mode::Watcher => {}
            Event::Refused(request, why) => {
                news.push(Self::Refused(Command::Request(request), why))
            }
            Event::AnswerRefused(answer, why) => {
                news.push(Self::Refused(Command::Answer(answer), why))
            }
            // Whoever starts a new game offline knows that the last one is over.
            Event::Game(Change::Ended, round)
                if mode.is_offline()
                    && round.game.outcome() == Some(Outcome::Stopped)
                    && round.stopped_by.is_none() => {}
            Event::Game(_, ref round) => {
                let is_due = round.side_to_act().is_some_and(is_own);
                let prompt = round.game.prompt().filter(|prompt| is_due && !prompt.wants_stone());
                news.extend([Self::Table(event)].into_iter().chain(prompt.map(Self::Prompt)));
            }
            event @ (Event::Connected(_)
            | Event::NotJoined(_)
            | Event::Offered(..)
            | Event::Declined(..)
            | Event::Withdrawn(..)
            | Event::Chat(_)
            | Event::Lost
            | Event::Claimable
            | Event::Restored
            | Event::LogRejected
            | Event::Disconnected(_)
            | Event::Refreshed
            | Event::Paused(_)
            | Event::OtherVersion { .. }
            | Event::Room(_)) => news.push(Self::Table(event)),
        }
    }
}
