use std::{fs, path::Path};

use gomoku_records::{Target, read_file, write};

use crate::{main_lines, reading};

#[test]
#[ignore = "needs ../shared/data"]
fn other_programs_files_read_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data/records");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() >= 32);
    for row in rows {
        let [file, size, games, main_line, ..] = row[..] else { panic!("a short row: {row:?}") };
        let records = read_file(folder.join(file)).unwrap().records;
        assert_eq!(records[0].size().to_string(), size, "{file}");
        assert_eq!(records.len().to_string(), games, "{file}");
        let sgf = write(&records, Target::Sgf).text;
        assert_eq!(write(&records, Target::Moves).text.lines().next(), Some(main_line), "{file}");
        assert_eq!(main_lines(&sgf)[0], main_line, "{file}");
        assert_eq!(write(&reading(&sgf).records, Target::Sgf).text, sgf, "{file}");
    }
}
