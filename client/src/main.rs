//! The `gomoku` program.

// A double click opens no console. `console.rs` finds one for the commands.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    gomoku::run()
}
