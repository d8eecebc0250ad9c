use epaint::{ImageDelta, Mesh, Rect, pos2, textures::TextureOptions, vec2};

use super::*;

const PICTURE: TextureId = TextureId::Managed(1);
const WHOLE_TEXTURE: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(1.0, 1.0) };

fn set(painter: &mut Painter, id: TextureId, corner: Option<[usize; 2]>, greys: &[u8]) {
    let image = ColorImage::from_gray([greys.len(), 1], greys);
    let mut changes = TexturesDelta::default();
    changes.push(id, ImageDelta { pos: corner, ..ImageDelta::full(image, TextureOptions::LINEAR) });
    painter.update_textures(changes);
}

fn painter() -> Painter {
    let mut painter = Painter::default();
    set(&mut painter, TextureId::default(), None, &[255]);
    painter
}

fn scene(meshes: impl IntoIterator<Item = Mesh>) -> Scene {
    let unclipped =
        |mesh| ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) };
    let primitives = meshes.into_iter().map(unclipped).collect();
    Scene { primitives, pixels_per_point: 1.0, background: Color32::BLACK }
}

fn square(left: f32, top: f32, side: f32, color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(pos2(left, top), vec2(side, side)), color);
    mesh
}

fn blues(pixels: &[u32]) -> Vec<u8> {
    pixels.iter().map(|&pixel| pixel as u8).collect()
}

#[test]
fn triangles_that_share_edges_cover_each_pixel_once() {
    // A fan in both windings, whose edges run through the centres of pixels.
    let rim = [(-9, -9), (0, -9), (9, -9), (9, 0), (9, 9), (3, 9), (0, 9), (-9, 9), (-9, 0)];
    let mut fan = Mesh::default();
    for (x, y) in rim.into_iter().chain([(0, 0)]) {
        fan.colored_vertex(pos2(x as f32 + 4.5, y as f32 + 4.5), Color32::from_white_alpha(100));
    }
    for index in 0..9 {
        let next = (index + 1) % 9;
        let [a, b] = if index % 2 == 0 { [index, next] } else { [next, index] };
        fan.add_triangle(9, a, b);
    }
    assert_eq!(painter().paint(&scene([fan]), [9, 9]), [0x646464; 81]);
}

#[test]
fn shapes_are_scaled_clipped_and_blended_in_order() {
    let glass = Color32::from_rgba_premultiplied(0, 0, 51, 51);
    let mut scene = scene([square(0.0, 0.0, 1.0, Color32::RED), square(-1e9, -1e9, 2e9, glass)]);
    scene.pixels_per_point = 2.0;
    scene.primitives[1].clip_rect = Rect::from_min_max(pos2(0.5, 0.0), pos2(1.5, 9.0));
    assert_eq!(painter().paint(&scene, [4, 1]), [0xff0000, 0xcc0033, 0x000033, 0]);
}

#[test]
fn a_texture_is_exact_at_its_own_size_smooth_when_stretched_and_can_be_patched() {
    let stretched = |width: f32| {
        let mut mesh = Mesh::with_texture(PICTURE);
        let rect = Rect::from_min_size(pos2(0.0, 0.0), vec2(width, 1.0));
        mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, Color32::WHITE);
        scene([mesh])
    };
    let mut painter = painter();
    set(&mut painter, PICTURE, None, &[0, 200]);
    assert_eq!(blues(painter.paint(&stretched(4.0), [4, 1])), [0, 50, 150, 200]);
    assert_eq!(blues(painter.paint(&stretched(2.0), [2, 1])), [0, 200]);
    set(&mut painter, PICTURE, Some([1, 0]), &[77]);
    assert_eq!(blues(painter.paint(&stretched(2.0), [2, 1])), [0, 77]);
}

#[test]
fn repainting_what_changed_gives_the_picture_that_a_new_painter_would() {
    let red = |left| square(left, 40.0, 30.0, Color32::from_rgba_premultiplied(90, 0, 0, 128));
    let blue = || square(20.0, 50.0, 20.0, Color32::BLUE);
    let steps = [
        (scene([red(10.0), blue()]), [100, 90]),
        (scene([red(10.0), blue()]), [100, 90]),
        (scene([blue(), red(10.0)]), [100, 90]),
        (scene([blue(), red(80.5)]), [100, 90]),
        (scene([blue()]), [100, 90]),
        (scene([blue()]), [90, 100]),
        (Scene { background: Color32::WHITE, ..scene([blue()]) }, [90, 100]),
    ];
    let mut kept = painter();
    for (step, (scene, size)) in steps.iter().enumerate() {
        assert!(kept.paint(scene, *size) == painter().paint(scene, *size), "step {step}");
    }
}
