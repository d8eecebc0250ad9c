//! Finds a text's encoding, which files often declare wrongly or not at all.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GB18030, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes are looked at to guess an encoding.
const SAMPLE: usize = 1 << 16;
/// With fewer bytes beyond ASCII than this, the detector cannot tell East Asian encodings apart.
const ENOUGH_EVIDENCE: usize = 24;
/// What diagrams, contest records and rule names hold, where the detector has too little to go on.
const TELLTALES: [&str; 7] = ["┼┼", "手胜", "手勝", "连珠", "連珠", "有禁", "無禁"];

/// UTF-16, if that is what a file that starts so is in, and the length of its byte order mark.
pub(crate) fn of_start(bytes: &[u8]) -> (Option<&'static Encoding>, usize) {
    match Encoding::for_bom(bytes) {
        // Editors put a UTF-8 mark before text that they never converted.
        Some((encoding, mark)) if encoding == UTF_8 => (None, mark),
        Some((encoding, mark)) => (Some(encoding), mark),
        None => (unmarked_utf16(bytes), 0),
    }
}

/// UTF-8 if `bytes` are that, else the declared encoding if it fits, else a guess. The last
/// character may be cut off.
pub(crate) fn choose(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    if str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none()) {
        return UTF_8;
    }
    declared.filter(|&encoding| fits(encoding, bytes)).unwrap_or_else(|| detect(bytes))
}

/// The encoding that SGF's `CA` or XML's first line names.
pub(crate) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE)];
    [&b"CA["[..], b"encoding=\"", b"encoding='"].into_iter().find_map(|name| {
        let start = head.windows(name.len()).position(|found| found.eq_ignore_ascii_case(name))?;
        let label = head[start + name.len()..].split(|byte| b"]\"'".contains(byte)).next()?;
        Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
    })
}

/// One encoding for many short texts, since a single label is too short to judge. None if all
/// are ASCII.
pub(crate) fn of_pieces<T: AsRef<[u8]>>(
    pieces: impl Iterator<Item = T>,
) -> Option<&'static Encoding> {
    let mut sample = Vec::new();
    for text in pieces.filter(|text| !text.as_ref().is_ascii()) {
        sample.extend(text.as_ref().iter().map(|&byte| byte.max(b' ')).chain([b' ']));
        if sample.len() > SAMPLE {
            break;
        }
    }
    (!sample.is_empty()).then(|| detect(&sample))
}

/// The likeliest encoding of text that declares none.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(8);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    if is_mostly_utf8(sample) {
        return UTF_8;
    }
    let mut east_asian = [GB18030, BIG5, SHIFT_JIS, EUC_KR, EUC_JP].into_iter();
    if let Some(encoding) = east_asian.find(|encoding| has_telltale(encoding, sample)) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may end inside a character, which must not count against its encoding.
    detector.feed(sample, sample.last().is_some_and(u8::is_ascii) && sample.len() < SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let trusted = evidence >= ENOUGH_EVIDENCE && [BIG5, EUC_JP, EUC_KR].contains(&guess);
    if !trusted && is_everyday_chinese(sample) { GB18030 } else { guess }
}

fn has_telltale(encoding: &'static Encoding, sample: &[u8]) -> bool {
    let text = encoding.decode_without_bom_handling(sample).0;
    TELLTALES.iter().any(|word| text.contains(word))
}

/// Whether `bytes` are text in `encoding`, but for a last character that is cut off.
fn fits(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
    !decoder.decode_to_string(bytes, &mut text, false).2
}

/// Every format is mostly ASCII, so UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).take(SAMPLE);
    let often = |zero: usize| {
        units().filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0).count() * 4 > units().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| often(zero)).map(|found| found.1)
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
