//! The page's HTML, in a language.

use gomoku_app::locale::Language;
use html_escape::encode_safe;
use serde_json::Value;

const PAGE: &str = include_str!("../page/index.html");

/// The page with `more` on its first screen. Each `{{name}}` is filled in from `own`, or from the
/// `labels`. Scripts find those in `{{labels}}`.
pub(crate) fn page(
    language: Language,
    more: &str,
    labels: fn() -> Value,
    own: &[(&str, &str)],
) -> String {
    let labels = language.say(labels);
    let texts = labels.as_object().into_iter().flatten();
    let texts = texts.filter_map(|(name, label)| Some((name.as_str(), label.as_str()?)));
    let texts = texts.chain([("language", language.tag())]).chain(own.iter().copied());
    let page = texts.fold(PAGE.replace("{{firstScreen}}", more), |page, (name, text)| {
        page.replace(&format!("{{{{{name}}}}}"), &encode_safe(text))
    });
    page.replace("{{labels}}", &labels.to_string().replace('<', "\\u003c"))
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    #[test]
    fn the_page_and_its_scripts_use_exactly_the_labels_that_there_are() {
        let folders = ["page", "site"].map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
        let files = folders
            .iter()
            .flat_map(|folder| fs::read_dir(folder).unwrap())
            .map(|file| file.unwrap().path());
        let scripts = files.filter(|path| path.extension().is_some_and(|end| end == "js"));
        let scripts: String = scripts.map(|path| fs::read_to_string(path).unwrap()).collect();
        let word = |rest: &str| rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        let in_scripts = scripts.split("labels.").skip(1).map(word);
        let markup = [PAGE, crate::site::FIRST_SCREEN].concat();
        let mut used: BTreeSet<String> =
            markup.split("{{").skip(1).map(word).chain(in_scripts).collect();
        used.retain(|key| {
            !["", "firstScreen", "labels", "language", "hostKey", "base"].contains(&key.as_str())
        });
        assert_eq!(used, crate::site::labels().as_object().unwrap().keys().cloned().collect());
    }
}
