//! The engine's turn of a Swap2 opening, in Gomocup's words and in Yixin-Board's.

use std::time::Duration;

use gomoku_rules::{Answer, Color, Game, Opening, Pick, Seat, Settings};

use super::{position::Coordinates, refusal::Refusal};
use crate::gomocup::write_move;

/// An opening that the engine has carried on as far as it may.
pub(super) struct Turn {
    pub(super) game: Game,
    seat: Seat,
    /// The stones that were there before.
    given: usize,
}

impl Turn {
    /// Acts by `think` after `stones`, until the turn passes.
    pub(super) fn take(
        settings: Settings,
        stones: &[Coordinates],
        mut think: impl FnMut(&Game) -> Option<Answer>,
    ) -> Result<Self, Refusal> {
        let mut game = set_up(settings, stones)?;
        let seat = game.seat_to_act().ok_or(Refusal::NotAnOpening)?;
        while game.seat_to_act() == Some(seat) {
            let answer = think(&game).ok_or(Refusal::Full)?;
            game.answer(answer, Duration::ZERO).map_err(|_| Refusal::NotAnOpening)?;
        }
        Ok(Self { game, seat, given: stones.len() })
    }

    /// White moves next, so if the opponent answers with TURN the engine is Black.
    pub(super) fn color(&self) -> Color {
        if self.game.colors_settled() { self.game.color_of(self.seat) } else { Color::Black }
    }

    /// The stones that the engine added, or SWAP to take Black.
    pub(super) fn for_gomocup(&self) -> String {
        let added: Vec<String> = self.added().collect();
        if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") }
    }

    /// Yixin-Board hears only of a colour that is taken, and then asks for White's stone itself.
    pub(super) fn for_yixin(&self) -> String {
        if self.game.colors_settled() {
            let chance = if self.given == 3 { 1 } else { 2 };
            let swaps = if self.color() == Color::Black { "YES" } else { "NO" };
            return format!("MESSAGE SWAP2 SWAP{chance} {swaps}");
        }
        let line = |(point, number): (String, usize)| {
            format!("MESSAGE SWAP2 MOVE{number} {}", point.replace(',', " "))
        };
        self.added().zip(self.given + 1..).map(line).collect::<Vec<_>>().join("\n")
    }

    fn added(&self) -> impl Iterator<Item = String> {
        let size = self.game.settings().size;
        self.game.moves().skip(self.given).map(move |(_, played)| write_move(size, played))
    }
}

fn set_up(settings: Settings, stones: &[Coordinates]) -> Result<Game, Refusal> {
    if ![0, 3, 5].contains(&stones.len()) {
        return Err(Refusal::NotAnOpening);
    }
    let mut game = Game::new(settings.with_opening(Opening::Swap2));
    for (index, &[x, y]) in stones.iter().enumerate() {
        if index == 3 {
            game.answer(Pick::Two.into(), Duration::ZERO).map_err(|_| Refusal::NotAnOpening)?;
        }
        let point = settings.size.point_from_top(x, y).ok_or(Refusal::OffBoard(x, y))?;
        game.play(point.into()).map_err(|_| Refusal::Occupied(x, y))?;
    }
    Ok(game)
}
