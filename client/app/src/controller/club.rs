//! A club, for those in it and for its organiser.

mod organiser;
mod results;
mod saving;
mod stand_in;
mod view;

use gomoku_club::{Order, System};
use gomoku_protocol::club::Ask;

pub(super) use self::{organiser::Organiser, saving::SavedClub};
pub use self::{
    results::CROSS_TABLE_PAGE,
    view::{Boards, ClubView, Desk},
};
use super::hosting::HostPlan;
use crate::locale::Language;

#[derive(Clone, Debug)]
pub struct ClubPlan {
    pub host: HostPlan,
    pub system: System,
    /// `None` is the usual number for the field.
    pub rounds: Option<u16>,
    /// Of the cross table.
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClubCommand {
    Ask(Ask),
    /// For the organiser. One that cannot be met comes back as [`News::Objected`](super::News).
    Order(Order),
    /// For the organiser: write the cross table and the games as they stand.
    SaveResults,
}
