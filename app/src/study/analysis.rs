//! One analysis by our engine, which starts from what is kept and adds to it.

use std::{
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use gomoku_engine::coach::{self, Aim, Analysis, AnalysisOptions, Findings, Topic};

use crate::store::{
    Preferences,
    database::{DatabaseError, Kept},
};

/// After storing an estimate, the search goes on this many times as long before it stores the next.
const SEARCH_PER_STORING: u32 = 100;

/// The player's options for `topic`. Each of its proposals gets a line.
pub fn options_for(topic: &Topic, preferences: &Preferences) -> AnalysisOptions {
    let due = if let Aim::Proposals(count) = topic.aim { count } else { 1 };
    AnalysisOptions {
        lines: preferences.analysis_lines.max(due).min(AnalysisOptions::MOST_LINES),
        threads: threads(preferences),
        megabytes: preferences.analysis_megabytes,
        ..AnalysisOptions::default()
    }
}

/// Unless the player says otherwise, one core is left to the window.
pub fn threads(preferences: &Preferences) -> usize {
    preferences.analysis_threads.unwrap_or(cores() - 1).clamp(1, cores())
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Analyses `topic`, of which `known` is kept. `on_update` hears of both together. If the store
/// fails, the analysis goes on to its end without it.
pub fn analyse(
    kept: &Kept,
    topic: &Topic,
    mut known: Findings,
    mut options: AnalysisOptions,
    stop: &AtomicBool,
    on_update: &mut dyn FnMut(Analysis),
) -> Result<(), DatabaseError> {
    if !topic.is_lasting() {
        coach::analyze_with(topic, &options, stop, &mut |analysis| on_update(analysis.clone()));
        return Ok(());
    }
    // Proofs are those of ordinary play, also where the steps of an opening count.
    let plain = Topic { aim: Aim::Strongest, ..topic.clone() };
    let found = if topic.aim == Aim::Steps {
        kept.look_up(&plain).map(|plain| plain.found)
    } else {
        Ok(known.clone())
    };
    let proven = found.and_then(|found| kept.proven(&topic.game, &found));
    let mut outcome = proven.map(|proven| options.proven = proven);
    let (mut unsaved, mut rest) = (None, (Instant::now(), Duration::ZERO));
    coach::analyze_with(topic, &options, stop, &mut |analysis| {
        let proofs = |found: &Findings| {
            let outlooks = found.candidates.iter().map(|candidate| candidate.outlook);
            outlooks.filter(|outlook| outlook.is_proven()).collect::<Vec<_>>()
        };
        let proofs_before = proofs(&known);
        known.merge(&analysis.found);
        let pending = unsaved.get_or_insert_with(Findings::default);
        pending.merge(&analysis.found);
        if outcome.is_ok() && (rest.0.elapsed() >= rest.1 || proofs(&known) != proofs_before) {
            let start = Instant::now();
            (outcome, unsaved) = (kept.keep(topic, pending, 0), None);
            rest = (
                Instant::now(),
                SEARCH_PER_STORING * start.elapsed().min(Duration::from_millis(20)),
            );
        }
        let mut shown = analysis.clone();
        shown.found = known.clone();
        on_update(shown);
    });
    outcome.and_then(|()| unsaved.map_or(Ok(()), |found| kept.keep(topic, &found, 0)))
}
