//! Tunes the search's dials by SPSA: all are shifted at random, one way for one player and the other
//! way for its opponent, and then move a little towards the winner.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use gomoku_engine::lab::{Analyst, Dials};
use rand::RngExt;

use crate::{
    error::Result,
    files::{self, Journal},
    flags,
    openings::{self, Terms},
    random::{Random, random_for},
    selfplay,
};

/// Tune the dials of the search, going on from those in DIALS if it exists
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file of dials, a line of "NAME VALUE" each. Several runs may share it, each with
    /// its own --seed and file of games
    dials: PathBuf,
    /// The file of games, which can be trained on too
    out: PathBuf,
    #[command(flatten)]
    terms: Terms,
    /// Stop when the file has this many games
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// Stop after this long
    #[arg(long)]
    seconds: Option<u64>,
    /// Nodes for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The share of its shift by which a won game moves a dial
    #[arg(long, default_value_t = 0.01, value_parser = flags::share::<f64>)]
    rate: f64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A weights file to use instead of the engine's own
    #[arg(long)]
    weights: Option<PathBuf>,
}

/// The dials between whole numbers, by name.
struct Setting(BTreeMap<String, f64>);

impl Setting {
    /// A dial that the file lacks has the engine's own value.
    fn read(path: &Path) -> Result<Self> {
        let mut dials = Dials::default();
        let own =
            dials.each().into_iter().map(|(name, value, _)| (name.to_owned(), (*value).into()));
        let mut values: BTreeMap<String, f64> = own.collect();
        if path.exists() {
            let parse = |line: &str| {
                let (name, value) = line.split_once(' ')?;
                let value = value.parse().ok().filter(|value| (0.0..=MOST).contains(value))?;
                values.contains_key(name).then(|| (name.to_owned(), value))
            };
            let lines = files::read_lines(path, "a dial and its value", parse)?;
            values.extend(lines);
        }
        Ok(Self(values))
    }

    fn write(&self, path: &Path) -> Result<()> {
        let lines = self.0.iter().map(|(name, value)| format!("{name} {value:.4}\n"));
        files::replace(path, lines.collect::<Vec<_>>().concat().as_bytes())
    }

    /// Moves each dial by `share` of its shift.
    fn shifted(&self, shifts: &Shifts, share: f64) -> Self {
        let shift = |(name, value): (&String, &f64)| {
            (name.clone(), (value + share * shifts[name.as_str()]).clamp(0.0, MOST))
        };
        Self(self.0.iter().map(shift).collect())
    }

    fn dials(&self) -> Dials {
        let mut dials = Dials::default();
        for (name, value, _) in dials.each() {
            *value = self.0[name].round() as i32;
        }
        dials
    }
}

/// Far above any useful value, and low enough that the search's sums cannot overflow.
const MOST: f64 = 1000.0;

type Shifts = BTreeMap<&'static str, f64>;

fn draw_shifts(random: &mut Random) -> Shifts {
    let mut signed = |step: i32| f64::from(if random.random() { step } else { -step });
    let mut dials = Dials::default();
    dials.each().into_iter().map(|(name, _, step)| (name, signed(step))).collect()
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let weights = files::read_weights(args.weights.as_deref())?;
    let mut analysts = [(); 2].map(|()| Analyst::new(&weights, args.nodes));
    let (mut journal, done) = Journal::open(&args.out)?;
    let (start, limit) = (Instant::now(), args.seconds.map_or(Duration::MAX, Duration::from_secs));
    let mut games = 0;
    for number in (done..args.games).step_by(2).take_while(|_| start.elapsed() < limit) {
        let random = &mut random_for(args.seed, number as u64);
        let (setting, shifts) = (Setting::read(&args.dials)?, draw_shifts(random));
        for (analyst, share) in analysts.iter_mut().zip([1.0, -1.0]) {
            analyst.set_dials(setting.shifted(&shifts, share).dials());
        }
        let opening = openings::playable(args.terms.settings(), &mut analysts[0], random);
        let mut lead = 0.0;
        for side in [1.0, -1.0] {
            let record = selfplay::play(opening.clone(), &mut analysts, args.nodes, 0.0, random);
            lead += side * f64::from(2.0 * record.result - 1.0);
            journal.append(&record)?;
            analysts.reverse();
            games += 1;
        }
        // Read again, since another run may have moved them.
        Setting::read(&args.dials)?.shifted(&shifts, lead * args.rate).write(&args.dials)?;
    }
    println!("{games} games added");
    Ok(())
}
