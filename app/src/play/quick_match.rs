//! Joins a waiting host, or else becomes one. The server's `Matchmaker` says which.

use gomoku_protocol::Refusal;
use gomoku_server::{
    ListenError,
    discovery::{FoundHost, Matchmaker},
};
use web_time::Instant;

use super::{
    command::Command, front_end::FrontEnd, hosting::HostPlan, news::News, open, plan::JoinPlan,
    problem::LanProblem, role::Role, runner::Runner, view::View,
};
use crate::store::Home;

pub(super) async fn play(
    plan: HostPlan,
    home: Home,
    front_end: &mut FrontEnd,
) -> Result<(), LanProblem> {
    let mut matchmaker = Matchmaker::start(plan.discovery, plan.passcode.is_some());
    loop {
        let until = Instant::now() + matchmaker.search_time();
        front_end.publish(Vec::new(), View::searching(plan.settings));
        let host = loop {
            let command = tokio::select! {
                host = matchmaker.host_to_join(None) => break host,
                command = front_end.command() => command,
                () = tokio::time::sleep_until(until.into()) => {
                    let mut table = open_table(&plan, &home).await?;
                    if let Some(host) = wait_as_host(&mut table, &mut matchmaker, front_end).await {
                        break host;
                    }
                    drop(matchmaker);
                    return table.play(front_end).await;
                }
            };
            if matches!(command, Command::Leave | Command::PutAside) {
                return Ok(());
            }
            front_end.publish(
                vec![News::Refused(command, Refusal::NotConnected)],
                View::searching(plan.settings),
            );
        };
        let (name, passcode) = (plan.name.clone(), plan.passcode.clone());
        let (address, discovery) = (host.address.to_string(), plan.discovery);
        let join = JoinPlan { address, name, passcode, watch: false, discovery };
        let mut table = open::join(&join, host.address.into(), home.clone());
        if let Role::Visiting { driver, .. } = &mut table.role {
            driver.session_mut().insist_on_passcode();
        }
        table.publish(front_end);
        while table.is_waiting() {
            table.advance(front_end).await;
        }
        if !matches!(table.failure, Some(LanProblem::Dial(_) | LanProblem::Join(_))) {
            drop(matchmaker);
            return table.play(front_end).await;
        }
        matchmaker.shun(host.id);
    }
}

/// Nobody has to type this table's address, so any port will do if the usual one is taken.
async fn open_table(plan: &HostPlan, home: &Home) -> Result<Runner, LanProblem> {
    match open::host(plan.clone(), home.clone()).await {
        Err(LanProblem::Listen(ListenError::PortInUse(_))) => {
            open::host(HostPlan { port: 0, ..plan.clone() }, home.clone()).await
        }
        opened => opened,
    }
}

/// Hosts until a guest comes or the player leaves, or else until another host is to be joined.
async fn wait_as_host(
    table: &mut Runner,
    matchmaker: &mut Matchmaker,
    front_end: &mut FrontEnd,
) -> Option<FoundHost> {
    let id = table.role.host()?.0.options().id;
    table.role.host()?.0.configure(&|options| options.is_quick_match = true, Instant::now());
    table.publish(front_end);
    while table.is_waiting() {
        tokio::select! {
            () = table.advance(front_end) => {}
            host = matchmaker.host_to_join(Some(id)) => return Some(host),
        }
    }
    table.role.host()?.0.configure(&|options| options.is_quick_match = false, Instant::now());
    None
}
