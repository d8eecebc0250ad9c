//! Leads a player through an opening rule. Nothing here knows one by name.

mod draft;
#[cfg(test)]
mod tests;
mod tour;

pub use self::{
    draft::{Draft, named_choices},
    tour::{Scene, tour},
};
