//! A table that dials: a guest's or a watcher's.

use std::time::Instant;

use gomoku_protocol::{Snapshot, Visitor};
use gomoku_rules::Settings;
use gomoku_server::{Address, Driver};

use super::{
    HostCommand, Hosting, Saved,
    table::{Role, Table},
};
use crate::{
    controller::{JoinPlan, Refusal},
    store::{Autosave, Home},
};

pub(super) struct VisitorRole {
    address: Address,
}

pub(super) fn open(plan: &JoinPlan, address: Address, home: Home) -> Table<VisitorRole> {
    let (passcode, now) = (plan.passcode.as_deref(), Instant::now());
    let visitor = if plan.watch {
        Visitor::watcher(&plan.name, passcode, now)
    } else {
        Visitor::guest(&plan.name, passcode, rand::random::<u128>().into(), now)
    };
    table(visitor, address, Autosave::new(home))
}

pub(super) fn table(visitor: Visitor, address: Address, autosave: Autosave) -> Table<VisitorRole> {
    let driver = Driver::dial(visitor, address.clone());
    Table::new(driver, VisitorRole { address }, autosave, Vec::new())
}

impl Role for VisitorRole {
    type Session = Visitor;

    fn set_settings(_: &mut Visitor, _: Settings) -> Result<(), Refusal> {
        Err(Refusal::OnlyHost)
    }

    fn obey(_: &mut Visitor, _: HostCommand) -> Result<(), Refusal> {
        Err(Refusal::OnlyHost)
    }

    fn saved(&self, _: &Visitor, table: Snapshot) -> Saved {
        Saved::Guest { address: self.address.clone(), table: Box::new(table) }
    }

    fn next_settings(_: &Visitor) -> Option<Settings> {
        None
    }

    async fn network_changed(&mut self) {
        std::future::pending().await
    }

    fn hosting(&self, _: &Visitor) -> Option<Hosting> {
        None
    }
}
