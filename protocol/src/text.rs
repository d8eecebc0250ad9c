//! Makes names and chat safe to print: one line, with nothing that a terminal acts on.

use crate::limits;

/// A name as the other side shows it: printable, trimmed, at most
/// [`NAME_CHARS`](limits::NAME_CHARS) long, and never empty.
pub fn clean_name(name: &str) -> String {
    let name = clean(name, limits::NAME_CHARS);
    if name.is_empty() { "Player".to_owned() } else { name }
}

/// An evening's title as it is shown, at most [`TITLE_CHARS`](limits::TITLE_CHARS) long.
pub fn clean_title(title: &str) -> String {
    clean(title, limits::TITLE_CHARS)
}

pub(crate) fn clean(text: &str, most_chars: usize) -> String {
    let printable: String = text.chars().filter_map(printable).collect();
    let short: String = printable.trim_start().chars().take(most_chars).collect();
    short.trim_end().to_owned()
}

/// Passcodes are compared without the stray spaces of a paste. A blank one is none.
pub fn clean_passcode(passcode: Option<&str>) -> Option<String> {
    Some(clean(passcode?, limits::PASSCODE_CHARS)).filter(|passcode| !passcode.is_empty())
}

fn printable(character: char) -> Option<char> {
    match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        // These reorder the text that follows them, beyond the name or message.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!character.is_control()).then_some(character),
    }
}
