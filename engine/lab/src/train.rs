//! Fits the network to self-play games, and writes it in the engine's integers.

mod algebra;
mod layer;
mod model;
mod optimizer;
mod pass;
mod points;
mod targets;
#[cfg(test)]
mod tests;
mod trainer;

use std::{
    f32::consts::PI,
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use gomoku_rules::Rule;
use model::{PARAMETERS, Sharing};
use optimizer::Optimizer;
use rand::seq::IndexedRandom;
use targets::Lesson;
use trainer::Trainer;

use crate::{
    error::{Error, Result, about},
    files, flags,
    random::random_for,
    record::Record,
};

/// One game in this many is kept out of training, to measure it by.
const HELD_OUT: usize = 40;
const WARM_UP_STEPS: f32 = 60.0;
const STEPS_BETWEEN_CHECKPOINTS: u32 = 1000;

/// Train the network on self-play games, going on from OUT.state if it exists
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The weights file to write
    out: PathBuf,
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A weights file, or the .state file of an earlier run, to start from instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Games in a step
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// Batches to learn from
    #[arg(long, default_value_t = 10_000)]
    steps: u32,
    /// Stop after this long
    #[arg(long)]
    seconds: Option<u64>,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003, value_parser = flags::share::<f32>)]
    rate: f32,
    /// How hard each shape's own weights are pulled towards those it shares
    #[arg(long, default_value_t = 0.15, value_parser = flags::share::<f32>)]
    decay: f32,
    /// How much a position's target owes to the next position's, from 0 to 1
    #[arg(long, default_value_t = 0.85, value_parser = flags::share::<f32>)]
    foresight: f32,
    /// How much the policy counts beside the value
    #[arg(long, default_value_t = 0.15, value_parser = flags::share::<f32>)]
    policy_weight: f32,
    /// Threads that share each batch
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (start, limit) = (Instant::now(), args.seconds.map_or(Duration::MAX, Duration::from_secs));
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let records = Record::read_all(&args.games)?;
    let is_renju = |record: &Record| record.settings.rule == Rule::Renju;
    if records.iter().any(is_renju) && !records.iter().all(is_renju) {
        return Err(Error::MixedRules);
    }
    for (record, number) in records.into_iter().zip(1usize..) {
        let lessons = if number.is_multiple_of(HELD_OUT) { &mut held_out } else { &mut training };
        lessons.push(Lesson::new(record, args.foresight, args.policy_weight));
    }
    if training.is_empty() {
        return Err(Error::Nothing("games"));
    }
    let mut trainer = Trainer::new(args.threads.into());
    let state = args.out.with_added_extension("state");
    let mut optimizer = match &args.from {
        _ if state.exists() => Optimizer::load(&state)?,
        Some(earlier) => Optimizer::new(read_parameters(earlier, &trainer.sharing)?),
        None => Optimizer::new(model::random_parameters(&mut random_for(args.seed, u64::MAX))),
    };
    if optimizer.steps > 0 {
        println!("going on from step {} in {}", optimizer.steps, state.display());
    }
    let mut gradient = vec![0.0; PARAMETERS];
    while optimizer.steps < args.steps && start.elapsed() < limit {
        let mut random = random_for(args.seed, optimizer.steps.into());
        let batch = training.choose_iter(&mut random).into_iter().flatten().take(args.batch.into());
        trainer.measure(&optimizer.parameters, batch, Some(&mut gradient));
        let progress = optimizer.steps as f32 / args.steps as f32;
        let warmth = ((optimizer.steps + 1) as f32 / WARM_UP_STEPS).min(1.0);
        optimizer.step(
            &mut gradient,
            args.rate * warmth * (0.51 + 0.49 * (PI * progress).cos()),
            args.decay,
        );
        if optimizer.steps.is_multiple_of(STEPS_BETWEEN_CHECKPOINTS) {
            optimizer.save(&state)?;
        }
    }
    optimizer.save(&state)?;
    files::replace(&args.out, &trainer.sharing.export(&optimizer.parameters))?;

    print!("step {} of {}, {} games", optimizer.steps, args.steps, training.len());
    let sets = [("trained", &training), ("held out", &held_out)];
    for (name, lessons) in sets.into_iter().filter(|(_, lessons)| !lessons.is_empty()) {
        let spread = lessons.iter().step_by(lessons.len() / 5000 + 1);
        let losses = trainer.measure(&optimizer.parameters, spread, None);
        let (value, policy) = (losses.value / losses.positions, losses.policy / losses.ranked);
        print!("; {name}: value {value:.4}, policy {policy:.3}");
    }
    println!();
    Ok(())
}

/// Those of a weights file or of a checkpoint.
fn read_parameters(path: &Path, sharing: &Sharing) -> Result<Vec<f32>> {
    match sharing.import(&fs::read(path).map_err(about(path))?) {
        Some(parameters) => Ok(parameters),
        None => Ok(Optimizer::load(path)?.parameters),
    }
}
