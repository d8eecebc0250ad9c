//! The opening explorer: what the database and the book have for the position on show.

use gomoku_rules::{Board, Color, Game};

use super::{inquiry::Inquiry, session::Session};
use crate::{
    store::{
        Home,
        database::{Book, Database, Exploration, Filter, Habits, Kept, Query, Scope},
    },
    task::Task,
};

pub struct Explorer {
    pub session: Session,
    pub filter: Filter,
    /// For the position on show, once it has come.
    pub found: Option<Exploration>,
    pub book: Book,
    /// Those of the player that the filter names.
    pub habits: Habits,
    kept: Kept,
    /// The game whose book is being read, and the store's revision then.
    book_of: Option<(Game, u64)>,
    reading: Option<Task<Book>>,
    asking_habits: Inquiry<Query, Habits>,
    position: Option<(Board, Color)>,
    asking: Inquiry<(Board, Color, Filter), Exploration>,
}

impl Explorer {
    pub fn new(home: Home, kept: Kept) -> Self {
        let (filter, found, book, habits, book_of, reading, asking_habits, position, asking) =
            Default::default();
        Self {
            session: Session::new(home),
            filter,
            found,
            book,
            habits,
            kept,
            book_of,
            reading,
            asking_habits,
            position,
            asking,
        }
    }

    /// Keeps up with `game` and the filter, and returns what to warn the player of.
    pub fn follow(&mut self, game: &Game) -> Vec<String> {
        let mut warnings = self.session.poll();
        self.session.check(&mut self.filter);
        let (board, to_move) = (game.board().clone(), game.to_move());
        let position = Some((board.clone(), to_move));
        if self.position != position {
            (self.position, self.found) = (position, None);
            (self.book, self.habits) = Default::default();
        }
        self.follow_book(game);
        self.follow_habits();
        let explore = |database: &Database, (board, to_move, filter): &(_, _, _), _: &_| {
            database.explore(board, *to_move, filter)
        };
        let question = (board, to_move, self.filter.clone());
        self.found =
            self.asking.follow(&mut self.session, &question, explore).or(self.found.take());
        warnings.extend(self.session.take_warnings());
        warnings
    }

    fn follow_book(&mut self, game: &Game) {
        let asked = Some((game.clone(), self.kept.revision()));
        if self.book_of != asked {
            let (game, kept) = (game.clone(), self.kept.clone());
            (self.book_of, self.reading) =
                (asked, Some(Task::start(move |_| Some(kept.book(&game)))));
        }
        self.book = Task::take(&mut self.reading).unwrap_or_else(|| std::mem::take(&mut self.book));
    }

    fn follow_habits(&mut self) {
        let query = self.query();
        if !self.filter.names_player() {
            (self.habits, self.asking_habits) = Default::default();
        } else if let Some(habits) =
            self.asking_habits.follow(&mut self.session, &query, Database::habits)
        {
            self.habits = habits;
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.asking.is_waiting() || self.reading.is_some()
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
