//! Fits the network to self-play games, and writes it in the engine's integers.

mod adam;
mod model;
mod pass;
mod samples;
#[cfg(test)]
mod tests;

use std::{
    f32::consts::PI,
    path::PathBuf,
    time::{Duration, Instant},
};

use adam::Adam;
use gomoku_engine::lab::{Encoder, Inputs};
use gomoku_rules::Settings;
use model::{PARAMETERS, Sharing, WEIGHTS, WIDTH};
use pass::{Losses, Pass};
use rand::RngExt;
use samples::{Library, Sample};

use crate::{
    error::{Error, Result},
    files,
    random::random_for,
    record::Record,
};

const BATCH: usize = 512;
/// Positions come in runs from one game, because setting a game up costs as much as learning.
const RUN: usize = 4;
const WARM_UP_STEPS: f32 = 60.0;
const STEPS_BETWEEN_CHECKPOINTS: u32 = 1000;

/// Train the network on self-play games, going on from OUT.state if it exists
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The weights file to write
    out: PathBuf,
    /// Files of games, all on one size of board
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The .state file of an earlier run, to start from instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Batches of 512 positions
    #[arg(long, default_value_t = 10_000)]
    steps: u32,
    /// Stop after this long
    #[arg(long)]
    seconds: Option<u64>,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How hard each shape's own weights are pulled towards those it shares
    #[arg(long, default_value_t = 0.1)]
    decay: f32,
    /// How much a position's target owes to the next position's, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    foresight: f32,
    /// How much the policy counts beside the value
    #[arg(long, default_value_t = 0.15)]
    policy_weight: f32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (start, limit) = (Instant::now(), args.seconds.map_or(Duration::MAX, Duration::from_secs));
    let mut trainer = Trainer::new(Record::read_all(&args.games)?)?;
    let [training, held_out] = trainer.library.samples(args.foresight, args.policy_weight);
    let state = args.out.with_added_extension("state");
    let mut adam = match &args.from {
        _ if state.exists() => Adam::load(&state)?,
        Some(earlier) => Adam::new(Adam::load(earlier)?.parameters),
        None => Adam::new(model::random_parameters(&mut random_for(args.seed, u64::MAX))),
    };
    let mut gradient = vec![0.0; PARAMETERS];
    while adam.steps < args.steps && start.elapsed() < limit {
        let mut random = random_for(args.seed, adam.steps.into());
        let starts = (0..BATCH / RUN).map(|_| random.random_range(0..training.len().max(1)));
        let batch = starts.flat_map(|start| training[start..].iter().copied().take(RUN));
        trainer.measure(&adam.parameters, batch, Some(&mut gradient));
        let progress = adam.steps as f32 / args.steps as f32;
        let warmth = ((adam.steps + 1) as f32 / WARM_UP_STEPS).min(1.0);
        adam.step(
            &mut gradient,
            args.rate * warmth * (0.51 + 0.49 * (PI * progress).cos()),
            args.decay,
        );
        if adam.steps.is_multiple_of(STEPS_BETWEEN_CHECKPOINTS) {
            adam.save(&state)?;
        }
    }
    adam.save(&state)?;
    files::replace(&args.out, &trainer.sharing.export(&adam.parameters))?;

    print!("step {} of {}, {} positions", adam.steps, args.steps, training.len());
    for (name, samples) in [("trained", &training), ("held out", &held_out)] {
        let spread = samples.iter().copied().step_by(samples.len() / 30_000 + 1);
        let losses = trainer.measure(&adam.parameters, spread, None);
        let (value, policy) = (losses.value / losses.positions, losses.policy / losses.ranked);
        print!("; {name}: value {value:.4}, policy {policy:.3}");
    }
    println!();
    Ok(())
}

struct Trainer {
    library: Library,
    sharing: Sharing,
    weights: Vec<f32>,
    /// The empty board, from whose pool every other is measured.
    empty: Inputs,
}

impl Trainer {
    fn new(records: Vec<Record>) -> Result<Self> {
        let size = records.first().ok_or(Error::Nothing("games"))?.settings.size;
        if records.iter().any(|record| record.settings.size != size) {
            return Err(Error::MixedSizes);
        }
        let mut empty = Inputs::default();
        Encoder::new(Settings::default().with_size(size)).encode(&[], None, &mut empty);
        let (library, weights) = (Library::new(records), vec![0.0; WEIGHTS]);
        Ok(Self { library, sharing: Sharing::new(), weights, empty })
    }

    /// The errors of `parameters` on `samples`. Their gradient goes to a zeroed `gradient`.
    fn measure(
        &mut self,
        parameters: &[f32],
        samples: impl Iterator<Item = Sample>,
        mut gradient: Option<&mut [f32]>,
    ) -> Losses {
        self.sharing.compose(parameters, &mut self.weights);
        let (mut pass, mut empty_pass) = (Pass::default(), Pass::default());
        let empty_pool = empty_pass.pool(&self.weights, &self.empty.points);
        let (mut losses, mut inputs) = (Losses::default(), Inputs::default());
        let mut pool_slope = [0.0; WIDTH];
        for sample in samples {
            if self.library.encode(sample, &mut inputs) {
                let example = (&inputs, sample.target);
                let slope = pass.learn(
                    &self.weights,
                    &empty_pool,
                    example,
                    &mut losses,
                    gradient.as_deref_mut(),
                );
                model::add(&mut pool_slope, &slope);
            }
        }
        if let Some(gradient) = gradient {
            let empty_slope = pool_slope.map(|slope| -slope);
            empty_pass.spread(&self.empty.points, gradient, |_| empty_slope);
            self.sharing.pull_back(gradient);
        }
        losses
    }
}
