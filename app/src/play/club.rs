//! A club, for those in it and for its organiser.

mod finished;
mod organiser;
mod results;
mod saved;
mod saving;
mod stand_in;
mod view;

pub use self::{
    finished::FinishedGames,
    results::print_term,
    view::{Boards, ClubView, OrganiserView},
};
pub(super) use self::{organiser::Organiser, saved::SavedClub};
