//! Paints egui's triangles on the processor, for a desktop without OpenGL. It is a crate so that it
//! is optimised in every build.

mod damage;
#[cfg(test)]
mod tests;
mod triangle;

use std::{collections::HashMap, sync::Arc};

use epaint::{
    ClippedPrimitive, Color32, ColorImage, ImageData, Primitive, TextureId, textures::TexturesDelta,
};

use self::{
    damage::Tiles,
    triangle::{Area, Triangle},
};

/// What to paint.
#[derive(Default)]
pub struct Scene {
    /// The shapes, the lowest first.
    pub primitives: Vec<ClippedPrimitive>,
    /// The scale of the shapes.
    pub pixels_per_point: f32,
    /// What lies under them.
    pub background: Color32,
}

/// Keeps the last picture, and repaints only the part of it that changes.
#[derive(Default)]
pub struct Painter {
    textures: HashMap<TextureId, Arc<ColorImage>>,
    /// Kept until the scene that may still use them is replaced.
    freed: Vec<TextureId>,
    pixels: Vec<u32>,
    /// What `pixels` shows.
    painted: Option<Tiles>,
}

impl Painter {
    /// Takes in the changes that come with a new scene.
    pub fn update_textures(&mut self, mut changes: TexturesDelta) {
        for id in self.freed.drain(..) {
            self.textures.remove(&id);
        }
        self.freed.extend(changes.free.drain());
        for (id, deltas) in changes.set.drain() {
            self.painted = None;
            for delta in deltas {
                let ImageData::Color(image) = delta.image;
                match (delta.pos, self.textures.get_mut(&id)) {
                    (Some(corner), Some(texture)) => patch(Arc::make_mut(texture), corner, &image),
                    _ => drop(self.textures.insert(id, image)),
                }
            }
        }
    }

    /// The picture as `0x00RRGGBB`, row by row from the top.
    pub fn paint(&mut self, scene: &Scene, [width, height]: [usize; 2]) -> &[u32] {
        let whole = Area { left: 0, top: 0, right: width as i64, bottom: height as i64 };
        let mut tiles = Tiles::new(whole, scene.background);
        triangles(scene, whole).for_each(|triangle| tiles.add(&triangle));
        let changed = self.painted.as_ref().map_or(whole, |painted| tiles.changes_since(painted));
        self.painted = Some(tiles);

        self.pixels.resize(width * height, 0);
        let [red, green, blue, _] = scene.background.to_array();
        for y in changed.top..changed.bottom {
            self.pixels[y as usize * width..][changed.left as usize..changed.right as usize]
                .fill(u32::from_be_bytes([0, red, green, blue]));
        }
        for triangle in triangles(scene, changed) {
            if let Some(texture) = self.textures.get(&triangle.texture) {
                triangle.fill(texture, &mut self.pixels, width);
            }
        }
        &self.pixels
    }
}

/// The scene's triangles that may show in `area`, clipped to it.
fn triangles(scene: &Scene, area: Area) -> impl Iterator<Item = Triangle> {
    let scale = scene.pixels_per_point;
    let meshes = scene.primitives.iter().filter_map(move |clipped| match &clipped.primitive {
        Primitive::Mesh(mesh) => Some((mesh, area.meet(Area::nearest(clipped.clip_rect * scale)))),
        // These make way for what is drawn by others, and the game draws everything itself.
        Primitive::Callback(_) | Primitive::Clear(_) => None,
    });
    meshes.flat_map(move |(mesh, clip)| {
        mesh.indices.as_chunks::<3>().0.iter().filter_map(move |indices| {
            let corners = indices.map(|index| mesh.vertices[index as usize]);
            Triangle::new(corners, scale, mesh.texture_id, clip)
        })
    })
}

fn patch(texture: &mut ColorImage, [left, top]: [usize; 2], image: &ColorImage) {
    let width = texture.width();
    let rows = texture.pixels_mut().chunks_mut(width).skip(top);
    for (row, new) in rows.zip(image.pixels().chunks(image.width().max(1))) {
        row[left..][..new.len()].copy_from_slice(new);
    }
}
