//! The page's files, which are part of the program. Nothing is read from disk.

use std::{borrow::Cow, io::Read};

use flate2::{Compression, read::GzEncoder};
use gomoku_app::locale::Language;
use gomoku_channel::HostKey;
use rust_embed::Embed;

use crate::{labels, markup};

#[derive(Embed)]
#[folder = "page"]
struct Files;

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

/// The page that speaks to the host with this `key` alone, and finds its files under `base`.
pub(crate) fn page(language: Language, key: HostKey, base: &str) -> String {
    let key = key.map(|byte| byte.to_string()).join(" ");
    markup::page(language, "", labels::all, &[("hostKey", &key), ("base", base)])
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
    fn the_first_load_is_under_150_kilobytes_in_every_language() {
        // A response's headers take about 600 bytes.
        let sent = |content: &[u8]| gzip(content).unwrap().len() + 600;
        let files: usize = served().map(|file| sent(&file)).sum();
        for language in Language::all() {
            assert!(files + sent(page(language, [255; 32], "./").as_bytes()) < 150_000);
        }
    }
}
