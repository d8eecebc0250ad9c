//! What every fuzz target checks.

use gomoku_records::{Index, Output, Record, export, read};

/// Reads `start` followed by `data`. Nothing may panic, and whatever is read must be written as
/// SGF that reads back the same.
pub fn check(start: &[u8], data: &[u8]) {
    let Ok(reading) = read(&[start, data].concat()) else { return };
    for record in &reading.records {
        record.game_at(record.end_of_line(record.root()));
        record.to_game().ok();
        let (board, to_move) = record.position_at(record.end_of_line(record.root()));
        assert!(Index::new(record).find(record, &board, to_move).next().is_some());
    }
    export(&reading.records, Output::Svg).expect("there is a game to draw");
    if let Ok(library) = export(&reading.records, Output::RenLib) {
        read(&library.bytes).expect("our library reads");
    }
    export(&reading.records, Output::Moves).unwrap();
    let psq = text_of(&reading.records, Output::Psq);
    assert_eq!(read(psq.as_bytes()).expect("our PSQ reads").records.len(), reading.records.len());
    let sgf = text_of(&reading.records, Output::Sgf);
    let again = read(sgf.as_bytes()).expect("our SGF reads");
    assert_eq!(text_of(&again.records, Output::Sgf), sgf);
}

fn text_of<'a>(records: impl IntoIterator<Item = &'a Record>, output: Output) -> String {
    String::from_utf8(export(records, output).expect("it can be written").bytes)
        .expect("it is text")
}
