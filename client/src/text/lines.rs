//! The lines that text mode prints. Scripts rely on them: add words and lines, but change none.

use std::fmt::Display;

use gomoku_app::play::{Change, Event, News, Round, View, Viewer};
use gomoku_rules::{Answer, Game, Outcome, Prompt, Seat, Settings};

use super::club_lines;
use crate::terminal;

/// Characters of a refused line that are quoted back.
const QUOTE_LIMIT: usize = 40;

/// The lines for `news`. Refusals and warnings are printed elsewhere.
pub(super) fn news(news: &News, view: &View) -> Vec<String> {
    let line = match news {
        News::Listening(address) => format!("listening {address}"),
        News::Drafted => return view.club.iter().flat_map(club_lines::draft).collect(),
        News::Results(folder) => format!("saved {}", folder.display()),
        News::Prompt(Prompt::Choice(_)) => "choose".into(),
        News::Prompt(Prompt::Number { most }) => format!("declare {most}"),
        News::Prompt(Prompt::Proposals { count }) => format!("propose {count}"),
        News::Prompt(Prompt::Keep) => "keep".into(),
        News::Table(event) => match event {
            Event::Game(change, round) => return game(*change, round, view.viewer(round)),
            Event::Room(change) => {
                let lines = view.club.iter().flat_map(|club| club_lines::change(*change, club));
                return lines.map(|line| terminal::printable(&line)).collect();
            }
            Event::Connected(name) => format!("connected {name}"),
            Event::Offered(_, offer) => format!("offer {}", offer.name()),
            Event::Declined(_, offer) => format!("declined {}", offer.name()),
            Event::Withdrawn(_, offer) => format!("withdrawn {}", offer.name()),
            Event::Paused(true) => "paused".into(),
            Event::Paused(false) => "unpaused".into(),
            Event::Chat(text) => format!("chat {text}"),
            Event::Lost => "lost".into(),
            Event::Claimable => "claimable".into(),
            Event::Restored => "restored".into(),
            Event::Disconnected(_) => "disconnected".into(),
            _ => return Vec::new(),
        },
        _ => return Vec::new(),
    };
    vec![terminal::printable(&line)]
}

fn game(change: Change, Round { game, .. }: &Round, viewer: Viewer) -> Vec<String> {
    let mut lines = Vec::new();
    match (change, game.history().last()) {
        (Change::Started, _) => lines.push(start(viewer, game.settings())),
        (Change::Undone, _) => lines.push(format!("undone {}", game.moves().count())),
        (Change::Stepped, Some(step)) => match &step.answer {
            Answer::Take(pick) => {
                lines.push(format!("took {pick} {}", step.seat));
                let seat = viewer.seat().unwrap_or(step.seat);
                if game.colors_settled() && viewer.plays(seat) {
                    lines.push(format!("colour {}", game.color_of(seat)));
                }
            }
            Answer::Declare(number) => lines.push(format!("declared {number}")),
            Answer::Propose(points) => {
                lines.push(points.iter().fold("proposed".into(), |line, at| format!("{line} {at}")))
            }
            answer => lines.extend(answer.played().map(|at| format!("move {} {at}", step.color))),
        },
        _ => {}
    }
    lines.extend(game.outcome().map(|outcome| match outcome {
        Outcome::Won(seat, reason) => format!("over {} {}", game.color_of(seat), reason.name()),
        Outcome::Drawn(reason) => format!("over draw {}", reason.name()),
        Outcome::Stopped => "stopped".into(),
    }));
    lines
}

/// Terms other than the defaults follow as `name=value`, so that a guest sees them.
fn start(viewer: Viewer, settings: Settings) -> String {
    let seat = match viewer {
        Viewer::Player(seat) => Some(seat),
        Viewer::BothSeats => Some(Seat::First),
        Viewer::Watcher => None,
    };
    let game = Game::new(settings);
    let role = match seat {
        None => "watching",
        Some(seat) if game.colors_settled() => game.color_of(seat).name(),
        Some(seat) => seat.name(),
    };
    let Settings { size, rule, opening, clock, fouls, handicap } = settings;
    let usual = Settings::default();
    let terms = [
        (size != usual.size).then(|| format!(" size={size}")),
        (rule != usual.rule).then(|| format!(" rule={rule}")),
        (opening != usual.opening).then(|| format!(" opening={opening}")),
        clock.map(|clock| format!(" clock={clock}")),
        (fouls != usual.fouls).then(|| format!(" fouls={fouls}")),
        (handicap != usual.handicap).then(|| format!(" handicap={handicap}")),
    ];
    format!("start {role}{}", terms.into_iter().flatten().collect::<String>())
}

pub(super) fn refused(typed: &str, reason: impl Display) -> String {
    let quoted: String = typed.trim().chars().take(QUOTE_LIMIT).collect();
    terminal::printable(&format!("refused {quoted} {reason}"))
}

pub(super) fn position(view: &View) -> String {
    let moves = view.game.iter().flat_map(|shown| shown.game.moves());
    moves.fold("position".into(), |line, (_, played)| format!("{line} {played}"))
}
