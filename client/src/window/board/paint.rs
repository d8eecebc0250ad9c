//! Paints the wood, the stones and the marks on them.

mod opening;

use eframe::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Vec2,
    epaint::RectShape, pos2, vec2,
};
use gomoku_rules::{Color, Direction, Foul, Point, Size};

use super::{
    BoardView, Geometry,
    input::{Landing, State},
    textures::Texture,
};
use crate::window::{art::INK, fonts};

const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };
const RED: Color32 = Color32::from_rgb(0xe0, 0x35, 0x2b);
const DARK_RED: Color32 = Color32::from_rgb(0xb0, 0x1e, 0x18);
const CURSOR: Color32 = Color32::from_rgb(0x0d, 0x4f, 0xa8);

pub(super) fn drop_shadow(painter: &Painter, geometry: Geometry) {
    let shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(70) };
    let (wood, corner) = (geometry.rect(), corner_radius(geometry));
    // Only the four strips that show: the part under the wood would slow software OpenGL.
    let (outer, inner) = (wood + shadow.margin(), wood.shrink(corner.ceil()));
    let middle = Rect::from_x_y_ranges(outer.x_range(), inner.y_range());
    for strip in [
        outer.with_max_y(inner.top()),
        outer.with_min_y(inner.bottom()),
        middle.with_max_x(inner.left()),
        middle.with_min_x(inner.right()),
    ] {
        painter.with_clip_rect(strip).add(shadow.as_shape(wood, corner));
    }
}

/// Everything but what follows the pointer.
pub(super) fn position(
    painter: &Painter,
    geometry: Geometry,
    view: &BoardView<'_>,
    landing: Landing,
) {
    wood(painter, geometry);
    opening::zone(&view.guide, painter, geometry, view.board.size());
    grid(painter, geometry, view.board.size());
    if geometry.has_coordinates {
        coordinates(painter, geometry, view.board.size());
    }
    opening::proposals(&view.guide, painter, geometry);
    let landing_point = landing.map(|(point, _)| point);
    let all = || view.board.stones().chain(view.pending);
    stones(painter, geometry, all().filter(|&(point, _)| Some(point) != landing_point));
    if let Some((point, progress)) = landing
        && let Some((_, color)) = all().find(|&(other, _)| other == point)
    {
        let height = (1.0 - progress).powi(2);
        let center = geometry.center(point) - vec2(0.0, geometry.cell() * 0.12 * height);
        let radius = geometry.stone_radius();
        lifted_stone(painter, center, radius, 1.0 + 0.22 * height, color, 1.0 - 0.4 * height);
    }
    for line in &view.winning_lines {
        winning_line(painter, geometry, line);
    }
    for &point in &view.guide.forbidden {
        cross(painter, geometry, point, DARK_RED);
    }
    numbers(painter, geometry, view);
    if let Some(foul) = &view.foul {
        foul_shape(painter, geometry, view.board.size(), foul);
    } else if let Some(point) = view.pending.map(|(point, _)| point).or(view.last_move) {
        last_move(painter, geometry, view, point);
    }
}

/// The ghost stone, the stone that awaits a second click, and the keyboard's cursor.
pub(super) fn aim(
    painter: &Painter,
    geometry: Geometry,
    view: &BoardView<'_>,
    state: &State,
    hovered: Option<Point>,
) {
    let radius = geometry.stone_radius();
    if let Some(color) = view.playable {
        let open = |point: &Point| view.admits(*point);
        if let Some(point) = hovered.filter(open).filter(|&point| Some(point) != state.armed()) {
            stone(painter, geometry.center(point), radius, color, 0.6);
        }
        if let Some(point) = state.armed() {
            stone(painter, geometry.center(point), radius, color, 0.8);
            painter.circle_stroke(geometry.center(point), radius * 1.1, Stroke::new(2.0, CURSOR));
        }
    }
    if let Some(point) = state.cursor() {
        let (square, corner) = (geometry.square(point).expand(2.0), geometry.cell() * 0.25);
        painter.rect_stroke(square, corner, Stroke::new(5.0, Color32::WHITE), StrokeKind::Middle);
        painter.rect_stroke(square, corner, Stroke::new(3.0, CURSOR), StrokeKind::Middle);
    }
}

/// One stone, anywhere. It casts a shadow when it is opaque.
pub(crate) fn stone(painter: &Painter, center: Pos2, radius: f32, color: Color, opacity: f32) {
    lifted_stone(painter, center, radius, 1.0, color, opacity);
}

fn lifted_stone(
    painter: &Painter,
    center: Pos2,
    radius: f32,
    scale: f32,
    color: Color,
    opacity: f32,
) {
    if opacity >= 1.0 || scale > 1.0 {
        let shadow = Texture::Shadow.id(painter.ctx());
        painter.image(shadow, shadow_rect(center, radius * scale), WHOLE, Color32::WHITE);
    }
    let (texture, size) = stone_texture(painter, color, radius);
    let tint = Color32::WHITE.gamma_multiply(opacity);
    let rect = Rect::from_center_size(center, size * scale);
    painter.image(texture.id(painter.ctx()), rect, WHOLE, tint);
}

/// An odd number of pixels lines the texture up with the screen around a pixel's centre.
fn stone_texture(painter: &Painter, color: Color, radius: f32) -> (Texture, Vec2) {
    let exact = 2.0 * radius * painter.pixels_per_point();
    let pixels = if exact < 12.0 { exact } else { (exact / 2.0).floor() * 2.0 + 1.0 };
    let size = Vec2::splat(pixels / painter.pixels_per_point());
    (Texture::Stone(color, pixels.ceil() as usize), size)
}

fn shadow_rect(center: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(center + vec2(0.08, 0.14) * radius, Vec2::splat(radius * 2.55))
}

/// Three meshes, however many stones there are.
fn stones(painter: &Painter, geometry: Geometry, stones: impl Iterator<Item = (Point, Color)>) {
    let radius = geometry.stone_radius();
    let mut shadows = Mesh::with_texture(Texture::Shadow.id(painter.ctx()));
    let mut faces = Color::ALL.map(|color| {
        let (texture, size) = stone_texture(painter, color, radius);
        (Mesh::with_texture(texture.id(painter.ctx())), size)
    });
    for (point, color) in stones {
        let center = geometry.center(point);
        let (mesh, size) = &mut faces[color as usize];
        shadows.add_rect_with_uv(shadow_rect(center, radius), WHOLE, Color32::WHITE);
        mesh.add_rect_with_uv(Rect::from_center_size(center, *size), WHOLE, Color32::WHITE);
    }
    let meshes = [shadows].into_iter().chain(faces.map(|(mesh, _)| mesh));
    painter.extend(meshes.filter(|mesh| !mesh.is_empty()).map(Into::into));
}

fn corner_radius(geometry: Geometry) -> f32 {
    (geometry.rect().width() * 0.012).clamp(4.0, 10.0)
}

fn wood(painter: &Painter, geometry: Geometry) {
    let (rect, corner) = (geometry.rect(), corner_radius(geometry));
    // A small board shows a part of the plank, or its grain would be too fine to see.
    let part = Rect::from_min_max(Pos2::ZERO, pos2((rect.width() / 520.0).clamp(0.15, 1.0), 1.0));
    let is_dark = painter.ctx().global_style().visuals.dark_mode;
    let plank =
        RectShape::filled(rect, corner, Color32::from_gray(if is_dark { 236 } else { 255 }));
    painter.add(plank.with_texture(Texture::Wood.id(painter.ctx()), part));
    let edge = Stroke::new(1.0, INK.gamma_multiply(0.3));
    painter.rect_stroke(rect, corner, edge, StrokeKind::Inside);
}

fn grid(painter: &Painter, geometry: Geometry, size: Size) {
    let (grid, cell) = (geometry.grid(), geometry.cell());
    let pixel = 1.0 / painter.pixels_per_point();
    let width = (cell / 44.0 / pixel).round().max(1.0) * pixel;
    let stroke = Stroke::new(width, INK.gamma_multiply((cell / 24.0).clamp(0.25, 0.75)));
    for line in 1..size.get() - 1 {
        let offset = cell * f32::from(line);
        painter.hline(grid.x_range(), grid.top() + offset, stroke);
        painter.vline(grid.left() + offset, grid.y_range(), stroke);
    }
    let edge = if geometry.has_coordinates {
        Stroke::new(width + pixel, INK.gamma_multiply(0.9))
    } else {
        stroke
    };
    painter.rect_stroke(grid, 0.0, edge, StrokeKind::Middle);
    if cell >= 10.0 {
        for point in size.star_points() {
            painter.circle_filled(geometry.center(point), (cell * 0.085).clamp(2.0, 7.0), INK);
        }
    }
}

fn coordinates(painter: &Painter, geometry: Geometry, size: Size) {
    let stones = geometry.grid().expand(geometry.cell() / 2.0);
    let band = stones.left() - geometry.rect().left();
    let ring = stones.expand(band * 0.42);
    let font = FontId::proportional((geometry.rect().width() * 0.018).max(10.5).round());
    let write = |at: Pos2, text: &str| {
        painter.text(at, Align2::CENTER_CENTER, text, font.clone(), INK);
    };
    for point in (0..size.get()).filter_map(|line| size.point(line, line)) {
        let Pos2 { x, y } = geometry.center(point);
        let (letter, number) = (point.letter().to_string(), (point.row() + 1).to_string());
        let (above, beside) =
            if geometry.is_on_its_side() { (number, letter) } else { (letter, number) };
        write(pos2(x, ring.top()), &above);
        write(pos2(x, ring.bottom()), &above);
        write(pos2(ring.left(), y), &beside);
        write(pos2(ring.right(), y), &beside);
    }
}

/// A ring on each stone, and a stroke from ring to ring.
fn winning_line(painter: &Painter, geometry: Geometry, line: &[Point]) {
    let radius = geometry.stone_radius();
    let stroke = Stroke::new((geometry.cell() * 0.075).max(1.0), RED);
    for pair in line.windows(2) {
        let (from, to) = (geometry.center(pair[0]), geometry.center(pair[1]));
        let reach = (to - from).normalized() * radius;
        painter.line_segment([from + reach, to - reach], stroke);
    }
    for &point in line {
        painter.circle_stroke(geometry.center(point), radius - stroke.width * 0.6, stroke);
    }
}

/// Each row of the shape, and a cross on the stone that made it.
fn foul_shape(painter: &Painter, geometry: Geometry, size: Size, foul: &Foul) {
    let reach = size.get() as i8;
    for direction in Direction::ALL {
        let line = (-reach..=reach).filter_map(|steps| size.step(foul.point, direction, steps));
        let row: Vec<Point> = line.filter(|point| foul.stones.contains(point)).collect();
        winning_line(painter, geometry, &row);
    }
    painter.circle_filled(geometry.center(foul.point), geometry.stone_radius() * 0.7, RED);
    cross(painter, geometry, foul.point, Color32::WHITE);
}

fn cross(painter: &Painter, geometry: Geometry, point: Point, color: Color32) {
    let (center, arm) = (geometry.center(point), geometry.cell() * 0.2);
    let stroke = Stroke::new((geometry.cell() * 0.08).max(2.0), color);
    for arm in [vec2(arm, arm), vec2(arm, -arm)] {
        painter.line_segment([center - arm, center + arm], stroke);
    }
}

fn numbers(painter: &Painter, geometry: Geometry, view: &BoardView<'_>) {
    let font =
        |share: f32| FontId::new((geometry.cell() * share).round().max(1.0), fonts::strong());
    let (short, long) = (font(0.44), font(0.36));
    for &(point, number) in &view.numbers {
        let color = match view.board.get(point) {
            Some(Color::Black) => Color32::from_gray(240),
            _ => Color32::from_gray(30),
        };
        let font = if number < 100 { &short } else { &long };
        painter.text(geometry.center(point), Align2::CENTER_CENTER, number, font.clone(), color);
    }
}

/// A dot; or a ring, around a number or on a stone that is not yet confirmed.
fn last_move(painter: &Painter, geometry: Geometry, view: &BoardView<'_>, point: Point) {
    let (center, cell) = (geometry.center(point), geometry.cell());
    let stroke = Stroke::new((cell * 0.06).max(1.0), RED);
    if view.pending.is_some() {
        painter.circle_stroke(center, cell * 0.1, stroke);
    } else if view.numbers.iter().any(|&(numbered, _)| numbered == point) {
        painter.circle_stroke(center, geometry.stone_radius() - stroke.width * 1.5, stroke);
    } else {
        painter.circle_filled(center, cell * 0.13, RED);
    }
}
