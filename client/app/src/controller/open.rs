//! From a plan to a table.

use std::time::{Duration, Instant};

use futures_util::stream;
use gomoku_protocol::{Event, Host, Round, Score, Side, Snapshot, Visitor};
use gomoku_server::{Address, Driver, Listener, Route};

use super::{
    computer::Opponent,
    entrance::Porch,
    hosting::{HostPlan, Listening},
    link::{Link, News},
    place::{People, Place},
    plan::{JoinPlan, OfflinePlan},
    problem::LanProblem,
    resume::{LanState, Resumable, ResumeState},
    table::Table,
};
use crate::store::{Autosave, Home};

pub(super) fn offline(plan: OfflinePlan, home: Home) -> Table<Host> {
    play_on(plan, Score::default(), Duration::ZERO, Autosave::new(home))
}

fn play_on(plan: OfflinePlan, score: Score, used: Duration, autosave: Autosave) -> Table<Host> {
    let round = Round::new(plan.game, Side::Host, score);
    let computers_side = plan.computer.as_ref().map(|computer| round.side(computer.seat));
    let host = Host::offline(round, computers_side, used, Instant::now());
    let opponent =
        plan.computer.map(|computer| Opponent::new(computer, autosave.home().clone()).into());
    Table::new(
        Driver::accepting(host, stream::empty()),
        Place::Offline(People { name: plan.name, pair: plan.pair }, opponent),
        autosave,
    )
}

pub(super) async fn host(plan: HostPlan, home: Home) -> Result<Table<Host>, LanProblem> {
    listen(Host::new(&plan.name, plan.options(), Instant::now()), &plan, Autosave::new(home)).await
}

async fn listen(
    host: Host,
    plan: &HostPlan,
    autosave: Autosave,
) -> Result<Table<Host>, LanProblem> {
    let listener = Listener::bind(plan.bind, plan.port)?;
    let bound = listener.address();
    let place = Place::Hosting(Listening::start(plan, host.options().id, bound).await);
    let (porch, driver) = Porch::open(host, listener);
    let mut table = Table::new(driver, place, autosave);
    table.porch = Some(porch);
    table.news.insert(0, News::Listening(bound));
    Ok(table)
}

pub(super) fn join(plan: &JoinPlan, address: Address, home: Home) -> Table<Visitor> {
    let (passcode, now) = (plan.passcode.as_deref(), Instant::now());
    let visitor = if plan.watch {
        Visitor::watcher(&plan.name, passcode, now)
    } else {
        Visitor::guest(&plan.name, passcode, rand::random::<u128>().into(), now)
    };
    dial(visitor, address.into(), plan.discovery, Autosave::new(home))
}

pub(super) fn come_back(
    table: Snapshot,
    route: Route,
    discovery: bool,
    autosave: Autosave,
) -> Table<Visitor> {
    dial(Visitor::resume(table, Instant::now()), route, discovery, autosave)
}

fn dial(visitor: Visitor, route: Route, discovery: bool, autosave: Autosave) -> Table<Visitor> {
    let driver = Driver::follow(visitor, route.clone());
    Table::new(driver, Place::Visiting { route, discovery }, autosave)
}

pub(super) async fn resume(
    saved: Resumable,
    discovery: bool,
    link: &mut Link,
) -> Result<(), LanProblem> {
    let (Resumable { autosave, state, game }, now) = (saved, Instant::now());
    match state {
        ResumeState::Offline { name, pair, computer, score: earlier, turn_time, steps } => {
            // In a record that has lost its end, the step in progress is another.
            let is_same_step = steps.is_none_or(|steps| steps == game.history().len());
            let used = if is_same_step { turn_time } else { Duration::ZERO };
            let mut score = Score::default();
            ([score.host, score.guest], score.draws, score.stopped) =
                (earlier.wins, earlier.draws, earlier.stopped);
            let mut table =
                play_on(OfflinePlan { game, name, computer, pair }, score, used, autosave);
            table.news.insert(1, News::Table(Event::Restored));
            table.play(link).await
        }
        ResumeState::Lan(state) => match *state {
            LanState::Host { setup, table } => {
                let plan = setup.plan(discovery);
                listen(Host::resume(table, plan.options(), now), &plan, autosave)
                    .await?
                    .play(link)
                    .await
            }
            LanState::Guest { address, table } => {
                come_back(table, address.into(), discovery, autosave).play(link).await
            }
        },
    }
}
