//! LAN tables.

mod view;

use serde::{Deserialize, Serialize};

pub(crate) use view::{Connection, HostCommand, Hosting, LanView, Watcher};

use super::{HostPlan, JoinPlan, Link};
use crate::store::{Autosave, Home};

#[derive(Debug, thiserror::Error)]
pub(crate) enum LanProblem {
    #[error("this build has no LAN play")]
    Unavailable,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Saved {}

impl Saved {
    pub(super) fn mode(&self) -> super::Mode {
        super::Mode::Host
    }
}

pub(super) async fn host(_: HostPlan, _: Home, link: Link) {
    link.fail(LanProblem::Unavailable);
}

pub(super) async fn join(_: JoinPlan, _: Home, link: Link) {
    link.fail(LanProblem::Unavailable);
}

pub(super) async fn quick_match(_: HostPlan, _: Home, link: Link) {
    link.fail(LanProblem::Unavailable);
}

pub(super) async fn resume(_: Saved, _discovery: bool, _: Autosave, link: Link) {
    link.fail(LanProblem::Unavailable);
}
