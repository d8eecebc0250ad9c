//! Looks up the window's text in the Fluent files under `locales/`.

use std::cell::{Cell, LazyCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

/// Each language's tag and Fluent source, gathered by `build.rs`.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

thread_local! {
    static CURRENT: Cell<Language> = Cell::new(Language::english());
    static BUNDLES: LazyCell<Vec<FluentBundle<FluentResource>>> =
        LazyCell::new(|| Language::all().map(Language::bundle).collect());
}

/// The text for a key in the window's language: `tr!("turn-of", name = name.as_str())`.
///
/// Arguments are strings or numbers. Call it on the UI thread, each frame, so that a change of
/// language shows at once.
macro_rules! tr {
    ($key:literal) => {
        $crate::window::locale::Language::current().text($key, None)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::window::locale::Language::current().text($key, Some(&arguments))
    }};
}
pub(super) use tr;

/// A language that the window has been translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Language(usize);

impl Language {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    pub(super) fn english() -> Self {
        Self::all().find(|language| language.tag() == "en").unwrap_or(Self(0))
    }

    /// The translation nearest to a locale such as `zh-Hans-SG` or `en_GB.UTF-8`.
    pub(super) fn matching(locale: &str) -> Option<Self> {
        let locale = locale.split(['.', '@']).next()?.replace('_', "-").to_lowercase();
        let tag = |language: &Self| language.tag().to_lowercase();
        let same_language =
            |language: &Self| tag(language).split('-').next() == locale.split('-').next();
        Self::all()
            .find(|language| tag(language) == locale)
            .or_else(|| Self::all().find(same_language))
    }

    /// The first of the system's languages that has a translation, or else English.
    pub(super) fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|locale| Self::matching(&locale))
            .unwrap_or_else(Self::english)
    }

    pub(super) fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this the language of [`tr!`] on this thread.
    pub(super) fn activate(self) {
        CURRENT.set(self);
    }

    pub(super) fn tag(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// What the language calls itself.
    pub(super) fn name(self) -> String {
        self.text("language-name", None)
    }

    pub(super) fn source(self) -> &'static str {
        SOURCES[self.0].1
    }

    /// Falls back on English, and then on the key itself.
    pub(super) fn text(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let text = self.format(key, arguments);
        assert!(!cfg!(test) || text.is_some(), "{key} is missing or incomplete in {}", self.tag());
        text.or_else(|| Self::english().format(key, arguments)).unwrap_or_else(|| key.to_owned())
    }

    fn format(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        BUNDLES.with(|bundles| {
            let bundle = &bundles[self.0];
            let mut errors = Vec::new();
            let pattern = bundle.get_message(key)?.value()?;
            let text = bundle.format_pattern(pattern, arguments, &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let identifier: LanguageIdentifier = self.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![identifier]);
        // The marks that isolate arguments have no glyphs.
        bundle.set_use_isolating(false);
        // A damaged entry costs only itself.
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        bundle
    }
}
