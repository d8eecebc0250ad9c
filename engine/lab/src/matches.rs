//! Matches between any two players, with each opening played from both sides.

mod contestant;
mod results;
mod statistics;

use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use contestant::Contestant;
pub(crate) use contestant::Entry;
use gomoku_engine::ExternalError;
use gomoku_rules::{Game, Outcome, Seat};
use results::Times;
pub(crate) use results::{GameResult, Results};
pub(crate) use statistics::Pairs;
use statistics::SPRT_BOUND;

use crate::{
    error::{Error, Result},
    files::{self, Journal},
    openings::{self, Terms},
};

/// Play a match, and print the first player's score
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The path of a Gomocup engine, a level, a strength, or "classic"; then any of ,ms=N ,nodes=N
    /// ,threads=N ,ponder=true ,style=STYLE ,arg=TEXT
    first: Entry,
    /// Its opponent, written in the same way
    second: Entry,
    #[command(flatten)]
    conditions: Conditions,
    /// A file of the games so far, to add to and go on from
    #[arg(long)]
    log: Option<PathBuf>,
    /// Begin no opening after this long
    #[arg(long)]
    seconds: Option<u64>,
    /// Stop once it is clear which of these two Elo differences is nearer the truth
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
}

#[derive(clap::Args)]
pub(crate) struct Conditions {
    #[command(flatten)]
    terms: Terms,
    /// A file with the moves of an opening on each line; without it, games begin on an empty board
    #[arg(long)]
    openings: Option<PathBuf>,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 200)]
    ms: u64,
    /// Milliseconds over its time at which a player forfeits
    #[arg(long, default_value_t = 1000)]
    grace: u64,
    /// Call a game drawn once it has this many moves
    #[arg(long)]
    draw_after: Option<usize>,
    /// Games at once
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What the threads of a match share.
#[derive(Default)]
struct Progress {
    results: Results,
    journal: Option<Journal>,
    next: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut progress = Progress::default();
    if let Some(path) = &args.log {
        progress.journal = Some(Journal::open(path)?.0);
        let games = files::read_lines(path, "a game of a match", GameResult::parse)?;
        games.into_iter().for_each(|game| progress.results.add(game));
    }
    let bounds = args.sprt.as_deref().and_then(|bounds| <[f64; 2]>::try_from(bounds).ok());
    let ratio =
        |results: &Results| bounds.map(|bounds| results.pairs().log_likelihood_ratio(bounds));
    let (start, limit) = (Instant::now(), args.seconds.map_or(Duration::MAX, Duration::from_secs));
    let is_over = |results: &Results| {
        start.elapsed() >= limit || ratio(results).is_some_and(|ratio| ratio.abs() >= SPRT_BOUND)
    };
    let results = args.conditions.play_on([&args.first, &args.second], progress, &is_over)?;
    println!("{} against {}: {results}", args.first, args.second);
    if let Some(ratio) = ratio(&results) {
        let verdict = match ratio {
            SPRT_BOUND.. => "the higher difference is accepted",
            _ if ratio <= -SPRT_BOUND => "the lower difference is accepted",
            _ => "undecided",
        };
        println!("SPRT: log-likelihood ratio {ratio:.2} of ±{SPRT_BOUND:.2}, {verdict}");
    }
    Ok(())
}

impl Conditions {
    pub(crate) fn terms(&self) -> Terms {
        self.terms
    }

    /// Plays a whole match.
    pub(crate) fn play(&self, entries: [&Entry; 2]) -> Result<Results> {
        self.play_on(entries, Progress::default(), &|_| false)
    }

    fn play_on(
        &self,
        entries: [&Entry; 2],
        progress: Progress,
        is_over: &(dyn Fn(&Results) -> bool + Sync),
    ) -> Result<Results> {
        let settings = self.terms.settings();
        let openings = match &self.openings {
            Some(path) => openings::read(path, settings)?,
            None => vec![Game::new(settings)],
        };
        if openings.is_empty() {
            return Err(Error::Nothing("openings"));
        }
        let progress = Mutex::new(progress);
        let work = || {
            let grace = Duration::from_millis(self.grace);
            let mut players =
                entries.map(|entry| entry.enter(Duration::from_millis(self.ms), grace));
            while let Some(number) = self.next_game(&progress, is_over) {
                let opening = openings[number / 2 % openings.len()].clone();
                let result = self.play_game(number, opening, &mut players)?;
                let mut progress = lock(&progress);
                progress.journal.as_mut().map_or(Ok(()), |journal| journal.append(&result))?;
                progress.results.add(result);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..self.concurrency.max(1)).map(|_| scope.spawn(work)).collect();
            let mut ends = threads.into_iter().map(|thread| thread.join());
            ends.try_for_each(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
        .map(|()| std::mem::take(&mut lock(&progress).results))
    }

    fn next_game(
        &self,
        progress: &Mutex<Progress>,
        is_over: &dyn Fn(&Results) -> bool,
    ) -> Option<usize> {
        let mut progress = lock(progress);
        let number = (progress.next..self.games).find(|n| !progress.results.0.contains_key(n))?;
        if number.is_multiple_of(2) && is_over(&progress.results) {
            return None;
        }
        progress.next = number + 1;
        Some(number)
    }

    fn play_game(
        &self,
        number: usize,
        mut game: Game,
        players: &mut [Contestant; 2],
    ) -> Result<GameResult> {
        let index_of = |seat: Seat| seat.index() ^ (number % 2);
        for (player, side) in players.iter_mut().zip(0..) {
            player.reseed(self.seed.rotate_left(32) ^ (2 * number as u64 + side));
        }
        let mut times = [Times::default(); 2];
        let (winner, reason) = loop {
            let seat = match (game.seat_to_act(), game.outcome()) {
                (Some(_), _)
                    if self.draw_after.is_some_and(|most| game.history().len() >= most) =>
                {
                    break (None, "length");
                }
                (Some(seat), _) => seat,
                (_, Some(Outcome::Won(seat, win))) => break (Some(seat), win.name()),
                (_, Some(Outcome::Drawn(draw))) => break (None, draw.name()),
                _ => break (None, "stopped"),
            };
            players[index_of(seat.other())].ponder(&game);
            let (player, times) = (&mut players[index_of(seat)], &mut times[index_of(seat)]);
            let fault = match player.choose(&game) {
                Ok((action, time)) => {
                    *times = *times + Times::of_move(time);
                    let is_late = time > player.move_time + Duration::from_millis(self.grace);
                    let played = if is_late {
                        Err("time")
                    } else {
                        game.answer(action, time).map_err(|_| "illegal")
                    };
                    played.err()
                }
                Err(error) => Some(forfeit(error)?),
            };
            if let Some(fault) = fault {
                break (Some(seat.other()), fault);
            }
        };
        Ok(GameResult {
            number,
            half_points: winner.map_or(1, |seat| 2 - 2 * index_of(seat)),
            reason: reason.to_owned(),
            times,
            moves: openings::write(&game),
        })
    }
}

/// The reason to lose a game for. An engine that cannot play at all ends the match instead.
fn forfeit(error: ExternalError) -> Result<&'static str> {
    match error {
        ExternalError::Crashed => Ok("crash"),
        ExternalError::NoAnswer => Ok("time"),
        ExternalError::IllegalMove(_)
        | ExternalError::Unreadable(_)
        | ExternalError::Refused(_) => Ok("illegal"),
        error => Err(error.into()),
    }
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}
