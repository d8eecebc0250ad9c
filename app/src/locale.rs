//! Looks up what a player reads in the Fluent files under `locales/`.

#[cfg(test)]
mod tests;

use std::{
    cell::{Cell, LazyCell},
    env::consts::OS,
    fmt::Display,
};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

/// Each language's tag and Fluent source, gathered by `build.rs`.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(Language::english());
    static BUNDLES: LazyCell<Vec<FluentBundle<FluentResource>>> =
        LazyCell::new(|| Language::all().map(|language| language.bundle(OS)).collect());
}

/// The text for a key in this thread's language: `tr!("turn-of", name = name.as_str())`.
///
/// Arguments are strings or numbers. A window calls it each frame, so that a change of language
/// shows at once.
#[macro_export]
macro_rules! tr {
    ($key:literal) => {
        $crate::locale::Language::current().text($key, None)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::locale::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::locale::Language::current().text($key, Some(&arguments))
    }};
}

/// The text for a value by its name on the command line: `named("rule-*", Rule::Caro)` looks up
/// `rule-caro`. A value with no such message goes by that name.
pub(crate) fn named(pattern: &str, value: impl Display) -> String {
    let name = value.to_string();
    Language::current().find(&pattern.replace('*', &name), None).unwrap_or(name)
}

/// A shortcut such as `Ctrl+O`, as this computer's keyboard has it. Messages need no such help.
pub fn keys(shortcut: &str) -> String {
    keys_on(OS, shortcut)
}

fn keys_on(system: &str, text: &str) -> String {
    if system == "macos" { text.replace("Ctrl+", "⌘") } else { text.to_owned() }
}

/// A language that the program has been translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    pub fn english() -> Self {
        Self::all().find(|language| language.tag() == "en").unwrap_or(Self(0))
    }

    /// The translation nearest to a locale such as `zh-Hans-SG` or `en_GB.UTF-8`.
    pub fn matching(locale: &str) -> Option<Self> {
        let locale = locale.split(['.', '@']).next()?.replace('_', "-").to_lowercase();
        let tag = |language: &Self| language.tag().to_lowercase();
        let same_language =
            |language: &Self| tag(language).split('-').next() == locale.split('-').next();
        Self::all()
            .find(|language| tag(language) == locale)
            .or_else(|| Self::all().find(same_language))
    }

    /// The first of the system's languages that has a translation, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|locale| Self::matching(&locale))
            .unwrap_or_else(Self::english)
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this the language of [`tr!`] on this thread.
    pub fn activate(self) {
        CURRENT.set(self);
    }

    /// What `words` says in this language, for a thread that serves players of several:
    /// `language.say(|| tr!("undo"))`.
    pub fn say<T>(self, words: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let said = words();
        before.activate();
        said
    }

    pub fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        self.text("language-name", None)
    }

    pub fn source(self) -> &'static str {
        SOURCES[self.0].1
    }

    /// Falls back on English, and then on the key itself.
    pub fn text(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let text = self.find(key, arguments);
        debug_assert!(text.is_some(), "{key} is missing or lacks an argument");
        text.unwrap_or_else(|| key.to_owned())
    }

    fn find(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        self.format(key, arguments).or_else(|| Self::english().format(key, arguments))
    }

    fn format(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        BUNDLES.with(|bundles| {
            let bundle = &bundles[self.0];
            let mut errors = Vec::new();
            let pattern = bundle.get_message(key)?.value()?;
            let text = bundle.format_pattern(pattern, arguments, &mut errors);
            errors.is_empty().then(|| joined(&text))
        })
    }

    /// `system` is what `PLATFORM()` gives in a message.
    fn bundle(self, system: &'static str) -> FluentBundle<FluentResource> {
        let identifier: LanguageIdentifier = self.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![identifier]);
        bundle.add_function("PLATFORM", move |_, _| system.into()).ok();
        // A damaged entry costs only itself.
        let resource = FluentResource::try_new(keys_on(system, self.source()));
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        bundle
    }
}

/// The message without the marks that Fluent puts around each argument, which have no glyphs.
/// Chinese sets a Latin word off by spaces, so those go where an argument is itself Chinese.
fn joined(message: &str) -> String {
    let is_han = |c: char| ('\u{3400}'..='\u{9fff}').contains(&c);
    let mut pieces = message.split(['\u{2068}', '\u{2069}']);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let before = text.strip_suffix(' ').filter(|before| before.ends_with(is_han));
        if before.is_some() && piece.starts_with(is_han) {
            text.pop();
        }
        let after = piece.strip_prefix(' ').filter(|after| after.starts_with(is_han));
        text += after.filter(|_| text.ends_with(is_han)).unwrap_or(piece);
    }
    text
}
