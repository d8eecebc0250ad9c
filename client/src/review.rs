//! `gomoku review`.

use std::{
    io::{self, Write},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use gomoku_app::learn::{
    review::{self, MOST_MOVES, load, turns},
    words,
};
use gomoku_app::store::{Home, database::Kept};
use gomoku_engine::coach::{self, Review, Thoroughness};
use gomoku_records::Record;
use gomoku_rules::Move;

use crate::{
    analysis,
    cli::Source,
    convert::{self, ConvertError},
    terminal,
};

/// Prints a line for each move of each game of `source`, which is left as it is. Each review is
/// deepened for `time`.
pub(crate) fn run(source: &Source, time: Duration, home: Home) -> Result<(), ConvertError> {
    let reading = convert::read(source)?;
    let (path, games) = (source.file.clone(), || reading.records.iter().zip(1..));
    if let Some((_, game)) = games().find(|(record, _)| is_endless(record)) {
        return Err(ConvertError::Endless { path, game });
    }
    // A saved review is of the rule that it was made under, so it needs no answer.
    let is_open = |record: &Record| record.needs_rule() && load(record, &turns(record)).is_none();
    if let Some((_, game)) = games().find(|(record, _)| is_open(record)) {
        return Err(ConvertError::NeedsRule { path, game });
    }
    let (count, kept) = (reading.records.len(), Kept::new(home));
    for (record, number) in reading.records.iter().zip(1..) {
        if count > 1 {
            // Standard output holds only moves. They are worth printing even if this fails.
            writeln!(io::stderr(), "game {number} of {count}").ok();
        }
        if let Some(rule) = record.assumed_rule() {
            terminal::warn(format_args!("no rule is named, so {rule} is assumed; --rule sets one"));
        }
        let mut output = io::stdout().lock();
        match output.write_all(lines(record, time, &kept).as_bytes()).and_then(|()| output.flush())
        {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(ConvertError::Write)?,
        }
    }
    analysis::warn_of(&kept, None);
    Ok(())
}

/// Whether the main line is longer than any game, or passes on after two passes have ended it.
fn is_endless(record: &Record) -> bool {
    let moves: Vec<_> = record.moves().map(|(_, played)| played).take(MOST_MOVES + 1).collect();
    moves.len() > MOST_MOVES || moves.windows(3).any(|three| three == [Move::Pass; 3])
}

fn lines(record: &Record, time: Duration, kept: &Kept) -> String {
    let (turns, opening, stop) = (turns(record), review::opening(record), &AtomicBool::new(false));
    let saved = load(record, &turns).map(|saved| (saved, review::thoroughness(record)));
    let afresh = || {
        Some((
            review::run(&turns, &opening, &kept.for_review(), stop, &mut |_| {})?,
            Thoroughness::USUAL,
        ))
    };
    let Some((mut review, done)) = saved.or_else(afresh) else { return String::new() };
    if !time.is_zero() {
        thread::scope(|scope| {
            // The timer ends early once this sender is dropped.
            let (_working, work) = mpsc::channel::<()>();
            scope.spawn(move || stop.store(work.recv_timeout(time).is_err(), Relaxed));
            let range = [done, Thoroughness(u8::MAX)];
            review::deepen(
                &review.clone(),
                &opening,
                range,
                &kept.for_review(),
                stop,
                &mut |_| {},
                &mut |deeper, _| review = deeper,
            );
        });
    }
    describe(&review)
}

/// `NUMBER COLOUR POINT VERDICT CHANCE COMMENT`, with the mover's chance after the move.
fn describe(review: &Review) -> String {
    let turning_point = review.turning_point();
    let line = |(index, (turn, assessment)): (usize, &(coach::Turn, coach::Assessment))| {
        let (comment, better) = words::comment(turn, assessment, turning_point == Some(index));
        let more = better.into_iter().chain(words::steps(review, index + 1));
        let more: String = more.map(|sentence| format!(" {sentence}")).collect();
        let (color, played, verdict) = (turn.color(), turn.played(), assessment.verdict);
        let chance = words::review_chance(assessment.after);
        format!("{} {color} {played} {verdict} {chance} {comment}{more}\n", index + 1)
    };
    review.moves().iter().enumerate().map(line).collect()
}
