//! A problem set while its page is open: its card, and the checking of its problems.

use std::{collections::BTreeSet, time::Duration};

use gomoku_app::{
    learn::{
        class::Work,
        drill::{Depth, Entry, Status},
        learner::Learner,
        run::Course,
    },
    play::panel::{Card, Icon, Kind},
    store::Bundle,
    tr,
};
use gomoku_records::Record;
use web_time::Instant;

use super::{
    Site,
    pages::{Page, share_button},
};
use crate::{
    learning::Link,
    messages::{Own, Press},
    thinking::{Job, Thought},
};

/// What the prover finds is stored this often, and whenever it stops.
const SAVING_PAUSE: Duration = Duration::from_secs(10);

pub(super) struct Set {
    pub(super) name: String,
    problems: Vec<(Record, Entry)>,
    /// The index of the one that the prover has.
    checking: Option<usize>,
    /// The indices of those on which its worker has failed.
    failed: BTreeSet<usize>,
    /// When the oldest finding came that is not stored yet.
    unsaved_since: Option<Instant>,
}

impl Set {
    pub(super) fn open(name: String, sgf: &str) -> Option<Self> {
        let records = gomoku_records::read(sgf.as_bytes()).ok()?.records;
        let problems = records
            .into_iter()
            .map(|record| (Entry::of(&record), record))
            .map(|(entry, record)| (record, entry))
            .collect();
        Some(Self { name, problems, checking: None, failed: BTreeSet::new(), unsaved_since: None })
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &Record> {
        self.problems.iter().map(|(record, _)| record)
    }

    /// Every problem has a quick look before any has a deep one.
    fn next_check(&self) -> Option<(usize, Depth)> {
        Depth::ALL.into_iter().find_map(|depth| {
            let awaits = |index: &usize| {
                self.problems[*index].1.awaits(depth) && !self.failed.contains(index)
            };
            Some(((0..self.problems.len()).find(awaits)?, depth))
        })
    }

    pub(super) fn card(&self, learner: &Learner) -> Card<Press> {
        let Self { name, problems, .. } = self;
        let count = |status| problems.iter().filter(|(_, entry)| entry.status() == status).count();
        let ready = problems.iter().filter(|(_, entry)| entry.status() == Status::Set);
        let solved: Vec<_> = ready.map(|(_, entry)| learner.has_solved(&entry.key())).collect();
        let [set, unsound, unproved, other, waiting] =
            [Status::Set, Status::Unsound, Status::Unproved, Status::OtherKind, Status::Waiting]
                .map(count);
        let counts = (set + waiting < problems.len()).then(|| {
            tr!("set-counts", set = set, unsound = unsound, unproved = unproved, other = other)
        });
        let notes = Vec::from_iter(
            counts.into_iter().chain((waiting > 0).then(|| tr!("set-checking", count = waiting))),
        );
        let next = Link::Work(solved.iter().position(|is_solved| !is_solved).unwrap_or(0));
        let title = tr!(
            "puzzles-solved",
            solved = solved.iter().filter(|&&is_solved| is_solved).count(),
            count = set
        );
        let delete = Own::Delete.button(tr!("delete")).icon(Icon::Close);
        let delete = delete.asking(
            tr!("material-delete", name = name.as_str()),
            tr!("material-delete-detail"),
            true,
        );
        Card { more: vec![share_button(), delete], ..Card::new(Kind::Notice, title) }
            .detail((!notes.is_empty()).then(|| notes.join("\n")))
            .button(
                next.button(tr!("puzzles-next")).icon(Icon::Play).primary(true).enabled(set > 0),
            )
    }
}

impl Site {
    /// Makes the problems of the open set, as far as they are checked, the work that can be begun.
    pub(super) fn offer_set(&mut self) {
        let Some(Page::Set(Set { name, problems, .. })) = &self.page else { return };
        let exercises = problems.iter().filter_map(|(_, entry)| entry.exercise()).collect();
        self.screen.learning.work = Some(Work { course: Course::Named(name.clone()), exercises });
    }

    /// Keeps the prover at the set's problems while its page is on show.
    pub(super) fn keep_checking(&mut self, now: Instant) {
        let Some(Page::Set(set)) = &mut self.page else { return };
        if self.screen.learning.is_open() {
            if matches!(self.screen.job(), Some((_, Job::Check(..)))) {
                self.screen.think(None);
            }
            set.checking = None;
        } else if let Some((index, depth)) =
            set.checking.is_none().then(|| set.next_check()).flatten()
        {
            set.checking = Some(index);
            self.screen.think(Some(Job::Check(set.problems[index].0.clone(), depth)));
        }
        let is_due = set.unsaved_since.is_some_and(|since| now > since + SAVING_PAUSE);
        if is_due || set.checking.is_none() || self.is_hidden {
            self.save_set();
        }
    }

    pub(super) fn take_finding(&mut self, thought: Thought, now: Instant) {
        let Some(Page::Set(set)) = &mut self.page else { return };
        match (set.checking.take(), thought) {
            (Some(index), Thought::Checked(record)) => {
                set.problems[index] = (record.clone(), Entry::of(&record));
                set.unsaved_since.get_or_insert(now);
            }
            (index, _) => set.failed.extend(index),
        }
    }

    pub(super) fn save_set(&mut self) {
        if let Some(Page::Set(set)) = &mut self.page
            && set.unsaved_since.take().is_some()
        {
            let sgf = set.records().map(Record::to_sgf).collect();
            self.storage.put(Bundle::set_path(&set.name), Some(sgf));
        }
    }
}
