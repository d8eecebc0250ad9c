//! What a teacher sets a club's room, and how it goes. Scripts rely on these lines.

use gomoku_app::{
    learn::class::{self, ClassError, Missed, Report},
    play::ClubView,
    store::Home,
};

use crate::terminal;

#[derive(Debug, PartialEq)]
pub(super) enum Classwork {
    /// A title or a lesson's number. With none, nothing is set any more.
    Assign(Option<String>),
    Report,
}

impl Classwork {
    /// Returns the lines to print.
    pub(super) fn run(&self, home: &Home, club: &ClubView) -> Result<Vec<String>, ClassError> {
        let name = club.organising.as_ref().map_or("", |organising| &organising.club);
        match self {
            Self::Assign(typed) => {
                let assignment =
                    typed.as_deref().map(|typed| class::named(home, typed)).transpose()?;
                let line = assignment
                    .as_ref()
                    .map_or("unassigned".into(), |set| format!("assigned {}", class::title(set)));
                class::assign(home, name, assignment).map(|()| vec![line])
            }
            Self::Report => {
                let present =
                    Vec::from_iter(club.room.people.values().map(|person| person.name.clone()));
                let report = Report::read(home, name, &present)?;
                report.warning.iter().for_each(terminal::warn);
                let heading = format!(
                    "class {} {}",
                    report.work.exercises.len(),
                    class::title(&report.assignment)
                );
                let pupils = report.pupils.iter().map(|(name, marks)| {
                    format!("pupil {} {} {name}", class::solved(marks), class::signs(marks))
                });
                let missed =
                    report.most_missed().into_iter().map(|Missed { index, erred, tried }| {
                        format!("missed {} {erred} {tried}", index + 1)
                    });
                Ok([heading].into_iter().chain(pupils).chain(missed).collect())
            }
        }
    }
}
