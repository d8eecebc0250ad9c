//! Finds a file's text encoding, which files often declare wrongly or not at all.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes are looked at to guess an encoding.
pub(super) const SAMPLE: usize = 1 << 16;
/// With fewer bytes beyond ASCII than this, the detector cannot tell East Asian encodings apart.
const ENOUGH_EVIDENCE: usize = 24;

/// The text, and whether some bytes had to be replaced.
pub(super) fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        // Editors put a UTF-8 mark before text that they never converted.
        Some((encoding, mark)) if encoding == UTF_8 => (None, &bytes[mark..]),
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    let encoding = encoding.unwrap_or_else(|| {
        if str::from_utf8(bytes).is_ok() {
            return UTF_8;
        }
        let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(bytes).1;
        declared(bytes).filter(fits).unwrap_or_else(|| detect(bytes))
    });
    encoding.decode_without_bom_handling(bytes)
}

/// The likeliest encoding of text that declares none.
pub(super) fn detect(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(8);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    if is_mostly_utf8(sample) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Deny);
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let trusted = evidence >= ENOUGH_EVIDENCE && [BIG5, EUC_JP, EUC_KR].contains(&guess);
    if !trusted && is_everyday_chinese(sample) { GB18030 } else { guess }
}

/// Every format is mostly ASCII, so UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).take(SAMPLE);
    let often = |zero: usize| {
        units().filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0).count() * 4 > units().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| often(zero)).map(|found| found.1)
}

/// The encoding that an SGF file's `CA` names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let start = head.windows(3).position(|name| name.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// UTF-8 with a damaged character or two is still UTF-8.
fn is_mostly_utf8(sample: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad * 4
}

/// Whether all beyond ASCII is punctuation or one of the 3,755 commonest characters of GB2312.
fn is_everyday_chinese(sample: &[u8]) -> bool {
    let mut bytes = sample.iter();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        if !matches!((lead, bytes.next()), (0xA1..=0xA3 | 0xB0..=0xD7, Some(0xA1..=0xFE))) {
            return false;
        }
    }
    true
}
