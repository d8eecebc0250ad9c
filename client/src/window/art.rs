//! Wood, stones and the program's icon, computed pixel by pixel.

use eframe::egui::{Color32, ColorImage, Pos2, Vec2, lerp, pos2, vec2};
use gomoku_rules::Color;

/// The ink of the grid.
pub(super) const INK: Color32 = Color32::from_rgb(0x4a, 0x32, 0x16);

/// A straight-grained board. The grain runs down, so few rows are enough.
pub(super) fn wood() -> ColorImage {
    image([1024, 192], wood_at)
}

/// A lit stone that fills a square of `side` pixels.
pub(super) fn stone(color: Color, side: usize) -> ColorImage {
    image([side, side], |at| stone_at(color, from_center(at), 2.0 / side as f32))
}

/// A soft round shadow.
pub(super) fn shadow() -> ColorImage {
    image([64, 64], |at| shadow_at(from_center(at)))
}

/// The program's icon: four stones on a corner of the board.
pub(super) fn icon(side: usize) -> ColorImage {
    const LINES: [f32; 2] = [0.31, 0.69];
    const RADIUS: f32 = 0.175;
    let pixel = 1.0 / side as f32;
    let stones =
        [(0, 1, Color::Black), (1, 0, Color::Black), (0, 0, Color::White), (1, 1, Color::White)];
    image([side, side], |at| {
        let to_line = LINES.iter().flat_map(|line| [at.x - line, at.y - line]).map(f32::abs);
        let ink = coverage(to_line.fold(1.0, f32::min) - 0.011, pixel);
        let mut color = wood_at(pos2(at.x * 0.3, at.y)).lerp_to_gamma(INK, ink);
        for (column, row, stone) in stones {
            let offset = (at - pos2(LINES[column], LINES[row])) / RADIUS;
            color = color.blend(shadow_at((offset - vec2(0.08, 0.14)) / 1.3));
            color = color.blend(stone_at(stone, offset, pixel / RADIUS));
        }
        let past_corner = ((at - pos2(0.5, 0.5)).abs() - Vec2::splat(0.28)).max(Vec2::ZERO);
        color.gamma_multiply(coverage(past_corner.length() - 0.19, pixel))
    })
}

/// Encodes `image` as a PNG file.
pub(super) fn png(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let bytes: Vec<u8> = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(file)
}

/// Samples `paint`, which covers the unit square, at the middle of each pixel.
fn image([width, height]: [usize; 2], paint: impl Fn(Pos2) -> Color32) -> ColorImage {
    let middle = |index: usize, count: usize| (index as f32 + 0.5) / count as f32;
    let pixels = (0..width * height)
        .map(|i| paint(pos2(middle(i % width, width), middle(i / width, height))));
    ColorImage::new([width, height], pixels.collect())
}

fn from_center(at: Pos2) -> Vec2 {
    (at - pos2(0.5, 0.5)) * 2.0
}

/// How much of a pixel lies inside an edge that is `distance` inside of it.
fn coverage(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

fn wood_at(at: Pos2) -> Color32 {
    let across =
        at.x + 0.022 * noise(at.x * 3.0, at.y * 1.7) + 0.004 * noise(at.x * 11.0, at.y * 4.0);
    // A year's ring darkens slowly and ends sharply; some years are wider than others.
    let years = across * 58.0 + 5.0 * noise(across * 9.0, 20.5);
    let season = years.fract();
    let ring =
        season.powi(3) * smooth((1.0 - season) * 6.0) * (0.4 + noise(years.floor(), at.y * 2.0));
    let fibre = noise(across * 520.0, at.y * 26.0);
    let band = noise(across * 7.0, 40.0 + at.y * 0.8);
    let away_from_light = (at - pos2(0.38, 0.3)).length_sq();
    let depth = 0.30 * ring + 0.15 * fibre + 0.24 * band + 0.26 * away_from_light;
    Color32::from_rgb(0xf0, 0xcb, 0x86)
        .lerp_to_gamma(Color32::from_rgb(0xbf, 0x86, 0x3e), depth.min(1.0))
}

/// `at` is in radii from the stone's centre.
fn stone_at(color: Color, at: Vec2, pixel: f32) -> Color32 {
    let radius = at.length();
    let alpha = coverage(radius - 1.0 + pixel / 2.0, pixel);
    if alpha == 0.0 {
        return Color32::TRANSPARENT;
    }
    let glow = |center: Vec2, spread: f32| (-(at - center).length_sq() / (spread * spread)).exp();
    let light = vec2(-0.34, -0.42);
    let rim = smooth((radius - 0.72) / 0.28);
    let (level, [red, green, blue]) = match color {
        Color::Black => {
            let bounce = 0.05 * rim * glow(vec2(0.6, 0.75), 0.7);
            (
                0.06 + 0.17 * glow(light, 0.85) + 0.19 * glow(light, 0.33) + bounce - 0.03 * rim,
                [0.96, 0.99, 1.06],
            )
        }
        Color::White => {
            let shade = 0.11 * rim * (1.0 - 0.6 * glow(light, 1.0));
            (0.80 + 0.19 * glow(light, 1.15) + 0.03 * glow(light, 0.35) - shade, [1.0, 0.992, 0.97])
        }
    };
    let channel = |cast: f32| ((level * cast).clamp(0.0, 1.0) * alpha * 255.0).round() as u8;
    Color32::from_rgba_premultiplied(
        channel(red),
        channel(green),
        channel(blue),
        (alpha * 255.0).round() as u8,
    )
}

fn shadow_at(at: Vec2) -> Color32 {
    Color32::from_rgb(0x24, 0x12, 0x00).gamma_multiply(0.5 * smooth((1.0 - at.length()) / 0.45))
}

/// Eases from 0 to 1 as `t` does.
fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Value noise between 0 and 1, for coordinates that are not negative.
fn noise(x: f32, y: f32) -> f32 {
    let lattice = |column: u32, row: u32| {
        let mixed =
            column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_add(7).wrapping_mul(0x85eb_ca77);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65535.0
    };
    let (column, row) = (x as u32, y as u32);
    let along =
        |row| lerp(lattice(column, row)..=lattice(column + 1, row), smooth(x - column as f32));
    lerp(along(row)..=along(row + 1), smooth(y - row as f32))
}
