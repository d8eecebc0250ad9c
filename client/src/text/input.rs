//! Reads what a player types in text mode.

use gomoku_app::play::{Command, HostCommand, Offer, Request};
use gomoku_rules::ParseError;

use super::{classwork::Classwork, club_lines::List};

pub(super) const HELP: &str = "\
help h8            place a stone: a column letter, then a row number from the bottom
help start         ask for a new game
help stop          end the game without a result
help undo          take back your last move
help draw          offer a draw
help resign        give up the game
help accept        agree to the other side's offer
help decline       turn it down
help withdraw      take back your own offer
help say TEXT      chat
help pass          place no stone (Renju)
help take CHOICE   in an opening, choose black or white, or where offered two or ten
help declare N     say how many fifth moves Black must propose
help propose A B   propose fifth moves, all on one line
help keep POINT    keep one of the proposed moves
help pause         pause an offline game, or go on with it
help claim         take the win when the other player has been away for 60 seconds
help join ADDRESS  look for a lost host at its new address
help retry         ask an external engine again after it failed
help remove        send the guest away (host)
help watchers on   let others watch, or with off, do not (host)
help position      list the moves so far
help quit          leave";

const WORDS: &[(&str, Command)] = &[
    ("start", Command::Request(Request::Offer(Offer::Start))),
    ("undo", Command::Request(Request::Offer(Offer::Undo))),
    ("draw", Command::Request(Request::Offer(Offer::Draw))),
    ("stop", Command::Request(Request::Stop)),
    ("resign", Command::Request(Request::Resign)),
    ("accept", Command::Request(Request::Accept)),
    ("decline", Command::Request(Request::Decline)),
    ("withdraw", Command::Request(Request::Withdraw)),
    ("pause", Command::TogglePause),
    ("claim", Command::Claim),
    ("retry", Command::RetryComputer),
    ("remove", Command::Host(HostCommand::RemoveGuest)),
    ("watchers on", Command::Host(HostCommand::AllowWatchers(true))),
    ("watchers off", Command::Host(HostCommand::AllowWatchers(false))),
    ("quit", Command::Leave),
];

#[derive(Debug, PartialEq)]
pub(super) enum Input {
    Blank,
    Help,
    Position,
    List(List),
    Classwork(Classwork),
    Command(Command),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum InputError {
    #[error("that is neither a point nor a command; type help")]
    Unknown,
    #[error("take black, white or two, or in Taraguchi-10 ten")]
    NoSuchChoice,
    /// A step of an opening, with a wrong number or point.
    #[error(transparent)]
    Step(ParseError),
    #[error("type it as: {0}")]
    Usage(&'static str),
    #[error("that is for players; enter yourself with play, or watch with join --watch")]
    NotEntered,
    #[error("{0}")]
    ClassList(String),
}

impl Input {
    /// Whether this waits for an answer that is on its way, such as the computer's move. What is
    /// meant to interrupt the computer does not, nor does a stray line that would hold it up.
    pub(super) fn waits_for_answers(&self) -> bool {
        use Request::{Offer as Ask, Resign, Stop};
        !matches!(
            self,
            Self::Blank
                | Self::Help
                | Self::Command(
                    Command::TogglePause
                        | Command::Request(Ask(Offer::Undo | Offer::Start) | Stop | Resign)
                )
        )
    }
}

pub(super) fn parse(line: &str) -> Result<Input, InputError> {
    let (verb, rest) = first_word(line);
    if verb.eq_ignore_ascii_case("say") {
        return Ok(Input::Command(Command::Say(rest.to_owned())));
    }
    if verb.eq_ignore_ascii_case("join") {
        return Ok(Input::Command(Command::FindHost(rest.to_owned())));
    }
    let words = plain(line);
    if let Some((_, command)) = WORDS.iter().find(|(word, _)| *word == words) {
        return Ok(Input::Command(command.clone()));
    }
    let is_step = matches!(words.split(' ').next(), Some("declare" | "propose" | "keep"));
    match (words.as_str(), words.parse()) {
        ("", _) => Ok(Input::Blank),
        ("help" | "?", _) => Ok(Input::Help),
        ("position", _) => Ok(Input::Position),
        (_, Ok(answer)) => Ok(Input::Command(Command::Answer(answer))),
        (_, Err(ParseError::Pick(_))) => Err(InputError::NoSuchChoice),
        (_, Err(error)) if is_step => Err(InputError::Step(error)),
        (_, Err(_)) => Err(InputError::Unknown),
    }
}

/// The first word of `text`, and the rest as it was typed.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches('\u{feff}').trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(first, rest)| (first, rest.trim()))
}

/// In narrow, small letters, with one space between words.
pub(super) fn plain(line: &str) -> String {
    let narrow = gomoku_rules::half_width(line.trim_start_matches('\u{feff}'));
    narrow.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase()
}

/// How `command` is typed.
pub(super) fn spell(command: &Command) -> String {
    match command {
        Command::Answer(answer) => answer.to_string(),
        Command::Say(_) => "say".into(),
        Command::FindHost(_) => "join".into(),
        _ => WORDS.iter().find(|(_, known)| known == command).map_or("?", |(word, _)| word).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_space_and_full_width_letters_are_forgiven() {
        let h8 = Ok(Input::Command(Command::Answer("h8".parse().unwrap())));
        for typed in ["h8\n", " H8\r\n", "\u{feff}h8", "ｈ８", "\th8\u{3000}"] {
            assert_eq!(parse(typed), h8, "{typed:?}");
        }
        assert_eq!(parse("Take   White"), parse("take white"));
    }

    #[test]
    fn chat_is_kept_as_typed() {
        assert_eq!(
            parse("SAY 你好， World\n"),
            Ok(Input::Command(Command::Say("你好， World".into())))
        );
    }

    #[test]
    fn nonsense_is_refused() {
        for typed in ["h", "8h", "h0", "h8 h9", "h100", "五", "stop it", "sayonara"] {
            assert_eq!(parse(typed), Err(InputError::Unknown), "{typed:?}");
        }
        assert_eq!(parse("take red"), Err(InputError::NoSuchChoice));
    }

    #[test]
    fn every_command_is_in_the_help_and_reads_back() {
        for (word, command) in WORDS {
            assert_eq!(parse(&spell(command)), Ok(Input::Command(command.clone())));
            assert!(HELP.contains(&format!("help {}", word.trim_end_matches(" off"))), "{word}");
        }
    }
}
