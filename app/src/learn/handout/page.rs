//! What every handout is set in. It needs no other file and no script.

use html_escape::encode_text;

use crate::locale::Language;

const STYLE: &str = "body { font: 11pt sans-serif; max-width: 180mm; margin: auto } \
    h1 { font-size: 16pt } h1, h2 { break-after: avoid } section + section { break-before: page } \
    p, figcaption { white-space: pre-line; overflow-wrap: anywhere } \
    figure { break-inside: avoid; margin: 0 0 3mm } svg { display: block; width: 100% } \
    .tasks figure, .answers figure { display: inline-block; margin: 0 2% 2mm } \
    .tasks figure { width: 46%; vertical-align: bottom } .tasks svg { height: 62mm } \
    .answers figure { width: 29%; vertical-align: top; font-size: 9pt } .answers svg { height: 45mm } \
    .game figure { display: flex; gap: 5mm } .game svg { flex: none; width: 72mm; height: 72mm } \
    .game .variation { margin-left: 15mm } .game .variation svg { width: 62mm; height: 62mm }";

/// Whatever a player or a file has written stays text.
pub(super) fn text(text: &str) -> String {
    encode_text(&text.replace(|c: char| c.is_control() && c != '\n', "")).into_owned()
}

pub(super) fn whole(title: &str, body: &str) -> String {
    let (tag, title) = (Language::current().tag(), text(title));
    format!(
        "<!doctype html>\n<html lang=\"{tag}\"><meta charset=\"utf-8\"><title>{title}</title>\n\
         <style>{STYLE}</style>\n{body}</html>\n"
    )
}
