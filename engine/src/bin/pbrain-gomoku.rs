//! The engine as a program that Gomocup managers can run.

use std::{
    fs,
    io::{self, BufReader},
    process::ExitCode,
};

use clap::Parser;
use gomoku_engine::{Level, PlayerOptions, Strength, Style, lab::Weights, pbrain};

/// A Gomoku engine that speaks the Gomocup protocol on standard input and output
#[derive(Parser)]
#[command(name = "pbrain-gomoku", version)]
struct Arguments {
    /// easy, medium, hard, expert or master
    #[arg(long, default_value_t = Level::Master)]
    level: Level,
    /// From 1 to 20, where easy is 2, medium 6, hard 10, expert 13 and master 20
    #[arg(long, conflicts_with = "level")]
    strength: Option<Strength>,
    /// attacking, balanced or defensive
    #[arg(long, default_value_t)]
    style: Style,
    /// Makes play below Master repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// A weights file from gomoku-lab, to try out
    #[arg(long, hide = true, value_parser = read_weights)]
    weights: Option<Weights>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Search fixed positions, and print nodes a second and a signature
    Bench,
}

fn read_weights(path: &str) -> io::Result<Weights> {
    let bytes = fs::read(path)?;
    Weights::read(&bytes).ok_or_else(|| io::Error::other("it does not fit this network"))
}

fn main() -> ExitCode {
    let Arguments { level, strength, style, seed, weights, command } = Arguments::parse();
    let options =
        PlayerOptions::default().with_strength(strength.unwrap_or(level.into())).with_style(style);
    let options = options.with_seed(seed.unwrap_or_else(rand::random));
    let weights = weights.unwrap_or_default();
    let result = match command {
        Some(Command::Bench) => pbrain::bench(&weights, &mut io::stdout()),
        None => pbrain::serve(options, &weights, BufReader::new(io::stdin()), &mut io::stdout()),
    };
    // The output has closed, and a manager would read standard error as a reply.
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
