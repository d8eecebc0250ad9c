//! Reading files, whose format is told from their content.

mod bdt;
mod builder;
mod bundle;
mod collection;
mod contest;
mod dashes;
mod details;
mod diagram;
mod diagram_row;
mod dispatch;
mod entry;
mod jury;
mod letters;
mod link;
mod move_list;
mod moves;
mod playok;
mod pos;
mod psq;
mod puzzles;
mod reader;
mod rec;
mod renlib;
mod renlib_nodes;
mod rif;
mod rows;
mod sav;
mod sgf;
mod sgf_syntax;
mod source;
mod text;
mod text_line;
mod tournament;
mod words;
mod xml;

pub use self::{
    bundle::PROGRESS_FILE,
    diagram::color_to_move_in,
    entry::Entry,
    reader::{Reader, Reading, Streamed, read, read_file, read_from, read_moves},
};
