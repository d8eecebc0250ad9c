//! Runs painting code without a window, so that a saved picture looks like the screen.

use std::{collections::HashMap, sync::Arc};

use eframe::egui::{
    Color32, ColorImage, Context, ImageData, Painter, Pos2, RawInput, Rect, Theme, Vec2,
    epaint::{Primitive, Vertex},
    pos2,
};

use crate::window::theme;

/// The square image, `side` pixels wide, that `paint` draws in the rectangle it is given.
pub(super) fn render(side: usize, paint: impl Fn(&Painter, Rect)) -> ColorImage {
    let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side as f32));
    let ctx = Context::default();
    theme::install(&ctx);
    ctx.set_theme(Theme::Light);
    let input = RawInput { screen_rect: Some(rect), ..RawInput::default() };
    let mut output = ctx.run_ui(input, |ui| paint(ui.painter(), rect));

    // A context's first frame sends each texture whole.
    let mut textures = HashMap::new();
    for (id, deltas) in &output.textures_delta.set {
        if let Some(delta) = deltas.iter().rfind(|delta| delta.is_whole()) {
            let ImageData::Color(image) = &delta.image;
            textures.insert(*id, Arc::clone(image));
        }
    }
    output.textures_delta.clear();

    let mut image = ColorImage::filled([side, side], Color32::TRANSPARENT);
    for clipped in ctx.tessellate(output.shapes, 1.0) {
        if let Primitive::Mesh(mesh) = clipped.primitive
            && let Some(texture) = textures.get(&mesh.texture_id)
        {
            for corners in mesh.triangles() {
                fill(&mut image, corners.map(|index| mesh.vertices[index as usize]), texture);
            }
        }
    }
    image
}

fn fill(image: &mut ColorImage, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let cross = |from: Pos2, to: Pos2, at: Pos2| {
        let wide = |p: Pos2| (f64::from(p.x) - f64::from(at.x), f64::from(p.y) - f64::from(at.y));
        let ((x1, y1), (x2, y2)) = (wide(from), wide(to));
        x1 * y2 - y1 * x2
    };
    let area = cross(a, b, c);
    if area == 0.0 {
        return;
    }
    let bounds = Rect::from_points(&[a, b, c]);
    for y in bounds.top() as usize..(bounds.bottom().ceil() as usize).min(image.height()) {
        for x in bounds.left() as usize..(bounds.right().ceil() as usize).min(image.width()) {
            // Slightly off centre, so that no sample lies on an edge that two triangles share.
            let at = pos2(x as f32 + 0.5011, y as f32 + 0.5037);
            let weights = [cross(b, c, at), cross(c, a, at), cross(a, b, at)]
                .map(|part| (part / area) as f32);
            if weights.iter().all(|&weight| weight >= 0.0) {
                let uv = (0..3).fold(Pos2::ZERO, |uv, i| uv + corners[i].uv.to_vec2() * weights[i]);
                let tint = mix(corners.map(|corner| corner.color), weights);
                image[(x, y)] = image[(x, y)].blend(sample(texture, uv) * tint);
            }
        }
    }
}

/// Bilinear.
fn sample(texture: &ColorImage, uv: Pos2) -> Color32 {
    let axis = |at: f32, count: usize| {
        let at = (at * count as f32 - 0.5).clamp(0.0, count as f32 - 1.0);
        (at as usize, (at as usize + 1).min(count - 1), at.fract())
    };
    let ((left, right, x), (top, bottom, y)) =
        (axis(uv.x, texture.width()), axis(uv.y, texture.height()));
    let texels = [(left, top), (right, top), (left, bottom), (right, bottom)].map(|at| texture[at]);
    mix(texels, [(1.0 - x) * (1.0 - y), x * (1.0 - y), (1.0 - x) * y, x * y])
}

fn mix<const N: usize>(colors: [Color32; N], weights: [f32; N]) -> Color32 {
    let channel =
        |c: usize| (0..N).map(|i| f32::from(colors[i][c]) * weights[i]).sum::<f32>().round() as u8;
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}
