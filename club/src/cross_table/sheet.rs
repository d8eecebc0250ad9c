//! What each cell of the cross table says, in any format.

use std::collections::HashMap;

use crate::tournament::{COMPUTER, Game, Number, System, Tournament, half_points, points};

/// Every word of a cross table, in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headings {
    /// A tag such as `en` or `zh-CN`.
    pub language: String,
    pub title: String,
    pub subtitle: String,
    pub rank: String,
    pub name: String,
    /// Stands before a round's number.
    pub round: String,
    pub points: String,
    /// The name of this system's tie-break.
    pub tie_break: String,
    pub bye: String,
    pub computer: String,
    /// A letter or a short word for the first seat, and one for the second.
    pub seats: [String; 2],
    /// Explains this system's cells and tie-break. A Swiss cell such as `#4 F 1` has the opponent's
    /// row, the seat and the score; a round robin's has the row's score against the column.
    pub legend: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// A number, or words of our own.
    Plain(String),
    /// What a player typed.
    Name(String),
    /// The score that decides the rank.
    Total(String),
    /// Where a player's row meets their own column.
    Diagonal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub(super) headings: Headings,
    pub(super) columns: Vec<String>,
    pub(super) rows: Vec<Vec<Cell>>,
}

/// What a column of results is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Column {
    Round(usize),
    Opponent(Number),
}

impl Sheet {
    pub(super) fn new(
        tournament: &Tournament,
        names: &[(Number, &str)],
        headings: Headings,
    ) -> Self {
        let names: HashMap<_, _> = names.iter().copied().collect();
        let standings = tournament.standings(&Vec::from_iter(names.keys().copied()));
        // Ranks can be shared, so cells refer to rows.
        let mut labels: HashMap<_, _> =
            standings.iter().zip(1..).map(|(s, row)| (s.number, format!("#{row}"))).collect();
        let mut games = HashMap::new();
        for (index, round) in tournament.rounds.iter().enumerate() {
            games.extend(round.games().map(|game| match tournament.system {
                System::Swiss => ((game.player, Column::Round(index)), game),
                System::RoundRobin => ((game.player, Column::Opponent(game.opponent)), game),
            }));
        }
        let mut results: Vec<_> = match tournament.system {
            System::Swiss => (0..tournament.rounds.len())
                .map(|index| (Column::Round(index), format!("{} {}", headings.round, index + 1)))
                .collect(),
            System::RoundRobin => standings
                .iter()
                .map(|standing| {
                    (Column::Opponent(standing.number), labels[&standing.number].clone())
                })
                .collect(),
        };
        if games.keys().any(|&(_, column)| column == Column::Opponent(COMPUTER)) {
            results.push((Column::Opponent(COMPUTER), headings.bye.clone()));
        }
        labels.insert(COMPUTER, headings.computer.clone());

        let cell = |player, column| match (column, games.get(&(player, column))) {
            (Column::Opponent(opponent), _) if opponent == player => Cell::Diagonal,
            (_, None) => Cell::Plain(String::new()),
            (Column::Opponent(_), Some(game)) => Cell::Plain(score(game)),
            (Column::Round(_), Some(game)) => Cell::Plain(describe(game, &labels, &headings)),
        };
        let rows = standings.iter().map(|standing| {
            let mut row = vec![
                Cell::Plain(labels[&standing.number].clone()),
                Cell::Plain(standing.rank.to_string()),
                Cell::Name(names[&standing.number].to_owned()),
            ];
            row.extend(results.iter().map(|&(column, _)| cell(standing.number, column)));
            row.push(Cell::Total(half_points(standing.halves)));
            row.push(Cell::Plain(points(standing.tie_break_quarters)));
            row
        });
        let rows = rows.collect();
        let mut columns = vec!["#".to_owned(), headings.rank.clone(), headings.name.clone()];
        columns.extend(results.into_iter().map(|(_, heading)| heading));
        columns.extend([headings.points.clone(), headings.tie_break.clone()]);
        Self { headings, columns, rows }
    }
}

fn score(game: &Game) -> String {
    game.halves.map_or_else(|| "…".to_owned(), half_points)
}

/// Starts with `#` or a word, so that no spreadsheet takes it for a date or a formula.
fn describe(game: &Game, labels: &HashMap<Number, String>, headings: &Headings) -> String {
    let opponent = labels.get(&game.opponent).map_or("#?", String::as_str);
    match game.seat {
        Some(seat) => format!("{opponent} {} {}", headings.seats[seat], score(game)),
        None => format!("{} {}", headings.bye, score(game)),
    }
}
