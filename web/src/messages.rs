//! What a page says to its host, in JSON. `page/types.d.ts` has both directions for the page.

use gomoku_app::{
    play::{Offer, Request, room},
    store::as_text,
};
use gomoku_protocol::Token;
use gomoku_rules::Answer;
use serde::{Deserialize, Serialize};

use crate::solo::SoloGame;

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum FromPage {
    Enter(Enter),
    Act(Act),
}

/// Begins a session, in place of any earlier one on the same socket.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Enter {
    /// `key` is drawn by the page, and will hold the seat.
    Sit {
        name: String,
        passcode: Option<String>,
        key: Token,
    },
    Return {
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

/// `at` names the position that the player saw, so that a step can be sent again after a gap and
/// is still taken only once, and only there.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Act {
    Answer {
        #[serde(with = "as_text")]
        answer: Answer,
        at: String,
    },
    /// The proposals so far, which the opponent does not see yet.
    Draft {
        points: Vec<String>,
        at: String,
    },
    Ask {
        what: Ask,
    },
    Say {
        text: String,
    },
    Club {
        what: room::Ask,
    },
    Review,
    Leave,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ask {
    Start,
    Undo,
    Draw,
    Accept,
    Decline,
    Withdraw,
    Stop,
    Resign,
}

impl From<Ask> for Act {
    fn from(what: Ask) -> Self {
        Self::Ask { what }
    }
}

impl From<room::Ask> for Act {
    fn from(what: room::Ask) -> Self {
        Self::Club { what }
    }
}

impl From<Ask> for Request {
    fn from(what: Ask) -> Self {
        match what {
            Ask::Start => Self::Offer(Offer::Start),
            Ask::Undo => Self::Offer(Offer::Undo),
            Ask::Draw => Self::Offer(Offer::Draw),
            Ask::Accept => Self::Accept,
            Ask::Decline => Self::Decline,
            Ask::Withdraw => Self::Withdraw,
            Ask::Stop => Self::Stop,
            Ask::Resign => Self::Resign,
        }
    }
}
