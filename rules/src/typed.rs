//! Tidies text as people type it.

use std::borrow::Cow;

/// Turns the full-width letters, digits and marks of East Asian keyboards into ASCII.
///
/// ```
/// assert_eq!(gomoku_rules::half_width("ｈ８，五"), "h8,五");
/// ```
pub fn half_width(text: &str) -> Cow<'_, str> {
    let ascii = |wide: char| match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - 0xFEE0),
        _ => None,
    };
    if text.chars().any(|character| ascii(character).is_some()) {
        text.chars().map(|character| ascii(character).unwrap_or(character)).collect()
    } else {
        text.into()
    }
}
