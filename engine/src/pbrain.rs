//! The insides of `pbrain-gomoku`. The program is the stable interface; these functions are not.

mod bench;
mod brain;
mod command;
mod position;
mod refusal;
mod remarks;
mod swap2;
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

use crate::{Player, PlayerOptions, gomocup, lab::Weights, search::Searcher};

/// Commands that wait for a search to end.
const BACKLOG: usize = 256;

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
    let searcher = Searcher::with_weights(weights.clone(), 0);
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
