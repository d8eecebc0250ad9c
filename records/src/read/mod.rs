//! Reading files, whose format is told from their content.

mod bdt;
mod builder;
mod collection;
mod contest;
mod diagram;
mod diagram_row;
mod dispatch;
mod entry;
mod link;
mod move_list;
mod playok;
mod pos;
mod psq;
mod reader;
mod rec;
mod renlib;
mod renlib_nodes;
mod rif;
mod sav;
mod sgf;
mod sgf_syntax;
mod source;
mod text;
mod tournament;
mod words;
mod xml;

pub use self::{
    entry::Entry,
    reader::{Reader, Reading, Streamed, read, read_file, read_from},
};
