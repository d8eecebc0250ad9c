//! Turns bytes into text, for files that seldom say how they are encoded.

use std::{borrow::Cow, sync::LazyLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How many bytes, from the first that is not ASCII, are looked at to guess an encoding.
pub(crate) const SAMPLE: usize = 1 << 16;

/// The player's region, spelled as the top-level domain that the detector takes for a hint.
static REGION: LazyLock<Option<String>> = LazyLock::new(|| region_of(&sys_locale::get_locale()?));

/// The text of a file that does not declare its encoding.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    guess(bytes).decode(bytes).0
}

/// The likeliest encoding of `bytes`, whose last character may be cut off.
pub(crate) fn guess(bytes: &[u8]) -> &'static Encoding {
    guess_in(REGION.as_deref(), bytes, Utf8Detection::Allow)
}

/// The encoding that programs older than Unicode use in the player's region.
pub(crate) fn code_page() -> &'static Encoding {
    guess_in(REGION.as_deref(), b"", Utf8Detection::Deny)
}

/// The encoding of a record. Editors convert to and from UTF-8 without changing the label, so
/// the label only chooses among the other encodings.
pub(crate) fn of_record(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let guess = guess(bytes);
    declared.filter(|&declared| declared != UTF_8 && guess != UTF_8).unwrap_or(guess)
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

fn guess_in(region: Option<&str>, bytes: &[u8], utf8: Utf8Detection) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)], false);
    detector.guess(region.map(str::as_bytes), utf8)
}

/// The `tw` of `zh-Hant-TW`.
fn region_of(locale: &str) -> Option<String> {
    let is_region = |part: &&str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_uppercase());
    locale.split('-').skip(1).find(is_region).map(str::to_ascii_lowercase)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1251};

    use super::*;

    #[test]
    fn the_players_region_decides_a_short_text_and_the_code_page() {
        for (locale, encoding, text) in [
            ("zh-CN", GBK, "天元"),
            ("zh-Hant-TW", BIG5, "連珠"),
            ("ja-JP", SHIFT_JIS, "山田"),
            ("ru-RU", WINDOWS_1251, "Иван Петров"),
        ] {
            let region = region_of(locale);
            let bytes = encoding.encode(text).0;
            assert_eq!(guess_in(region.as_deref(), &bytes, Utf8Detection::Allow), encoding);
            assert_eq!(guess_in(region.as_deref(), b"", Utf8Detection::Deny), encoding);
        }
        assert_eq!(region_of("C"), None);
    }
}
