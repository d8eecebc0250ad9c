//! Imports and opens a book of problems, and opens a large repertoire.

use std::{error::Error, time::Instant};

use gomoku_app::{
    learn::{
        drill::Status,
        repertoire::Repertoire,
        set::{Import, Set},
    },
    store::Home,
    task,
};
use gomoku_engine::coach::{Goal, Means, Puzzle};
use gomoku_records::Record;
use gomoku_rules::{Color, Rule, Size};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let home = Home::at(folder.path());
    [1_000, 10_000].into_iter().try_for_each(|count| book(&home, count))?;
    [1_000, 10_000].into_iter().try_for_each(|count| repertoire(&home, count))
}

/// The book repeats the shipped wins by fours under Renju.
fn book(home: &Home, count: usize) -> Result<(), Box<dyn Error>> {
    let fits = |puzzle: &&Puzzle| {
        (puzzle.goal, puzzle.means, puzzle.game.settings().rule)
            == (Goal::Win, Means::Fours, Rule::Renju)
    };
    let puzzles = Puzzle::collection().iter().filter(fits).cycle().take(count).map(|puzzle| {
        let stones: String = puzzle.game.moves().map(|(_, played)| played.to_string()).collect();
        json!({ "stones": stones, "rule": 2, "mode": 32 })
    });
    let text = serde_json::to_string_pretty(&json!({ "puzzles": Vec::from_iter(puzzles) }))?;

    let start = Instant::now();
    let mut set = Set::open(home, Import::read(&text)?.store(home, Rule::Renju)?)?;
    let imported = start.elapsed();
    while set.count(Status::Waiting) > 0 {
        std::thread::sleep(std::time::Duration::from_millis(20));
        set.poll().map_or(Ok(()), Err)?;
    }
    task::finish();
    let (checked, start) = (start.elapsed() - imported, Instant::now());
    assert_eq!(Set::open(home, set.file.clone())?.count(Status::Set), count);
    let opened = start.elapsed();
    println!("{count} problems: import {imported:.1?}, check {checked:.1?}, open {opened:.1?}");
    Ok(())
}

/// Each line has 15 random moves, most of them its own.
fn repertoire(home: &Home, count: usize) -> Result<(), Box<dyn Error>> {
    let (mut record, mut random) = (Record::new(Size::default()), StdRng::seed_from_u64(1));
    let root = record.root();
    for _ in 0..count {
        let points = Size::default().points().sample(&mut random, 15);
        points.into_iter().try_fold(root, |node, point| record.play(node, point.into())).ok();
    }
    let file = Repertoire::create(home, "Lines", record, root, Color::Black)?.file;
    let start = Instant::now();
    Repertoire::open(home, &file)?;
    println!("{count} lines: open {:.1?}", start.elapsed());
    Ok(())
}
