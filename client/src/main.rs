//! The `gomoku` program.

fn main() -> std::process::ExitCode {
    gomoku::run()
}
