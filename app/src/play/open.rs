//! From a plan to a table.

use std::{collections::BTreeMap, time::Duration};

use futures_util::stream;
use gomoku_club::{ClubHost, Evening};
use gomoku_protocol::{
    Event, Host, Score, SecretKey, Session, Snapshot, Visitor, club::clean_title,
};
use gomoku_server::{Address, Driver, Listener, Route};
use web_time::Instant;

use super::{
    club::Organiser,
    computer::Opponent,
    front_end::FrontEnd,
    gateway::Gateway,
    host_session::HostSession,
    hosting::HostPlan,
    listening::Listening,
    news::News,
    plan::{ClubPlan, JoinPlan, OfflinePlan},
    problem::LanProblem,
    resume::{LanState, Resumable, ResumeState},
    role::Role,
    runner::Runner,
};
use crate::{
    locale::Language,
    store::{self, Autosave, ClubFolder, Home},
    tr,
};

pub(super) fn offline(plan: OfflinePlan, home: Home) -> Runner {
    play_on(plan, Score::default(), Duration::ZERO, Autosave::new(home))
}

fn play_on(plan: OfflinePlan, score: Score, used: Duration, autosave: Autosave) -> Runner {
    let host = plan.host(score, used, Instant::now());
    let opponent = plan.computer.map(|computer| Opponent::new(computer, autosave.home().clone()));
    let driver = Driver::accepting(host, stream::empty());
    Runner::new(Role::Offline { driver, name: plan.name, pair: plan.pair, opponent }, autosave)
}

pub(super) async fn host(plan: HostPlan, home: Home) -> Result<Runner, LanProblem> {
    let host = Host::new(&plan.name, plan.options(), Instant::now());
    listen(host, &plan, None, Autosave::new(home), hosting).await
}

pub(super) async fn club(plan: ClubPlan, home: Home) -> Result<Runner, LanProblem> {
    let ClubPlan { host, system, rounds, club, title, seed, language } = plan;
    let mut evening =
        Evening::new(&host.name, &language.say(|| tr!("club-computer")), system, rounds);
    (evening.club, evening.title) = (clean_title(&club), clean_title(&title));
    evening.seed = seed.unwrap_or_else(rand::random);
    let mut club = ClubHost::open(evening, BTreeMap::new(), None, host.options(), Instant::now());
    let warnings = Organiser::read_members(&mut club, &home);
    let role = organising(ClubFolder::unique(), language, Vec::new());
    let mut runner = listen(club, &host, None, Autosave::new(home), role).await?;
    runner.news.extend(warnings.into_iter().map(News::warning));
    Ok(runner)
}

fn hosting(driver: Driver<Host>, listening: Listening, gateway: Gateway) -> Role {
    Role::Hosting { driver, listening, gateway }
}

fn organising(
    folder: ClubFolder,
    language: Language,
    dates: Vec<String>,
) -> impl FnOnce(Driver<ClubHost>, Listening, Gateway) -> Role {
    move |driver, listening, gateway| {
        let organiser = Organiser::new(listening, folder, language, dates, driver.session());
        Role::Organising { driver, organiser, gateway }
    }
}

async fn listen<S: Session + HostSession>(
    host: S,
    plan: &HostPlan,
    saved_key: Option<SecretKey>,
    autosave: Autosave,
    role: impl FnOnce(Driver<S>, Listening, Gateway) -> Role,
) -> Result<Runner, LanProblem> {
    let listener = Listener::bind(plan.bind, plan.port)?;
    let bound = listener.address();
    let key = saved_key.unwrap_or_else(|| store::host_key(autosave.home()));
    let listening = Listening::start(plan, host.options().id, bound, key).await;
    let (gateway, driver) = Gateway::open(host, listener, key, autosave.home().clone());
    let mut table = Runner::new(role(driver, listening, gateway), autosave);
    table.news.insert(0, News::Listening(bound));
    Ok(table)
}

pub(super) fn join(plan: &JoinPlan, address: Address, home: Home) -> Runner {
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
) -> Runner {
    dial(Visitor::resume(table, Instant::now()), route, discovery, autosave)
}

fn dial(visitor: Visitor, route: Route, discovery: bool, autosave: Autosave) -> Runner {
    let driver = Driver::follow(visitor, route.clone());
    Runner::new(Role::Visiting { driver, route, discovery }, autosave)
}

pub(super) async fn resume(
    saved: Resumable,
    discovery: bool,
    front_end: &mut FrontEnd,
) -> Result<(), LanProblem> {
    // The files get any backup that they lack before the first move.
    saved.autosave.home().flush().ok();
    let (Resumable { autosave, state, game }, now) = (saved, Instant::now());
    match state {
        ResumeState::Offline { name, pair, computer, score: earlier, turn_time, steps } => {
            let Some(game) = game else { return Ok(()) };
            // In a record that has lost its end, the step in progress is another.
            let is_same_step = steps.is_none_or(|steps| steps == game.history().len());
            let used = if is_same_step { turn_time } else { Duration::ZERO };
            let mut score = Score::default();
            ([score.host, score.guest], score.draws, score.stopped) =
                (earlier.wins, earlier.draws, earlier.stopped);
            let mut table =
                play_on(OfflinePlan { game, name, computer, pair }, score, used, autosave);
            table.news.insert(1, News::Table(Event::Restored));
            table.play(front_end).await
        }
        ResumeState::Club(saved) => {
            let (plan, mut warnings) = (saved.setup.plan(discovery), Vec::new());
            let mut club = saved.reopen(plan.options(), autosave.home(), &mut warnings);
            warnings.extend(Organiser::read_members(&mut club, autosave.home()));
            let language = Language::matching(&saved.language).unwrap_or_else(Language::english);
            let mut table = listen(
                club,
                &plan,
                saved.setup.key(),
                autosave,
                organising(saved.folder, language, saved.dates),
            )
            .await?;
            table.news.push(News::Table(Event::Restored));
            table.news.extend(warnings.into_iter().map(News::warning));
            table.play(front_end).await
        }
        ResumeState::Lan(state) => match *state {
            LanState::Host { setup, table } => {
                let plan = setup.plan(discovery);
                let host = Host::resume(table, plan.options(), now);
                listen(host, &plan, setup.key(), autosave, hosting).await?.play(front_end).await
            }
            LanState::Guest { address, table } => {
                come_back(table, address.into(), discovery, autosave).play(front_end).await
            }
        },
    }
}
