//! The page's files, which are part of the program. Nothing is read from disk.

use gomoku_app::locale::Language;

use crate::labels;

macro_rules! embed {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("../page/", $name)))),+] };
}

const PAGE: &str = include_str!("../page/index.html");
const FILES: &[(&str, &str)] = embed![
    "board.js",
    "cards.js",
    "chat.js",
    "dom.js",
    "home.js",
    "icon.svg",
    "line.js",
    "main.js",
    "looks.js",
    "memory.js",
    "table.css",
    "moves.js",
    "players.js",
    "room.css",
    "room.js",
    "sheet.js",
    "sound.js",
    "style.css",
    "board.css",
    "table.js",
];

/// A file's media type and content.
pub(crate) fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let (_, content) = FILES.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit('.').next()? {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some((kind, content))
}

/// The page, with each `{{label}}` in `language`. Its scripts find the labels in `{{labels}}`.
pub(crate) fn page(language: Language) -> String {
    let labels = language.say(labels::all);
    let page = PAGE.replace("{{language}}", language.tag());
    let page = labels.as_object().into_iter().flatten().fold(page, |page, (key, label)| {
        let text = label.as_str().unwrap_or_default().replace('&', "&amp;");
        page.replace(&format!("{{{{{key}}}}}"), &text.replace('<', "&lt;").replace('"', "&quot;"))
    });
    page.replace("{{labels}}", &labels.to_string().replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_and_its_scripts_use_exactly_the_labels_that_there_are() {
        let labels = labels::all();
        let scripts: String = FILES.iter().map(|(_, content)| *content).collect();
        let word = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        let in_scripts = scripts.split("labels.").skip(1).map(word);
        let mut used: Vec<String> = PAGE.split("{{").skip(1).map(word).chain(in_scripts).collect();
        used.retain(|key| !["", "labels", "language"].contains(&key.as_str()));
        used.sort();
        used.dedup();
        let mut known: Vec<_> = labels.as_object().unwrap().keys().cloned().collect();
        known.sort();
        assert_eq!(used, known);
    }

    #[test]
    fn the_first_load_is_under_150_kilobytes_in_every_language() {
        let files: usize = FILES.iter().map(|(_, content)| content.len()).sum();
        assert!(Language::all().all(|language| files + page(language).len() < 150_000));
    }
}
