//! Live analysis: the best moves, the line behind each, and the heat map.

use eframe::egui::{Align2, Color32, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use gomoku_app::{study::Analyst, tr, words};
use gomoku_engine::coach::Candidate;
use gomoku_rules::{Game, Move, Point};

use super::pane::Pane;
use crate::window::{
    board::BoardView,
    coach::marks::{BLUE, GREEN, Marks},
    theme::{CONTROL_RADIUS, Type, palette, space},
    widgets::{self, Button, Icon, Text, Tone},
};

const ROW_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub(super) struct Explorer {
    pub(super) analyst: Option<Analyst>,
    shows_heat: bool,
}

impl Explorer {
    pub(super) fn show(&mut self, Pane { ui, rect, panel, cursor, env }: Pane<'_>) {
        Analyst::follow(&mut self.analyst, cursor);
        let game = cursor.game();
        let (room, key) = widgets::above_footer(panel, |ui| self.footer(ui, game));
        let (pointed_at, clicked) = widgets::note_card(panel, room, |ui| self.list(ui, game));
        let picked = self.board(ui, rect, game, pointed_at);

        let steps = widgets::typed_steps(ui, &[widgets::ARROWS, widgets::PAGES]);
        let pass = (key == Some(Key::P)).then_some(Move::Pass);
        if let Some(played) = picked.or(clicked).map(Move::Place).or(pass) {
            env.moved(cursor.try_move(played));
        } else if let Some(steps) = steps.or((key == Some(Key::U)).then_some(-1)) {
            if steps > 0 && cursor.step() < cursor.last_step() {
                env.moved(Ok(()));
            }
            cursor.step_by(steps);
        }
    }

    fn footer(&mut self, ui: &mut Ui, game: &Game) -> Option<Key> {
        let heat = Button::secondary(tr!("heat-map")).tooltip(tr!("heat-map-tip"));
        let undo = Button::secondary(tr!("undo")).icon(Icon::Undo);
        let mut buttons = vec![
            (heat.selected(self.shows_heat), Key::M),
            (undo.enabled(!game.history().is_empty()), Key::U),
        ];
        if game.allows(&Move::Pass.into()).is_ok() {
            buttons.push((Button::secondary(tr!("pass")), Key::P));
        }
        let key = widgets::keyed_row(ui, buttons);
        self.shows_heat ^= key == Some(Key::M);
        key
    }

    /// Returns the candidate under the pointer or in focus, and the one that was clicked.
    fn list(&self, ui: &mut Ui, game: &Game) -> (Option<Point>, Option<Point>) {
        let Some(analyst @ Analyst { analysis, .. }) = &self.analyst else {
            widgets::banner(ui, Tone::Info, &tr!("analysis-over"));
            return (None, None);
        };
        ui.spacing_mut().item_spacing.y = space::XS;
        let title = tr!("analysis-best", color = words::color(game.to_move()));
        Text::new(Type::Strong, title).show(ui);
        let (mut pointed_at, mut clicked) = (None, None);
        for (rank, candidate) in analysis.candidates.iter().enumerate() {
            let response = row(ui, candidate, if rank == 0 { GREEN } else { BLUE });
            if response.hovered() || (response.has_focus() && pointed_at.is_none()) {
                pointed_at = Some(candidate.point);
            }
            clicked = response.clicked().then_some(candidate.point).or(clicked);
        }
        ui.add_space(space::XS);
        if analyst.is_thinking() {
            widgets::waiting(ui, tr!("analysis-depth", depth = analysis.depth));
        } else {
            widgets::caption(ui, tr!("analysis-depth", depth = analysis.depth));
        }
        widgets::caption(ui, tr!("analysis-help"));
        (pointed_at, clicked)
    }

    fn board(
        &self,
        ui: &mut Ui,
        rect: Rect,
        game: &Game,
        pointed_at: Option<Point>,
    ) -> Option<Point> {
        let view = BoardView::of(game).playable(self.analyst.as_ref().map(|_| game.to_move()));
        let shown = view.show(ui, rect);
        let analysis = &self.analyst.as_ref()?.analysis;
        let marks = Marks { ui, geometry: shown.geometry };
        let pointed_at = pointed_at.or(shown.hovered);
        let mut candidates = analysis.candidates.iter();
        if let Some(candidate) = candidates.find(|candidate| Some(candidate.point) == pointed_at) {
            marks.line(game, &candidate.line);
            return shown.picked;
        }
        if self.shows_heat {
            marks.heat(&analysis.points);
            for &(point, outlook) in
                analysis.points.iter().filter(|(at, _)| Some(*at) == pointed_at)
            {
                marks.label(point, Color32::DARK_GRAY, &words::short_outlook(outlook));
            }
        }
        for (rank, candidate) in analysis.candidates.iter().enumerate() {
            let fill = if rank == 0 { GREEN } else { BLUE };
            marks.label(candidate.point, fill, &words::short_outlook(candidate.outlook));
        }
        shown.picked
    }
}

/// The point, its outlook and the start of its line, over a bar as long as its chance.
fn row(ui: &mut Ui, candidate: &Candidate, color: Color32) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (point, outlook) = (candidate.point.to_string(), words::outlook(candidate.outlook));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{point}: {outlook}")));
    let (palette, painter) = (palette(ui), ui.painter());
    let track =
        palette.card.lerp_to_gamma(palette.text, if response.hovered() { 0.1 } else { 0.04 });
    painter.rect_filled(rect, CONTROL_RADIUS, track);
    let bar = rect.with_max_x(rect.left() + rect.width() * candidate.outlook.chance());
    painter.with_clip_rect(bar).rect_filled(rect, CONTROL_RADIUS, track.lerp_to_gamma(color, 0.22));

    let inner = rect.shrink2(vec2(space::S, space::XS));
    painter.text(inner.left_top(), Align2::LEFT_TOP, point, Type::Strong.font(), palette.text);
    painter.text(inner.right_top(), Align2::RIGHT_TOP, outlook, Type::Strong.font(), palette.text);
    let rest = words::line(&candidate.line[1..candidate.line.len().min(8)]);
    let font = Type::Caption.font();
    painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, rest, font, palette.muted);
    widgets::focus_ring(ui, &response, CONTROL_RADIUS);
    response
}
