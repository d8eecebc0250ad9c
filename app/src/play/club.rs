//! A club, for those in it and for its organiser.

mod finished;
#[cfg(not(target_family = "wasm"))]
mod organiser;
mod results;
#[cfg(not(target_family = "wasm"))]
mod saved;
#[cfg(not(target_family = "wasm"))]
mod saving;
#[cfg(not(target_family = "wasm"))]
mod stand_in;
mod view;

pub use self::{
    finished::FinishedGames,
    results::print_term,
    view::{Boards, ClubView, OrganiserView},
};
#[cfg(not(target_family = "wasm"))]
pub(super) use self::{organiser::Organiser, saved::SavedClub};
