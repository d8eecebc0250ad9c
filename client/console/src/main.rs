//! Shipped as `gomoku.com`, beside `gomoku.exe`.
//!
//! A Windows program either opens with no console or is waited for by a shell, never both. Asked for
//! `gomoku`, a shell takes `.com` before `.exe`, and so waits for this, which waits for the game.

use std::{
    env,
    process::{self, Command},
};

fn main() {
    let ended = env::current_exe().and_then(|this| {
        Command::new(this.with_file_name("gomoku.exe")).args(env::args_os().skip(1)).status()
    });
    process::exit(match ended {
        Ok(status) => status.code().unwrap_or(1),
        Err(error) => {
            eprintln!("error: cannot start gomoku.exe, which must be in the same folder: {error}");
            1
        }
    });
}
