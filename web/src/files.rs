//! The page's files, which are part of the program. Nothing is read from disk.

use std::{borrow::Cow, io::Read};

use flate2::{Compression, read::GzEncoder};
use gomoku_app::locale::Language;
use gomoku_channel::HostKey;
use html_escape::encode_safe;
use rust_embed::Embed;

use crate::labels;

#[derive(Embed)]
#[folder = "page"]
struct Files;

const PAGE: &str = include_str!("../page/index.html");

/// A file's media type and content. The folder's other files are for the page's developers.
pub(crate) fn find(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let kind = match name.rsplit('.').next()? {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => return None,
    };
    Some((kind, Files::get(name)?.data))
}

/// The page, with each `{{label}}` in `language`. Its scripts find the labels in `{{labels}}`.
/// It will speak to the host with this `key` alone, and finds its files under `base`.
pub(crate) fn page(language: Language, key: HostKey, base: &str) -> String {
    let labels = language.say(labels::all);
    let key = key.map(|byte| byte.to_string()).join(" ");
    let own = [("language", language.tag()), ("hostKey", &key), ("base", base)];
    let texts = labels.as_object().into_iter().flatten();
    let texts = texts.filter_map(|(name, label)| Some((name.as_str(), label.as_str()?))).chain(own);
    let page = texts.fold(PAGE.to_owned(), |page, (name, text)| {
        page.replace(&format!("{{{{{name}}}}}"), &encode_safe(text))
    });
    page.replace("{{labels}}", &labels.to_string().replace('<', "\\u003c"))
}

pub(crate) fn gzip(content: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(content, Compression::default()).read_to_end(&mut packed).ok()?;
    Some(packed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn served() -> impl Iterator<Item = Cow<'static, [u8]>> {
        Files::iter().filter_map(|name| Some(find(&name)?.1))
    }

    #[test]
    fn the_page_and_its_scripts_use_exactly_the_labels_that_there_are() {
        let labels = labels::all();
        let scripts: String =
            served().filter_map(|file| String::from_utf8(file.into()).ok()).collect();
        let word = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        let in_scripts = scripts.split("labels.").skip(1).map(word);
        let mut used: Vec<String> = PAGE.split("{{").skip(1).map(word).chain(in_scripts).collect();
        used.retain(|key| !["", "labels", "language", "hostKey", "base"].contains(&key.as_str()));
        used.sort();
        used.dedup();
        let mut known: Vec<_> = labels.as_object().unwrap().keys().cloned().collect();
        known.sort();
        assert_eq!(used, known);
    }

    #[test]
    fn the_first_load_is_under_150_kilobytes_in_every_language() {
        // A response's headers take about 600 bytes.
        let sent = |content: &[u8]| gzip(content).unwrap().len() + 600;
        let files: usize = served().map(|file| sent(&file)).sum();
        for language in Language::all() {
            assert!(files + sent(page(language, [255; 32], "./").as_bytes()) < 150_000);
        }
    }
}
