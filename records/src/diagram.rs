//! A position as a picture or as text.

mod layout;
mod model;
mod svg;
mod text;

pub use self::{
    layout::{Figure, Layout, Rgb, Style},
    model::Diagram,
};
