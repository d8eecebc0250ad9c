//! Takes a file in blocks, so that one of any length is read in little memory: unpacks it,
//! decodes its text and reports the progress.

use std::{
    cell::Cell,
    collections::VecDeque,
    io::{self, Read},
    ops::Range,
    rc::Rc,
};

use encoding_rs::{Decoder, Encoding};
use flate2::read::MultiGzDecoder;

use crate::{
    Limit, Progress, ReadError, encoding,
    progress::{Listener, NODES_PER_REPORT},
    properties::unix_line_ends,
};

pub(super) const BLOCK: usize = 1 << 20;
const GZIP: &[u8] = b"\x1f\x8b\x08";

pub(super) struct Source<'a> {
    bytes: Box<dyn Read + 'a>,
    /// The bytes taken from the file so far, before unpacking.
    counted: Rc<Cell<u64>>,
    is_packed: bool,
    /// The blocks that have been read and not yet given out, each with the count after it.
    ahead: VecDeque<(Vec<u8>, u64)>,
    /// The bytes that have been read, after unpacking.
    pub(super) unpacked: usize,
    /// The bytes of the file that the blocks given out came from.
    pub(super) taken: u64,
    is_at_end: bool,
    is_broken_off: bool,
}

impl<'a> Source<'a> {
    /// `start` is how `file` begins.
    pub(super) fn new(file: impl Read + 'a, start: &[u8]) -> Self {
        let counted = Rc::default();
        let (file, is_packed) = (Counted(file, Rc::clone(&counted)), start.starts_with(GZIP));
        Self {
            bytes: if is_packed { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) },
            counted,
            is_packed,
            ahead: VecDeque::new(),
            unpacked: 0,
            taken: 0,
            is_at_end: false,
            is_broken_off: false,
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.is_at_end && self.ahead.is_empty()
    }

    /// Whether a gzipped file has ended by breaking off.
    pub(super) fn is_cut_off(&self) -> bool {
        self.is_broken_off && self.has_ended()
    }

    /// Reads to the end, so that a file that is too long is refused before any time goes on its games.
    pub(super) fn read_ahead(&mut self) -> Result<(), ReadError> {
        while !self.is_at_end {
            self.read_one()?;
            Limit::Bytes.check(self.unpacked)?;
        }
        Ok(())
    }

    pub(super) fn next_block(&mut self) -> Result<Vec<u8>, ReadError> {
        if self.ahead.is_empty() {
            self.read_one()?;
        }
        let block;
        (block, self.taken) = self.ahead.pop_front().unwrap_or_default();
        Ok(block)
    }

    fn read_one(&mut self) -> Result<(), ReadError> {
        let mut block = Vec::with_capacity(8 << 10);
        match self.bytes.by_ref().take(BLOCK as u64).read_to_end(&mut block) {
            Ok(length) => self.is_at_end = length < BLOCK,
            Err(error) if self.is_packed && error.kind() == io::ErrorKind::UnexpectedEof => {
                (self.is_at_end, self.is_broken_off) = (true, true);
            }
            Err(error) => return Err(error.into()),
        }
        self.unpacked = self.unpacked.saturating_add(block.len());
        self.ahead.push_back((block, self.counted.get()));
        Limit::check_packing(self.unpacked as u64, self.counted.get())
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
        let may_be_needed = !first_block.is_ascii() || first_block.len() == BLOCK;
        let declared = may_be_needed.then(|| encoding::declared(first_block)).flatten();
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
pub(super) struct Meter<'a> {
    listener: &'a mut Listener<'a>,
    total: Option<u64>,
    /// The bytes of the file that the piece in hand came from.
    span: Range<u64>,
    length: usize,
    nodes: usize,
}

impl<'a> Meter<'a> {
    pub(super) fn new(listener: &'a mut Listener<'a>, total: Option<u64>) -> Self {
        Self { listener, total, span: 0..0, length: 0, nodes: 0 }
    }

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
        let ahead = (self.span.end - self.span.start) * left as u64 / self.length.max(1) as u64;
        let progress = Progress { done: self.span.end.saturating_sub(ahead), total: self.total };
        (self.listener)(progress).continue_value().ok_or(ReadError::Cancelled)
    }
}
