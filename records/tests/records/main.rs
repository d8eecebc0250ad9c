//! Tests of the records crate, through its public interface.

mod bundles;
mod diagrams;
mod drawing;
mod editing;
mod encodings;
mod foreign;
mod games;
mod grammar;
mod libraries;
mod limits;
mod move_lists;
mod openings;
mod playok;
mod positions;
mod psq;
mod puzzles;
mod refusals;
mod renlib;
mod rif;
mod round_trips;
mod rules;
mod sgf;
mod shared_data;
mod streams;

use gomoku_records::{Ending, Key, Output, Reading, Record, export, read};
use gomoku_rules::Color;
use proptest::test_runner::{Config, RngSeed};

fn reading(content: impl AsRef<[u8]>) -> Reading {
    read(content.as_ref()).expect("the content is readable")
}

/// The only game in `content`.
fn record(content: impl AsRef<[u8]>) -> Record {
    let [record] = reading(content).records.try_into().expect("there is one game");
    record
}

fn text_of<'a>(records: impl IntoIterator<Item = &'a Record>, output: Output) -> String {
    String::from_utf8(export(records, output).expect("it can be written").bytes)
        .expect("it is text")
}

/// Each game's main line.
fn main_lines(content: impl AsRef<[u8]>) -> Vec<String> {
    text_of(&reading(content).records, Output::Moves).lines().map(str::to_owned).collect()
}

/// Whatever is known of the rule, the players, the result, the title and the main line.
fn outline(record: &Record) -> String {
    let result = record.ending().map(|ending| match ending {
        Ending::Won(Color::Black, _) => "1-0",
        Ending::Won(Color::White, _) => "0-1",
        Ending::Drawn(_) => "draw",
        Ending::Stopped => "stopped",
    });
    let players = record.player(Color::Black).zip(record.player(Color::White));
    let parts = [
        record.named_rule().map(|rule| rule.to_string()),
        players.map(|(black, white)| format!("{black}-{white}")),
        result.map(str::to_owned),
        record.get(record.root(), Key::GAME_NAME).map(|title| format!("({title})")),
    ];
    let moves = record.moves().map(|(_, played)| played.to_string());
    parts.into_iter().flatten().chain(moves).collect::<Vec<_>>().join(" ")
}

fn outlines(content: impl AsRef<[u8]>) -> Vec<String> {
    reading(content).records.iter().map(outline).collect()
}

fn warnings(content: impl AsRef<[u8]>) -> Vec<String> {
    reading(content).warnings.iter().map(ToString::to_string).collect()
}

/// One of the root's properties, or nothing.
fn info(record: &Record, key: Key) -> String {
    record.get(record.root(), key).unwrap_or_default().into_owned()
}

/// The text as other systems and editors save it, and in either letter case.
fn spellings(text: &str) -> Vec<Vec<u8>> {
    let mut all: Vec<Vec<u8>> = Vec::from(
        [
            text.to_owned(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n"),
            text.trim_end().to_owned(),
            format!("\u{feff}\n{text}\n\x1a"),
            text.to_ascii_uppercase(),
            text.to_ascii_lowercase(),
        ]
        .map(String::into_bytes),
    );
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        all.push(format!("\u{feff}{text}").encode_utf16().flat_map(order).collect());
    }
    all
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() }
}

/// The record's SGF after the root, on one line.
fn tree(record: &Record) -> String {
    record.to_sgf().lines().skip(1).collect()
}
