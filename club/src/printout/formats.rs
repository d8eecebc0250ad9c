//! Writes a table as a page to print, as CSV and as xlsx.

use std::io;

use html_escape::{encode_double_quoted_attribute, encode_text};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{Captions, Cell, Printout};

const STYLE: &str = include_str!("page.css");
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";

impl Printout {
    /// The table in each format, with the extension for its file.
    pub fn files(&self) -> io::Result<[(&'static str, Vec<u8>); 3]> {
        let xlsx = self.to_xlsx().map_err(io::Error::other)?;
        Ok([("html", self.to_html().into()), ("csv", self.to_csv()?), ("xlsx", xlsx)])
    }

    /// A page that needs no other file.
    fn to_html(&self) -> String {
        let Captions { language, title, subtitle, legend } = &self.captions;
        let [title, subtitle, legend] = [title, subtitle, legend].map(encode_text);
        let language = encode_double_quoted_attribute(language);
        let row =
            |row: &Vec<Cell>| format!("<tr>{}</tr>\n", String::from_iter(row.iter().map(html)));
        let mut rows = self.rows.iter().map(row);
        let (head, body) = (rows.next().unwrap_or_default(), String::from_iter(rows));
        let columns = self.rows.first().map_or(0, Vec::len);
        format!(
            r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1><bdi>{title}</bdi></h1>
<p>{subtitle}</p>
<table style="--columns: {columns}">
<thead>{head}</thead>
<tbody>
{body}</tbody>
</table>
<p>{legend}</p>
</body>
</html>
"#
        )
    }

    fn to_csv(&self) -> io::Result<Vec<u8>> {
        // Without a byte order mark, Excel reads the file in the system's old code page.
        let mut writer = csv::WriterBuilder::new()
            .flexible(true)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| without_formulas(&text(cell))))?;
        }
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    fn to_xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.set_row_format(0, &Format::new().set_bold())?.set_freeze_panes(1, 2)?;
        for (cells, row) in self.rows.iter().zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell {
                    Cell::Number(number) | Cell::Points(number) => {
                        sheet.write_number(row, column, *number)?
                    }
                    Cell::Words(_) | Cell::Name(_) | Cell::Game(..) => {
                        sheet.write_string(row, column, text(cell))?
                    }
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    }
}

fn html(cell: &Cell) -> String {
    match cell {
        Cell::Words(_) | Cell::Number(_) => format!("<td>{}</td>", encode_text(&text(cell))),
        Cell::Name(name) => format!("<th><bdi>{}</bdi></th>", encode_text(name)),
        Cell::Game(words, name) => {
            format!(
                "<td><small>{}</small> <bdi>{}</bdi></td>",
                encode_text(words),
                encode_text(name)
            )
        }
        Cell::Points(points) => format!("<td><b>{points}</b></td>"),
    }
}

fn text(cell: &Cell) -> String {
    match cell {
        Cell::Words(text) | Cell::Name(text) => text.clone(),
        Cell::Game(words, name) => format!("{words} {name}"),
        Cell::Number(number) | Cell::Points(number) => number.to_string(),
    }
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. Where lists are
/// separated by semicolons, it starts a cell at each semicolon, quoted or not.
fn without_formulas(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_formula = start.starts_with(|letter| FORMULA_SIGNS.contains(letter));
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
