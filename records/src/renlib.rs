//! What reading and writing RenLib libraries share.

use crate::Key;

pub(crate) const MAGIC: &[u8] = b"\xFFRenLib\xFF";
pub(crate) const HEADER_LENGTH: usize = 20;
/// The byte for h8. A point is 16 × its row from the top + its column from 1, and 0 is a pass.
pub(crate) const CENTER: u8 = 0x78;

pub(crate) const HAS_SIBLING: u8 = 0x80;
pub(crate) const IS_LEAF: u8 = 0x40;
pub(crate) const HAS_OLD_COMMENT: u8 = 0x20;
pub(crate) const IS_MARKED: u8 = 0x10;
pub(crate) const HAS_COMMENT: u8 = 0x08;
pub(crate) const IS_START: u8 = 0x04;
pub(crate) const IS_NOT_A_MOVE: u8 = 0x02;
pub(crate) const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
pub(crate) const HAS_LABEL: u8 = 0x01;

/// Parts a comment's title from its body.
pub(crate) const TITLE_END: char = '\u{8}';

// These properties keep what SGF has no word for, so that a library is saved as it was opened.

/// The library's text encoding, in the root.
pub(crate) const CHARSET: Key = Key::new("GKCHARSET");
/// In the root, the bytes of each text that is not in that encoding, in hex.
pub(crate) const UNDECODED: Key = Key::new("GKUNDECODED");
/// Holds any of the three words below.
pub(crate) const NOTES: Key = Key::new("GKLIB");
/// The node is where RenLib opens the library.
pub(crate) const START: &str = "start";
/// The comment has a body and no title.
pub(crate) const UNTITLED: &str = "untitled";
/// The file has a node for the empty board.
pub(crate) const ROOTED: &str = "root";
/// The point of a move that cannot be played, as it has a stone. RenLib allows these.
pub(crate) const UNPLAYABLE: Key = Key::new("GKOCCUPIED");
/// The point of a node that is no move, and yet is more than a label.
pub(crate) const NO_MOVE: Key = Key::new("GKNOMOVE");
