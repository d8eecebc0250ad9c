//! Times how quickly a Gomocup engine starts and stops.

use std::{
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::error::{Result, about};

const POSITION: &str = "BOARD\n2,12,2\n3,10,1\n1,7,2\nDONE";
const RULE_CODES: [u32; 4] = [0, 1, 4, 9];
const THINKING: Duration = Duration::from_millis(100);

/// Time an engine from launch to its first move, and from YXSTOP to its move
#[derive(clap::Args)]
pub(crate) struct Args {
    /// An engine that knows YXSTOP and all four rules
    program: PathBuf,
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    trials: u16,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let rules = RULE_CODES.into_iter().cycle().take(args.trials.into());
    let trials: io::Result<Vec<_>> = rules.map(|rule| trial(&args.program, rule)).collect();
    let mut trials = trials.map_err(about(&args.program))?;
    for (index, name) in ["launch to first move", "stop to move"].into_iter().enumerate() {
        trials.sort_by_key(|times| times[index]);
        let [median, slowest] = [trials.len() / 2, trials.len() - 1].map(|n| trials[n][index]);
        println!("{name}: median {median:.1?}, slowest {slowest:.1?}");
    }
    Ok(())
}

fn trial(program: &Path, rule: u32) -> io::Result<[Duration; 2]> {
    let launched = Instant::now();
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let pipes = child.stdin.take().zip(child.stdout.take());
    let times = pipes.ok_or(io::ErrorKind::BrokenPipe.into()).and_then(|(mut input, output)| {
        let lines = BufReader::new(output).lines().map_while(io::Result::ok);
        let mut moves = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let mut next_move = || moves.next().ok_or(io::ErrorKind::UnexpectedEof);
        writeln!(input, "START 15\nINFO rule {rule}\nINFO timeout_turn 0\n{POSITION}")?;
        next_move()?;
        let start_up = launched.elapsed();
        writeln!(input, "INFO timeout_turn 60000\n{POSITION}")?;
        thread::sleep(THINKING);
        let stopped = Instant::now();
        writeln!(input, "YXSTOP")?;
        next_move()?;
        Ok([start_up, stopped.elapsed()])
    });
    child.kill().ok();
    child.wait()?;
    times
}
