//! What one page shows, and what its taps mean. A host's session and the site each have one.

use gomoku_app::{
    learn::{learner::Pitch, review},
    play::{
        ClubCommand, Command, Event, News, Refusal, Request, View,
        opening::Draft,
        panel::{Action, Panel, Surface},
        room::Ask,
    },
};
use gomoku_engine::coach::Review;
use gomoku_records::Record;
use gomoku_rules::{Game, Move};
use serde_json::Value;

use crate::{
    learning::{Learning, Link},
    messages::{Act, Own, Press, ToPage},
    review::ReviewNews,
    scene::{Moment, Scene},
    thinking::{Job, Thought},
};

/// A page of the site, a list, and an exercise.
const MOST_IN_BOOKMARK: usize = 3;

pub(crate) struct Screen {
    /// It has no view while there is no table.
    pub(crate) panel: Panel,
    /// While it is open, it covers the table.
    pub(crate) learning: Learning,
    /// The job that is to be done, with a number that no other has had.
    job: Option<(u32, Job)>,
    jobs_begun: u32,
    review: Option<ReviewNews>,
    /// The scene that the page has.
    shown: Option<Scene>,
    /// The player's latest step was refused, and the page has yet to hear so.
    is_refused: bool,
    /// It goes to the page after the next scene.
    after_scene: Vec<ToPage>,
}

/// What a tap leaves for the screen's owner to do.
pub(crate) enum Errand {
    Send {
        command: Command,
        /// It is a step that the rules allow.
        is_step: bool,
    },
    Review,
    Go(Link),
    Own(Own),
}

impl Screen {
    pub(crate) fn new(learning: Learning) -> Self {
        let (job, jobs_begun, review, shown, is_refused, after_scene) = Default::default();
        Self {
            panel: Panel::new(Surface::Page),
            learning,
            job,
            jobs_begun,
            review,
            shown,
            is_refused,
            after_scene,
        }
    }

    /// `table` is the moment at the table, if there is one.
    pub(crate) fn act(&mut self, act: Act, table: Option<&Moment>) -> Vec<Errand> {
        let is_now =
            |at: &Moment, now: Option<&Moment>| now.is_some_and(|now| at.steps == now.steps);
        let exercise = self.learning.moment();
        let errand = match act {
            Act::Reopen { bookmark } => {
                return bookmark.into_iter().take(MOST_IN_BOOKMARK).filter_map(way_back).collect();
            }
            Act::Press { action: Press::Go(link), .. } => Some(Errand::Go(link)),
            Act::Press { action: Press::Own(own), .. } => Some(Errand::Own(own)),
            Act::Press { action: Press::Drill(control), at } => {
                if exercise.is_some_and(|now| now.game == at.game) {
                    self.change_learning(|learning| learning.press(control));
                }
                None
            }
            Act::Press { action: Press::Table(Action::Send(Command::Answer(answer))), at }
                if is_now(&at, exercise.as_ref()) =>
            {
                match self.learning.answer(answer) {
                    Some(trial) => self.think(Some(Job::Judge(trial.into()))),
                    None => self.is_refused = true,
                }
                None
            }
            Act::Press { action: Press::Table(Action::Send(command)), at } => {
                table.and_then(|now| {
                    // An exercise covers the game, and still shows that game's offers.
                    let is_covered = exercise.is_some_and(|exercise| exercise.game == at.game);
                    self.command(
                        command,
                        &if is_covered { Moment { game: now.game.clone(), ..at } } else { at },
                        now,
                    )
                })
            }
            Act::Press { action: Press::Table(Action::Turn(page)), .. } => {
                self.panel.page = page;
                None
            }
            Act::Press { action: Press::Table(Action::Review), at } => {
                let is_over = !self.panel.is_running()
                    && is_now(&at, self.shown.as_ref().map(|shown| &shown.at));
                is_over.then_some(Errand::Review)
            }
            // The page leaves by a message of its own, and has no forms.
            Act::Press {
                action: Press::Table(Action::Leave | Action::Disconnect | Action::Open(_)),
                ..
            } => None,
            Act::Draft { points, at } => {
                let Panel { view, draft, .. } = &mut self.panel;
                let at_table = view
                    .as_ref()
                    .and_then(|view| view.game.as_ref())
                    .filter(|_| is_now(&at, table));
                let in_exercise =
                    self.learning.drafting().filter(|_| is_now(&at, exercise.as_ref()));
                if let Some((game, draft)) =
                    in_exercise.or(at_table.map(|shown| (&shown.game, draft)))
                {
                    *draft = drafted(game, &points);
                    self.is_refused |= draft.refusal().is_some();
                }
                None
            }
            Act::Clock { used, asleep, at } => is_now(&at, table).then_some(Errand::Send {
                command: Command::TimeUsed { used, asleep },
                is_step: false,
            }),
        };
        Vec::from_iter(errand)
    }

    /// Passes on a command that the player gave `at` some moment, unless it would `now` mean
    /// something else.
    fn command(&mut self, mut command: Command, at: &Moment, now: &Moment) -> Option<Errand> {
        let mut is_step = false;
        if let Command::Answer(answer) = &mut command {
            // Otherwise the game has moved on, and the page is about to hear so.
            let shown = self.panel.game().filter(|_| at.steps == now.steps)?;
            let tapped = answer.played().and_then(Move::point);
            let picked = tapped.and_then(|point| Draft::default().pick(&shown.game, point));
            *answer = picked.unwrap_or(answer.clone());
            is_step = shown.is_own_turn() && shown.game.allows(answer).is_ok();
        }
        let is_about_game = matches!(
            command,
            Command::Request(_)
                | Command::StartAgainst(_)
                | Command::Club(ClubCommand::Ask(Ask::Return))
        );
        let is_consent = command == Command::Request(Request::Accept);
        if is_about_game && at.game != now.game || is_consent && at.offers != now.offers {
            self.panel.note(&News::Refused(command, Refusal::Overtaken));
            return None;
        }
        self.panel.sent(&command);
        Some(Errand::Send { command, is_step })
    }

    /// Takes in the table as it stands after `news`. Says whether a step of the player's was refused.
    pub(crate) fn follow(&mut self, view: Box<View>, news: &[News]) -> bool {
        if news.iter().any(|news| matches!(news.event(), Some(Event::Game(..)))) {
            self.close_review();
        }
        self.panel.follow(view, news);
        self.is_refused |=
            news.iter().any(|news| matches!(news, News::Refused(Command::Answer(_), _)));
        self.is_refused
    }

    pub(crate) fn go(&mut self, link: Link) {
        self.change_learning(|learning| learning.go(link));
    }

    fn change_learning(&mut self, change: impl FnOnce(&mut Learning)) {
        let was_over_review = self.learning.is_over_review();
        change(&mut self.learning);
        if !self.learning.is_judging() {
            self.job.take_if(|(_, job)| matches!(job, Job::Judge(_)));
        }
        if was_over_review && !self.learning.is_open() {
            self.after_scene.extend(self.review.clone().map(ToPage::BackToReview));
        }
    }

    /// Shows the review that `record` holds, and returns it, or else has one made.
    pub(crate) fn review(&mut self, record: Record) -> Option<Review> {
        let Some(review) = review::load(&record, &review::turns(&record)) else {
            self.think(Some(Job::Review(record)));
            self.after_scene.push(ToPage::Review(ReviewNews::working(0)));
            return None;
        };
        let pitch = Pitch::new(&review, &record, self.learning.learner.rating().strength());
        let news = self.review.insert(ReviewNews::new(&review, &pitch, self.learning.has_lessons));
        self.after_scene.push(ToPage::Review(news.clone()));
        self.learning.faults = pitch.faults;
        Some(review)
    }

    pub(crate) fn close_review(&mut self) {
        self.review = None;
        self.job.take_if(|(_, job)| matches!(job, Job::Review(_)));
    }

    pub(crate) fn job(&self) -> Option<&(u32, Job)> {
        self.job.as_ref()
    }

    /// Puts `job` in place of the one that is being done.
    pub(crate) fn think(&mut self, job: Option<Job>) {
        self.jobs_begun = self.jobs_begun.wrapping_add(1);
        self.job = job.map(|job| (self.jobs_begun, job));
    }

    /// Takes in a thought about the present job. Returns one that is for the owner to deal with.
    pub(crate) fn hear(&mut self, thought: Thought) -> Option<Thought> {
        if let Thought::Reviewing(percent) = thought {
            self.after_scene.push(ToPage::Review(ReviewNews::working(percent)));
            return None;
        }
        match (self.job.take()?.1, thought) {
            (Job::Judge(_), Thought::Judged(judgement)) => self.learning.settle(Some(judgement)),
            (Job::Judge(_), _) => self.learning.settle(None),
            (Job::Review(_), Thought::Failed) => self.after_scene.push(ToPage::NoReview),
            (Job::Review(_) | Job::Play(..) | Job::Check(..), thought) => return Some(thought),
        }
        None
    }

    pub(crate) fn has_shown(&self) -> bool {
        self.shown.is_some()
    }

    /// Tells the page how `scene` differs from the one that it has. Without one, it has none.
    pub(crate) fn show(&mut self, scene: Option<Scene>, outbox: &mut Vec<ToPage>) {
        let (before, is_refused) = (self.shown.take(), std::mem::take(&mut self.is_refused));
        let Some(mut scene) = scene else { return self.after_scene.clear() };
        outbox.extend(match before {
            None => serde_json::to_value(&scene).ok().map(|scene| ToPage::Scene { scene }),
            Some(before) => (scene.changes_since(before))
                .or_else(|| is_refused.then(|| Value::Object(Default::default())))
                .map(|changes| ToPage::Changes { changes, is_refused }),
        });
        outbox.append(&mut self.after_scene);
        self.shown = Some(scene);
    }
}

/// A bookmark only leads somewhere, and changes nothing.
fn way_back(press: Press) -> Option<Errand> {
    match press {
        Press::Go(link) => Some(Errand::Go(link)),
        Press::Own(own @ (Own::Home | Own::Games(_) | Own::Game(_) | Own::Set(_))) => {
            Some(Errand::Own(own))
        }
        Press::Own(_) | Press::Drill(_) | Press::Table(_) => None,
    }
}

fn drafted(game: &Game, points: &[String]) -> Draft {
    let mut draft = Draft::default();
    draft.follow(game);
    points
        .iter()
        .filter_map(|point| point.parse().ok())
        .for_each(|point| drop(draft.pick(game, point)));
    draft
}
