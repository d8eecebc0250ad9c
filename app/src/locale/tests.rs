//! Every language has every message, and the program uses each one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use gomoku_engine::{
    Level, Style,
    coach::{MistakeKind, Theme, Verdict},
};
use gomoku_rules::{NamedOpening, Opening, Pick, Rule};

use super::*;
use crate::{learn::lesson::Lesson, tr};

/// The arguments of each message, by its key.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn word_at(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect()
}

fn messages(language: Language) -> Messages {
    let mut messages = Messages::new();
    let mut key = String::new();
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            key = word_at(line);
            let earlier = messages.insert(key.clone(), BTreeSet::new());
            assert_eq!(earlier, None, "{key} is defined twice in {}", language.tag());
        }
        for argument in line.split('$').skip(1).map(word_at) {
            messages.get_mut(&key).unwrap().insert(argument);
        }
    }
    messages
}

/// Each call of the lookup macro under `folder`: its key, and its text up to the closing bracket.
fn lookups(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(lookups(&path));
        }
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code: String =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for (at, name) in code.match_indices(concat!("tr", "!(")) {
            let mut depth = 1;
            let is_inside = |c: &char| {
                depth += i32::from(*c == '(') - i32::from(*c == ')');
                depth > 0
            };
            let call: String =
                code[at + name.len()..].trim_start().chars().take_while(is_inside).collect();
            let is_longer_name = code[..at].ends_with(char::is_alphanumeric);
            found.extend(
                call.strip_prefix('"')
                    .filter(|_| !is_longer_name)
                    .map(|rest| (word_at(rest), call.clone())),
            );
        }
    }
    found
}

/// The keys that [`named`] looks up.
fn named_keys() -> Vec<String> {
    fn keys(patterns: &[&str], values: &[impl Display]) -> Vec<String> {
        let keys = |value| patterns.iter().map(move |key| key.replace('*', &format!("{value}")));
        values.iter().flat_map(keys).collect()
    }
    let of_lessons = |part: fn(&Lesson) -> &String| Vec::from_iter(Lesson::all().iter().map(part));
    let steps = Lesson::all().iter().flat_map(|lesson| &lesson.steps).map(|step| &step.name);
    [
        keys(&["lesson-*"], &of_lessons(|lesson| &lesson.name)),
        keys(&["chapter-*"], &of_lessons(|lesson| &lesson.chapter)),
        keys(&["lesson-*", "lesson-*-done"], &Vec::from_iter(steps)),
        keys(&["puzzle-theme-*"], Theme::ALL),
        keys(&["mistake-*"], &Vec::from_iter(MistakeKind::ALL.iter().map(|kind| kind.name()))),
        keys(&["rule-*", "rule-*-summary"], Rule::ALL),
        keys(&["opening-*", "opening-*-summary"], Opening::ALL),
        keys(&["named-*"], &NamedOpening::ALL),
        keys(&["level-*", "level-*-summary"], Level::ALL),
        keys(&["take-*"], Pick::ALL),
        keys(&["style-*"], Style::ALL),
        keys(&["verdict-*"], &Verdict::ALL),
    ]
    .concat()
}

#[test]
fn every_language_has_the_messages_and_arguments_of_english() {
    assert!(Language::all().count() >= 2);
    let english = messages(Language::english());
    for language in Language::all() {
        let errors =
            FluentResource::try_new(language.source().to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "in {}", language.tag());
        let translated = messages(language);
        let keys = english.keys().chain(translated.keys());
        let different: BTreeSet<_> =
            keys.filter(|&key| english.get(key) != translated.get(key)).collect();
        assert_eq!(different, BTreeSet::new(), "in {}", language.tag());
    }
}

#[test]
fn the_code_uses_exactly_the_messages_that_there_are() {
    let english = messages(Language::english());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let lookups = ["app", "web/src", "client"].map(|folder| lookups(&root.join(folder))).concat();
    for (key, call) in &lookups {
        let arguments = english.get(key).unwrap_or_else(|| panic!("{key} is not translated"));
        for argument in arguments {
            assert!(call.contains(&format!("{argument} =")), "{call} lacks {argument}");
        }
    }
    let named = named_keys();
    assert_eq!(named.iter().find(|&key| !english.contains_key(key)), None, "not translated");
    let is_used = |key: &String| {
        key == "language-name" || named.contains(key) || lookups.iter().any(|(used, _)| used == key)
    };
    assert_eq!(english.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn a_system_locale_finds_its_nearest_translation() {
    let tag = |locale| Language::matching(locale).map(Language::tag);
    for locale in ["zh-CN", "zh_CN.UTF-8", "zh-Hans-SG", "zh"] {
        assert_eq!(tag(locale), Some("zh-CN"));
    }
    assert_eq!(["en_GB@euro", "tlh", "C", ""].map(tag), [Some("en"), None, None, None]);
}

#[test]
fn one_thread_speaks_to_each_player_in_their_language() {
    let chinese = Language::matching("zh").unwrap();
    assert_eq!([chinese.say(|| tr!("undo")), tr!("undo")], ["悔棋", "Undo"]);
}

#[test]
fn chinese_has_spaces_only_around_a_name_in_another_script() {
    let said = |name| Language::matching("zh").unwrap().say(|| tr!("club-pair-with", name = name));
    assert_eq!(["棋手", "Ada", "张 三"].map(said), ["与棋手对局", "与 Ada 对局", "与张 三对局"]);
}

#[test]
fn advice_and_keys_are_those_of_the_system() {
    let text = |language: Language, system, key| {
        let bundle = language.bundle(system);
        let arguments = FluentArgs::from_iter([("port", 10_000), ("address", 0)]);
        let (pattern, mut errors) = (bundle.get_message(key).unwrap().value().unwrap(), Vec::new());
        let text = joined(&bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        assert_eq!(errors, []);
        text
    };
    for language in Language::all() {
        let systems_saying = |key, word: &str| {
            let says = |system: &&'static str| text(language, system, key).contains(word);
            ["linux", "macos", "windows"].into_iter().filter(says).collect::<Vec<_>>()
        };
        for key in ["announced", "not-announced", "found-hint", "lan-port-forbidden"] {
            assert_eq!(systems_saying(key, "Windows"), ["windows"], "{key}");
        }
        for key in ["announced", "found-hint", "lan-unreachable", "lan-no-answer"] {
            assert_eq!(systems_saying(key, "macOS"), ["macos"], "{key}");
        }
        assert_eq!(systems_saying("lan-port-forbidden", "1023"), ["linux", "macos"]);
        assert_eq!(systems_saying("variation-deleted", "⌘Z"), ["macos"]);
        assert_eq!(systems_saying("variation-deleted", "Ctrl+Z"), ["linux", "windows"]);
    }
}
