//! Joins a host. A player whose own seat is being held there gets it back.

use gomoku_protocol::{JoinError, wire::Reason};
use gomoku_server::{Address, Route};

use super::{
    link::{Link, News},
    open,
    plan::JoinPlan,
    problem::LanProblem,
    resume::{LanState, ResumeState},
    view::View,
};
use crate::store::{Home, Unfinished};

pub(super) async fn play(plan: JoinPlan, home: Home, link: &mut Link) -> Result<(), LanProblem> {
    let address: Address = plan.address.parse()?;
    let result = open::join(&plan, address.clone(), home.clone()).play(link).await;
    let may_be_own = matches!(
        result,
        Err(LanProblem::Join(JoinError::Refused(Reason::Full | Reason::PasscodeNeeded)))
    );
    if plan.watch || !may_be_own {
        return result;
    }
    let route = Route::from(address);
    for saved in Unfinished::newest_first(&home) {
        match saved {
            Ok(Unfinished { state: ResumeState::Lan(state), autosave }) => {
                if let LanState::Guest { table, .. } = *state
                    && route.leads_to(&table).await
                {
                    let table = table.with_proven_host();
                    return open::come_back(table, route, plan.discovery, autosave)
                        .play(link)
                        .await;
                }
            }
            Ok(_) => {}
            Err(warning) => {
                link.publish(vec![News::warning(warning)], View::searching(Default::default()))
            }
        }
    }
    result
}
