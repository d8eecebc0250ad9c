//! Five in a row, on a LAN or against the computer: the `gomoku` program.

mod analysis;
mod cli;
#[cfg(windows)]
mod console;
mod convert;
mod database;
mod find;
mod launch;
mod members;
mod review;
mod terminal;
mod text;
mod window;

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's command line.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    console::join();
    let cli = cli::Cli::try_parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        console::show_if_unread(&error.to_string());
        error.exit()
    });
    #[cfg(windows)]
    let launched = console::showing_panics(|| launch::launch(cli));
    #[cfg(not(windows))]
    let launched = launch::launch(cli);
    match launched {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report("error", &error);
            #[cfg(windows)]
            console::show_if_unread(&error.to_string());
            ExitCode::FAILURE
        }
    }
}
