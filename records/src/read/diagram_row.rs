//! Reads one line of a text diagram.

use gomoku_rules::{Color, Size};

const BLACK: &str = "●⚫⬤◆★▲■Xx×#@Bb";
const WHITE: &str = "○⚪◯◎◇☆△□〇OoWw";
const VACANT: &str = ".+·・•∙,*十";
/// What stands for a vacant point in a row that has nothing else for one.
const DASHES: &str = "-_";
/// What stands between points, or around the latest stone.
const SPACERS: &str = "─━═│┃║|()[]<>$:\u{fe0f}";

pub(super) struct Row {
    pub(super) number: Option<usize>,
    pub(super) cells: Vec<Option<Color>>,
    /// Whether it is all dashes, and so may be a line under a title.
    pub(super) is_rule: bool,
}

impl Row {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let is_spacer = |c: char| c.is_whitespace() || SPACERS.contains(c);
        let line = line.trim_matches(is_spacer);
        let points = line.trim_matches(|c: char| c.is_ascii_digit());
        let number = line.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        let is_vacant = |c: char| VACANT.contains(c) || ('┌'..='╬').contains(&c);
        let symbols = points.chars().filter(|&c| !is_spacer(c));
        let is_dash = |c: char| DASHES.contains(c);
        let dashes_join = symbols.clone().any(is_vacant);
        let cell = |c: char| match c {
            _ if BLACK.contains(c) => Some(Some(Color::Black)),
            _ if WHITE.contains(c) => Some(Some(Color::White)),
            _ => (is_vacant(c) || is_dash(c)).then_some(None),
        };
        let cells = symbols.filter(|&c| !(dashes_join && is_dash(c))).map(cell);
        let cells: Vec<_> = cells.collect::<Option<_>>()?;
        (cells.len() >= Size::MIN.get().into()).then(|| Self {
            number: number.and_then(|digits| digits.parse::<u8>().ok()).map(usize::from),
            cells,
            is_rule: line.chars().all(is_dash),
        })
    }
}

/// Where a line that names the columns begins: 0 for `A B C …` or for numbers.
pub(super) fn first_column(line: &str) -> Option<u8> {
    let least = Size::MIN.get().into();
    let names = line.split(|c: char| c.is_whitespace() || SPACERS.contains(c));
    let numbers: Option<Vec<u8>> =
        names.clone().filter(|name| !name.is_empty()).map(|name| name.parse().ok()).collect();
    if let Some(numbers) = numbers {
        return (numbers.len() >= least && numbers[0] <= 1).then_some(0);
    }
    let letters = names.collect::<String>().to_ascii_lowercase().into_bytes();
    // Boards that come from Go have no column I.
    let follows = |pair: &[u8]| pair[1] == pair[0] + 1 || pair == b"hj";
    let is_run = letters.iter().all(u8::is_ascii_lowercase) && letters.windows(2).all(follows);
    (is_run && letters.len() >= least).then(|| letters[0] - b'a')
}
