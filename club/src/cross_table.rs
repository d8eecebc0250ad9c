//! A tournament's results, a row for each player, for printing and for spreadsheets.

mod csv;
mod html;
mod sheet;

use crate::tournament::{Number, Tournament};
pub use sheet::Headings;
use sheet::Sheet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrossTable(Sheet);

impl CrossTable {
    /// `names` has everybody, with those who withdrew.
    pub fn new(tournament: &Tournament, names: &[(Number, &str)], headings: Headings) -> Self {
        Self(Sheet::new(tournament, names, headings))
    }

    /// The table alone, under one row of headings.
    pub fn to_csv(&self) -> String {
        csv::write(&self.0)
    }

    /// A page that needs no other file.
    pub fn to_html(&self) -> String {
        html::write(&self.0)
    }
}
