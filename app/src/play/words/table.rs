//! Who is at a table, and what goes wrong there.

use gomoku_engine::ExternalError;

use super::network::lan_problem;
use crate::{
    play::{Name, Problem, Refusal},
    tr,
};
use crate::{
    store::words::{io_error, store_error},
    words::{self, illegal},
};

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Lan(error) => lan_problem(error),
        Problem::Engine(error) => engine_error(error),
        Problem::Store(error) => store_error(error),
        Problem::NotReopened(error) => tr!("not-reopened", reason = super::network::listen(error)),
        Problem::Start(source) => tr!("table-cannot-start", reason = io_error(source)),
        Problem::Crashed => tr!("table-crashed"),
    }
}

fn engine_error(error: &ExternalError) -> String {
    match error {
        ExternalError::CannotStart(source) => tr!("engine-cannot-start", reason = io_error(source)),
        ExternalError::Archive => tr!("engine-archive"),
        ExternalError::Crashed => tr!("engine-crashed"),
        ExternalError::NoAnswer => tr!("engine-no-answer"),
        ExternalError::Unreadable(text) => tr!("engine-unreadable", text = text.as_str()),
        ExternalError::Refused(text) => tr!("engine-refused", text = text.as_str()),
        ExternalError::IllegalMove(reason) => tr!("engine-illegal", reason = illegal(*reason)),
        ExternalError::UnsupportedSize(size) => tr!("engine-size", size = size.get()),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(reason) => illegal(reason),
        Refusal::NotYourTurn => tr!("refused-not-your-turn"),
        Refusal::NoGame => tr!("refused-no-game"),
        Refusal::NothingToUndo => tr!("refused-nothing-to-undo"),
        Refusal::NoOffer => tr!("refused-no-offer"),
        Refusal::OfferOpen => tr!("refused-offer-open"),
        Refusal::Paused => tr!("refused-paused"),
        Refusal::OnlyOnLan | Refusal::OnlyOffline | Refusal::OnlyInClub => {
            tr!("refused-not-here")
        }
        Refusal::OnlyHost => tr!("refused-only-host"),
        Refusal::Watching => tr!("refused-watching"),
        Refusal::NotConnected => tr!("refused-not-connected"),
        Refusal::Overtaken => tr!("refused-overtaken"),
        Refusal::CannotClaim => tr!("refused-cannot-claim"),
        Refusal::ChatEmpty => tr!("refused-chat-empty"),
        Refusal::ChatTooLong => tr!("refused-chat-too-long"),
        Refusal::LogFull => tr!("refused-log-full"),
        Refusal::HostNotLost => tr!("refused-host-not-lost"),
        Refusal::GameCounts => tr!("refused-game-counts"),
        Refusal::UndoOff => tr!("refused-undo-off"),
        Refusal::ChatOff => tr!("refused-chat-off"),
        Refusal::AskOrganiser => tr!("refused-ask-organiser"),
        Refusal::Playing => tr!("refused-playing"),
        Refusal::NotFree => tr!("refused-not-free"),
        Refusal::NoTable => tr!("refused-no-table"),
        Refusal::TooFast => tr!("refused-too-fast"),
    }
}

/// What a host has to offer to somebody who comes in.
pub fn vacancy(is_club: bool, seat_is_free: bool) -> String {
    match (is_club, seat_is_free) {
        (true, _) => tr!("club"),
        (false, true) => tr!("seat-free"),
        (false, false) => tr!("seat-taken"),
    }
}

pub fn name(name: &Name) -> String {
    match name {
        Name::Given(name) => name.clone(),
        Name::Computer(strength) => {
            tr!("name-computer", level = words::strength(*strength))
        }
        Name::Unnamed(seat) => tr!("name-unnamed", number = seat.index() + 1),
    }
}
