//! Counts the forced wins that Master or an analysis finds in a file of positions.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use gomoku_engine::{
    Level, Player, PlayerOptions,
    coach::{self, AnalysisOptions, Effort, Outlook, Topic},
    lab,
};
use gomoku_rules::Game;

use crate::{
    error::Result,
    files,
    openings::{Terms, set_up},
};

/// Count the positions in which Master proves a win, and then makes its five in time
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A position on each line, as stones that alternate from Black
    positions: PathBuf,
    #[command(flatten)]
    terms: Terms,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 500)]
    ms: u64,
    /// Also play each win out against Master, with this many milliseconds for its replies
    #[arg(long)]
    play_out: Option<u64>,
    /// Count the wins that an analysis of one line shows in that time, instead
    #[arg(long, conflicts_with = "play_out")]
    analysis: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let settings = args.terms.settings();
    let games =
        files::read_lines(&args.positions, "a list of stones", |line| set_up(settings, line))?;
    let master = |ms| {
        let options = PlayerOptions::default().with_level(Level::Master);
        Player::new(options.with_move_time(Duration::from_millis(ms)))
    };
    let (mut proven, mut won, mut thinking) = (0, 0, Duration::ZERO);
    for (game, number) in games.iter().zip(1..) {
        let (mut player, start) = (master(args.ms), Instant::now());
        let plies = if args.analysis {
            analysed_win(game, Duration::from_millis(args.ms))
        } else {
            player.answer(game, &AtomicBool::new(false));
            lab::proven_win(&player)
        };
        thinking += start.elapsed();
        let Some(plies) = plies else {
            println!("position {number}: no win found");
            continue;
        };
        proven += 1;
        match args.play_out.map(|ms| wins_within(game.clone(), plies, [player, master(ms)])) {
            Some(true) => won += 1,
            Some(false) => println!("position {number}: not won in the {plies} moves claimed"),
            None => {}
        }
    }
    println!("{proven} of {} proven, in {:.1} s", games.len(), thinking.as_secs_f64());
    if args.play_out.is_some() {
        println!("{won} played out to a five within the moves claimed");
    }
    Ok(())
}

/// The moves of both colours up to the five, in the first win that is shown.
fn analysed_win(game: &Game, time: Duration) -> Option<usize> {
    let effort = Some(Effort::Time(time));
    let options = AnalysisOptions { effort, lines: 1, scans_points: false, ..Default::default() };
    let (is_won, mut plies, start) = (AtomicBool::new(false), None, Instant::now());
    coach::analyze_with(&Topic::of(game), &options, &is_won, &mut |analysis| {
        if let Some(Outlook::Wins(moves)) =
            analysis.found.outlook().filter(|_| start.elapsed() <= time)
        {
            plies = Some(2 * usize::from(moves) - 1);
            is_won.store(true, Relaxed);
        }
    });
    plies
}

fn wins_within(mut game: Game, plies: usize, mut players: [Player; 2]) -> bool {
    let attacker = game.seat_to_act();
    for ply in 0..plies {
        if let Some(action) = players[ply % 2].answer(&game, &AtomicBool::new(false)) {
            game.answer(action, Duration::ZERO).ok();
        }
    }
    game.outcome().is_some_and(|outcome| outcome.winner() == attacker)
}
