//! Turns a player's commands into news and views, for every mode. Every front end sits on it.
//!
//! Each table runs on a thread of its own, so that the network, the clocks and the computer go on
//! while the window is hidden.

#[cfg(not(target_family = "wasm"))]
mod browser_controller;
mod club;
mod command;
mod computer;
#[cfg(not(target_family = "wasm"))]
mod controller;
mod engine_choice;
#[cfg(not(target_family = "wasm"))]
mod front_end;
mod game_view;
#[cfg(not(target_family = "wasm"))]
mod gateway;
#[cfg(not(target_family = "wasm"))]
mod host_session;
mod hosting;
#[cfg(not(target_family = "wasm"))]
mod joining;
#[cfg(not(target_family = "wasm"))]
mod listening;
mod mode;
mod news;
mod offline_table;
#[cfg(not(target_family = "wasm"))]
mod open;
pub mod opening;
pub mod panel;
mod plan;
pub mod plans;
pub mod presets;
mod problem;
#[cfg(not(target_family = "wasm"))]
mod quick_match;
#[cfg(not(target_family = "wasm"))]
mod resume;
#[cfg(not(target_family = "wasm"))]
mod role;
#[cfg(not(target_family = "wasm"))]
mod runner;
#[cfg(not(target_family = "wasm"))]
mod saving;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

pub use club::{Boards, ClubView, FinishedGames, OrganiserView, print_term};
pub use command::{ClubCommand, Command, HostCommand};
pub use computer::{Computer, Engine, Question, Reply};
pub use engine_choice::EngineChoice;
pub use game_view::{GameView, Name, Viewer};
pub use gomoku_protocol::{Change, Event, Offer, Refusal, Request, Round, Score, club as room};
pub use hosting::{HostPlan, Hosting, Watcher};
pub use mode::Mode;
pub use news::{News, Update};
pub use offline_table::OfflineTable;
pub use plan::{ClubPlan, JoinPlan, OfflinePlan, Plan};
pub use problem::{LanProblem, Problem};
pub use view::{Connection, LanView, May, OpenOffer, View};

#[cfg(not(target_family = "wasm"))]
pub use self::{
    browser_controller::BrowserController,
    controller::Controller,
    gateway::{HostHandle, HostInfo, HttpConnections, ServeBrowsers},
    resume::{Relocation, Resumable},
};
