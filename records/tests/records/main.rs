//! Tests of the records crate, through its public interface.

mod editing;
mod encodings;
mod games;
mod limits;
mod move_lists;
mod openings;
mod playok;
mod psq;
mod renlib;
mod round_trips;
mod sgf;
mod shared_data;

use gomoku_records::{Reading, Record, Target, read, write};

fn reading(content: impl AsRef<[u8]>) -> Reading {
    read(content.as_ref()).expect("the content is readable")
}

/// The only game in `content`.
fn record(content: impl AsRef<[u8]>) -> Record {
    let [record] = reading(content).records.try_into().expect("there is one game");
    record
}

/// Each game's main line.
fn main_lines(content: impl AsRef<[u8]>) -> Vec<String> {
    write(&reading(content).records, Target::Moves).text.lines().map(str::to_owned).collect()
}

fn warnings(content: impl AsRef<[u8]>) -> Vec<String> {
    reading(content).warnings.iter().map(ToString::to_string).collect()
}

/// The record's SGF after the root, on one line.
fn tree(record: &Record) -> String {
    record.to_sgf().lines().skip(1).collect()
}
