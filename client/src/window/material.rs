//! One's own material: problem sets, repertoires, and pages to print.

mod deleting;
mod departure;
mod handout;
mod import;
mod lines;
mod list;
mod purpose;
mod repertoire;
mod set;
#[cfg(test)]
mod tests;
mod worksheet;

pub(super) use self::{
    departure::DepartureNote,
    import::ImportPage,
    list::MaterialList,
    purpose::{Purpose, add_problem},
    worksheet::WorksheetPage,
};
