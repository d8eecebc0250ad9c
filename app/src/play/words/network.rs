//! What can go wrong on a LAN, each with what to try.

use gomoku_protocol::{
    JoinError, limits,
    wire::{Fault, Reason},
};
use gomoku_server::{AddressError, DialError, ListenError, PageUrlError};

use crate::store::words::io_error;
use crate::{play::LanProblem, tr};

pub(super) fn lan_problem(problem: &LanProblem) -> String {
    match problem {
        LanProblem::Address(error) => address(error),
        LanProblem::Listen(error) => listen(error),
        LanProblem::Dial(error) => dial(error),
        LanProblem::Join(error) => join(*error),
        LanProblem::Told(why) => reason(*why),
        LanProblem::Caught(what) => tr!("lan-caught", fault = fault(*what)),
        LanProblem::WrongHost(address) => tr!("lan-wrong-host", address = address.to_string()),
        LanProblem::LogRejected => tr!("lan-log-rejected"),
    }
}

pub fn page_url(error: &PageUrlError) -> String {
    match error {
        PageUrlError::Malformed(text) => tr!("web-bad-url", text = text.as_str()),
        PageUrlError::RefusedPort(port) => tr!("web-refused-port", port = port.to_string()),
    }
}

fn address(error: &AddressError) -> String {
    match error {
        AddressError::Host(text) => tr!("lan-bad-address", text = text.as_str()),
        AddressError::Port(text) => tr!("lan-bad-port", text = text.as_str()),
        AddressError::Empty => tr!("lan-no-address"),
    }
}

pub(super) fn listen(error: &ListenError) -> String {
    match error {
        ListenError::PortInUse(port) => tr!("lan-port-in-use", port = *port),
        ListenError::NotLocal(address) => tr!("lan-not-local", address = address.to_string()),
        ListenError::Forbidden(port) => tr!("lan-port-forbidden", port = *port),
        ListenError::Other { address, source } => {
            tr!("lan-cannot-listen", address = address.to_string(), reason = io_error(source))
        }
    }
}

fn dial(error: &DialError) -> String {
    match error {
        DialError::UnknownName(name) => tr!("lan-unknown-name", name = name.as_str()),
        DialError::Refused(address) => tr!("lan-refused", address = address.to_string()),
        DialError::Unreachable { address, .. } => {
            tr!("lan-unreachable", address = address.to_string())
        }
    }
}

fn join(error: JoinError) -> String {
    match error {
        JoinError::NoAnswer => tr!("lan-no-answer"),
        JoinError::NotGomoku => tr!("lan-not-gomoku"),
        JoinError::OtherVersion { host_is_newer: true } => tr!("lan-host-newer"),
        JoinError::OtherVersion { host_is_newer: false } => tr!("lan-host-older"),
        JoinError::Refused(why) => reason(why),
    }
}

pub(super) fn reason(reason: Reason) -> String {
    match reason {
        Reason::Left => tr!("remark-guest-left"),
        Reason::Fault(what) => tr!("lan-told-fault", fault = fault(what)),
        Reason::Full => tr!("lan-full"),
        Reason::PasscodeNeeded => tr!("lan-passcode-needed"),
        Reason::WrongPasscode => tr!("lan-wrong-passcode"),
        Reason::TooManyGuesses => tr!("lan-too-many-guesses"),
        Reason::NoWatching => tr!("lan-no-watching"),
        Reason::TooManyWatchers => tr!("lan-too-many-watchers"),
        Reason::UnknownSeat => tr!("lan-unknown-seat"),
        Reason::Aside => tr!("link-aside"),
        Reason::Claimed | Reason::Forfeited => tr!("lan-claimed"),
        Reason::Removed => tr!("lan-removed"),
        Reason::RoomFull => tr!("lan-room-full", count = limits::PLAYERS),
        Reason::Replaced => tr!("lan-replaced"),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::IllegalMove => tr!("fault-illegal-move"),
        Fault::Garbled => tr!("fault-garbled"),
        Fault::Flooding => tr!("fault-flooding"),
        Fault::EarlyTimeout => tr!("fault-early-timeout"),
        Fault::LogsDiffer => tr!("fault-logs-differ"),
        Fault::Unexpected => tr!("fault-unexpected"),
    }
}
