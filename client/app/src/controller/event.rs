//! What has happened at a table. Events come from confirmed, saved state only.

use std::{net::SocketAddr, sync::Arc};

use gomoku_rules::{Action, Choice, Color, Game, Move, Outcome, Seat, Settings};

use super::{Command, Offer, Problem, Refusal};

/// Something to tell the player once. What is true now is in the [`View`](super::View).
#[derive(Clone, Debug)]
pub enum Event {
    /// The host waits for a guest.
    Listening(SocketAddr),
    /// Paired with the player of this name.
    Connected(String),
    Started {
        viewer: Viewer,
        settings: Settings,
    },
    Moved(Color, Move),
    /// The viewer must make a Swap2 choice.
    ChoiceDue,
    Chose(Seat, Choice),
    /// Swap2 has given the viewer this colour.
    ColorSettled(Color),
    /// The command changed nothing.
    Refused(Command, Refusal),
    /// The other side asks.
    Offered(Offer),
    /// The other side turned the viewer's offer down.
    Declined(Offer),
    /// An open offer is gone without an answer.
    Withdrawn(Offer),
    /// Moves were taken back, and this many remain.
    Undone(usize),
    /// The game is over, or was stopped.
    Ended {
        outcome: Outcome,
        winner: Option<Color>,
    },
    Paused(bool),
    /// The other side said something. The text holds no control characters.
    Chat {
        from: String,
        text: String,
    },
    /// The link dropped.
    Lost,
    /// The link has been down long enough to claim the game.
    Claimable,
    /// The game goes on where it was, after a lost link or a resume.
    Restored,
    /// The other side has gone.
    Disconnected,
    /// Something went wrong, and the table stays open.
    Warning(Arc<Problem>),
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
    pub fn plays(self, seat: Seat) -> bool {
        self == Self::BothSeats || self == Self::Player(seat)
    }
}

/// The events that follow from a change to a game, the same in every mode.
impl Event {
    /// After the latest step of `game` was taken.
    pub(super) fn after_step(game: &Game, viewer: Viewer) -> Vec<Self> {
        let Some(step) = game.steps().last() else { return Vec::new() };
        let mut events = Vec::new();
        match step.action {
            Action::Play(played) => events.push(Self::Moved(step.color, played)),
            Action::Choose(choice) => {
                events.push(Self::Chose(step.seat, choice));
                let seat = match viewer {
                    Viewer::Player(seat) => Some(seat),
                    Viewer::BothSeats => Some(step.seat),
                    Viewer::Watcher => None,
                };
                let settled = seat.filter(|_| game.colors_settled());
                events.extend(settled.map(|seat| Self::ColorSettled(game.color_of(seat))));
            }
        }
        events.extend(Self::choice_due(game, viewer));
        events.extend(Self::ending(game));
        events
    }

    /// After `game` was rewound.
    pub(super) fn after_undo(game: &Game, viewer: Viewer) -> Vec<Self> {
        let undone = Self::Undone(game.moves().count());
        std::iter::once(undone).chain(Self::choice_due(game, viewer)).collect()
    }

    /// The prompt for a Swap2 choice, if the viewer owes one.
    pub(super) fn choice_due(game: &Game, viewer: Viewer) -> Option<Self> {
        let is_due = !game.phase().choices().is_empty() && viewer.plays(game.seat_to_act()?);
        is_due.then_some(Self::ChoiceDue)
    }

    /// The end of `game`, if it has ended.
    pub(super) fn ending(game: &Game) -> Option<Self> {
        let outcome = game.outcome()?;
        Some(Self::Ended { outcome, winner: outcome.winner().map(|seat| game.color_of(seat)) })
    }
}
