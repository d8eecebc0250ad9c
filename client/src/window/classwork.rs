//! The teacher sets a lesson or a problem set for the club's room, and sees how it goes.

use std::time::Duration;

use eframe::egui::{Context, Sense, Ui, vec2};
use gomoku_app::{
    learn::{
        class::{self, Assignment, ClassError, Missed, Report},
        learner::Mark,
        run::Run,
        words,
    },
    play::ClubCommand,
    store::Home,
    task::Task,
    tr,
};

use super::{
    coach::Drill,
    screen::{Env, Go, Screen},
    theme::{palette, space},
    widgets::{self, Button, Tone},
};

/// The pupils' files are read again after so many seconds.
const REFRESH: f64 = 2.0;
const MISSED_SHOWN: usize = 5;
const SQUARE: f32 = 14.0;
/// A longer set shows only each pupil's count.
const MOST_SQUARES: usize = 200;

type Reading = Result<Report, ClassError>;

pub(super) struct Classwork {
    club: String,
    present: Vec<String>,
    choices: Vec<Assignment>,
    is_choosing: bool,
    report: Option<Reading>,
    reading: Option<Task<(Vec<Assignment>, Reading)>>,
    assigning: Option<Task<Result<(), ClassError>>>,
    next_reading: f64,
}

impl Classwork {
    pub(super) fn new(club: String, present: Vec<String>) -> Self {
        let (choices, is_choosing, report, reading, assigning, next_reading) = Default::default();
        Self { club, present, choices, is_choosing, report, reading, assigning, next_reading }
    }

    fn assign(&mut self, assignment: Option<Assignment>, home: &Home) {
        let (home, club) = (home.clone(), self.club.clone());
        self.assigning = Some(Task::in_turn(move || class::assign(&home, &club, assignment)));
    }

    fn choose(&mut self, ui: &mut Ui, home: &Home) {
        widgets::heading(ui, tr!("class-set"));
        widgets::muted(ui, tr!("class-about"));
        let button =
            |choice: &Assignment| (Button::secondary(class::title(choice)), Some(choice.clone()));
        let nothing = self.is_choosing.then(|| (Button::secondary(tr!("class-nothing")), None));
        if let Some(choice) =
            widgets::button_row(ui, nothing.into_iter().chain(self.choices.iter().map(button)))
        {
            self.assign(choice, home);
        }
    }

    fn contents(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        match self.report.as_ref()? {
            Ok(report) if !self.is_choosing => {
                let title = |ui: &mut Ui| widgets::heading(ui, class::title(&report.assignment));
                self.is_choosing = widgets::row(ui, title, |ui| {
                    Button::secondary(tr!("class-change")).clicked(ui)
                })
                .1;
                let go = widgets::card(ui, |ui| most_missed(ui, report));
                widgets::card(ui, |ui| pupils(ui, report));
                return go;
            }
            Ok(_) | Err(ClassError::NothingSet) => {}
            Err(error) => widgets::banner(ui, Tone::Warning, &words::class_error(error)),
        }
        widgets::card(ui, |ui| self.choose(ui, &env.home));
        None
    }
}

impl Screen for Classwork {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if self.reading.is_none() && ui.time() >= self.next_reading {
            let (home, club, present) = (env.home.clone(), self.club.clone(), self.present.clone());
            self.reading = Some(Task::start(move |_| {
                Some((class::choices(&home), Report::read(&home, &club, &present)))
            }));
            self.next_reading = ui.time() + REFRESH;
        }
        ui.request_repaint_after(Duration::from_secs_f64(REFRESH));
        let mut go = None;
        let is_leaving = widgets::page(ui, &tr!("class"), 880.0, |ui| go = self.contents(ui, env));
        is_leaving.then_some(Go::Back).or(go)
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        if let Some((choices, mut report)) = Task::take(&mut self.reading) {
            env.warn_of(report.as_mut().ok().and_then(|report| report.warning.take()));
            (self.choices, self.report) = (choices, Some(report));
        }
        match Task::take(&mut self.assigning) {
            Some(Ok(())) => {
                env.to_room.iter_mut().for_each(|commands| commands.push(ClubCommand::ReadMembers));
                (self.is_choosing, self.report, self.reading, self.next_reading) =
                    Default::default();
                ctx.request_repaint();
            }
            Some(Err(error)) => env.notices.warn(words::class_error(&error)),
            None => {}
        }
    }
}

/// Each opens on the board, for the teacher to go through.
fn most_missed(ui: &mut Ui, report: &Report) -> Option<Go> {
    widgets::heading(ui, tr!("class-most-missed"));
    let (missed, work, mut go) = (report.most_missed(), &report.work, None);
    if missed.is_empty() {
        widgets::muted(ui, tr!("class-no-mistakes"));
    }
    for Missed { index, erred, tried } in missed.into_iter().take(MISSED_SHOWN) {
        let task = work.exercises[index].heading();
        let label =
            tr!("class-missed", number = index + 1, task = task, erred = erred, tried = tried);
        if Button::secondary(label).wide().clicked(ui) {
            go = Drill::open(Run::in_turn(work.course.clone(), work.exercises.clone(), index));
        }
    }
    go
}

fn pupils(ui: &mut Ui, report: &Report) {
    if report.pupils.is_empty() {
        return drop(widgets::muted(ui, tr!("class-nobody")));
    }
    for (name, marks) in &report.pupils {
        let count = tr!(
            "class-solved",
            name = name.as_str(),
            solved = class::solved(marks),
            count = marks.len()
        );
        widgets::two_columns(ui, |left, right| {
            widgets::body(left, count);
            if marks.len() <= MOST_SQUARES {
                right.spacing_mut().item_spacing = vec2(space::XS, space::XS);
                right.horizontal_wrapped(|ui| {
                    marks.iter().zip(1..).for_each(|(&mark, number)| square(ui, mark, number))
                });
            }
        });
    }
    widgets::caption(ui, tr!("class-legend"));
}

fn square(ui: &mut Ui, mark: Option<Mark>, number: usize) {
    let palette = palette(ui);
    let color = match mark {
        Some(Mark { is_solved: true, has_erred: false }) => palette.accent,
        Some(Mark { is_solved: true, has_erred: true }) => palette.warning,
        Some(Mark { is_solved: false, .. }) => palette.danger,
        None => palette.border,
    };
    let (rect, response) = ui.allocate_exact_size(vec2(SQUARE, SQUARE), Sense::hover());
    ui.painter().rect_filled(rect, 3.0, color);
    response.on_hover_text(tr!("problem-number", number = number));
}
