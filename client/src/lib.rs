//! Five in a row, on a LAN or against the computer: the `gomoku` program.

mod cli;
mod convert;
mod find;
mod launch;
mod review;
mod text;
mod window;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Runs the program on this process's command line.
pub fn run() -> ExitCode {
    match launch::launch(cli::Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report("error", error);
            ExitCode::FAILURE
        }
    }
}

/// Tells of a problem on standard error.
fn warn(warning: impl Display) {
    report("warning", warning);
}

fn report(kind: &str, message: impl Display) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string())).ok();
}

/// `text` with a space for whatever could steer a terminal or start a new line.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}
