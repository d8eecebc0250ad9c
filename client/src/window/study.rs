//! The screens for looking back: My games, Open and Replay.

mod chooser;
mod export;
mod game_list;
mod my_games;
mod open;
mod replay;
mod standings;
#[cfg(test)]
mod tests;

pub(super) use self::{my_games::MyGames, open::Open, replay::Replay};
