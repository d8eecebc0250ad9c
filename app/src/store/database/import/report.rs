//! What an import says of itself.

use std::{fmt, path::PathBuf};

use gomoku_records::{Problem, ReadError, limits};

use crate::store::database::error::DatabaseError;

/// How far an import has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headway {
    /// The games read so far.
    pub games: usize,
    /// The share of the work, from 0 to 1.
    pub fraction: f32,
}

#[derive(Debug, Default)]
pub struct Report {
    pub added: usize,
    /// The games that the database had already.
    pub known: usize,
    /// Of those, the games that the source has changed since it was last imported.
    pub updated: usize,
    /// The games that left a collection, as its source no longer has them.
    pub removed: usize,
    /// The games that could not be read to their end, and were left out.
    pub bad: usize,
    /// The games whose rule is unknown.
    pub without_rule: usize,
    /// Of those, the games that may or may not be Renju, for which the player is asked.
    pub open_rule: usize,
    /// The files of a folder or a zip that were passed over, as they are no records.
    pub passed_over: usize,
    /// The files and folders that were asked for by name, and could not be read.
    pub failed: usize,
    /// The first [`limits::WARNINGS`].
    pub flaws: Vec<Flaw>,
    pub more_flaws: usize,
    /// Why it ended early, if it did. What was added stays.
    pub error: Option<DatabaseError>,
}

impl Report {
    pub(super) fn note(&mut self, flaw: Flaw) {
        if self.flaws.len() < limits::WARNINGS {
            self.flaws.push(flaw);
        } else {
            self.more_flaws += 1;
        }
    }
}

#[derive(Debug)]
pub enum Flaw {
    /// A game that was left out, with its place in the file and what to find it by.
    BadGame {
        path: PathBuf,
        number: usize,
        title: String,
        problem: Problem,
    },
    /// Something about a file as a whole, whose games went in.
    File {
        path: PathBuf,
        problem: Problem,
    },
    Unread {
        path: PathBuf,
        error: ReadError,
    },
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadGame { path, number, title, problem } => {
                let title = if title.is_empty() { String::new() } else { format!(" ({title})") };
                write!(f, "{}: game {number}{title} is left out: ", path.display())?;
                // A reader's own sentence would say that part of the game is kept.
                match problem {
                    Problem::BadMove { number, text, reason, .. } => {
                        write!(f, "move {number} ({text}) {reason}")
                    }
                    Problem::Truncated => write!(f, "it is cut off"),
                    Problem::BoardSize(size) => ReadError::BoardSize(size.clone()).fmt(f),
                    Problem::OtherGame(name) => ReadError::OtherGame(name.clone()).fmt(f),
                    other => other.fmt(f),
                }
            }
            Self::File { path, problem } => write!(f, "{}: {problem}", path.display()),
            Self::Unread { path, error } => write!(f, "{}: {error}", path.display()),
        }
    }
}
