//! The graph of the win chance: Black's share below the line, and White's above it.

use eframe::egui::{
    Color32, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use egui_plot::{HLine, Line, LineStyle, MarkerShape, Plot, PlotBounds, PlotUi, Points, VLine};
use gomoku_app::{learn::words, study::Reviewer, tr};
use gomoku_engine::coach::{Review, Verdict};

use crate::window::{
    coach::marks,
    theme::{CONTROL_RADIUS, palette, space},
    widgets,
};

const BLACK_SHARE: Color32 = Color32::from_gray(14);
/// Behind the part that is not yet known. It stands apart from both shares in either theme.
const UNKNOWN: Color32 = Color32::from_rgb(0x8a, 0x84, 0x7a);
const WHITE_SHARE: Color32 = Color32::from_gray(246);
const MARKER: Color32 = Color32::from_rgb(0xf0, 0x4a, 0x3c);
const LESSER_MARKER: Color32 = Color32::from_rgb(0xf0, 0xa0, 0x20);

/// Marks move `current`, and returns the number of the move that was clicked or dragged to.
pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    work: &Reviewer,
    current: Option<usize>,
) -> Option<usize> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (palette, chances, last) = (palette(ui), work.chances(), work.turns.len().max(1));
    let edge = Stroke::new(1.0, palette.border);
    ui.painter().rect(rect, CONTROL_RADIUS, UNKNOWN, edge, StrokeKind::Inside);

    let inner: Rect = rect.shrink(space::XS + 1.0);
    let plot = Plot::new("chances")
        .width(inner.width())
        .height(inner.height())
        .min_size(inner.size())
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        // The arrow keys move along it from anywhere on the screen, so Tab passes it by.
        .sense(Sense::CLICK | Sense::DRAG);
    let shown = plot.show(&mut widgets::region(ui, "graph", inner), |plot| {
        let (left, right) = (-0.01 * last as f64, 1.01 * last as f64);
        plot.set_plot_bounds(PlotBounds::from_min_max([left, -0.06], [right, 1.06]));
        shares(plot, &chances);
        let green = marks::GREEN.lerp_to_gamma(Color32::GREEN, 0.25);
        if let Some(current) = current {
            plot.vline(VLine::new("", current as f64).width(2.0).color(green));
        }
        work.review.iter().for_each(|review| faults(plot, review, &chances));
    });

    let response = shown.response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!("graph")));
    let number_at =
        |at| (shown.transform.value_from_position(at).x.round().max(0.0) as usize).min(last);
    let hovered = response.hover_pos().map(number_at);
    let chosen =
        response.interact_pointer_pos().map(number_at).filter(|&number| Some(number) != current);
    if let Some((number, &chance)) = hovered.and_then(|at| Some((at, chances.get(at)?))) {
        let (black, white) = (words::percent(chance), words::percent(1.0 - chance));
        let tip = tr!("graph-tip", number = number, black = black, white = white);
        response.on_hover_text_at_pointer(tip);
    }
    chosen
}

fn shares(plot: &mut PlotUi<'_>, chances: &[f32]) {
    let points: Vec<_> = chances.iter().zip(0..).map(|(&y, x)| [f64::from(x), y.into()]).collect();
    for (color, reference) in [(WHITE_SHARE, 1.0), (BLACK_SHARE, 0.0)] {
        plot.line(Line::new("", points.clone()).color(color).fill(reference).fill_alpha(1.0));
    }
    let even = HLine::new("", 0.5).style(LineStyle::dashed_dense()).color(Color32::GRAY);
    plot.hline(even);
}

/// A dot on each fault, and a larger diamond on the turning point.
fn faults(plot: &mut PlotUi<'_>, review: &Review, chances: &[f32]) {
    let turning_point = review.turning_point();
    for (index, ((_, assessment), &chance)) in
        review.moves().iter().zip(chances.iter().skip(1)).enumerate()
    {
        let (shape, radius, color) = match assessment.verdict {
            _ if turning_point == Some(index) => (MarkerShape::Diamond, 7.0, MARKER),
            Verdict::Blunder | Verdict::MissedWin => (MarkerShape::Circle, 4.0, MARKER),
            Verdict::Mistake | Verdict::Inaccuracy => (MarkerShape::Circle, 3.0, LESSER_MARKER),
            Verdict::Best | Verdict::Good => continue,
        };
        let at = vec![[index as f64 + 1.0, chance.into()]];
        plot.points(Points::new("", at).shape(shape).radius(radius).color(color));
    }
}
