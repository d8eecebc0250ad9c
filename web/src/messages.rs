//! What a page and its host say to each other, in JSON. `page/messages.d.ts` is made from it.

use std::collections::BTreeMap;

use gomoku_app::{learn::run::Control, play::panel::Action, store::as_text};
use gomoku_protocol::Token;
use gomoku_rules::Settings;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    learning::Link,
    review::ReviewNews,
    scene::{Moment, Scene},
    solo::SoloGame,
};

#[derive(Debug, Deserialize, TS)]
#[serde(untagged)]
pub(crate) enum FromPage {
    Enter(Enter),
    Act(Act),
    /// The player leaves, and gives up the seat that `leave` holds, in a session or not.
    Leave {
        #[ts(type = "number[] | null")]
        #[serde(deserialize_with = "Option::deserialize")]
        leave: Option<Token>,
    },
}

/// Begins a session, in place of any earlier one on the same socket.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Enter {
    /// `key` is drawn by the page, and will hold the seat.
    Sit {
        name: String,
        passcode: Option<String>,
        #[ts(type = "number[]")]
        key: Token,
    },
    Return {
        #[ts(type = "number[]")]
        key: Token,
    },
    Watch {
        name: String,
        passcode: Option<String>,
    },
    Solo {
        name: String,
        passcode: Option<String>,
        game: SoloGame,
    },
}

/// `at` is what the player saw. So a step can be sent again after a gap and is still taken only
/// once, and nothing is done to a game or an offer that the player has yet to see.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Act {
    Press {
        action: Press,
        at: Moment,
    },
    /// Leads back to what was on show before a reload or a lost link.
    Reopen {
        bookmark: Vec<Press>,
    },
    /// The page's own stopwatch, before a step and after a lost link: the milliseconds used, and
    /// those of sleep, which it did not count.
    Clock {
        used: u32,
        asleep: u32,
        at: Moment,
    },
    /// The proposals so far, which the opponent does not see yet.
    Draft {
        points: Vec<String>,
        at: Moment,
    },
}

/// What a button of the page does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Press {
    Go(Link),
    Drill(Control),
    Own(Own),
    #[serde(untagged)]
    Table(Action),
}

/// What the site does with the things that it keeps. A host keeps none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Own {
    Home,
    /// The list of games, from the one at this index.
    Games(usize),
    Game(String),
    Set(String),
    /// Stores the problems that are being imported, under this rule where they name none.
    ImportAs(String),
    /// These three act on the game, the set or the exercise on show.
    PlayOn,
    Share,
    Delete,
}

#[derive(Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum ToPage {
    Invitation(Invitation),
    /// The first scene of a session.
    Scene {
        #[ts(as = "Scene")]
        scene: Value,
    },
    /// How the next scene differs from the one before, and whether the player's step was refused.
    Changes {
        #[ts(type = "object")]
        changes: Value,
        is_refused: bool,
    },
    Chat(ChatLine),
    /// This line of chat did not go out.
    Unsaid {
        text: String,
    },
    Review(ReviewNews),
    /// The review is on show again, after a try at its mistakes.
    BackToReview(ReviewNews),
    /// The review has failed.
    NoReview,
    /// The player's finished games that the page does not have yet, by key, and at the end the
    /// standings. The page keeps them under `id`.
    Tournament {
        id: String,
        title: String,
        games: BTreeMap<String, KeptGame>,
        standings: Option<Vec<String>>,
    },
    /// The session is over.
    Ended {
        why: String,
        way_back: Option<WayBack>,
    },
    /// The host has heard that the player left.
    Left,
    /// The host closes the socket. A seat stays held.
    Dismissed {
        why: String,
    },
    /// The host is there.
    Beat,
}

/// What a page can do once its session has ended.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WayBack {
    Retry,
    /// Take the seat back from another tab.
    TakeOver,
    /// Ask for a seat again.
    Join,
    /// The key is of no more use.
    AsNewcomer,
}

/// What the first screen says of the table.
#[derive(Serialize, TS)]
pub(crate) struct Invitation {
    pub(crate) title: String,
    pub(crate) terms: String,
    /// The label of the button for watching, if anybody may watch.
    pub(crate) watch: Option<String>,
    pub(crate) seat: String,
    pub(crate) seat_is_free: bool,
    pub(crate) has_tournament: bool,
    pub(crate) has_passcode: bool,
    #[serde(serialize_with = "as_text::settings::serialize")]
    #[ts(type = "{ size: number, rule: string, opening: string, clock: string | null }")]
    pub(crate) settings: Settings,
}

#[derive(Serialize, TS)]
pub(crate) struct ChatLine {
    pub(crate) from: String,
    pub(crate) text: String,
    pub(crate) is_own: bool,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct KeptGame {
    pub(crate) title: String,
    pub(crate) sgf: String,
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use ts_rs::{Config, TypeVisitor};

    use super::*;

    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new();
            if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
                let text = T::docs().unwrap_or_default() + &T::decl(&config);
                self.0.insert(T::ident(&config), text.replace(" \n", "\n"));
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_pages_types_are_those_of_the_messages() {
        let mut declarations = Declarations::default();
        declarations.visit::<FromPage>();
        declarations.visit::<ToPage>();
        declarations.visit::<crate::site::Start>();
        declarations.visit::<crate::site::ToSite>();
        declarations.visit::<crate::site::FromSite>();
        let heading =
            "// Made from ../src by `UPDATE_TYPES=1 cargo test --workspace --lib messages`.";
        let parts =
            Vec::from_iter([heading.to_owned()].into_iter().chain(declarations.0.into_values()));
        let (path, text) =
            (concat!(env!("CARGO_MANIFEST_DIR"), "/page/messages.d.ts"), parts.join("\n\n") + "\n");
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::write(path, &text).unwrap();
        }
        let stored = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(stored == text, "messages.d.ts is stale; its first line says how to make it");
    }

    #[test]
    fn a_page_can_send_no_command_of_a_host_or_an_organiser() {
        let is_read = |command: &str| {
            let at = r#"{"game":"","steps":"","offers":""}"#;
            let message = format!(r#"{{"do":"press","at":{at},"action":{{"send":{command}}}}}"#);
            serde_json::from_str::<FromPage>(&message).is_ok()
        };
        assert!(is_read(r#"{"answer":"h8"}"#) && is_read(r#"{"club":{"Ask":"cancel"}}"#));
        for command in [r#"{"find_host":"x"}"#, r#"{"club":"SaveResults"}"#, r#""toggle_pause""#] {
            assert!(!is_read(command), "{command}");
        }
    }
}
