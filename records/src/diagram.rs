//! A position as a picture, in SVG or as text.

mod model;
mod svg;
mod text;

pub use self::{
    model::{Diagram, Spot},
    svg::Style,
};
