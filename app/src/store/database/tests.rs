mod counts;
mod importing;
mod own_games;
mod restoring;
mod safety;
mod searching;
mod updating;

use std::{fs, path::PathBuf, sync::atomic::AtomicBool};

use gomoku_rules::{Board, Color, NamedOpening, Point, Size, Symmetry};
use tempfile::TempDir;

use super::*;
use crate::store::{
    Home,
    library::{Summary, tests::folder},
    words,
};

static NEVER: AtomicBool = AtomicBool::new(false);

/// A data folder and its database.
struct Fixture {
    folder: TempDir,
    home: Home,
    database: Database,
}

impl Fixture {
    fn new() -> Self {
        let (folder, home) = folder();
        Self { folder, database: Database::new(home.clone()), home }
    }

    /// As another run of the program, or another copy of it.
    fn reopen(&mut self) {
        self.database = Database::new(self.home.clone());
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn file(&self, name: &str, content: &str) -> Import {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        Import::of(path)
    }

    fn import(&self, name: &str, content: &str) -> Report {
        self.database.import(&self.file(name, content), &NEVER, &|_| {})
    }

    /// Each game's Black, result and rule, sorted.
    fn games(&self) -> Vec<String> {
        let line = |game: &Summary| {
            let rule = game.rule.map_or("?", |rule| rule.name());
            format!("{} {} {rule}", game.players[0], words::result(game, None))
        };
        let mut games = self.database.describe_all(&Query::default(), line).unwrap();
        games.sort();
        assert_eq!(self.database.count().unwrap(), games.len());
        games
    }

    fn collection(&self, name: &str) -> Collection {
        self.database.collections().unwrap().into_iter().find(|known| known.name() == name).unwrap()
    }

    fn explore(&self, moves: &str) -> Exploration {
        let (board, to_move) = position_after(moves, None).unwrap();
        self.database.explore(&board, to_move, &Filter::default()).unwrap()
    }

    /// Each next move with its number of games.
    fn next_moves(&self, moves: &str) -> Vec<String> {
        let found = self.explore(moves).moves;
        found.iter().map(|next| format!("{} {}", next.played, next.score.games)).collect()
    }

    /// Black's name in each game that matches.
    fn search(&self, query: &Query) -> Vec<String> {
        let games = self.database.search(query, &NEVER).unwrap();
        let listed = self.database.listed(&games).unwrap();
        listed.into_iter().map(|game| game.summary.players[0].clone()).collect()
    }
}

/// Games that differ only in their players, in several batches if there are over a hundred.
fn many(numbers: std::ops::Range<usize>) -> String {
    numbers.map(|number| format!("(;RU[Renju]PB[P{number}]RE[B+R];B[hh];W[ig];B[ji])")).collect()
}

#[test]
fn the_book_has_an_evaluation_and_fourth_and_fifth_moves_for_every_opening_in_any_orientation() {
    let (size, kept) = (Size::default(), Kept::default());
    let book = |stones: &[Point]| {
        let mut game = gomoku_rules::Game::new(gomoku_rules::Settings::default());
        stones.iter().for_each(|&stone| game.play(stone.into()).unwrap());
        kept.book(&game).moves
    };
    assert_eq!((book(&[]).len(), book(&[size.center()]).len()), (1, 2));
    for (opening, turn) in NamedOpening::ALL.into_iter().zip(Symmetry::ALL.into_iter().cycle()) {
        let [first, second, third] = opening.stones(size).map(|point| turn.apply(size, point));
        let (thirds, fourths) = (book(&[first, second]), book(&[first, second, third]));
        let makes_opening = |listed: &&(Point, _)| {
            NamedOpening::of(size, [first, second, listed.0]) == Some(opening)
        };
        assert!(thirds.len() == 13 && thirds.iter().find(makes_opening).unwrap().1.is_some());
        assert!(fourths.len() >= 3, "{opening}");
        for (fourth, _) in fourths {
            let fifths = book(&[first, second, third, fourth]);
            assert!(fifths.len() >= 3, "{opening} {fourth}");
            assert!(fifths.iter().all(|fifth| ![first, second, third, fourth].contains(&fifth.0)));
        }
    }
}

#[test]
fn typed_moves_are_a_position_or_an_error_that_names_the_fault() {
    let stones = |text, size| {
        let after = position_after(text, Size::new(size)).map_err(|error| error.to_string());
        after.map(|(board, to_move)| (board.size().get(), board.stones().count(), to_move))
    };
    assert_eq!(stones(" ", 0), Ok((15, 0, Color::Black)));
    assert_eq!(stones("H8i9 pass", 19), Ok((19, 2, Color::White)));
    assert_eq!(stones("h8 t20", 0), Ok((20, 2, Color::Black)));
    assert_eq!(stones("h8 h8", 0).unwrap_err(), "move 2 (h8) is on an occupied point");
    assert_eq!(stones("h8", 5).unwrap_err(), "h8 is off the 5x5 board");
    assert!(stones("hello", 0).is_err() && stones("h8 i9 hello", 0).is_err());
}
