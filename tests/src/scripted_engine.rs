//! A Gomocup engine that does as `SCRIPTED_ANSWERS` says, one word a turn: a point such as `0,0`,
//! `crash` or `hang`.

use std::{io, process::ExitCode};

fn main() -> ExitCode {
    let script = std::env::var("SCRIPTED_ANSWERS").unwrap_or_default();
    let mut answers = script.split_whitespace();
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.split_whitespace().next().unwrap_or_default() {
            "START" | "RESTART" | "TAKEBACK" => println!("OK"),
            "ABOUT" => println!("name=\"scripted\""),
            "END" => break,
            "BEGIN" | "TURN" | "DONE" => match answers.next() {
                Some("crash") | None => return ExitCode::FAILURE,
                Some("hang") => {}
                Some(point) => println!("{point}"),
            },
            _ => {}
        }
    }
    ExitCode::SUCCESS
}
