//! One textured triangle, filled as OpenGL would: a pixel belongs to it if its centre does, and a
//! centre on an edge belongs to only one of the triangles that share the edge.

use std::{array, ops::Range};

use epaint::{Color32, ColorImage, Rect, TextureId, Vertex};

/// Corners are rounded to this part of a pixel, which makes the tests of an edge exact.
const GRID: i64 = 256;
/// Corners further out, in pixels, are drawn in, so that no product overflows.
const FURTHEST: f32 = 1e6;

/// A rectangle of pixels, without its right and bottom edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub(crate) left: i64,
    pub(crate) top: i64,
    pub(crate) right: i64,
    pub(crate) bottom: i64,
}

impl Area {
    pub(crate) fn nearest(rect: Rect) -> Self {
        let [left, top, right, bottom] =
            [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|side| side.round() as i64);
        Self { left, top, right, bottom }
    }

    pub(crate) fn meet(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(crate) fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Clone, Copy, Hash)]
struct Corner {
    x: i64,
    y: i64,
    /// The bits of its place in the texture.
    uv: [u32; 2],
    color: Color32,
}

/// Red, green, blue and alpha from 0 to 255, premultiplied.
type Rgba = [f32; 4];

#[derive(Hash)]
pub(crate) struct Triangle {
    /// Clockwise on the screen.
    corners: [Corner; 3],
    pub(crate) texture: TextureId,
    /// The pixels that it may cover; never none.
    pub(crate) area: Area,
}

impl Triangle {
    /// `None` if nothing of it shows in `clip`.
    pub(crate) fn new(
        vertices: [Vertex; 3],
        scale: f32,
        texture: TextureId,
        clip: Area,
    ) -> Option<Self> {
        let snap = |points: f32| ((points * scale).clamp(-FURTHEST, FURTHEST) * GRID as f32) as i64;
        let mut corners = vertices.map(|Vertex { pos, uv, color }| Corner {
            x: snap(pos.x),
            y: snap(pos.y),
            uv: [uv.x, uv.y].map(f32::to_bits),
            color,
        });
        let pixels = corners.map(|corner| {
            let (left, top) = (corner.x.div_euclid(GRID), corner.y.div_euclid(GRID));
            Area { left, top, right: left + 1, bottom: top + 1 }
        });
        let area = pixels[0].join(pixels[1]).join(pixels[2]).meet(clip);
        let size = twice_the_area(corners);
        if size < 0 {
            corners.swap(1, 2);
        }
        let shows = size != 0 && area.left < area.right && area.top < area.bottom;
        shows.then_some(Self { corners, texture, area })
    }

    /// Blends it over `pixels`, whose rows are `width` long.
    pub(crate) fn fill(&self, texture: &ColorImage, pixels: &mut [u32], width: usize) {
        let [a, b, c] = self.corners;
        let size = [texture.width() as f32, texture.height() as f32];
        let place = Slope::new(self.corners, |corner| {
            array::from_fn(|axis| f32::from_bits(corner.uv[axis]) * size[axis] - 0.5)
        });
        let tint = Slope::new(self.corners, |corner| corner.color.to_array().map(f32::from));
        // Most triangles show one texel, and most of those in one colour.
        let texel = (a.uv == b.uv && a.uv == c.uv).then(|| sample(texture, place.origin));
        let is_even = a.color == b.color && a.color == c.color;
        let flat = texel.filter(|_| is_even).map(|texel| tinted(texel, tint.origin));

        for y in self.area.top..self.area.bottom {
            let span = self.span(y);
            if span.is_empty() {
                continue;
            }
            let row = &mut pixels[y as usize * width..][span.start as usize..span.end as usize];
            match flat {
                Some(color) if color[3] >= 254.5 => row.fill(blend(color, 0)),
                Some(color) => row.iter_mut().for_each(|pixel| *pixel = blend(color, *pixel)),
                None => {
                    let down = from_corner(y, a.y);
                    for (x, pixel) in span.zip(row) {
                        let right = from_corner(x, a.x);
                        let texel = texel.unwrap_or_else(|| sample(texture, place.at(right, down)));
                        *pixel = blend(tinted(texel, tint.at(right, down)), *pixel);
                    }
                }
            }
        }
    }

    /// The pixels of row `y` that it covers.
    fn span(&self, y: i64) -> Range<i64> {
        let [a, b, c] = self.corners;
        let mut span = self.area.left..self.area.right;
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let (run, rise) = (to.x - from.x, to.y - from.y);
            // Pixel x is on the inner side if `depth - step * x` is above zero.
            let depth = run * (centre(y) - from.y) - rise * (centre(0) - from.x);
            let step = rise * GRID;
            if step > 0 {
                span.end = span.end.min((depth - 1).div_euclid(step) + 1);
            } else if step < 0 {
                span.start = span.start.max(-depth.div_euclid(-step));
            } else if depth < 0 || depth == 0 && run < 0 {
                return 0..0;
            }
        }
        span
    }
}

fn centre(pixel: i64) -> i64 {
    pixel * GRID + GRID / 2
}

fn from_corner(pixel: i64, corner: i64) -> f32 {
    (centre(pixel) - corner) as f32
}

fn twice_the_area([a, b, c]: [Corner; 3]) -> i64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// Values that change evenly across a triangle, from those at its first corner.
struct Slope<const N: usize> {
    origin: [f32; N],
    rightwards: [f32; N],
    downwards: [f32; N],
}

impl<const N: usize> Slope<N> {
    fn new(corners: [Corner; 3], values: impl Fn(Corner) -> [f32; N]) -> Self {
        let ([a, b, c], [origin, at_b, at_c]) = (corners, corners.map(values));
        let size = twice_the_area(corners) as f32;
        let rate = |of_b: i64, of_c: i64| {
            let (of_b, of_c) = (of_b as f32 / size, of_c as f32 / size);
            array::from_fn(|i| (at_b[i] - origin[i]) * of_b + (at_c[i] - origin[i]) * of_c)
        };
        Self {
            origin,
            rightwards: rate(c.y - a.y, a.y - b.y),
            downwards: rate(a.x - c.x, b.x - a.x),
        }
    }

    fn at(&self, right: f32, down: f32) -> [f32; N] {
        array::from_fn(|i| self.origin[i] + self.rightwards[i] * right + self.downwards[i] * down)
    }
}

/// The four texels around a place, mixed. Beyond an edge the texture goes on as at the edge.
fn sample(texture: &ColorImage, [x, y]: [f32; 2]) -> Rgba {
    let between = |place: f32, length: usize| {
        let (place, last) = (place.max(0.0), length.saturating_sub(1));
        let whole = (place as u32 as usize).min(last);
        (whole, (whole + 1).min(last), (place - whole as f32).min(1.0))
    };
    let (left, right, across) = between(x, texture.width());
    let (top, bottom, down) = between(y, texture.height());
    let texel = |x: usize, y: usize| {
        let texel = texture.pixels().get(y * texture.width() + x);
        texel.map_or([0; 4], Color32::to_array).map(f32::from)
    };
    let mix = |a: Rgba, b: Rgba, part: f32| array::from_fn(|i| a[i] + (b[i] - a[i]) * part);
    let row = |y| mix(texel(left, y), texel(right, y), across);
    mix(row(top), row(bottom), down)
}

fn tinted(texel: Rgba, tint: Rgba) -> Rgba {
    array::from_fn(|i| texel[i] * tint[i] * (1.0 / 255.0))
}

fn blend(color: Rgba, under: u32) -> u32 {
    let [_, red, green, blue] = under.to_be_bytes();
    let through = 1.0 - color[3] * (1.0 / 255.0);
    let over = |channel: f32, under: u8| (channel + f32::from(under) * through + 0.5) as u8;
    u32::from_be_bytes([0, over(color[0], red), over(color[1], green), over(color[2], blue)])
}
