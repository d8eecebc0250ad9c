//! The QR code that takes a phone to the page.

use fast_qr::{ECL, QRBuilder};

/// The light modules that a reader needs around a code.
const QUIET_ZONE: usize = 4;

/// A square of dark and light modules, its margin included.
#[derive(Clone)]
pub struct QrCode {
    side: usize,
    /// Whether each module is dark, row by row.
    dark: Vec<bool>,
}

impl QrCode {
    /// `None` if `text` is too long for any code.
    pub fn new(text: &str) -> Option<Self> {
        let code = QRBuilder::new(text).ecl(ECL::M).build().ok()?;
        let side = code.size + 2 * QUIET_ZONE;
        let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.size);
        let is_dark = |index: usize| {
            let module = inside(index / side).zip(inside(index % side));
            module.is_some_and(|(row, column)| code[row][column].value())
        };
        Some(Self { side, dark: (0..side * side).map(is_dark).collect() })
    }

    /// From the top: whether each module is dark.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[bool]> {
        self.dark.chunks(self.side)
    }

    /// The column and row of each, from the top left.
    pub fn dark_modules(&self) -> impl Iterator<Item = [usize; 2]> {
        let dark = self.dark.iter().enumerate().filter(|(_, is_dark)| **is_dark);
        dark.map(|(index, _)| [index % self.side, index / self.side])
    }

    /// Two rows a line, black on white whatever the terminal's own colours.
    pub fn for_terminal(&self) -> String {
        let line = |rows: &[bool]| {
            let (upper, lower) = rows.split_at(self.side);
            let block = |(column, &upper): (usize, &bool)| {
                let lower = lower.get(column) == Some(&true);
                [' ', '▄', '▀', '█'][2 * usize::from(upper) + usize::from(lower)]
            };
            format!(
                "\x1b[30;107m{}\x1b[0m",
                upper.iter().enumerate().map(block).collect::<String>()
            )
        };
        self.dark.chunks(2 * self.side).map(line).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_the_same_modules_as_the_window() {
        let code = QrCode::new("http://[fd00::2]:10000/").unwrap();
        let picture = code.for_terminal().replace("\x1b[30;107m", "").replace("\x1b[0m", "");
        let half = |line: &str, dark: &str| line.chars().map(|c| dark.contains(c)).collect();
        let rows = picture.lines().flat_map(|line| [half(line, "▀█"), half(line, "▄█")]);
        let rows: Vec<Vec<bool>> = rows.take(code.side).collect();
        assert!(code.rows().eq(&rows));
        assert_eq!(rows[QUIET_ZONE][..12], [&[false; 4][..], &[true; 7], &[false]].concat());
    }
}
