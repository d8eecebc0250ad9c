//! The screens for looking back: My games, Open and the study board.

mod board;
mod chooser;
mod export;
mod filters;
mod game_list;
mod markup;
mod my_games;
mod open;
mod panels;
mod picture;
mod rule_question;
mod standings;
mod stored;
#[cfg(test)]
mod tests;

pub(super) use self::{board::StudyBoard, my_games::MyGames, open::Open, stored::open_stored};
