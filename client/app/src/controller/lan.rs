//! LAN tables: between the controller's commands and views, and a protocol session on its driver.

mod hosting;
mod quick_match;
mod table;
mod translate;
mod view;
mod visiting;

use std::time::Instant;

use gomoku_protocol::{
    JoinError, Snapshot,
    wire::{Fault, Reason},
};
use gomoku_server::{Address, AddressError, DialError, ListenError};
pub(super) use quick_match::quick_match;
use serde::{Deserialize, Serialize};
pub use view::{Connection, HostCommand, Hosting, LanView, Watcher};

use super::{HostPlan, JoinPlan, Link, Mode};
use crate::store::{Autosave, Home, as_text};

/// What can go wrong on the network.
#[derive(Debug, thiserror::Error)]
pub enum LanProblem {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error(transparent)]
    Dial(#[from] DialError),
    #[error(transparent)]
    Join(#[from] JoinError),
    /// The other side ended the connection, and did not simply leave.
    #[error(transparent)]
    Told(Reason),
    #[error("the other side sent {0}, and was dropped")]
    Caught(Fault),
    #[error("the guest came back with a different record of the game, and was turned away")]
    LogRejected,
}

/// What a LAN game needs to go on.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Saved {
    Host {
        setup: hosting::Setup,
        table: Box<Snapshot>,
    },
    Guest {
        #[serde(with = "as_text")]
        address: Address,
        table: Box<Snapshot>,
    },
}

impl Saved {
    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Host { .. } => Mode::Host,
            Self::Guest { .. } => Mode::Guest,
        }
    }
}

pub(super) async fn host(plan: HostPlan, home: Home, link: Link) {
    match hosting::open(&plan, home).await {
        Ok(table) => table.play(link).await,
        Err(problem) => link.fail(problem),
    }
}

pub(super) async fn join(plan: JoinPlan, home: Home, link: Link) {
    match plan.address.parse() {
        Ok(address) => visiting::open(&plan, address, home).play(link).await,
        Err(error) => link.fail(LanProblem::Address(error)),
    }
}

pub(super) async fn resume(saved: Saved, discovery: bool, autosave: Autosave, link: Link) {
    match saved {
        Saved::Host { setup, table } => {
            match hosting::reopen(setup, *table, discovery, autosave).await {
                Ok(table) => table.play(link).await,
                Err(problem) => link.fail(problem),
            }
        }
        Saved::Guest { address, table } => {
            let guest = gomoku_protocol::Visitor::resume(*table, Instant::now());
            visiting::table(guest, address, autosave).play(link).await;
        }
    }
}
