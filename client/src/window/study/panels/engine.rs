//! Live analysis: the best moves, the line behind each, and the heat map.

use eframe::egui::{Color32, Key, Response, Role, Sense, Ui, WidgetInfo, vec2};
use gomoku_app::{
    store::Preferences,
    study::{self, Analyst, Cursor, Question, words},
    tr,
};
use gomoku_engine::coach::{Aim, AnalysisOptions, Candidate, Topic};
use gomoku_rules::Point;

use super::{
    panel::{Kind, Panel, Sight, Workspace},
    program::Program,
};
use crate::window::{
    coach::marks::{BLUE, GREEN, Marks, RED},
    screen::Go,
    theme::{Type, palette, space},
    widgets::{self, Button, Icon, Text, Tone},
};

pub(crate) const KIND: Kind = Kind {
    icon: Icon::Search,
    key: Key::A,
    words: || (tr!("analyse"), tr!("analysis-about")),
    open: |work| {
        let (program, excluded) = (Program::new(&work.env.preferences), Vec::new());
        Box::new(Engine {
            analyst: None,
            program,
            is_external: false,
            aim: Aim::Strongest,
            shows_options: false,
            shows_heat: false,
            pointed_at: None,
            excluded,
        })
    },
};

const ROW_HEIGHT: f32 = 28.0;
const MEGABYTES: [u64; 8] = [32, 64, 128, 256, 512, 1024, 4096, 16384];

struct Engine {
    analyst: Option<Analyst>,
    program: Program,
    is_external: bool,
    /// The best moves, by whatever the opening makes good, or the most even.
    aim: Aim,
    shows_options: bool,
    shows_heat: bool,
    /// The candidate whose row is under the pointer or in focus.
    pointed_at: Option<Point>,
    excluded: Vec<Point>,
}

impl Panel for Engine {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        self.excluded.clone_from(work.excluded);
        let (game, program) =
            (work.cursor.game(), self.program.path().filter(|_| self.is_external));
        if work.cursor.is_decided() || (self.is_external && program.is_none()) {
            self.analyst = None;
            return;
        }
        let topic = match self.aim {
            Aim::Even | Aim::EvenPair if !self.is_external => {
                Topic::balance(game, self.aim == Aim::EvenPair)
            }
            _ => Topic::of(game),
        };
        let excluded = if self.is_external { Vec::new() } else { work.excluded.clone() };
        let options =
            AnalysisOptions { excluded, ..study::options_for(&topic, &work.env.preferences) };
        let question = Question { topic, options, program: program.map(Into::into) };
        Analyst::follow(&mut self.analyst, question, &work.env.kept);
    }

    fn rest(&mut self) {
        self.analyst = None;
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        self.title(ui, work.cursor);
        if self.is_external {
            self.program.show(ui, &mut work.env.preferences);
        }
        if self.shows_options {
            self.options(ui, &mut work.env.preferences);
        }
        if let Some(analyst) = &self.analyst {
            analyst.problem.iter().for_each(|problem| widgets::banner(ui, Tone::Error, problem));
            let (_, meaning) = words::aim(analyst.question.aim(), work.cursor.game().to_move());
            let foreign = analyst.is_foreign().then(|| tr!("analysis-foreign"));
            meaning.into_iter().chain(foreign).for_each(|text| drop(widgets::caption(ui, text)));
        }
        let count = self.analyst.as_ref().map_or(1, |analyst| analyst.question.options.lines);
        let before = self.pointed_at.take();
        ui.scope(|ui| {
            // The room for every line is kept, so that nothing below them jumps.
            ui.set_min_height(count as f32 * (ROW_HEIGHT + 2.0));
            ui.spacing_mut().item_spacing.y = 2.0;
            match &self.analyst {
                None if work.cursor.is_decided() => {
                    widgets::banner(ui, Tone::Info, &tr!("analysis-over"))
                }
                None => drop(widgets::caption(ui, tr!("engine-about"))),
                Some(analyst) if self.is_external && analyst.lines.is_empty() => {
                    remarks(ui, analyst, work)
                }
                Some(analyst) => self.pointed_at = lines(ui, &analyst.lines, work),
            }
        });
        // A row has room for only the start of its line.
        let candidates = self.analyst.iter().flat_map(|analyst| &analyst.lines);
        if let Some(whole) =
            candidates.min_by_key(|candidate| Some(candidate.point) != self.pointed_at)
        {
            widgets::caption(ui, words::line(&whole.line));
            let is_won = whole.outlook.is_proven();
            let trap = is_won.then(|| words::trap(work.cursor.game(), &whole.line)).flatten();
            trap.map(|trap| widgets::caption(ui, trap));
        }
        if !work.excluded.is_empty() && self.is_external {
            widgets::caption(ui, tr!("analysis-cannot-exclude"));
        } else if !work.excluded.is_empty()
            && Button::secondary(tr!("analysis-include-all")).wide().clicked(ui)
        {
            work.excluded.clear();
        }
        if before != self.pointed_at || self.excluded != *work.excluded {
            ui.request_repaint();
        }
        None
    }

    fn paint(&self, marks: Marks<'_>, Sight { cursor, sheet, hovered }: Sight<'_>) {
        let Some(Analyst { analysis, lines, choice, .. }) = &self.analyst else { return };
        let pointed_at = self.pointed_at.or(hovered);
        if let Some(candidate) = lines.iter().find(|other| Some(other.point) == pointed_at) {
            return marks.line(cursor.game(), &candidate.line, cursor.moves().count());
        }
        if self.shows_heat {
            let mut heat = analysis.heat();
            heat.retain(|&(point, _)| !sheet.writes_on(point));
            marks.heat(&heat);
            for &(point, outlook) in analysis.points.iter().filter(|(at, _)| Some(*at) == hovered) {
                marks.label(point, Color32::DARK_GRAY, &words::short_outlook(outlook));
            }
        }
        for (rank, candidate) in lines.iter().enumerate() {
            marks.score(
                candidate.point,
                ink(rank),
                &words::short_outlook(candidate.outlook),
                sheet.writes_on(candidate.point),
            );
        }
        choice
            .iter()
            .filter(|_| lines.is_empty())
            .filter_map(|played| played.point())
            .for_each(|at| marks.icon(at, GREEN, Icon::Computer));
        self.excluded.iter().for_each(|&point| marks.icon(point, RED, Icon::Close));
    }
}

impl Engine {
    fn title(&mut self, ui: &mut Ui, cursor: &Cursor) {
        let (analyst, is_external) = (self.analyst.as_ref(), self.is_external);
        let leading = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let aim = analyst.map_or(Aim::Strongest, |analyst| analyst.question.aim());
                let (title, _) = words::aim(aim, cursor.game().to_move());
                Text::new(Type::Strong, title).truncate().show(ui);
                let depth = analyst.map_or(0, |analyst| analyst.analysis.found.depth);
                let state = match analyst.map(Analyst::is_thinking) {
                    Some(true) if depth == 0 => tr!("hint-waiting"),
                    Some(true) => tr!("analysis-depth", depth = depth),
                    _ => tr!("analysis-done"),
                };
                widgets::caption(ui, state);
            });
        };
        let trailing = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let other =
                Button::glyph(Icon::Computer, tr!("use-external-engine")).selected(is_external);
            let heat = Button::glyph(Icon::Eye, tr!("heat-map")).tooltip(tr!("heat-map-tip"));
            let heat = heat.selected(self.shows_heat && !is_external).enabled(!is_external);
            let options = Button::glyph(Icon::Settings, tr!("analysis-options"));
            let options = options.selected(self.shows_options).clicked(ui);
            (options, other.clicked(ui), heat.clicked(ui) || widgets::shortcut(ui, Key::M))
        };
        let ((), (options, other, heat)) = widgets::row(ui, leading, trailing);
        self.shows_options ^= options;
        (self.is_external, self.shows_heat) = (is_external ^ other, self.shows_heat ^ heat);
        if options || other || heat {
            self.analyst.take_if(|_| other);
            ui.request_repaint();
        }
    }

    fn options(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        let aims = [
            (Aim::Strongest, tr!("analysis-strongest")),
            (Aim::Even, tr!("analysis-even")),
            (Aim::EvenPair, tr!("analysis-even-pair")),
        ];
        if !self.is_external && widgets::segmented(ui, &tr!("analysis-aim"), &mut self.aim, aims) {
            ui.request_repaint();
        }
        let mut number = |name: String, value: usize, steps: &[u64]| {
            let shown = value.to_string();
            let stepper = |ui: &mut Ui| widgets::stepper(ui, &name, value as u64, steps, &shown);
            let (_, chosen) = widgets::row(ui, |ui| widgets::body(ui, &name), stepper);
            chosen.inspect(|_| ui.request_repaint()).map(|chosen| chosen as usize)
        };
        let up_to = |most: usize| Vec::from_iter(1..=most as u64);
        let threads = study::threads(preferences);
        let Preferences {
            analysis_lines: lines, analysis_threads, analysis_megabytes: memory, ..
        } = preferences;
        *lines = number(tr!("analysis-lines"), *lines, &up_to(AnalysisOptions::MOST_LINES))
            .unwrap_or(*lines);
        *analysis_threads =
            number(tr!("analysis-threads"), threads, &up_to(study::cores())).or(*analysis_threads);
        *memory = number(tr!("analysis-memory"), *memory, &MEGABYTES).unwrap_or(*memory);
    }
}

fn ink(rank: usize) -> Color32 {
    if rank == 0 { GREEN } else { BLUE }
}

/// Returns the candidate under the pointer or in focus. A click puts its line in the tree.
fn lines(ui: &mut Ui, candidates: &[Candidate], work: &mut Workspace<'_>) -> Option<Point> {
    let mut pointed_at = None;
    for (rank, candidate) in candidates.iter().enumerate() {
        let response = row(ui, candidate, ink(rank)).on_hover_text(tr!("analysis-help"));
        if response.hovered() || (response.has_focus() && pointed_at.is_none()) {
            pointed_at = Some(candidate.point);
        }
        if response.clicked() {
            work.env.moved(work.cursor.try_line(&candidate.line));
        }
    }
    pointed_at
}

/// The point, its outlook and its line, over a bar as long as its chance.
fn row(ui: &mut Ui, candidate: &Candidate, color: Color32) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (point, outlook) = (candidate.point.to_string(), words::outlook(candidate.outlook));
    let rest = candidate.line.get(1..).unwrap_or_default();
    let name = || format!("{point}: {outlook}. {}", words::line(rest));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let (palette, painter, corner) = (palette(ui), ui.painter(), space::XS);
    let track =
        palette.card.lerp_to_gamma(palette.text, if response.hovered() { 0.1 } else { 0.04 });
    painter.rect_filled(rect, corner, track);
    let bar = rect.with_max_x(rect.left() + rect.width() * candidate.outlook.chance());
    painter.with_clip_rect(bar).rect_filled(rect, corner, track.lerp_to_gamma(color, 0.22));

    let write = |x: f32, text: Text| {
        let galley = text.galley(ui, f32::INFINITY);
        let size = galley.size();
        painter.galley(rect.left_center() + vec2(x, -size.y / 2.0), galley, palette.text);
        x + size.x + space::S
    };
    write(space::S, Text::new(Type::Strong, &point));
    let mut x = write(44.0, Text::new(Type::Strong, &outlook)).max(88.0);
    for &played in rest {
        if x + 30.0 <= rect.width() {
            x = write(x, Text::new(Type::Caption, words::played(played)).color(palette.muted))
                - space::XS;
        }
    }
    widgets::focus_ring(ui, &response, corner as u8);
    response
}

/// What another engine says, in its own words.
fn remarks(ui: &mut Ui, analyst: &Analyst, work: &mut Workspace<'_>) {
    let choice = |&played: &_| {
        Button::secondary(tr!("analysis-choice", point = words::played(played))).wide().clicked(ui)
    };
    if let Some(played) = analyst.choice.filter(choice) {
        work.env.moved(work.cursor.try_move(played));
    }
    analyst.messages.iter().rev().for_each(|message| drop(widgets::caption(ui, message)));
}
