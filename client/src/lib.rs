//! Five in a row, on a LAN or against the computer: the `gomoku` program.

mod cli;
mod convert;
mod find;
mod launch;
mod review;
mod terminal;
mod text;
mod window;

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's command line.
pub fn run() -> ExitCode {
    let result = launch::launch(cli::Cli::parse());
    gomoku_app::task::finish();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report("error", error);
            ExitCode::FAILURE
        }
    }
}
