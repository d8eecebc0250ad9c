//! The insides of `pbrain-gomoku`. The program is the stable interface; these functions are not.

mod bench;
mod brain;
mod command;
mod position;
mod terms;

use std::{
    io::{self, BufRead, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

pub use bench::bench;
use brain::Brain;
use command::Command;
use gomoku_rules::Size;

use crate::{Player, PlayerOptions, gomocup, lab::Weights, search::Searcher};

/// Commands that wait for a search to end.
const BACKLOG: usize = 256;

/// Why a command gets `ERROR`.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("{found:?} is not {expected}")]
    Malformed { found: String, expected: &'static str },
    #[error("the size must be from {} to {}", Size::MIN, Size::MAX)]
    Size,
    #[error("unsupported rule {0}: use 0 (freestyle), 1 (standard), 4 (renju) or 9 (caro)")]
    Rule(i64),
    #[error("START must come first")]
    NotStarted,
    #[error("{0},{1} is off the board")]
    OffBoard(i64, i64),
    #[error("{0},{1} is occupied")]
    Occupied(i64, i64),
    #[error("{0},{1} has no stone")]
    Vacant(i64, i64),
    #[error("more stones than any board holds")]
    TooManyStones,
    #[error("BEGIN needs an empty board")]
    NotEmpty,
    #[error("SWAP2BOARD takes 0, 3 or 5 stones")]
    NotAnOpening,
    #[error("the board is full")]
    Full,
}

/// Answers Gomocup commands until END or the end of `input`.
pub fn serve(
    options: PlayerOptions,
    weights: &Weights,
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
) -> io::Result<()> {
    let (sender, commands) = mpsc::sync_channel(BACKLOG);
    // Reading goes on during a search. A stop ends every search that was asked for before it.
    thread::Builder::new().spawn(move || {
        let mut lines = gomocup::lines(input);
        let mut stop = Arc::new(AtomicBool::new(false));
        while let Some(command) = Command::read(&mut lines) {
            if matches!(command, Ok(Command::Stop | Command::End)) {
                std::mem::take(&mut stop).store(true, Relaxed);
            }
            if matches!(command, Ok(Command::End))
                || sender.send((command, Arc::clone(&stop))).is_err()
            {
                break;
            }
        }
    })?;
    let searcher = Searcher::with_network(Arc::clone(&weights.0), 0);
    let mut brain = Brain::new(Player::with_searcher(options, searcher));
    for (command, stop) in commands {
        let reply = command.and_then(|command| brain.obey(command, &stop));
        if let Some(reply) = reply.unwrap_or_else(|refusal| Some(format!("ERROR {refusal}"))) {
            output.write_all(format!("{reply}\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}
