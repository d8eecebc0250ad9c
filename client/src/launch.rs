//! Does what the command line asks for.

use std::{io, time::Duration};

use gomoku_app::{
    play::{
        ClubPlan, Computer, EngineChoice, HostPlan, JoinPlan, OfflinePlan, Plan, Relocation,
        Resumable,
    },
    store::{Home, Preferences, Unsaved},
    task,
};
use gomoku_rules::{Color, Game, IllegalAction, Seat};

use crate::{
    analysis::{self, AnalysisError},
    cli::{self, Cli, Task},
    convert::{self, ConvertError},
    database::{self, CommandError},
    find, review, terminal,
    text::{self, TextError},
    window::{self, FirstScreen, WindowError},
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum LaunchError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Convert(#[from] ConvertError),
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    #[error(transparent)]
    Database(#[from] CommandError),
    #[error(transparent)]
    Terms(#[from] IllegalAction),
    #[error(transparent)]
    Unsaved(#[from] Unsaved),
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("--play has no use in a club, where the pairing gives out the colours")]
    ColorInClub,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

pub(crate) fn launch(cli: Cli) -> Result<(), LaunchError> {
    let home = Home::locate();
    let done = carry_out(cli, home.clone());
    task::finish();
    match (done, home.flush()) {
        (Err(error), Err(unsaved)) => {
            terminal::report("error", unsaved);
            Err(error)
        }
        (done, saved) => done.and(saved.map_err(LaunchError::from)),
    }
}

fn carry_out(cli: Cli, home: Home) -> Result<(), LaunchError> {
    let discovery = is_discovery_allowed();
    let (plan, screen) = match cli.task {
        None => {
            let first = cli.file.map_or(FirstScreen::Welcome, FirstScreen::File);
            return Ok(window::run(first, home, discovery)?);
        }
        Some(Task::Convert { source, to }) => return Ok(convert::run(&source, to)?),
        Some(Task::Find) => return Ok(find::run(discovery)?),
        Some(Task::Review { source, seconds }) => return Ok(review::run(&source, seconds, home)?),
        Some(Task::Analyse(asked)) => return Ok(analysis::analyse(&asked, home)?),
        Some(Task::Prove(asked)) => return Ok(analysis::prove(&asked, home)?),
        Some(Task::Import(import)) => return Ok(database::import(import, home)?),
        Some(Task::Explore(explore)) => return Ok(database::explore(explore, home)?),
        Some(Task::Games(games)) => return Ok(database::games(games, home)?),
        Some(Task::Members(which)) => {
            return Ok(crate::members::run(&which.club.unwrap_or_default(), &home)?);
        }
        Some(Task::Host(host)) => (Plan::Host(host_plan(&host, &home, discovery)?), host.screen),
        Some(Task::Quick(host)) => {
            (Plan::QuickMatch(host_plan(&host, &home, discovery)?), host.screen)
        }
        Some(Task::Club(club)) => (club_plan(&club, &home, discovery)?, club.host.screen),
        Some(Task::Join(cli::Join { address, identity, watch, screen })) => {
            let name = player_name(identity.name, &home);
            (
                Plan::Join(JoinPlan {
                    address,
                    name,
                    passcode: identity.passcode,
                    watch,
                    discovery,
                }),
                screen,
            )
        }
        Some(Task::Solo(solo)) => {
            (offline_plan(&solo.game, Some(computer(&solo)), &home)?, solo.screen)
        }
        Some(Task::Local(local)) => (offline_plan(&local.game, None, &home)?, local.screen),
        Some(Task::Resume(cli::Resume { bind, port, screen })) => {
            let (saved, warnings) = Resumable::latest_at(&home, Relocation { bind, port });
            warnings.iter().for_each(terminal::warn);
            let saved = Box::new(saved.ok_or(LaunchError::NothingToResume)?);
            (Plan::Resume { saved, discovery }, screen)
        }
    };
    if screen.text {
        Ok(text::play(plan, home)?)
    } else {
        Ok(window::run(FirstScreen::Table(Box::new(plan)), home, discovery)?)
    }
}

fn is_discovery_allowed() -> bool {
    let setting = std::env::var("GOMOKU_DISCOVERY").unwrap_or_default().to_ascii_lowercase();
    !["off", "0", "false", "no"].contains(&setting.trim())
}

/// The name given, or else the remembered one.
fn player_name(given: Option<String>, home: &Home) -> String {
    given.unwrap_or_else(|| {
        let (preferences, warning) = Preferences::open(home);
        warning.iter().for_each(terminal::warn);
        preferences.language().say(|| preferences.player_name())
    })
}

fn host_plan(host: &cli::Host, home: &Home, discovery: bool) -> Result<HostPlan, LaunchError> {
    Ok(HostPlan {
        bind: host.bind,
        port: host.port,
        name: player_name(host.identity.name.clone(), home),
        passcode: host.identity.passcode.clone(),
        settings: host.game.settings()?,
        fixed_color: host.play,
        allow_watchers: !host.no_watchers,
        allow_browsers: !host.no_browsers,
        url: host.url.clone(),
        discovery,
    })
}

fn club_plan(club: &cli::Club, home: &Home, discovery: bool) -> Result<Plan, LaunchError> {
    if club.host.play.is_some() {
        return Err(LaunchError::ColorInClub);
    }
    let (host, language) =
        (host_plan(&club.host, home, discovery)?, Preferences::open(home).0.language());
    Ok(Plan::Club(ClubPlan {
        host,
        system: club.system,
        rounds: club.rounds,
        club: club.which.club.clone().unwrap_or_default(),
        title: club.title.clone().unwrap_or_default(),
        seed: club.seed,
        language,
    }))
}

fn offline_plan(
    terms: &cli::GameTerms,
    computer: Option<Computer>,
    home: &Home,
) -> Result<Plan, LaunchError> {
    let name = player_name(None, home);
    Ok(Plan::Offline(Box::new(OfflinePlan::new(Game::new(terms.settings()?), name, computer))))
}

fn computer(solo: &cli::Solo) -> Computer {
    let strength = solo.strength.unwrap_or(solo.level.into());
    Computer {
        brain: solo.engine.clone().map_or(EngineChoice::BuiltIn(strength), EngineChoice::External),
        seat: if solo.play == Color::Black { Seat::Second } else { Seat::First },
        style: solo.style,
        move_time: Duration::from_millis(
            solo.move_time.unwrap_or(Preferences::DEFAULT_MOVE_MILLIS),
        ),
        thinks_long: solo.move_time.is_none(),
        seed: solo.seed,
    }
}
