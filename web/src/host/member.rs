//! What a member at a browser needs for lessons and puzzles. It is read when they first ask.

use gomoku_app::{
    learn::{
        class::Work,
        learner::{Learner, Shelf},
    },
    store::{ClubHistory, Home},
    task::Task,
};

pub(crate) struct Member {
    pub(super) learner: Learner,
    /// What the teacher has set, if that can be read.
    pub(super) work: Option<Work>,
}

impl Member {
    pub(super) fn read(home: Home, club: String, name: String) -> Task<Self> {
        Task::start(move |_| {
            Shelf::prepare();
            // The organiser hears of trouble with these files from the room and from the class's report.
            let members = ClubHistory::read_members(&home, &club).unwrap_or_default();
            let (learner, _) = Learner::of_member(&home, &club, &members.keys_of(&name));
            let work =
                members.assignment.and_then(|assignment| Work::read(&home, &assignment).ok());
            Some(Self { learner, work })
        })
    }
}
