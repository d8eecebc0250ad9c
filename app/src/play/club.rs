//! A club, for those in it and for its organiser.

mod organiser;
mod results;
mod saved;
mod saving;
mod stand_in;
mod view;

pub(super) use self::{organiser::Organiser, saved::SavedClub};
pub use self::{
    results::print_term,
    view::{Boards, ClubView, OrganiserView},
};
