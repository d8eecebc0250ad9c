//! The lines that text mode prints. Scripts rely on them: add words and lines, but change none.

use std::fmt::{Display, Write};

use gomoku_app::controller::{Event, View, Viewer};
use gomoku_rules::{Color, Opening, Outcome, Seat, Settings};

use crate::terminal;

/// Characters of a refused line that are quoted back.
const QUOTE_LIMIT: usize = 40;

/// The line for `event`. Refusals and warnings are printed elsewhere.
pub(super) fn event(event: &Event) -> Option<String> {
    let line = match event {
        Event::Listening(address) => format!("listening {address}"),
        Event::Connected(name) => format!("connected {name}"),
        Event::Started { viewer, settings } => start(*viewer, *settings),
        Event::Moved(color, played) => format!("move {color} {played}"),
        Event::ChoiceDue => "choose".into(),
        Event::Chose(seat, choice) => format!("took {choice} {seat}"),
        Event::ColorSettled(color) => format!("colour {color}"),
        Event::Offered(offer) => format!("offer {}", offer.name()),
        Event::Declined(offer) => format!("declined {}", offer.name()),
        Event::Withdrawn(offer) => format!("withdrawn {}", offer.name()),
        Event::Undone(remaining) => format!("undone {remaining}"),
        Event::Ended { outcome, winner } => match outcome {
            Outcome::Won(_, reason) => format!("over {} {}", winner.as_ref()?, reason.name()),
            Outcome::Drawn(reason) => format!("over draw {}", reason.name()),
            Outcome::Stopped => "stopped".into(),
        },
        Event::Paused(true) => "paused".into(),
        Event::Paused(false) => "unpaused".into(),
        Event::Chat { text, .. } => format!("chat {text}"),
        Event::Lost => "lost".into(),
        Event::Claimable => "claimable".into(),
        Event::Restored => "restored".into(),
        Event::Disconnected => "disconnected".into(),
        Event::Refused(..) | Event::Warning(_) => return None,
    };
    Some(terminal::printable(&line))
}

/// Terms other than the defaults follow as `name=value`, so that a guest sees them.
fn start(viewer: Viewer, settings: Settings) -> String {
    let seat = match viewer {
        Viewer::Player(seat) => Some(seat),
        Viewer::BothSeats => Some(Seat::First),
        Viewer::Watcher => None,
    };
    let role = match (seat, settings.opening) {
        (None, _) => "watching",
        (Some(Seat::First), Opening::Free) => Color::Black.name(),
        (Some(Seat::Second), Opening::Free) => Color::White.name(),
        (Some(seat), _) => seat.name(),
    };
    let Settings { size, rule, opening, clock, .. } = settings;
    let usual = Settings::default();
    let terms = [
        (size != usual.size).then(|| format!(" size={size}")),
        (rule != usual.rule).then(|| format!(" rule={rule}")),
        (opening != usual.opening).then(|| format!(" opening={opening}")),
        clock.map(|clock| format!(" clock={clock}")),
    ];
    format!("start {role}{}", terms.into_iter().flatten().collect::<String>())
}

pub(super) fn refused(typed: &str, reason: impl Display) -> String {
    let quoted: String = typed.trim().chars().take(QUOTE_LIMIT).collect();
    terminal::printable(&format!("refused {quoted} {reason}"))
}

pub(super) fn position(view: &View) -> String {
    let mut line = String::from("position");
    for (_, played) in view.game.iter().flat_map(|shown| shown.game.moves()) {
        write!(line, " {played}").ok();
    }
    line
}
