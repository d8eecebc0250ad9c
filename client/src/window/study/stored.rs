//! Opens a game of the database on the study board.

use gomoku_app::{
    database::{Database, GameId},
    task::Task,
    tr, words,
};
use gomoku_rules::{Board, Color};

use super::StudyBoard;
use crate::window::screen::Go;

/// With a `position`, the board starts there, turned so that the stones lie the same way.
pub(super) fn open(database: &Database, game: GameId, position: Option<(Board, Color)>) -> Go {
    let database = database.clone();
    let mut task = Task::start(move |_| Some(database.open(game, position.as_ref())));
    Go::Later(Box::new(move |env| match task.poll()? {
        Ok((opened, found)) => Some(Go::to(StudyBoard::of(&opened, 0, env).starting_at(found))),
        Err(error) => {
            env.notices.warn(tr!("database-unopened", reason = words::database_error(&error)));
            Some(Go::Stay)
        }
    }))
}
