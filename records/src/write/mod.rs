//! Writing records.

mod export;
mod library;
mod psq;
mod renlib;
mod sgf;
mod text;

pub use self::{
    export::{Export, ExportError, Naming, Output, UnknownOutput, export},
    text::{Target, UnknownTarget, Writing, write},
};
