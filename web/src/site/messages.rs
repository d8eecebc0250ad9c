//! What the site's page and its worker say to each other, beside what any page hears.

use std::collections::BTreeMap;

use gomoku_app::{
    locale::Language,
    play::panel::Card,
    store::{Bundle, BundleError, words},
    tr,
};
use gomoku_rules::TimeControl;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    messages::{Act, Press, ToPage},
    scene::Code,
};

/// How the page was opened.
#[derive(Default, Deserialize, TS)]
pub(crate) struct Start {
    /// The player's choice first, and then the browser's.
    pub(super) languages: Vec<String>,
    /// With no query or fragment.
    pub(super) address: String,
    pub(super) fragment: String,
    /// The value of `?computer=`.
    pub(super) computer: Option<String>,
    /// That of the scene which this tab last showed. An earlier release may have made it.
    #[ts(type = "unknown")]
    pub(super) bookmark: Value,
    pub(super) is_hidden: bool,
}

#[derive(Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum ToSite {
    Act {
        act: Act,
    },
    Play {
        terms: Terms,
    },
    Resume,
    Leave,
    /// The address has a new fragment, or the player has pasted a link or some moves.
    Link {
        text: String,
    },
    Hidden {
        is_hidden: bool,
    },
    /// What the second worker has said about the job of this number.
    Thought {
        number: u32,
        thought: String,
    },
    /// The time that was asked for has come.
    Tick,
}

/// The form for a new game, each value as the command line has it.
#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct Terms {
    /// Otherwise two people play.
    pub(super) is_solo: bool,
    /// It is empty for the strength nearest to the player's rating.
    pub(super) strength: String,
    pub(super) seat: String,
    pub(super) rule: String,
    pub(super) size: String,
    pub(super) opening: String,
    /// It is empty for none.
    pub(super) clock: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum FromSite {
    /// The page in its language. It comes first, and once.
    Markup {
        html: String,
    },
    /// These are stored, or with no text removed, before anything after this is shown.
    Store {
        files: BTreeMap<String, Option<String>>,
    },
    /// The first screen is on show.
    Home {
        cards: Vec<Card<Press>>,
        terms: Terms,
        follows_rating: String,
        may_resume: bool,
    },
    Page {
        message: ToPage,
    },
    /// Stops any job, and starts this one, which has a number.
    Think {
        job: Option<(u32, String)>,
    },
    /// Asks for a tick after so many milliseconds, in place of any earlier request.
    Wake {
        after: Option<u32>,
    },
    /// A link that is too long for a QR code has none.
    Share {
        link: String,
        code: Option<Code>,
    },
}

/// Those of any page, and the site's own.
pub(crate) fn labels() -> Value {
    let mut labels = crate::labels::all();
    let own = [
        ("twoPlayers", tr!("local")),
        ("chooseLanguage", tr!("language")),
        ("exportAll", tr!("site-export")),
        ("importFile", tr!("import")),
        ("kept", tr!("site-kept")),
        ("notStored", tr!("site-not-stored")),
        ("notRead", tr!("site-not-read")),
        ("fileUnread", tr!("site-file-unread")),
        (
            "fileTooLarge",
            tr!("material-unread", reason = words::bundle_error(&BundleError::TooLarge)),
        ),
        ("noDownload", tr!("site-no-download")),
        ("pasteLink", tr!("site-paste-link")),
        ("otherTab", tr!("site-other-tab")),
        ("crashed", tr!("site-crashed")),
        ("share", tr!("site-share")),
        ("copyLink", tr!("site-copy-link")),
        ("copied", tr!("site-copied")),
        ("noCode", tr!("site-no-code")),
    ];
    own.into_iter().for_each(|(name, text)| labels[name] = text.into());
    labels["mostBytes"] = Bundle::MOST_BYTES.to_string().into();
    labels["options"]["clock"] =
        crate::labels::options(TimeControl::PRESETS, |clock| clock.to_string());
    labels["options"]["language"] =
        Language::all().map(|language| json!([language.tag(), language.name()])).collect();
    labels
}
