//! What the screens that list games work on: one file's games, My games, the explorer and the
//! collections. None of it blocks.

mod catalog;
mod explorer;
mod inquiry;
mod list;
mod names;
mod session;
#[cfg(test)]
mod tests;
mod transfer;

pub use self::{
    catalog::Catalog,
    explorer::Explorer,
    list::{List, Origin, Row, Rows},
    names::NameSearch,
    session::Session,
    transfer::Importing,
};
