//! Draws a diagram as text.

use gomoku_rules::Color;

use super::model::Diagram;

impl Diagram {
    /// The stones as rows of `. X O` with coordinates, under a line that says whose move it is.
    /// It can be read back.
    pub fn to_text(&self) -> String {
        let [columns, rows] = self.area();
        let mut text = match self.to_move {
            Color::Black => "Black (X) to play\n",
            Color::White => "White (O) to play\n",
        }
        .to_owned();
        for row in rows.rev() {
            text += &format!("{:2}", row + 1);
            for point in columns.clone().filter_map(|column| self.size.point(column, row)) {
                text += match self.spots.get(&point).and_then(|spot| spot.stone) {
                    Some(Color::Black) => " X",
                    Some(Color::White) => " O",
                    None => " .",
                };
            }
            text.push('\n');
        }
        text += "  ";
        text.extend(columns.flat_map(|column| [' ', char::from(b'A' + column)]));
        text + "\n"
    }
}
