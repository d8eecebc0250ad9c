//! Writing records.

mod export;
mod library;
mod moves;
mod psq;
mod renlib;
mod sgf;

pub use self::export::{Export, ExportError, Naming, Output, UnknownOutput, export};
