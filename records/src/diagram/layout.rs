//! Lays a diagram out as plain figures, so that every kind of image shows the same picture.

use std::ops::RangeInclusive;

use gomoku_rules::{Color, Point};

use super::model::{Diagram, Spot};
use crate::Mark;

/// The distance between lines, in pixels.
const CELL: i32 = 40;
/// The distance from the outermost line to the image's edge, which holds the coordinates.
const BORDER: i32 = 52;
const STONE: i32 = 19;
/// A longer label is shortened.
const LABEL_LENGTH: usize = 8;
const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// A colour as its red, green and blue.
pub type Rgb = [u8; 3];

/// How a diagram is coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    /// Stones on wood.
    #[default]
    Wood,
    /// Black and white only, for print.
    Print,
}

/// Something to draw. Positions are pixels from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields have their plain meanings")]
pub enum Figure {
    /// A circle, whose edge has a width and a colour.
    Circle { center: [i32; 2], radius: i32, fill: Option<Rgb>, edge: Option<(i32, Rgb)> },
    /// Straight strokes through the corners. It is closed if it ends where it began.
    Path { corners: Vec<[i32; 2]>, width: i32, ink: Rgb },
    /// One line of text, centred both ways.
    Text { center: [i32; 2], size: i32, ink: Rgb, text: String },
}

/// A diagram that is ready to draw.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The width and the height, in pixels.
    pub size: [i32; 2],
    /// The colour of the background.
    pub paper: Rgb,
    /// The figures, from the back to the front.
    pub figures: Vec<Figure>,
    ink: Rgb,
    stones: [Rgb; 2],
    area: [RangeInclusive<u8>; 2],
}

impl Diagram {
    /// The board with its coordinates, and all that is on it.
    pub fn layout(&self, style: Style) -> Layout {
        // The colours are plain, since some converters draw a gradient as black.
        let (paper, ink, stones) = match style {
            Style::Wood => ([227, 189, 125], [51, 36, 15], [[26; 3], [250, 248, 242]]),
            Style::Print => (WHITE, BLACK, [BLACK, WHITE]),
        };
        let area = self.area();
        let size = area.clone().map(|lines| 2 * BORDER + CELL * (lines.len() as i32 - 1));
        let mut layout = Layout { size, paper, figures: Vec::new(), ink, stones, area };
        layout.grid(self.size.get() - 1);
        for star in self.size.star_points() {
            if layout.area[0].contains(&star.column()) && layout.area[1].contains(&star.row()) {
                layout.disc(star, 4, ink, None);
            }
        }
        self.spots.iter().for_each(|(&point, spot)| layout.spot(point, spot));
        layout
    }
}

impl Layout {
    fn x(&self, column: u8) -> i32 {
        BORDER + CELL * i32::from(column - self.area[0].start())
    }

    fn y(&self, row: u8) -> i32 {
        BORDER + CELL * i32::from(self.area[1].end() - row)
    }

    /// Where the board goes on past the picture, so do its lines. Its real edges are bold.
    fn grid(&mut self, last: u8) {
        let beyond = |line: &u8| if [0, last].contains(line) { 0 } else { CELL / 2 };
        let width = |line: u8| if beyond(&line) == 0 { 2 } else { 1 };
        let ([columns, rows], ink) = (self.area.clone(), self.ink);
        let left = self.x(*columns.start()) - beyond(columns.start());
        let right = self.x(*columns.end()) + beyond(columns.end());
        let top = self.y(*rows.end()) - beyond(rows.end());
        let bottom = self.y(*rows.start()) + beyond(rows.start());
        for column in columns {
            let (x, text) = (self.x(column), char::from(b'A' + column).to_string());
            self.figures.extend([
                Figure::Path { corners: vec![[x, top], [x, bottom]], width: width(column), ink },
                Figure::Text { center: [x, self.size[1] - 18], size: 15, ink, text },
            ]);
        }
        for row in rows {
            let y = self.y(row);
            self.figures.extend([
                Figure::Path { corners: vec![[left, y], [right, y]], width: width(row), ink },
                Figure::Text { center: [17, y], size: 15, ink, text: (row + 1).to_string() },
            ]);
        }
    }

    fn spot(&mut self, point: Point, spot: &Spot) {
        let center = [self.x(point.column()), self.y(point.row())];
        match spot.stone {
            Some(color) => self.disc(point, STONE, self.stones[color as usize], Some(self.ink)),
            // The lines would run through the text.
            None => self.disc(point, STONE - 3, self.paper, None),
        }
        let ink = if spot.stone == Some(Color::Black) { WHITE } else { BLACK };
        if let Some(mark) = spot.mark {
            self.mark(center, mark, ink);
        }
        let number = spot.number.filter(|_| spot.mark.is_none()).map(|number| number.to_string());
        if let Some(text) = spot.label.as_deref().map(shortened).or(number) {
            // Widths are in tenths of the font's size. East Asian characters are about square.
            let width: i32 = text.chars().map(|c| if c < '\u{1100}' { 6 } else { 10 }).sum();
            let room = if spot.mark.is_some() { 110 } else { 330 };
            let size = (room / width.max(1)).clamp(5, 19);
            self.figures.push(Figure::Text { center, size, ink, text });
        }
    }

    fn disc(&mut self, point: Point, radius: i32, fill: Rgb, edge: Option<Rgb>) {
        let (center, edge) = ([self.x(point.column()), self.y(point.row())], edge.map(|e| (1, e)));
        self.figures.push(Figure::Circle { center, radius, fill: Some(fill), edge });
    }

    fn mark(&mut self, center @ [x, y]: [i32; 2], mark: Mark, ink: Rgb) {
        let path = |offsets: &[[i32; 2]]| {
            let corners = offsets.iter().map(|[right, down]| [x + right, y + down]).collect();
            Figure::Path { corners, width: 2, ink }
        };
        self.figures.extend(match mark {
            Mark::Circle => {
                vec![Figure::Circle { center, radius: 10, fill: None, edge: Some((2, ink)) }]
            }
            Mark::Triangle => vec![path(&[[0, -13], [11, 7], [-11, 7], [0, -13]])],
            Mark::Square => vec![path(&[[-9, -9], [9, -9], [9, 9], [-9, 9], [-9, -9]])],
            Mark::Cross => vec![path(&[[-9, -9], [9, 9]]), path(&[[9, -9], [-9, 9]])],
        });
    }
}

/// The start of a label, without the characters that XML cannot hold.
fn shortened(label: &str) -> String {
    let is_allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut characters = label.trim().chars().filter(is_allowed);
    let start: String = characters.by_ref().take(LABEL_LENGTH).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
