//! Writes for a terminal.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Tells of a problem on standard error.
pub(crate) fn warn(warning: impl Display) {
    report("warning", warning);
}

pub(crate) fn report(kind: &str, message: impl Display) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string())).ok();
}

/// `text` with a space for whatever could steer a terminal or start a new line.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}
