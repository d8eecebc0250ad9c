//! `gomoku members`.

use std::io::{self, BufWriter, Write};

use gomoku_app::store::{ClubHistory, Home};
use gomoku_club::{TermRow, half_points};

use crate::terminal;

pub(crate) fn run(club: &str, home: &Home) -> io::Result<()> {
    let history = ClubHistory::open(home, club);
    history.warnings.iter().for_each(terminal::warn);
    let mut output = BufWriter::new(io::stdout().lock());
    let print = |TermRow { rank, name, halves, evenings, games, rating }| {
        let (points, name) = (half_points(halves), terminal::printable(&name));
        writeln!(output, "{rank} {points} {evenings} {games} {rating} {name}")
    };
    match history.term.into_iter().try_for_each(print).and_then(|()| output.flush()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}
