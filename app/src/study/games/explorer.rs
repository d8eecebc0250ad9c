//! The opening explorer: what the database and the book have for the position on show.

use gomoku_rules::{Board, Color, Game};

use super::{inquiry::Inquiry, session::Session};
use crate::store::{
    Home,
    database::{self, BookMove, Database, Exploration, Filter, Query, Scope},
};

pub struct Explorer {
    pub session: Session,
    pub filter: Filter,
    /// For the position on show, once it has come.
    pub found: Option<Exploration>,
    pub book: Vec<BookMove>,
    position: Option<(Board, Color)>,
    asking: Inquiry<(Board, Color, Filter), Exploration>,
}

impl Explorer {
    pub fn new(home: Home) -> Self {
        let (filter, found, book, position, asking) = Default::default();
        Self { session: Session::new(home), filter, found, book, position, asking }
    }

    /// Keeps up with `game` and the filter, and returns what to warn the player of.
    pub fn follow(&mut self, game: &Game) -> Vec<String> {
        let mut warnings = self.session.poll();
        self.session.check(&mut self.filter);
        let (board, to_move) = (game.board().clone(), game.to_move());
        let position = Some((board.clone(), to_move));
        if self.position != position {
            (self.position, self.found) = (position, None);
            self.book = database::book_moves(&board, to_move);
        }
        let explore = |database: &Database, (board, to_move, filter): &(_, _, _), _: &_| {
            database.explore(board, *to_move, filter)
        };
        let question = (board, to_move, self.filter.clone());
        self.found =
            self.asking.follow(&mut self.session, &question, explore).or(self.found.take());
        warnings.extend(self.session.take_warnings());
        warnings
    }

    pub fn is_waiting(&self) -> bool {
        self.asking.is_waiting()
    }

    /// Whether there are no games at all.
    pub fn is_empty(&self) -> bool {
        self.session.games == 0
    }

    /// What lists all the games that it counts.
    pub fn query(&self) -> Query {
        let (position, filter) = (self.position.clone(), self.filter.clone());
        Query { position, filter, scope: Scope::Counted, ..Query::default() }
    }
}
