//! The engine's laboratory: matches, self-play and training. See docs/dev/engine.md.

mod book;
mod calibrate;
mod classic;
mod coach;
mod error;
mod files;
mod flags;
mod ladder;
mod latency;
mod matches;
mod opening_match;
mod openings;
mod random;
mod record;
mod selfplay;
mod solve;
mod styles;
mod train;
mod tune;

use std::process::ExitCode;

use clap::Parser;

/// Matches, self-play and training for the Gomoku engine
#[derive(Parser)]
#[command(name = "gomoku-lab", version)]
enum Command {
    Match(Box<matches::Args>),
    Ladder(ladder::Args),
    Styles(styles::Args),
    Solve(solve::Args),
    Latency(latency::Args),
    Openings(openings::Args),
    Book(book::Args),
    OpeningMatch(opening_match::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
    Tune(tune::Args),
    Calibrate(calibrate::Args),
    #[command(flatten)]
    Coach(coach::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(args) => matches::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Styles(args) => styles::run(&args),
        Command::Latency(args) => latency::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Book(args) => book::run(&args),
        Command::OpeningMatch(args) => opening_match::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Coach(command) => coach::run(&command),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku-lab: {error}");
            ExitCode::FAILURE
        }
    }
}
