//! Opens, edits and saves large libraries, and streams large databases.
//!
//! `cargo bench -p gomoku-records` uses generated files of growing size: equal times a node or a
//! game show linear growth. `-- small` tries it quickly, and `-- FILE.lib...` takes real libraries.

use std::{
    error::Error,
    fs::{self, File},
    hint::black_box,
    io::{BufWriter, Write},
    ops::ControlFlow,
    path::Path,
    time::{Duration, Instant},
};

use gomoku_records::{History, Index, NodeId, Output, Position, Reader, Record, export, read};
use gomoku_rules::{Game, Rule, Settings};

type Outcome = Result<(), Box<dyn Error>>;

/// Appends a RenLib tree in which every node above the leaves has five children.
fn grow(library: &mut Vec<u8>, level: u8, depth: u8) {
    for child in 0..5 {
        let is_leaf = level + 1 == depth;
        let flags = u8::from(child < 4) << 7 | u8::from(is_leaf) << 6;
        library.extend([level * 16 + child * 3 + 1, flags]);
        if !is_leaf {
            grow(library, level + 1, depth);
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// Numbers below a bound, the same in every run.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 5_u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    }
}

fn library(name: &str, content: &[u8]) -> Outcome {
    let (reading, open) = timed(|| read(content));
    let mut record = reading?.records.remove(0);
    let (index, indexing) = timed(|| Index::new(&record));
    let (saved, save) = timed(|| export([&record], Output::RenLib));
    let saved = saved?.bytes;
    let back = read(&saved)?.records.remove(0);
    let (sgf, write_sgf) = timed(|| record.to_sgf());
    assert!(back.to_sgf() == sgf, "{name} does not come back");
    drop(back);
    let read_sgf = timed(|| read(sgf.as_bytes()).map(|reading| reading.records.len()));
    read_sgf.0?;
    let nodes = record.subtree(record.root()).count();
    let [step, edit] = slowest_step_and_edit(&mut record, &index);
    let times = [open, indexing, save, write_sgf, read_sgf.1, step, edit];
    let times: String = times.map(|time| format!("{:>10.1}", time.as_secs_f64() * 1e3)).concat();
    println!("{nodes:>10}{:>7.1}{times}  {name}", content.len() as f64 / 1e6);
    Ok(())
}

/// Walks down 50 random lines. A step is all that a study board asks about a node. An edit is a
/// comment, a label, a new move, promoting and deleting it, and undoing all that.
fn slowest_step_and_edit(record: &mut Record, index: &Index) -> [Duration; 2] {
    let (mut dice, mut history, mut slowest) = (dice(), History::default(), [Duration::ZERO; 2]);
    for _ in 0..50 {
        let mut node = record.root();
        loop {
            let (game, step) = timed(|| {
                let game = record.game_at(node);
                black_box(index.continuations(record, game.board(), game.to_move()));
                black_box((record.labels_shown(node), record.comment(node)));
                game
            });
            let point = game.board().vacant_points().next().unwrap_or(record.size().center());
            let ((), edit) = timed(|| {
                history.remember(record, node);
                record.set_comment(node, "a comment");
                record.set_label(node, point, "A");
                if let Ok(added) = record.play(node, point.into()) {
                    record.promote(added);
                    record.remove(added);
                }
                history.undo(record, &mut node);
            });
            slowest = [slowest[0].max(step), slowest[1].max(edit)];
            let children: Vec<NodeId> = record.children(node).collect();
            let Some(&next) = children.get(dice(children.len().max(1))) else { break };
            node = next;
        }
    }
    slowest
}

/// Writes a RenjuNet database of legal games of 40 moves, a thousand different ones over and over.
fn write_database(path: &Path, games: usize) -> Outcome {
    let mut dice = dice();
    let line = |_| {
        let mut game = Game::new(Settings::default().with_rule(Rule::Renju));
        for played in ["h8", "h9", "i9", "g7"].into_iter().flat_map(str::parse) {
            game.play(played).ok();
        }
        while game.history().len() < 40 && game.outcome().is_none() {
            let point = game.board().size().point(3 + dice(9), 3 + dice(9));
            point.and_then(|point| game.play(point.into()).ok());
        }
        game.moves().map(|(_, played)| played.to_string()).collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<String> = (0..1000).map(line).collect();
    let mut file = BufWriter::new(File::create(path)?);
    writeln!(file, "<database><players>")?;
    for id in 0..5000 {
        writeln!(file, r#"<player id="{id}" name="Player" surname="{id}"/>"#)?;
    }
    writeln!(file, r#"</players><tournaments><tournament id="1" name="Cup" start="2026-01-01"/>"#)?;
    writeln!(file, "</tournaments><games>")?;
    for (id, moves) in (0..games).zip(lines.iter().cycle()) {
        let players = format!(r#"black="{}" white="{}""#, id % 5000, id % 4999);
        let terms = r#"tournament="1" round="1" rule="25" bresult="1" alt="" swap="R--R-""#;
        writeln!(file, "<game id=\"{id}\" {players} {terms}>\n<move>{moves}</move>\n</game>")?;
    }
    Ok(writeln!(file, "</games></database>")?)
}

fn database(games: usize) -> Outcome {
    let file = tempfile::NamedTempFile::new()?;
    write_database(file.path(), games)?;
    let mut whole = 0;
    let (streamed, time) = timed(|| {
        Reader::new().stream_file(file.path(), |entry| {
            let mut position = Position::new(entry.record.size());
            for (color, played) in entry.record.moves() {
                black_box((position.key(), position.canonical_move(played)));
                position.play(color, played);
            }
            whole += usize::from(entry.fault().is_none());
            ControlFlow::Continue(())
        })
    });
    streamed?;
    assert_eq!(whole, games);
    let megabytes = file.as_file().metadata()?.len() as f64 / 1e6;
    println!("{games:>10}{megabytes:>7.1}{:>10.2}  {}", time.as_secs_f64(), peak_memory());
    Ok(())
}

/// The most memory that this process has held, where the system tells.
fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim().to_owned()
}

fn main() -> Outcome {
    let mut files: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_small = files.pop_if(|word| word == "small").is_some();
    if files.is_empty() {
        println!(
            "     games     MB   seconds  peak memory, to stream a .rif and key each position"
        );
        let sizes = if is_small { [1_500, 15_000] } else { [150_000, 1_500_000] };
        sizes.into_iter().try_for_each(database)?;
    }
    println!(
        "     nodes     MB      open     index      save write SGF  read SGF      step      edit"
    );
    println!("{:>87}", "(milliseconds; the slowest step and edit)");
    for file in &files {
        library(file, &fs::read(file)?)?;
    }
    for depth in if is_small { 6..=7 } else { 8..=10 }.filter(|_| files.is_empty()) {
        let mut content = [b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], b"\0\0"].concat();
        grow(&mut content, 0, depth);
        library("generated", &content)?;
    }
    Ok(())
}
