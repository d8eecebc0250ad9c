//! Errors, each with what to do about it.

use std::{io, path::Path};

use gomoku_app::{
    controller::{Problem, Refusal},
    store::StoreError,
    tr,
};
use gomoku_engine::ExternalError;
use gomoku_rules::{Forbidden, IllegalAction};

use super::network::lan_problem;

pub(in crate::window) fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Lan(error) => lan_problem(error),
        Problem::Engine(error) => engine_error(error),
        Problem::Store(error) => store_error(error),
    }
}

fn engine_error(error: &ExternalError) -> String {
    match error {
        ExternalError::CannotStart(source) => tr!("engine-cannot-start", reason = io_error(source)),
        ExternalError::Crashed => tr!("engine-crashed"),
        ExternalError::NoAnswer => tr!("engine-no-answer"),
        ExternalError::Unreadable(text) => tr!("engine-unreadable", text = text.as_str()),
        ExternalError::Refused(text) => tr!("engine-refused", text = text.as_str()),
        ExternalError::IllegalMove(reason) => tr!("engine-illegal", reason = illegal(*reason)),
        ExternalError::UnsupportedSize(size) => tr!("engine-size", size = size.get()),
        ExternalError::UnsupportedRule(rule) => tr!("engine-rule", rule = super::rule(*rule)),
        other => other.to_string(),
    }
}

pub(in crate::window) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(reason) => illegal(reason),
        Refusal::NotYourTurn => tr!("refused-not-your-turn"),
        Refusal::NoGame => tr!("refused-no-game"),
        Refusal::NothingToUndo => tr!("refused-nothing-to-undo"),
        Refusal::NoOffer => tr!("refused-no-offer"),
        Refusal::OfferOpen => tr!("refused-offer-open"),
        Refusal::Paused => tr!("refused-paused"),
        Refusal::ComputerPlaysOn | Refusal::OnlyOnLan | Refusal::OnlyOffline => {
            tr!("refused-not-here")
        }
        Refusal::OnlyHost => tr!("refused-only-host"),
        Refusal::Watching => tr!("refused-watching"),
        Refusal::NotConnected => tr!("refused-not-connected"),
        Refusal::Overtaken => tr!("refused-overtaken"),
        Refusal::CannotClaim => tr!("refused-cannot-claim"),
        Refusal::ChatEmpty => tr!("refused-chat-empty"),
        Refusal::ChatTooLong => tr!("refused-chat-too-long"),
        Refusal::TooFast => tr!("refused-too-fast"),
    }
}

pub(in crate::window) fn illegal(reason: IllegalAction) -> String {
    match reason {
        IllegalAction::GameOver => tr!("illegal-game-over"),
        IllegalAction::OffBoard(point, _) => tr!("illegal-off-board", point = point.to_string()),
        IllegalAction::Occupied(point) => tr!("illegal-occupied", point = point.to_string()),
        IllegalAction::Forbidden(point, why) => {
            let reason = match why {
                Forbidden::Overline => tr!("forbidden-overline"),
                Forbidden::DoubleFour => tr!("forbidden-double-four"),
                Forbidden::DoubleThree => tr!("forbidden-double-three"),
            };
            tr!("illegal-forbidden", point = point.to_string(), reason = reason)
        }
        IllegalAction::CannotPass => tr!("illegal-pass"),
        IllegalAction::ChoiceDue => tr!("illegal-choice-due"),
        IllegalAction::OutOfTime => tr!("illegal-out-of-time"),
        _ => tr!("illegal-other"),
    }
}

pub(in crate::window) fn store_error(error: &StoreError) -> String {
    let shown = |path: &Path| path.display().to_string();
    match error {
        StoreError::NoFolder => tr!("store-no-folder"),
        StoreError::Write { path, source } => {
            tr!("store-write", path = shown(path), reason = io_error(source))
        }
        StoreError::Read { path, source } => {
            tr!("store-read", path = shown(path), reason = io_error(source))
        }
        StoreError::SetAside { path, kept_as, .. } => {
            let kept = kept_as.file_name().unwrap_or_default().to_string_lossy();
            tr!("store-set-aside", path = shown(path), kept = kept)
        }
        StoreError::Damaged { path, source, .. } => {
            tr!("store-damaged", path = shown(path), reason = io_error(source))
        }
        StoreError::Newer { path } => tr!("store-newer", path = shown(path)),
    }
}

/// A few words to put inside a sentence. Rare errors keep the system's own.
pub(in crate::window) fn io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("io-not-found"),
        io::ErrorKind::PermissionDenied => tr!("io-permission"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("io-full"),
        io::ErrorKind::ReadOnlyFilesystem => tr!("io-read-only"),
        io::ErrorKind::IsADirectory => tr!("io-is-folder"),
        io::ErrorKind::NotADirectory => tr!("io-not-folder"),
        _ => error.to_string(),
    }
}
