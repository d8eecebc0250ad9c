//! The engine's laboratory: matches, self-play and training. See docs/engine.md.

mod error;
mod files;
mod openings;
mod record;
mod selfplay;
mod train;

use std::process::ExitCode;

use clap::Parser;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Matches, self-play and training for the Gomoku engine
#[derive(Parser)]
#[command(name = "gomoku-lab", version)]
enum Command {
    Openings(openings::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
}

/// A generator whose output is the same on every platform and in every release.
type Random = Xoshiro256PlusPlus;

/// The generator for one piece of a run, so that a run that is resumed comes out the same.
fn random_for(seed: u64, piece: u64) -> Random {
    Random::seed_from_u64(seed.rotate_left(32) ^ piece)
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Openings(args) => openings::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku-lab: {error}");
            ExitCode::FAILURE
        }
    }
}
