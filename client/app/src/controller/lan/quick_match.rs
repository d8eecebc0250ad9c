//! Joins a waiting host, or else becomes one. The server's `Matchmaker` says which.

use std::time::Instant;

use gomoku_server::{
    ListenError,
    discovery::{FoundHost, Matchmaker},
};

use super::{
    Connection, LanProblem, LanView,
    hosting::{self, HostRole},
    table::Table,
    visiting,
};
use crate::{
    controller::{Command, Event, HostPlan, JoinPlan, Link, Mode, Refusal, View},
    store::Home,
};

pub(in crate::controller) async fn quick_match(plan: HostPlan, home: Home, mut link: Link) {
    let mut matchmaker = Matchmaker::start(plan.discovery, plan.passcode.is_some());
    loop {
        let host = match search(&mut matchmaker, &plan, &mut link).await {
            Search::Found(host) => host,
            Search::Cancelled => return,
            Search::Nobody => {
                let mut table = match open_table(&plan, &home).await {
                    Ok(table) => table,
                    Err(problem) => return link.fail(problem),
                };
                let Some(host) = wait_as_host(&mut table, &mut matchmaker, &mut link).await else {
                    drop(matchmaker);
                    return table.play(link).await;
                };
                host
            }
        };
        let (name, passcode) = (plan.name.clone(), plan.passcode.clone());
        let join = JoinPlan { address: host.address.to_string(), name, passcode, watch: false };
        let mut table = visiting::open(&join, host.address.into(), home.clone());
        table.publish(&link);
        while table.is_waiting() {
            table.advance(&mut link).await;
        }
        if !table.was_turned_away() {
            drop(matchmaker);
            return table.play(link).await;
        }
        matchmaker.shun(host.id);
    }
}

enum Search {
    Found(FoundHost),
    Nobody,
    Cancelled,
}

async fn search(matchmaker: &mut Matchmaker, plan: &HostPlan, link: &mut Link) -> Search {
    let until = Instant::now() + matchmaker.search_time();
    link.publish(Vec::new(), searching(plan));
    loop {
        let command = tokio::select! {
            host = matchmaker.host_to_join(None) => return Search::Found(host),
            () = tokio::time::sleep_until(until.into()) => return Search::Nobody,
            command = link.command() => command,
        };
        if command == Command::Leave {
            return Search::Cancelled;
        }
        link.publish(vec![Event::Refused(command, Refusal::NotConnected)], searching(plan));
    }
}

fn searching(plan: &HostPlan) -> View {
    View {
        mode: Mode::Guest,
        game: None,
        next_settings: plan.settings,
        offers: Vec::new(),
        busy: true,
        computer_stalled: false,
        lan: Some(LanView { connection: Connection::Searching, hosting: None, watcher_count: 0 }),
    }
}

/// Nobody has to type this table's address, so any port will do if the usual one is taken.
async fn open_table(plan: &HostPlan, home: &Home) -> Result<Table<HostRole>, LanProblem> {
    match hosting::open(plan, home.clone()).await {
        Err(LanProblem::Listen(ListenError::PortInUse(_))) => {
            hosting::open(&HostPlan { port: 0, ..plan.clone() }, home.clone()).await
        }
        opened => opened,
    }
}

/// Hosts until a guest comes or the player leaves, or else until another host is to be joined.
async fn wait_as_host(
    table: &mut Table<HostRole>,
    matchmaker: &mut Matchmaker,
    link: &mut Link,
) -> Option<FoundHost> {
    let id = table.session_mut().options().id;
    table.session_mut().configure(|options| options.is_quick_match = true, Instant::now());
    table.publish(link);
    while table.is_waiting() {
        tokio::select! {
            () = table.advance(link) => {}
            host = matchmaker.host_to_join(Some(id)) => return Some(host),
        }
    }
    table.session_mut().configure(|options| options.is_quick_match = false, Instant::now());
    None
}
