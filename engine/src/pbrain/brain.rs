//! Carries out Gomocup commands. One that is refused changes nothing.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use gomoku_rules::{Action, Choice, Color, Game, Move, Opening, Seat, Size};

use super::{
    Refusal,
    command::{Command, Coordinates},
    position::{Owner, Position},
    terms::Terms,
};
use crate::{Player, gomocup::write_point, score, search::Report};

const ABOUT: &str = concat!(
    "name=\"Gomoku\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\", author=\"The Gomoku project\""
);

pub(super) struct Brain {
    player: Player,
    terms: Terms,
    /// None before START.
    position: Option<Position>,
}

impl Brain {
    pub(super) fn new(player: Player) -> Self {
        Self { terms: Terms::new(player.options()), player, position: None }
    }

    /// The reply, if the command has one.
    pub(super) fn obey(
        &mut self,
        command: Command,
        stop: &AtomicBool,
    ) -> Result<Option<String>, Refusal> {
        let rule = self.terms.rule;
        let reply = match command {
            Command::Start(size) => self.start(size),
            Command::Restart => self.start(self.position()?.size),
            Command::Begin if !self.position()?.is_empty() => return Err(Refusal::NotEmpty),
            Command::Begin => self.play(self.position()?, stop)?,
            Command::Turn(coordinates) => {
                let mut position = self.position()?;
                position.add(coordinates, Owner::Opponent, rule)?;
                self.play(position, stop)?
            }
            Command::Board(stones) => self.play(self.set_up(&stones)?, stop)?,
            Command::SetBoard(stones) => {
                self.position = Some(self.set_up(&stones)?);
                return Ok(None);
            }
            Command::Swap2Board(stones) => self.open(&stones, stop)?,
            Command::TakeBack(coordinates) => {
                self.position.as_mut().ok_or(Refusal::NotStarted)?.remove(coordinates, rule)?;
                "OK".to_owned()
            }
            Command::Info(key, value) => return self.terms.learn(&key, &value).map(|()| None),
            Command::About => ABOUT.to_owned(),
            Command::ShowForbidden => {
                let position = self.position()?;
                let points = position.forbidden_points(rule).into_iter();
                let digits = points
                    .map(|at| format!("{:02}{:02}", at.column(), position.size.row_from_top(at)));
                format!("FORBID {}.", digits.collect::<String>())
            }
            Command::Stop | Command::End => return Ok(None),
            Command::Unknown(verb) => format!("UNKNOWN command {verb}"),
        };
        Ok(Some(reply))
    }

    /// A copy to work on.
    fn position(&self) -> Result<Position, Refusal> {
        self.position.clone().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, size: Size) -> String {
        let last = self.position.replace(Position::new(size));
        if let Some(lost) = last.and_then(|position| position.lost_game(self.terms.rule)) {
            self.player.remember_loss(&lost);
        }
        self.terms.start_game();
        "OK".to_owned()
    }

    fn set_up(&self, stones: &[(Coordinates, Owner)]) -> Result<Position, Refusal> {
        let mut position = Position::new(self.position()?.size);
        for &(coordinates, owner) in stones {
            position.add(coordinates, owner, self.terms.rule)?;
        }
        Ok(position)
    }

    fn play(&mut self, mut position: Position, stop: &AtomicBool) -> Result<String, Refusal> {
        let start = Instant::now();
        let Some(Action::Play(played)) = self.think(&position.game(self.terms.rule), 1, stop)
        else {
            return Err(Refusal::Full);
        };
        position.add_own(played);
        let reply = write_move(position.size, played);
        self.position = Some(position);
        Ok(match self.player.last_report.as_ref().filter(|_| self.terms.shows_detail) {
            Some(report) => format!("{}\n{reply}", detail(report, start.elapsed())),
            None => reply,
        })
    }

    /// The engine's turn of a Swap2 opening: the stones that it adds, or SWAP to take Black.
    fn open(&mut self, stones: &[Coordinates], stop: &AtomicBool) -> Result<String, Refusal> {
        let mut game = self.swap2_game(stones)?;
        let seat = if stones.len() == 3 { Seat::Second } else { Seat::First };
        while game.seat_to_act() == Some(seat) {
            let action = self.think(&game, 2, stop).ok_or(Refusal::Full)?;
            game.act(action, Duration::ZERO).map_err(|_| Refusal::NotAnOpening)?;
        }
        // White moves next, so if the opponent answers with TURN the engine is Black.
        let color = if game.colors_settled() { game.color_of(seat) } else { Color::Black };
        self.position = Some(Position::of(&game, color));
        let size = game.settings().size;
        let added: Vec<_> =
            game.moves().skip(stones.len()).map(|(_, m)| write_move(size, m)).collect();
        Ok(if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") })
    }

    fn swap2_game(&self, stones: &[Coordinates]) -> Result<Game, Refusal> {
        let (position, rule) = (self.position()?, self.terms.rule);
        if ![0, 3, 5].contains(&stones.len()) {
            return Err(Refusal::NotAnOpening);
        }
        let mut game = Game::new(position.settings(rule).with_opening(Opening::Swap2));
        for (index, &[x, y]) in stones.iter().enumerate() {
            if index == 3 {
                game.act(Choice::AddTwo.into(), Duration::ZERO)
                    .map_err(|_| Refusal::NotAnOpening)?;
            }
            let point = position.size.point_from_top(x, y).ok_or(Refusal::OffBoard(x, y))?;
            game.play(point.into()).map_err(|_| Refusal::Occupied(x, y))?;
        }
        Ok(game)
    }

    fn think(&mut self, game: &Game, searches: u32, stop: &AtomicBool) -> Option<Action> {
        let start = Instant::now();
        self.player.set_options(self.terms.options);
        let action = self.player.choose_at(game, self.terms.pace(searches), stop);
        self.terms.charge(start.elapsed());
        action
    }
}

fn write_move(size: Size, played: Move) -> String {
    played.point().map_or_else(|| "-1,-1".to_owned(), |point| write_point(size, point))
}

fn detail(report: &Report, time: Duration) -> String {
    let Report { depth, nodes, .. } = report;
    let verdict = match score::plies_to_five(report.score()) {
        Some(plies) if report.score() > 0 => format!("win {plies}"),
        Some(plies) => format!("loss {plies}"),
        None => format!("score {}", report.score()),
    };
    let line = report.lines.iter().flat_map(|line| &line.moves);
    let line: String = line.map(|cell| format!(" {}", cell.to_move())).collect();
    format!("MESSAGE depth {depth} {verdict} nodes {nodes} ms {} line{line}", time.as_millis())
}
