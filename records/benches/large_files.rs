//! Reads and writes opening libraries of growing size. Equal times a node show linear growth.

use std::time::Instant;

use gomoku_records::{ReadError, read};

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

fn main() -> Result<(), ReadError> {
    println!("     nodes  read RenLib  write SGF  read SGF  (nanoseconds a node)");
    for depth in 7..=10 {
        let mut library = [b"\xFFRenLib\xFF\x03\x00", &[0xFF; 10][..]].concat();
        grow(&mut library, 0, depth);
        let nodes = (library.len() as u128 - 20) / 2;
        let mut start = Instant::now();
        let mut lap = || std::mem::replace(&mut start, Instant::now()).elapsed().as_nanos() / nodes;

        let record = read(&library)?.records.remove(0);
        let read_renlib = lap();
        let sgf = record.to_sgf();
        let write_sgf = lap();
        let back = read(sgf.as_bytes())?.records.remove(0);
        let read_sgf = lap();
        assert_eq!(back.subtree(back.root()).count() as u128, nodes + 1);
        println!("{nodes:>10} {read_renlib:>12} {write_sgf:>10} {read_sgf:>9}");
    }
    Ok(())
}
