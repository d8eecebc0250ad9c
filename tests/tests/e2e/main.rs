//! The game as a script sees it: real processes, real sockets, real files.

mod analysis;
mod club;
mod command_line;
mod convert;
mod database;
mod lan;
mod local;
mod members;
mod openings;
mod program;
mod review;
mod samples;
mod saving;
mod solo;
