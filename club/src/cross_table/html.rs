//! The cross table as one printable page.

use super::sheet::{Cell, Sheet};

const STYLE: &str = include_str!("page.css");

pub(super) fn write(sheet: &Sheet) -> String {
    let words = &sheet.headings;
    let [language, title, subtitle, legend] =
        [&words.language, &words.title, &words.subtitle, &words.legend].map(|text| escaped(text));
    let heading = |text: &String| format!("<th scope=\"col\">{}</th>", escaped(text));
    let head: String = sheet.columns.iter().map(heading).collect();
    let row = |row: &Vec<Cell>| format!("<tr>{}</tr>\n", row.iter().map(cell).collect::<String>());
    let body: String = sheet.rows.iter().map(row).collect();
    let columns = sheet.columns.len();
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
<thead><tr>{head}</tr></thead>
<tbody>
{body}</tbody>
</table>
<p>{legend}</p>
</body>
</html>
"#
    )
}

fn cell(cell: &Cell) -> String {
    match cell {
        Cell::Plain(text) => format!("<td>{}</td>", escaped(text)),
        Cell::Name(name) => format!("<th scope=\"row\"><bdi>{}</bdi></th>", escaped(name)),
        Cell::Total(text) => format!("<td class=\"total\">{}</td>", escaped(text)),
        Cell::Diagonal => "<td class=\"diagonal\">×</td>".to_owned(),
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
