//! How the lists and an exercise look.

use gomoku_app::{
    learn::{
        learner::Shelf,
        lesson::Lesson,
        run::{Course, Run},
        words,
    },
    play::panel::{Button, Card, Icon, Kind, Tone, with_answers},
    tr,
};
use gomoku_rules::Rule;

use super::{Learning, Link, List};
use crate::{
    messages::Press,
    scene::{Board, Moment, Scene},
};

impl Link {
    pub(crate) fn button(self, label: String) -> Button<Press> {
        Button::to(label, Press::Go(self))
    }

    /// The ways to the lessons and to the puzzles.
    pub(crate) fn menu() -> [Button<Press>; 2] {
        [
            Self::Lessons.button(tr!("lessons")).icon(Icon::Book),
            Self::Puzzles(None, None).button(tr!("puzzles")).icon(Icon::Bulb),
        ]
    }
}

impl Learning {
    pub(crate) fn scene(&self) -> Option<Scene> {
        let bookmark = self.list_link().into_iter().chain(self.run_link()).map(Press::Go).collect();
        if let Some((_, run)) = &self.run {
            return Some(self.exercise_scene(run, bookmark));
        }
        let (title, cards) = match self.list.as_ref()? {
            List::Lessons => (tr!("lessons"), self.lessons()),
            List::Puzzles(theme, shelf) => (tr!("puzzles"), self.puzzles(theme.as_deref(), shelf)),
        };
        Some(Scene::list(title, cards, bookmark, Press::Go(Link::Out)))
    }

    /// It names the position of the exercise on show.
    pub(crate) fn moment(&self) -> Option<Moment> {
        let attempt = self.attempt()?;
        Some(Moment::in_game(format!("{:?} {}", self.run_link()?, self.tries), &attempt.game))
    }

    fn lessons(&self) -> Vec<Card<Press>> {
        let link = |lesson: &Lesson| Link::Lesson(lesson.name.clone(), 0);
        let next = Lesson::all().iter().find(|lesson| !self.learner.has_finished(lesson));
        let count = tr!(
            "lessons-finished",
            finished = self.learner.lessons_finished(),
            count = Lesson::all().len()
        );
        let go_on =
            next.map(|next| link(next).button(tr!("lessons-next")).icon(Icon::Play).primary(true));
        let button = |lesson: &Lesson| match self.learner.has_finished(lesson) {
            true => link(lesson)
                .button(tr!("lesson-finished", title = lesson.title()))
                .icon(Icon::Check),
            false => link(lesson).button(lesson.title()),
        };
        let chapters = Lesson::all().chunk_by(|a, b| a.chapter == b.chapter);
        let chapters =
            chapters.map(|chapter| choices(chapter[0].chapter_title(), chapter.iter().map(button)));
        [Card::new(Kind::Notice, count).detail(tr!("lessons-about")).button(go_on)]
            .into_iter()
            .chain(chapters)
            .collect()
    }

    fn puzzles(
        &self,
        theme: Option<&str>,
        Shelf { puzzles, solved, themes, due }: &Shelf,
    ) -> Vec<Card<Press>> {
        let solved = solved.iter().filter(|&&is_solved| is_solved).count();
        let rating = tr!("puzzles-rating", rating = words::rating(self.learner.puzzle_rating()));
        let next_steps =
            Card::new(Kind::Notice, tr!("puzzles-solved", solved = solved, count = puzzles.len()))
                .detail(format!("{rating}\n{}", tr!("puzzles-about")))
                .button(Link::Sitting.button(tr!("puzzles-next")).icon(Icon::Play).primary(true))
                .button(
                    Link::Due
                        .button(tr!("puzzles-due", count = due.len()))
                        .icon(Icon::Undo)
                        .enabled(!due.is_empty()),
                );
        let choice = |rule: Rule, theme: Option<String>, label, is_chosen: bool| {
            let button = Link::Puzzles(Some(rule.to_string()), theme).button(label);
            Button { icon: is_chosen.then_some(Icon::Check), ..button }
        };
        let rules =
            Rule::ALL.iter().map(|&rule| choice(rule, None, words::rule(rule), rule == self.rule));
        let themes = themes.iter().map(|&one| (Some(one.to_string()), words::theme(one)));
        let themes =
            [(None, tr!("puzzles-any-theme"))].into_iter().chain(themes).map(|(name, label)| {
                let is_chosen = name.as_deref() == theme;
                choice(self.rule, name, label, is_chosen)
            });
        vec![next_steps, choices(tr!("rule"), rules), choices(tr!("puzzles-theme"), themes)]
    }

    fn exercise_scene(&self, run: &Run, bookmark: Vec<Press>) -> Scene {
        let ((title, notes), attempt) = (run.title(&self.learner), &run.attempt);
        let (exercise, ending) = (&attempt.exercise, run.ending(&self.learner));
        let [hint, answer, restart, next] =
            run.controls(ending.as_ref()).map(|button| button.map(Press::Drill));
        let is_title = matches!(&run.course, Course::Named(name) if name == exercise.caption());
        let caption =
            Some(exercise.caption().to_owned()).filter(|text| !text.is_empty() && !is_title);
        let task = Card::new(Kind::Notice, exercise.heading())
            .detail(lines(caption.into_iter().chain([run.detail()])));
        let task =
            if attempt.may_move() { with_answers(task, &attempt.game, &self.draft) } else { task };
        let remark = match self.refusal.or(self.draft.refusal()) {
            Some(reason) => Some(Card::new(Kind::Call, words::illegal(reason)).tone(Tone::Warning)),
            None => attempt.remark().map(|remark| {
                Card::new(Kind::Call, remark).tone(attempt.tone()).detail(run.moral())
            }),
        };
        let mut cards = Vec::from_iter(remark);
        // A small screen has room only for the first card, so the way on is there.
        let mut onward = Some(next);
        let mut take_onward = || onward.take_if(|next| next.is_primary);
        if let Some(first) = cards.first_mut() {
            first.buttons.extend(take_onward());
        }
        cards.push(match ending {
            Some(ending) => Card::new(Kind::Notice, ending.title)
                .detail(lines(ending.lines))
                .button(take_onward()),
            None => task.map(Press::Table),
        });
        let note = [notes, vec![words::terms(exercise.position().settings())]].concat().join(" · ");
        let back = Press::Go(self.list_link().unwrap_or(Link::Out));
        let mut scene = Scene::list(title, cards, bookmark, back)
            .with_board(Board::of_attempt(attempt, &self.draft), note);
        scene.controls = [hint, answer, restart].into_iter().chain(onward).collect();
        scene.at = self.moment().unwrap_or_default();
        scene
    }
}

fn choices(title: String, buttons: impl Iterator<Item = Button<Press>>) -> Card<Press> {
    Card { buttons: buttons.collect(), ..Card::new(Kind::Notice, title) }
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines).join("\n")
}
