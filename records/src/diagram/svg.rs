//! Draws a diagram as SVG.

use std::ops::RangeInclusive;

use gomoku_rules::{Color, Point};
use quick_xml::escape::escape;

use super::model::{Diagram, Spot};
use crate::Mark;

/// The distance between lines, in pixels.
const CELL: i32 = 40;
/// From the outermost line to the image's edge, where the coordinates are.
const BORDER: i32 = 52;
const STONE: i32 = 19;
/// A longer label is shortened.
const LABEL_LENGTH: usize = 8;

/// How a diagram is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    /// Stones on wood.
    #[default]
    Wood,
    /// Black and white only, for print.
    Print,
}

struct Palette {
    board: &'static str,
    ink: &'static str,
    stones: [&'static str; 2],
}

impl Style {
    fn palette(self) -> Palette {
        // Plain colours, since some converters draw a gradient as black.
        match self {
            Self::Wood => {
                Palette { board: "#e3bd7d", ink: "#33240f", stones: ["#1a1a1a", "#faf8f2"] }
            }
            Self::Print => Palette { board: "#fff", ink: "#000", stones: ["#000", "#fff"] },
        }
    }
}

impl Diagram {
    /// The diagram as an SVG image, with coordinates.
    pub fn to_svg(&self, style: Style) -> String {
        let [columns, rows] = self.area();
        let mut canvas = Canvas { svg: String::new(), palette: style.palette(), columns, rows };
        canvas.begin();
        canvas.grid(self.size.get() - 1);
        let is_shown = |point: &Point| {
            canvas.columns.contains(&point.column()) && canvas.rows.contains(&point.row())
        };
        for point in self.size.star_points().into_iter().filter(is_shown).collect::<Vec<_>>() {
            canvas.disc(point, 4, canvas.palette.ink, "none");
        }
        self.spots().for_each(|(point, spot)| canvas.spot(point, spot));
        canvas.svg + "</svg>\n"
    }
}

struct Canvas {
    svg: String,
    palette: Palette,
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
}

impl Canvas {
    fn x(&self, column: u8) -> i32 {
        BORDER + CELL * i32::from(column - self.columns.start())
    }

    fn y(&self, row: u8) -> i32 {
        BORDER + CELL * i32::from(self.rows.end() - row)
    }

    fn add(&mut self, element: String) {
        self.svg.extend([&element, "\n"]);
    }

    fn begin(&mut self) {
        let width = self.x(*self.columns.end()) + BORDER;
        let height = self.y(*self.rows.start()) + BORDER;
        self.add(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
        ));
        self.add(format!(
            r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
            self.palette.board
        ));
    }

    /// Where the board goes on past the picture, so do its lines. Its real edges are bold.
    fn grid(&mut self, last: u8) {
        let beyond = |line: &u8| if [0, last].contains(line) { 0 } else { CELL / 2 };
        let (columns, rows, ink) = (self.columns.clone(), self.rows.clone(), self.palette.ink);
        let left = self.x(*columns.start()) - beyond(columns.start());
        let right = self.x(*columns.end()) + beyond(columns.end());
        let top = self.y(*rows.end()) - beyond(rows.end());
        let bottom = self.y(*rows.start()) + beyond(rows.start());
        let mut paths = [String::new(), String::new()];
        let is_edge = |line: u8| usize::from(beyond(&line) == 0);
        for column in columns {
            let (x, y) = (self.x(column), self.y(*rows.start()) + BORDER - 18);
            paths[is_edge(column)] += &format!("M{x} {top}V{bottom}");
            self.text((x, y), 15, ink, &char::from(b'A' + column).to_string());
        }
        for row in rows {
            let y = self.y(row);
            paths[is_edge(row)] += &format!("M{left} {y}H{right}");
            self.text((17, y), 15, ink, &(row + 1).to_string());
        }
        for (path, width) in paths.iter().zip([1, 2]).filter(|(path, _)| !path.is_empty()) {
            self.add(format!(
                r#"<path d="{path}" stroke="{ink}" stroke-width="{width}" stroke-linecap="square"/>"#
            ));
        }
    }

    fn spot(&mut self, point: Point, spot: &Spot) {
        let Palette { board, ink, stones } = self.palette;
        let center = (self.x(point.column()), self.y(point.row()));
        match spot.stone {
            Some(color) => self.disc(point, STONE, stones[color as usize], ink),
            // The lines would run through the text.
            None => self.disc(point, STONE - 3, board, "none"),
        }
        let ink = if spot.stone == Some(Color::Black) { "#fff" } else { "#000" };
        if let Some(mark) = spot.mark {
            self.mark(center, mark, ink);
        }
        let number = spot.number.filter(|_| spot.mark.is_none()).map(|number| number.to_string());
        if let Some(text) = spot.label.as_deref().map(shortened).or(number) {
            // In tenths of the font's size. East Asian characters are about square.
            let width: i32 = text.chars().map(|c| if c < '\u{1100}' { 6 } else { 10 }).sum();
            let room = if spot.mark.is_some() { 110 } else { 330 };
            self.text(center, (room / width.max(1)).clamp(5, 19), ink, &text);
        }
    }

    fn disc(&mut self, point: Point, radius: i32, fill: &str, stroke: &str) {
        let (x, y) = (self.x(point.column()), self.y(point.row()));
        self.add(format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}"/>"#
        ));
    }

    fn mark(&mut self, (x, y): (i32, i32), mark: Mark, ink: &str) {
        let (left, right, top, bottom) = (x - 9, x + 9, y - 9, y + 9);
        let shape = match mark {
            Mark::Circle => format!(r#"circle cx="{x}" cy="{y}" r="10""#),
            Mark::Triangle => format!(r#"path d="M{x} {}l11 20h-22z""#, y - 13),
            Mark::Square => format!(r#"path d="M{left} {top}H{right}V{bottom}H{left}z""#),
            Mark::Cross => format!(r#"path d="M{left} {top}l18 18M{right} {top}l-18 18""#),
        };
        self.add(format!(r#"<{shape} fill="none" stroke="{ink}" stroke-width="2"/>"#));
    }

    /// Not every renderer centres text upright, so the baseline is placed here.
    fn text(&mut self, (x, y): (i32, i32), size: i32, ink: &str, text: &str) {
        let (y, text) = (y + (size * 36 + 50) / 100, escape(text));
        self.add(format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}" stroke="none">{text}</text>"#
        ));
    }
}

/// The start of a label, without the characters that XML cannot hold.
fn shortened(label: &str) -> String {
    let is_allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut characters = label.trim().chars().filter(is_allowed);
    let start: String = characters.by_ref().take(LABEL_LENGTH).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
