//! One game as it stands, and whose eyes it is seen through.

use std::{fmt, path::PathBuf, time::Duration};

use gomoku_engine::Strength;
use gomoku_protocol::{Round, Score, Side, TableView, clean_name};
use gomoku_rules::{Answer, Game, Seat, Stopwatch};
use web_time::Instant;

use super::{computer::Computer, engine_choice::EngineChoice, mode::Mode};
use crate::store::SavedGame;

#[derive(Clone, Debug)]
pub struct GameView {
    /// Confirmed steps only.
    pub game: Game,
    pub viewer: Viewer,
    /// The players' names, by [`Seat::index`].
    pub names: [Name; 2],
    /// The side of the table that has each seat, by [`Seat::index`].
    pub sides: [Side; 2],
    /// The games at this table so far, this one included once it has ended.
    pub score: Score,
    /// The viewer's step that the host has yet to confirm.
    pub pending: Option<Answer>,
    /// The time used on the step in progress.
    pub turn_time: Stopwatch,
    /// The time since the first move.
    pub game_time: Stopwatch,
    /// By [`Seat::index`]: what is left of the time that a club's organiser added.
    pub(crate) extra_time: [Duration; 2],
    /// The board must be hidden.
    pub paused: bool,
    /// Who stopped a LAN game.
    pub stopped_by: Option<Seat>,
    /// Where the game is saved, once it is.
    pub record: Option<PathBuf>,
}

impl GameView {
    pub(super) fn new(
        round: &Round,
        table: &TableView,
        mode: Mode,
        names: [Name; 2],
        record: Option<PathBuf>,
    ) -> Self {
        Self {
            game: round.game.clone(),
            viewer: Viewer::of(mode, table.side, round),
            names,
            sides: Seat::ALL.map(|seat| round.side(seat)),
            score: round.score(),
            pending: table.pending_answer.clone(),
            turn_time: table.turn_time,
            game_time: table.game_time,
            extra_time: Seat::ALL
                .map(|seat| table.extra_time[usize::from(round.side(seat) == Side::Guest)]),
            paused: table.is_paused,
            stopped_by: round
                .stopped_by
                .filter(|_| !mode.is_offline())
                .map(|side| round.seat(side)),
            record,
        }
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.score.wins(self.sides[seat.index()])
    }

    /// Whoever the viewer plays against; at a shared screen, the player who waits.
    pub fn opponent(&self) -> Seat {
        self.viewer.seat().or(self.game.seat_to_act()).unwrap_or(Seat::First).other()
    }

    /// The built-in computer's, if it plays.
    pub fn strength(&self) -> Option<Strength> {
        self.names.iter().find_map(Name::strength)
    }

    /// Whether the viewer may act now.
    pub fn is_own_turn(&self) -> bool {
        let is_free = self.pending.is_none() && !self.paused;
        is_free && self.game.seat_to_act().is_some_and(|seat| self.viewer.plays(seat))
    }

    /// What the clock of `seat` shows at `now`, if there are clocks.
    pub fn clock(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let is_acting = self.game.seat_to_act() == Some(seat);
        let used = if is_acting { self.turn_time.elapsed(now) } else { Duration::ZERO };
        Some((self.game.time_left(seat)? + self.extra_time[seat.index()]).saturating_sub(used))
    }
}

/// Whose eyes a game is seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Seat),
    /// Two people share the screen.
    BothSeats,
    Watcher,
}

impl Viewer {
    pub(super) fn of(mode: Mode, side: Option<Side>, round: &Round) -> Self {
        let side = side.filter(|_| mode != Mode::Watcher);
        let player = side.map_or(Self::Watcher, |side| Self::Player(round.seat(side)));
        if mode == Mode::Local { Self::BothSeats } else { player }
    }

    pub fn plays(self, seat: Seat) -> bool {
        self == Self::BothSeats || self == Self::Player(seat)
    }

    /// The viewer's seat, if it has exactly one.
    pub fn seat(self) -> Option<Seat> {
        if let Self::Player(seat) = self { Some(seat) } else { None }
    }
}

/// What to call a player. The window translates all but [`Name::Given`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Given(String),
    Computer(Strength),
    /// One of two people at one screen.
    Unnamed(Seat),
}

impl Name {
    /// By seat: `own` and the `computer`, or without one the `pair`.
    pub(super) fn offline(own: &str, pair: &[String; 2], computer: Option<&Computer>) -> [Self; 2] {
        Seat::ALL.map(|seat| match computer {
            None => match pair[seat.index()].trim() {
                "" => Self::Unnamed(seat),
                name => Self::Given(clean_name(name)),
            },
            Some(computer) if seat != computer.seat => Self::Given(own.to_owned()),
            Some(computer) => match &computer.brain {
                EngineChoice::BuiltIn(strength) => Self::Computer(*strength),
                EngineChoice::External(path) => {
                    Self::Given(path.file_stem().unwrap_or_default().to_string_lossy().into_owned())
                }
            },
        })
    }

    pub(super) fn strength(&self) -> Option<Strength> {
        if let Self::Computer(strength) = self { Some(*strength) } else { None }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => f.write_str(name),
            Self::Computer(strength) if *strength == strength.level().into() => {
                write!(f, "Computer ({})", strength.level())
            }
            Self::Computer(strength) => write!(f, "Computer (strength {strength})"),
            Self::Unnamed(seat) => write!(f, "Player {}", seat.index() + 1),
        }
    }
}

/// `round` as it is saved by somebody who has `side`.
pub(super) fn saved_game(
    round: &Round,
    mode: Mode,
    side: Option<Side>,
    names: [Name; 2],
) -> SavedGame<'_> {
    SavedGame {
        game: &round.game,
        mode: match mode {
            Mode::Solo => "solo",
            Mode::Local => "local",
            Mode::Host | Mode::Guest | Mode::Club => "lan",
            Mode::Watcher => "watch",
        },
        own_seat: Viewer::of(mode, side, round).seat(),
        level: names.iter().find_map(Name::strength).map(|strength| strength.level()),
        names: names.map(|name| name.to_string()),
    }
}
