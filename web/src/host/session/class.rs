//! Lessons and puzzles for a member who waits in a club's room.

use std::mem;

use gomoku_app::{
    learn::class::{self, Assignment},
    play::{
        View,
        panel::{Card, Icon, Kind},
    },
    task::Task,
    tr,
};

use super::PageSession;
use crate::{host::member::Member, learning::Link, scene::Scene};

#[derive(Default)]
pub(super) struct Class {
    pub(super) reading: Option<Task<Member>>,
    /// The member's name and the assignment, as they were when the latest reading began.
    read_for: Option<(String, Option<Assignment>)>,
    /// Where the member wants to go once the reading is over.
    wanted: Vec<Link>,
}

impl PageSession {
    /// The member's name, while they wait in the room with no game to play.
    fn waiting_member(&self) -> Option<&str> {
        let club = self.screen.panel.room().filter(|club| !club.is_busy())?;
        Some(&club.own()?.1.name)
    }

    pub(super) fn go(&mut self, link: Link) {
        if matches!(link, Link::Out | Link::Faults(_)) {
            self.class.wanted.clear();
            return self.screen.go(link);
        }
        let Some(name) = self.waiting_member().map(str::to_owned) else { return };
        let (handle, class) = (&self.shared.handle, &mut self.class);
        let info = handle.info.borrow().clone();
        let is_stale = class.read_for.replace((name.clone(), info.assignment.clone()))
            != Some((name.clone(), info.assignment));
        // The teacher may have added to the set since it was read.
        if is_stale || matches!(link, Link::Work(_)) && class.reading.is_none() {
            class.reading = Some(Member::read(handle.home.clone(), info.club, name));
        }
        match class.reading {
            Some(_) => class.wanted.push(link),
            None => self.screen.go(link),
        }
    }

    pub(super) fn take_member(&mut self, member: Option<Member>) {
        self.class.reading = None;
        let (wanted, learning) = (mem::take(&mut self.class.wanted), &mut self.screen.learning);
        let Some(Member { learner, work }) = member else { return self.class.read_for = None };
        (learning.learner, learning.work, learning.is_in_class) = (learner, work, true);
        for link in wanted {
            // The teacher's work is taken up at the first exercise that is not solved.
            let learning = &self.screen.learning;
            let open =
                learning.work.as_ref().and_then(|work| work.first_unsolved(&learning.learner));
            self.screen.go(if link == Link::Work(0) {
                Link::Work(open.unwrap_or(0))
            } else {
                link
            });
        }
    }

    /// Whether a game of the member's own begins with `view`, or the teacher begins to show a position.
    pub(super) fn is_called_away(&self, view: &View) -> bool {
        let is_playing = view
            .game
            .as_ref()
            .is_some_and(|shown| shown.game.outcome().is_none() && shown.viewer.seat().is_some());
        let clubs = self.screen.panel.club().zip(view.club.as_ref());
        is_playing
            || clubs.is_some_and(|(before, now)| {
                now.is_busy() && !before.is_busy()
                    || now.room.shown.is_some() && before.room.shown.is_none()
            })
    }

    /// Once the organiser has renamed the member, their work must go to the new name.
    pub(super) fn follow_name(&mut self) {
        let name = self.screen.panel.club().and_then(|club| club.own()).map(|(_, own)| &own.name);
        if self.class.read_for.as_ref().is_some_and(|(read_for, _)| Some(read_for) != name) {
            self.class = Class::default();
            self.screen.go(Link::Out);
            self.screen.learning = Default::default();
        }
    }

    pub(super) fn stop_learning(&mut self) {
        self.screen.close_review();
        self.screen.learning.faults.clear();
        self.go(Link::Out);
    }

    /// What is drawn in place of the table or the room in `under`, or else that with the ways in.
    pub(super) fn with_learning(&self, mut under: Scene) -> Scene {
        if let Some(mut scene) = self.screen.learning.scene() {
            // A challenge or an offer must still be seen.
            scene.cards.splice(..0, under.cards.into_iter().filter(|card| card.kind == Kind::Call));
            (scene.call, scene.at.offers) = (under.call, under.at.offers);
            return scene;
        }
        if self.waiting_member().is_some() {
            let set = self.shared.handle.info.borrow().assignment.as_ref().map(class::title);
            let set = set.map(|title| Link::Work(0).button(title).icon(Icon::Play).primary(true));
            let title =
                if set.is_some() { tr!("class-set-for-you") } else { tr!("class-while-waiting") };
            under.cards.push(
                Card { more: Link::menu().into(), ..Card::new(Kind::Remark, title) }.button(set),
            );
        }
        under
    }
}
