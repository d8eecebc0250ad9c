//! What each cell of a cross table says.

use std::collections::HashMap;

use gomoku_protocol::club::{Number, System};

use super::{Captions, Cell, Printout, Verdict, Word};
use crate::{
    evening::Evening,
    tournament::{COMPUTER, Kind, Leavers, PlayerRound, Round, Standing},
};

/// A heading, and a cell for each of the standings.
type Column = (Cell, Vec<Cell>);

impl Printout {
    /// A Swiss has a column for each round, and a round robin one for each opponent.
    pub fn of_evening(evening: &Evening, captions: Captions, say: impl Fn(Word) -> String) -> Self {
        let standings = evening.standings();
        let column = |heading, cell: &dyn Fn(&Standing) -> Cell| {
            (Cell::Words(say(heading)), standings.iter().map(cell).collect())
        };
        let mut columns: Vec<Column> = vec![
            column(Word::Rank, &|row| Cell::Number(row.rank.into())),
            column(Word::Name, &|row| Cell::Name(evening.name_of(row.number).to_owned())),
        ];
        columns.extend(match evening.tournament().system {
            System::Swiss => by_round(evening, &standings, &say),
            System::RoundRobin | System::DoubleRoundRobin => by_opponent(evening, &standings, &say),
        });
        columns.extend([
            column(Word::Points, &|row| Cell::Points(f64::from(row.halves) / 2.0)),
            column(Word::TieBreak, &|row| Cell::Number(f64::from(row.tie_break_quarters) / 4.0)),
        ]);
        let mut rows = vec![Vec::new(); standings.len() + 1];
        for (heading, cells) in columns {
            for (row, cell) in rows.iter_mut().zip([heading].into_iter().chain(cells)) {
                row.push(cell);
            }
        }
        Self { captions, rows }
    }
}

fn by_round(evening: &Evening, rows: &[Standing], say: &dyn Fn(Word) -> String) -> Vec<Column> {
    let cell = |own: &PlayerRound| match word_for(own) {
        Word::Verdict(verdict) => Cell::Game(
            say(Word::Against(verdict)),
            match own.opponent {
                COMPUTER => say(Word::Computer),
                opponent => evening.name_of(opponent).to_owned(),
            },
        ),
        word => Cell::Words(say(word)),
    };
    let column = |(round, number): (&Round, usize)| {
        let mut cells: HashMap<_, _> =
            round.by_player().map(|own| (own.player, cell(&own))).collect();
        let cell = |row: &Standing| cells.remove(&row.number).unwrap_or(Cell::Words(String::new()));
        (Cell::Words(say(Word::Round(number))), rows.iter().map(cell).collect())
    };
    evening.counted().rounds.iter().zip(1..).map(column).collect()
}

fn by_opponent(evening: &Evening, rows: &[Standing], say: &dyn Fn(Word) -> String) -> Vec<Column> {
    let tournament = evening.counted();
    let Leavers { dropped, forfeits } =
        Leavers::of(&tournament, &evening.entered(), &evening.withdrawn());
    let mut words = HashMap::<[Number; 2], Vec<Word>>::new();
    for own in tournament.rounds.iter().flat_map(Round::by_player) {
        words.entry([own.player, own.opponent]).or_default().push(word_for(&own));
    }
    for [winner, loser] in forfeits {
        words.entry([winner, loser]).or_default().push(Word::Verdict(Verdict::WonByForfeit));
        words.entry([loser, winner]).or_default().push(Word::Verdict(Verdict::LostByForfeit));
    }
    let cell = |players: [Number; 2]| {
        let mut said: Vec<_> =
            words.get(&players).into_iter().flatten().copied().map(say).collect();
        if players[0] == players[1] {
            said.push("×".to_owned());
        } else if !said.is_empty() && players.iter().any(|player| dropped.contains(player)) {
            said.push(say(Word::NotCounted));
        }
        Cell::Words(said.join(" / "))
    };
    let column = |opponent: &Standing| {
        let cells = rows.iter().map(|row| cell([row.number, opponent.number]));
        (Cell::Name(evening.name_of(opponent.number).to_owned()), cells.collect())
    };
    rows.iter().map(column).collect()
}

fn word_for(own: &PlayerRound) -> Word {
    Word::Verdict(match (own.kind, own.halves) {
        (Kind::Bye, _) => return Word::Bye,
        (Kind::HalfBye, _) => return Word::HalfBye,
        (Kind::RoundOff, _) => return Word::RoundOff,
        (Kind::NoResult, _) => Verdict::NoResult,
        (Kind::BothAbsent, _) => Verdict::BothAbsent,
        (Kind::Forfeit, 0) => Verdict::LostByForfeit,
        (Kind::Forfeit, _) => Verdict::WonByForfeit,
        (Kind::Played, 0) => Verdict::Lost,
        (Kind::Played, 1) => Verdict::Drew,
        (Kind::Played, _) => Verdict::Won,
    })
}
