//! The way back from a table, and what it would cost.

use gomoku_protocol::club::Ask;

use super::{Action, Button, ClubPage, Icon, Panel, Question};
use crate::{
    play::{Connection, Mode},
    tr,
};

/// What would be lost by leaving a screen, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AtRisk {
    Nothing,
    /// An opponent who is still connected, between games.
    Connection,
    /// Changes to a record that could not be saved.
    Edits,
    /// It can be resumed.
    OfflineGame,
    /// It would end for both players.
    LanGame,
    /// A place in a tournament, or with `is_organiser` the room of everybody in it.
    Club {
        is_playing: bool,
        is_organiser: bool,
    },
    /// A game or a place whose host cannot be told now. It is put aside, or the seat would stay taken.
    CutOff,
    /// The disk has yet to take some files. Only closing the window loses them.
    Unsaved,
}

impl AtRisk {
    /// What to ask before the window closes, which keeps a LAN game and a place in a club.
    pub fn question_on_closing(self) -> Option<Question> {
        let (title, detail, yes) = match self {
            Self::LanGame => (tr!("aside-title"), tr!("aside-detail"), tr!("aside")),
            Self::Club { is_organiser: false, .. } => {
                (tr!("aside-club-title"), tr!("aside-club-detail"), tr!("aside-club"))
            }
            Self::Nothing
            | Self::Connection
            | Self::Edits
            | Self::OfflineGame
            | Self::Club { is_organiser: true, .. }
            | Self::CutOff
            | Self::Unsaved => return self.question(),
        };
        Some(Question { title, detail, yes, is_grave: false })
    }

    /// What to ask before leaving.
    pub fn question(self) -> Option<Question> {
        let (title, detail, yes) = match self {
            Self::Nothing => return None,
            Self::Connection => {
                (tr!("disconnect-title"), tr!("disconnect-detail"), tr!("disconnect"))
            }
            Self::Edits => (tr!("unsaved-title"), tr!("unsaved-detail"), tr!("unsaved-discard")),
            Self::OfflineGame => (tr!("leave-title"), tr!("leave-offline"), tr!("leave")),
            Self::LanGame => (tr!("leave-title"), tr!("leave-lan"), tr!("disconnect")),
            Self::Club { is_organiser: true, .. } => {
                (tr!("club-close-title"), tr!("club-close-detail"), tr!("club-close"))
            }
            Self::Club { .. } => (tr!("club-leave-title"), tr!("club-leave-detail"), tr!("leave")),
            Self::CutOff => (tr!("cut-off-title"), tr!("cut-off-detail"), tr!("leave")),
            Self::Unsaved => {
                let detail = tr!("quit-unsaved-detail");
                (tr!("quit-unsaved-title"), detail, tr!("quit-anyway"))
            }
        };
        Some(Question {
            title,
            detail,
            yes,
            is_grave: !matches!(self, Self::OfflineGame | Self::CutOff),
        })
    }
}

impl Panel {
    /// The back arrow. It goes back one step: from a club's table to the room, and only then out.
    pub fn back(&self) -> Button {
        let leave = || Button::new(tr!("leave"), Action::Leave);
        (self.way_to_room().filter(|_| self.room().is_none()))
            .unwrap_or_else(|| Button { question: self.at_risk().question(), ..leave() })
    }

    /// Leads from a club's table to its room. A game of one's own goes on meanwhile.
    pub(super) fn way_to_room(&self) -> Option<Button> {
        let is_own_game = self.club()?.place.side.is_some() && self.is_running();
        let action = match self.is_closed || is_own_game {
            true => Action::Turn(ClubPage::Room),
            false => Ask::Return.into(),
        };
        Some(Button::new(tr!("club-back"), action).icon(Icon::People))
    }

    pub fn at_risk(&self) -> AtRisk {
        let Some(view) = self.view.as_ref().filter(|_| !self.is_closed) else {
            return AtRisk::Nothing;
        };
        let has_place = match &view.club {
            Some(club) => club.takes_part(),
            None => view.mode == Mode::Guest && self.is_running(),
        };
        if has_place && view.is_cut_off() {
            return AtRisk::CutOff;
        }
        if let Some(club) = &view.club {
            let is_organiser = club.organising.is_some();
            if is_organiser && !club.room.people.is_empty() || club.takes_part() {
                // A casual table is kept between its games.
                let is_playing = club.is_busy() && (view.game.is_none() || self.is_running());
                return AtRisk::Club { is_playing, is_organiser };
            }
        }
        let Some(shown) = &view.game else { return AtRisk::Nothing };
        let has_begun = !shown.game.history().is_empty();
        match view.mode {
            Mode::Host | Mode::Guest if self.is_running() => AtRisk::LanGame,
            Mode::Host | Mode::Guest if self.connection() == Some(Connection::Connected) => {
                AtRisk::Connection
            }
            Mode::Solo | Mode::Local if self.is_running() && has_begun => AtRisk::OfflineGame,
            Mode::Host | Mode::Guest | Mode::Solo | Mode::Local | Mode::Watcher | Mode::Club => {
                AtRisk::Nothing
            }
        }
    }
}
