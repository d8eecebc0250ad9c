//! The coach's puzzles and its measurement. See docs/coach.md.

mod audit;
mod confirm;
mod decided;
mod mine;
mod puzzles;
#[cfg(test)]
mod tests;

use crate::error::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Mine(mine::Args),
    Confirm(confirm::Args),
    Audit(audit::Args),
    Decided(decided::Args),
}

pub(crate) fn run(command: &Command) -> Result<()> {
    match command {
        Command::Mine(args) => mine::run(args),
        Command::Confirm(args) => confirm::run(args),
        Command::Decided(args) => decided::run(args),
        Command::Audit(args) => audit::run(args),
    }
}
