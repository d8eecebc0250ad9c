//! Fits the curve that turns a search score into a chance to win.

use std::path::PathBuf;

use gomoku_engine::lab;
use gomoku_rules::Rule;

use crate::{error::Result, record::Record};

/// Fit win chances to the results of self-play games, best made with --explore 0
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let records = Record::read_all(&args.games)?;
    for &rule in Rule::ALL {
        let games = records.iter().filter(|record| record.settings.rule == rule);
        let samples: Vec<_> = games.flat_map(scores_and_results).collect();
        if !samples.is_empty() {
            println!("{rule}: {} positions fit {} a logit", samples.len(), best_scale(&samples));
            print_reliability(rule, &samples);
        }
    }
    Ok(())
}

/// The unproven scores after which both sides played their best moves, with the mover's result.
fn scores_and_results(record: &Record) -> impl Iterator<Item = (i32, f32)> + '_ {
    let sample = |index: usize| {
        let verdict =
            record.verdicts[index].filter(|verdict| verdict.best == record.moves[index])?;
        Some((verdict.score, record.result_at(index)))
    };
    let samples = (0..record.moves.len()).rev().map_while(sample);
    samples.filter(|&(score, _)| lab::plies_to_five(score).is_none())
}

/// The score for each logit that makes the results likeliest.
fn best_scale(samples: &[(i32, f32)]) -> u16 {
    let loss = |scale: u16| -> f64 {
        let cross_entropy = |&(score, result): &(i32, f32)| {
            let logit = f64::from(score) / f64::from(scale);
            logit.exp().ln_1p() - f64::from(result) * logit
        };
        samples.iter().map(cross_entropy).sum()
    };
    let losses = (50..=600).step_by(5).map(|scale| (loss(scale), scale));
    losses.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, scale)| scale)
}

/// For each fifth of the range, what the engine now predicts and what happened.
fn print_reliability(rule: Rule, samples: &[(i32, f32)]) {
    let mut bins = [(0.0, 0.0, 0u32); 5];
    for &(score, result) in samples {
        let chance = lab::win_chance(score, rule);
        let bin = &mut bins[((chance * 5.0) as usize).min(4)];
        *bin = (bin.0 + f64::from(chance), bin.1 + f64::from(result), bin.2 + 1);
    }
    for (predicted, scored, count) in bins.into_iter().filter(|bin| bin.2 > 0) {
        let [predicted, scored] = [predicted, scored].map(|sum| 100.0 * sum / f64::from(count));
        println!("  predicted {predicted:.0}%, scored {scored:.0}% in {count} positions");
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_scale_that_made_the_results() {
        let result = |score: i32| 1.0 / (1.0 + (-score as f32 / 270.0).exp());
        let samples: Vec<_> = (-600..600).step_by(50).map(|score| (score, result(score))).collect();
        assert_eq!(super::best_scale(&samples), 270);
    }
}
