//! Joins a host. A player whose own seat is being held there gets it back.

use gomoku_protocol::{JoinError, Snapshot, clean_name, wire::Reason};
use gomoku_server::{Address, Route};

use super::{
    front_end::FrontEnd,
    news::News,
    open,
    plan::JoinPlan,
    problem::LanProblem,
    resume::{LanState, ResumeState},
    runner::Runner,
    view::View,
};
use crate::store::{Home, Unfinished};

/// Each costs a call to the host, which may be slow to fail.
const CLUBS_TRIED: usize = 3;

pub(super) async fn play(
    plan: JoinPlan,
    home: Home,
    front_end: &mut FrontEnd,
) -> Result<(), LanProblem> {
    let address: Address = plan.address.parse()?;
    // A club always has room for a newcomer, and would enter the same player a second time.
    let (name, mut tried) = (clean_name(&plan.name), 0..CLUBS_TRIED);
    let is_member = |seat: &Snapshot| seat.member() == Some(&name) && tried.next().is_some();
    if let Some(table) = own_seat(&plan, &address, &home, front_end, is_member).await {
        return table.play(front_end).await;
    }
    let result = open::join(&plan, address.clone(), home.clone()).play(front_end).await;
    if let Err(LanProblem::Join(JoinError::Refused(Reason::Full | Reason::PasscodeNeeded))) = result
        && let Some(table) =
            own_seat(&plan, &address, &home, front_end, |seat| seat.member().is_none()).await
    {
        return table.play(front_end).await;
    }
    result
}

/// The latest saved seat that is `wanted`, and that the host at `address` is holding.
async fn own_seat(
    plan: &JoinPlan,
    address: &Address,
    home: &Home,
    front_end: &FrontEnd,
    mut wanted: impl FnMut(&Snapshot) -> bool,
) -> Option<Runner> {
    if plan.watch {
        return None;
    }
    let route = Route::from(address.clone());
    for saved in Unfinished::newest_first(home) {
        match saved {
            Ok(Unfinished { state: ResumeState::Lan(state), autosave, .. }) => {
                if let LanState::Guest { table, address: saved_at, .. } = *state
                    // Without a key, nothing but its address tells the host from a stranger.
                    && (table.host_key().is_some() || saved_at == *address)
                    && wanted(&table)
                    && route.leads_to(&table).await
                {
                    return Some(open::come_back(table, route, plan.discovery, autosave));
                }
            }
            Ok(_) => {}
            Err(warning) => {
                front_end.publish(vec![News::warning(warning)], View::searching(Default::default()))
            }
        }
    }
    None
}
