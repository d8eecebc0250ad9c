//! Records and their problems in the player's language.

use std::path::Path;

use gomoku_records::{BadMove, Doubt, Ending, Loss, Problem, Warning};
use gomoku_rules::{Color, Win};
use jiff::{Timestamp, tz::TimeZone};

use super::disk::file_name;
use crate::words;
use crate::{
    store::library::{Opponent, Summary},
    tr,
};

/// A time in seconds since 1970, on the player's own clock.
pub fn local_time(seconds: i64) -> String {
    let time = Timestamp::from_second(seconds).unwrap_or_default();
    TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn opponent(opponent: &Opponent) -> String {
    match opponent {
        Opponent::Computer(strength) => tr!("name-computer", level = words::strength(*strength)),
        Opponent::Named(name) if name.is_empty() => tr!("opponent-unnamed"),
        Opponent::Named(name) => name.clone(),
    }
}

pub fn player(game: &Summary, color: Color) -> String {
    match (game.opponent(), game.players[color as usize].as_str()) {
        (Some(other), _) if game.own_color != Some(color) => opponent(&other),
        (_, "") => words::color(color),
        (_, name) => name.to_owned(),
    }
}

/// Whom the player faced, or else who played, or else the game's own name.
pub fn title(game: &Summary) -> String {
    match game.opponent() {
        Some(other) => opponent(&other),
        None if game.players.iter().any(|name| !name.is_empty()) => {
            tr!("versus", black = player(game, Color::Black), white = player(game, Color::White))
        }
        None if game.title.is_empty() => tr!("game-untitled"),
        None => game.title.clone(),
    }
}

/// The result in a word or two, from the side of `own` if there is one.
pub fn result(game: &Summary, own: Option<Color>) -> String {
    match game.ending {
        Some(Ending::Won(winner, reason)) => {
            let result = match own {
                Some(own) if own == winner => tr!("result-won"),
                Some(_) => tr!("result-lost"),
                None => tr!("color-won", color = words::color(winner)),
            };
            if reason == Some(Win::Claim) { tr!("result-claimed", result = result) } else { result }
        }
        Some(Ending::Drawn(_)) => tr!("drawn"),
        Some(Ending::Stopped) => tr!("result-stopped"),
        None if game.played_at.is_some() => tr!("result-unfinished"),
        None => tr!("result-none"),
    }
}

/// Why the game ended, if the record says.
pub fn reason(game: &Summary) -> Option<String> {
    match game.ending? {
        Ending::Won(winner, reason) => Some(words::win(reason?, &player(game, winner.other()))),
        Ending::Drawn(reason) => reason.map(words::draw),
        Ending::Stopped => None,
    }
}

/// The name of the file that games were read from.
pub fn source(path: Option<&Path>) -> String {
    path.map_or_else(|| tr!("pasted-text"), file_name)
}

/// A warning about the game on show, which therefore goes unnamed.
pub fn warning(warning: &Warning) -> String {
    flaw(&warning.problem)
}

pub(super) fn flaw(problem: &Problem) -> String {
    match problem {
        Problem::BadMove { number, text, reason, in_variation } => {
            let (number, text, reason) = (*number, text.as_str(), bad_move(*reason));
            if *in_variation {
                tr!("flaw-variation", number = number, text = text, reason = reason)
            } else {
                tr!("flaw-move", number = number, text = text, reason = reason)
            }
        }
        Problem::AgainstRule { number, played, reason } => {
            let (text, reason) = (words::played(*played), words::illegal(*reason));
            tr!("flaw-rule", number = *number, text = text, reason = reason)
        }
        Problem::BadSetUp(text) => tr!("flaw-set-up", text = text.as_str()),
        Problem::BoardSize(size) => tr!("flaw-size", size = size.as_str()),
        Problem::Truncated => tr!("flaw-truncated"),
        Problem::SkippedText(text) => tr!("flaw-text", text = text.as_str()),
        Problem::Undecodable => tr!("flaw-encoding"),
        Problem::TwoReadings(taken) => doubt(*taken),
        Problem::Misnumbered(number) => tr!("flaw-number", number = *number),
        Problem::Forfeit(text) => tr!("flaw-forfeit", text = text.as_str()),
        Problem::Unread { file, reason } => {
            tr!("unread", source = file.as_str(), reason = super::read_error(&reason.0))
        }
        Problem::Within { file, problem } => {
            tr!("flaw-within", file = file.as_str(), flaw = flaw(problem))
        }
        Problem::PassedOver(count) => tr!("flaw-passed-over", count = *count),
        Problem::NotWritten(lost) => loss(*lost),
        Problem::DoubtfulResult(text) => tr!("flaw-result", text = text.as_str()),
        Problem::OtherGame(game) => tr!("flaw-other-game", game = game.as_str()),
        Problem::SetUpAsMoves => tr!("flaw-set-up-as-moves"),
        Problem::More(count) => tr!("flaw-more", count = *count),
    }
}

fn doubt(taken: Doubt) -> String {
    match taken {
        Doubt::OneGame => tr!("flaw-column"),
        Doubt::GameEach => tr!("flaw-wrapped"),
        Doubt::GoLetters => tr!("flaw-go-letters"),
        Doubt::PlainLetters => tr!("flaw-plain-letters"),
        Doubt::Dashes => tr!("flaw-dashes"),
        Doubt::DashPass => tr!("flaw-dash-pass"),
        Doubt::OpenBracket => tr!("flaw-open-bracket"),
        Doubt::OpeningCode => tr!("flaw-opening-code"),
        Doubt::ChessOrder => tr!("flaw-chess-order"),
        Doubt::Results(kept, other) => tr!("flaw-results", kept = kept, other = other),
    }
}

pub(super) fn bad_move(reason: BadMove) -> String {
    match reason {
        BadMove::OffBoard(size) => tr!("bad-off-board", size = size.get()),
        BadMove::Occupied => tr!("bad-occupied"),
        BadMove::NotAPoint => tr!("bad-point"),
    }
}

fn loss(loss: Loss) -> String {
    match loss {
        Loss::Variations => tr!("loss-variations"),
        Loss::Comments => tr!("loss-comments"),
        Loss::SetUp => tr!("loss-set-up"),
        Loss::Colors => tr!("loss-colors"),
        Loss::Pass(number) => tr!("loss-pass", number = number),
        Loss::Result => tr!("loss-result"),
        Loss::Details => tr!("loss-details"),
        Loss::Marks => tr!("loss-marks"),
        Loss::LateSetUp => tr!("loss-late-set-up"),
        Loss::OtherGames => tr!("loss-other-games"),
    }
}

/// The translated words that a list shows of a game, without the names and numbers among them.
pub(crate) fn searchable(game: &Summary) -> String {
    let mut nameless = game.clone();
    let [black, white] = &mut nameless.players;
    for name in [black, white, &mut nameless.title].into_iter().filter(|name| !name.is_empty()) {
        *name = " ".into();
    }
    let computer = game.strength().map(|strength| opponent(&Opponent::Computer(strength)));
    let parts = [
        computer.or_else(|| Some(title(&nameless))),
        Some(result(game, game.own_color)),
        Some(tr!("move-count", count = "")),
        Some(game.rule.map_or_else(|| tr!("rule-unknown"), words::rule)),
        game.opening.map(words::named_opening),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
