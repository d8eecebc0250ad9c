//! Takes a file in blocks, so that one of any length is read in little memory: unpacks it,
//! decodes its text and reports the progress.

use std::{
    cell::Cell,
    io::{self, Read},
    ops::Range,
    rc::Rc,
};

use encoding_rs::{Decoder, Encoding};
use flate2::read::MultiGzDecoder;

use crate::{
    Progress, ReadError, encoding,
    progress::{Listener, NODES_PER_REPORT},
    properties::unix_line_ends,
};

const BLOCK: usize = 1 << 20;
const GZIP: &[u8] = b"\x1f\x8b\x08";
/// How zip, rar and 7z files begin.
const ARCHIVES: [&[u8]; 3] = [b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf"];

pub(super) struct Source<'a> {
    bytes: Box<dyn Read + 'a>,
    /// The bytes taken from the file, before unpacking.
    taken: Rc<Cell<u64>>,
    is_packed: bool,
    /// The bytes given out, after unpacking.
    pub(super) given: usize,
    pub(super) has_ended: bool,
    /// Whether a gzipped file broke off.
    pub(super) is_cut_off: bool,
}

impl<'a> Source<'a> {
    pub(super) fn open(file: impl Read + 'a) -> Result<Self, ReadError> {
        let taken = Rc::default();
        let mut file = Counted(file, Rc::clone(&taken));
        let mut start = Vec::new();
        file.by_ref().take(8).read_to_end(&mut start)?;
        if ARCHIVES.iter().any(|mark| start.starts_with(mark)) {
            return Err(ReadError::Archive);
        }
        let is_packed = start.starts_with(GZIP);
        let file = io::Cursor::new(start).chain(file);
        let bytes: Box<dyn Read> =
            if is_packed { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
        Ok(Self { bytes, taken, is_packed, given: 0, has_ended: false, is_cut_off: false })
    }

    pub(super) fn taken(&self) -> u64 {
        self.taken.get()
    }

    /// Appends the next block to `bytes`.
    pub(super) fn read_block(&mut self, bytes: &mut Vec<u8>) -> Result<(), ReadError> {
        let before = bytes.len();
        bytes.reserve(8 << 10);
        match self.bytes.by_ref().take(BLOCK as u64).read_to_end(bytes) {
            Ok(length) => self.has_ended = length < BLOCK,
            Err(error) if self.is_packed && error.kind() == io::ErrorKind::UnexpectedEof => {
                (self.has_ended, self.is_cut_off) = (true, true);
            }
            Err(error) => return Err(error.into()),
        }
        self.given = self.given.saturating_add(bytes.len() - before);
        Ok(())
    }
}

struct Counted<R>(R, Rc<Cell<u64>>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.set(self.1.get() + length as u64);
        Ok(length)
    }
}

/// Turns blocks into text with Unix line ends. The first block that is not ASCII settles the
/// encoding.
pub(super) struct TextDecoder {
    decoder: Option<Decoder>,
    declared: Option<&'static Encoding>,
    after_return: bool,
}

impl TextDecoder {
    pub(super) fn new(first_block: &[u8]) -> Self {
        let may_need_it = !first_block.is_ascii() || first_block.len() == BLOCK;
        let declared = may_need_it.then(|| encoding::declared(first_block)).flatten();
        Self { decoder: None, declared, after_return: false }
    }

    /// Appends the block to `text`. Returns whether some bytes had to be replaced.
    pub(super) fn decode(&mut self, block: &[u8], is_last: bool, text: &mut String) -> bool {
        if self.decoder.is_none() && !block.is_ascii() {
            self.decoder = Some(encoding::of_record(block, self.declared).new_decoder());
        }
        let mut decoded = String::new();
        let damaged = match &mut self.decoder {
            Some(decoder) => {
                decoded.reserve(decoder.max_utf8_buffer_length(block.len()).unwrap_or(0));
                decoder.decode_to_string(block, &mut decoded, is_last).2
            }
            None => {
                decoded += &String::from_utf8_lossy(block);
                false
            }
        };
        // A block may end between the two characters of a line end.
        let rest = decoded.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(&decoded);
        self.after_return = decoded.ends_with('\r');
        text.push_str(&unix_line_ends(rest));
        damaged
    }
}

/// Tells the listener how far into the file the readers have come.
#[derive(Default)]
pub(super) struct Meter<'a> {
    pub(super) listener: Option<Listener<'a>>,
    pub(super) total: Option<u64>,
    /// The bytes of the file that the piece in hand came from.
    span: Range<u64>,
    length: usize,
    nodes: usize,
}

impl Meter<'_> {
    /// Begins a piece of `length` bytes, which ends after `taken` bytes of the file.
    pub(super) fn begin_piece(&mut self, taken: u64, length: usize) {
        (self.span, self.length) = (self.span.end..taken, length);
    }

    /// Counts a node, after which `left` bytes of the piece remain.
    pub(super) fn count_node(&mut self, left: usize) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) { self.report(left) } else { Ok(()) }
    }

    pub(super) fn report(&mut self, left: usize) -> Result<(), ReadError> {
        let Some(listener) = &mut self.listener else { return Ok(()) };
        let ahead = (self.span.end - self.span.start) * left as u64 / self.length.max(1) as u64;
        let progress = Progress { done: self.span.end.saturating_sub(ahead), total: self.total };
        listener(progress).continue_value().ok_or(ReadError::Cancelled)
    }
}
