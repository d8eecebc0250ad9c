//! The weights files, and which of them serves a rule.
//!
//! A file is laid out to pack well, since a phone downloads it. Each number is zigzag-encoded, so
//! that a small one has a high byte of 0. All the low bytes come first, and then all the high ones. A restricted row
//! is given as its difference from the ordinary one.

use std::sync::{Arc, OnceLock};

use gomoku_rules::{Color, Rule};

use super::{Network, ROWS, SPAN};

/// The numbers in the ordinary rows, and as many in the restricted ones after them.
const TABLE: usize = ROWS / 2 * SPAN;

/// For the rules without forbidden moves, and for Renju.
static BUILT_IN: [&[u8; 2 * Network::NUMBERS]; 2] =
    [include_bytes!("../../weights/gomoku.bin"), include_bytes!("../../weights/renju.bin")];

/// The weights to search with. By default each rule has the engine's own.
#[derive(Clone, Default)]
pub struct Weights(Option<Arc<FromFile>>);

/// By rule, each made when it is first used.
type Networks = [OnceLock<Box<Network>>; Rule::ALL.len()];

struct FromFile {
    numbers: Vec<i16>,
    networks: Networks,
}

impl Weights {
    /// The weights in `file` for every rule, if it is a weights file.
    pub fn read(file: &[u8]) -> Option<Self> {
        let (numbers, networks) = (Self::unpack(file)?, Networks::default());
        Some(Self(Some(Arc::new(FromFile { numbers, networks }))))
    }

    /// The numbers in `file`, if it is a weights file.
    pub fn unpack(file: &[u8]) -> Option<Vec<i16>> {
        (file.len() == 2 * Network::NUMBERS).then(|| numbers(file))
    }

    /// The weights file of `numbers`, which are all those of a network.
    pub fn pack(mut numbers: Vec<i16>) -> Vec<u8> {
        combine_tables(&mut numbers, i16::wrapping_sub);
        let pairs = numbers.iter().map(|number| (number << 1 ^ number >> 15).to_le_bytes());
        pairs.clone().map(|[low, _]| low).chain(pairs.map(|[_, high]| high)).collect()
    }

    #[inline(always)]
    pub(super) fn network(&self, rule: Rule) -> &Network {
        static OWN: Networks = [const { OnceLock::new() }; _];
        let networks = self.0.as_ref().map_or(&OWN, |file| &file.networks);
        networks[rule as usize].get_or_init(|| match &self.0 {
            Some(file) => Box::new(Network::read(&file.numbers, rule)),
            None => Box::new(Network::read(&numbers(BUILT_IN[family(rule)]), rule)),
        })
    }
}

/// A number for the engine's own weights, which tells its estimates from another release's. It is
/// stored, so it stays their FNV-1a hash in every release.
pub fn digest() -> u32 {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    static DIGEST: OnceLock<u32> = OnceLock::new();
    *DIGEST.get_or_init(|| BUILT_IN.into_iter().flatten().fold(0x811c_9dc5, mix))
}

/// The place of the weights for `rule` in `BUILT_IN`.
fn family(rule: Rule) -> usize {
    usize::from(rule.restricts(Color::Black))
}

fn numbers(file: &[u8]) -> Vec<i16> {
    let (lows, highs) = file.split_at(Network::NUMBERS);
    let doubled = lows.iter().zip(highs).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    let mut numbers: Vec<_> =
        doubled.map(|bits| (bits >> 1) as i16 ^ -((bits & 1) as i16)).collect();
    combine_tables(&mut numbers, i16::wrapping_add);
    numbers
}

fn combine_tables(numbers: &mut [i16], combine: impl Fn(i16, i16) -> i16) {
    let (ordinary, restricted) = numbers.split_at_mut(TABLE);
    restricted.iter_mut().zip(ordinary).for_each(|(own, base)| *own = combine(*own, *base));
}
