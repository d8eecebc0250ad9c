//! The screens for looking back: My games, Open and Replay.

mod chooser;
mod export;
mod game_list;
mod job;
mod my_games;
mod open;
mod replay;
mod standings;
#[cfg(test)]
mod tests;

pub(super) use self::{
    my_games::MyGames,
    open::Open,
    replay::{Replay, keep_saving},
};

/// The width of the pages that list games.
const LIST_WIDTH: f32 = 720.0;
