//! What the study board's record can be turned into.

use gomoku_app::{
    learn::{drill::Entry, set},
    store::library::Summary,
    study::Cursor,
    tr,
};

use super::{handout::HandoutPage, lines::LinesPage};
use crate::window::screen::{Env, Go};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Problem,
    Repertoire,
    Guess,
    Handout,
}

impl Purpose {
    pub(crate) const ALL: [Self; 4] = [Self::Problem, Self::Repertoire, Self::Guess, Self::Handout];

    pub(crate) fn label(self) -> String {
        match self {
            Self::Problem => tr!("set-add"),
            Self::Repertoire => tr!("repertoire-make"),
            Self::Guess => tr!("guess"),
            Self::Handout => tr!("handout"),
        }
    }

    pub(crate) fn is_possible(self, cursor: &Cursor) -> bool {
        let record = cursor.record();
        match self {
            Self::Problem => cursor.game().outcome().is_none(),
            Self::Repertoire | Self::Guess => record.moves().next().is_some(),
            Self::Handout => true,
        }
    }

    pub(crate) fn open(self, cursor: &Cursor, env: &Env) -> Go {
        let (record, node) = (cursor.record(), cursor.node());
        match self {
            Self::Problem => add_problem(env, Entry::new(cursor.game())),
            Self::Repertoire => {
                Go::to(LinesPage::repertoire(Summary::of(record).title, record.clone(), node))
            }
            Self::Guess => Go::to(LinesPage::guess(record.clone(), node)),
            Self::Handout => Go::to(HandoutPage::new(record.clone())),
        }
    }
}

/// Adds a problem to the set that takes new ones, and says so.
pub(crate) fn add_problem(env: &Env, entry: Entry) -> Go {
    let file = env.preferences.receiving_set();
    let add = move |home: &_| (set::add(home, &file, &entry), file.name);
    Go::after(env, add, |(added, name), env| {
        match added {
            Ok((number, true)) => env.notices.toast(tr!("set-added", name = name, number = number)),
            Ok((number, false)) => {
                env.notices.toast(tr!("set-has-it", name = name, number = number))
            }
            Err(error) => env.warn_of([error]),
        }
        Some(Go::Stay)
    })
}
