//! Opens a game of the database on the study board.

use gomoku_app::{
    store::{
        database::{Database, GameId},
        words,
    },
    study::Loaded,
    task::Task,
    tr,
};
use gomoku_rules::{Board, Color};

use super::{Open, StudyBoard};
use crate::window::screen::{Go, Later};

/// With a `position`, the board starts there, turned so that the stones lie the same way.
pub(crate) fn open_stored(
    database: Database,
    game: GameId,
    position: Option<Box<(Board, Color)>>,
) -> Later {
    let mut task = Task::start(move |_| {
        let opened = database.open(game, position.as_deref());
        Some(opened.map(|(opened, found)| (Loaded::new(database.home(), opened), found)))
    });
    Box::new(move |env| match task.poll()? {
        Ok((loaded, found)) if loaded.opened.open_rules() > 0 => {
            Some(Go::to(Open::asking(loaded, found)))
        }
        Ok((loaded, found)) => Some(Go::to(StudyBoard::of(&loaded, 0, env).starting_at(found))),
        Err(error) => {
            env.notices.warn(tr!("database-unopened", reason = words::database_error(&error)));
            Some(Go::Stay)
        }
    })
}
