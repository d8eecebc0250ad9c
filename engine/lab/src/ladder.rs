//! Measures the ladder of strengths.

use gomoku_engine::Strength;

use crate::{
    error::Result,
    matches::{Conditions, Entry, Pairs},
};

/// Play each strength against the one below and the one below that, and rate them
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The lowest strength. Ratings count up from the one that it has
    #[arg(long, default_value_t = Strength::MIN)]
    from: Strength,
    #[arg(long, default_value_t = Strength::MAX)]
    to: Strength,
    /// Nodes for each of Master's moves, instead of a time
    #[arg(long)]
    nodes: Option<u64>,
    #[command(flatten)]
    conditions: Conditions,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rated = vec![(args.from, f64::from(args.from.rating()))];
    println!("strength, score against one below and two below, rating");
    for upper in Strength::all().filter(|&strength| strength > args.from && strength <= args.to) {
        let mut matches: Vec<(Pairs, f64)> = Vec::new();
        for &(lower, rating) in rated.iter().rev().take(2) {
            let entries = [upper, lower].map(|strength| Entry::strength(strength, args.nodes));
            matches.push((args.conditions.play(entries.each_ref())?.pairs(), rating));
        }
        let performances = matches.iter().map(|(pairs, rating)| rating + pairs.elo());
        let rating = performances.sum::<f64>() / matches.len() as f64;
        let score = |(pairs, _): &(Pairs, f64)| format!(" {:5.1}%", 100.0 * pairs.score());
        println!("{upper:2}{:14} {rating:4.0}", matches.iter().map(score).collect::<String>());
        rated.push((upper, rating));
    }
    Ok(())
}
