//! The cross table as CSV that spreadsheets read as it is meant.

use super::sheet::{Cell, Sheet};

/// Without it Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: char = '\u{feff}';
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";
const TRUTH_VALUES: [&str; 10] =
    ["true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "verdadeiro"];
/// Chinese can write a date or a time with no digit.
const CHINESE_DATE: &str = "〇零一二三四五六七八九十年月日时分秒上下午";

pub(super) fn write(sheet: &Sheet) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Plain(text) | Cell::Total(text) => quoted(text),
        Cell::Name(name) => quoted(&as_text(name)),
        Cell::Diagonal => "×".to_owned(),
    };
    let line = |fields: Vec<String>| fields.join(",") + "\r\n";
    let mut csv = String::from(BYTE_ORDER_MARK);
    csv += &line(sheet.columns.iter().map(|heading| quoted(heading)).collect());
    csv.extend(sheet.rows.iter().map(|row| line(row.iter().map(field).collect())));
    csv
}

fn quoted(text: &str) -> String {
    if text.contains([',', '"', ';', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}

/// `name` after an apostrophe, unless it is plainly a word. Quotes alone do not keep a cell text.
fn as_text(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let is_word = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !name.chars().all(|c| CHINESE_DATE.contains(c))
        && !TRUTH_VALUES.contains(&name.trim().to_lowercase().as_str());
    // Where lists are separated by semicolons, a spreadsheet starts a cell at each, quoted or not.
    let parts = name.split(';').enumerate().map(|(index, part)| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(|c| FORMULA_SIGNS.contains(c));
        if is_formula || (index == 0 && !is_word) { format!("'{part}") } else { part.to_owned() }
    });
    parts.collect::<Vec<_>>().join(";")
}
