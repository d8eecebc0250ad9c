//! Carries out Gomocup commands. One that is refused changes nothing.

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Answer, Game, Move, Rule, Size};
use web_time::Instant;

use super::{
    command::Command,
    position::{Coordinates, Owner, Position},
    refusal::Refusal,
    remarks::Notation,
    swap2,
    terms::Terms,
};
use crate::{
    Player, PlayerOptions,
    board::{Cell, CellSet},
    gomocup::write_move,
    opening::Evenness,
    player::Pace,
};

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
    /// Whether the manager has shown itself to be Yixin-Board.
    is_yixin: bool,
}

impl Brain {
    pub(super) fn new(player: Player) -> Self {
        Self { terms: Terms::new(player.options()), player, position: None, is_yixin: false }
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
            Command::Swap2Board(stones) => self.open(&stones, stop)?.for_gomocup(),
            Command::Swap2Step(given) => {
                // The first step comes with no board, and so perhaps with the last game's.
                let stones = if given == 0 { Vec::new() } else { self.position()?.stones() };
                if stones.len() != given {
                    return Err(Refusal::NotAnOpening);
                }
                self.open(&stones, stop)?.for_yixin()
            }
            Command::BestMoves(count) => self.rank_moves(count, stop)?,
            Command::Balance(evenness) => self.balance(evenness, stop)?,
            Command::Block(points) => {
                return Ok(self.exclude(self.player.excluded | self.cells(&points)?));
            }
            Command::Unblock(points) => {
                return Ok(self.exclude(self.player.excluded - self.cells(&points)?));
            }
            Command::UnblockAll => return Ok(self.exclude(CellSet::EMPTY)),
            Command::ClearTable => {
                self.player.clear_table();
                return Ok(None);
            }
            Command::ShowLimits => {
                self.is_yixin = true;
                format!("MESSAGE INFO MAX_THREAD_NUM {}", PlayerOptions::MAX_THREADS)
            }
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
            Command::Stop | Command::End | Command::Nothing => return Ok(None),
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
        // Blocks outlast START, which Yixin-Board sends before every search.
        if last.as_ref().is_some_and(|last| last.size != size) {
            self.exclude(CellSet::EMPTY);
        }
        if let Some(lost) = last.and_then(|position| position.lost_game(self.terms.rule)) {
            self.player.remember_loss(&lost);
        }
        self.terms.start_game();
        "OK".to_owned()
    }

    fn set_up(&self, stones: &[(Coordinates, Owner)]) -> Result<Position, Refusal> {
        let mut position = Position::new(self.position()?.size);
        for &(coordinates, owner) in stones {
            // Under any rule, a pass tells whose turn it is in a position that was set up.
            let rule = if coordinates == [-1, -1] { Rule::Renju } else { self.terms.rule };
            position.add(coordinates, owner, rule)?;
        }
        Ok(position)
    }

    fn cells(&self, points: &[Coordinates]) -> Result<CellSet, Refusal> {
        let position = self.position()?;
        points.iter().map(|&point| position.read(point, self.terms.rule).map(Cell::from)).collect()
    }

    /// Has no reply.
    fn exclude(&mut self, cells: CellSet) -> Option<String> {
        self.player.excluded = cells;
        None
    }

    fn play(&mut self, position: Position, stop: &AtomicBool) -> Result<String, Refusal> {
        let (start, notation) = (Instant::now(), self.notation(&position));
        let Some(Answer::Play(played)) = self.choose(&position.game(self.terms.rule), 1, stop)
        else {
            return Err(Refusal::Full);
        };
        let reply = self.make(position, played);
        Ok(match self.player.last_report.as_ref().filter(|_| self.terms.detail != 0) {
            Some(report) if self.terms.detail >= 2 => {
                notation.infos(report, self.terms.rule) + &reply
            }
            Some(report) => format!("{}\n{reply}", notation.detail(report, start.elapsed())),
            None => reply,
        })
    }

    /// Yixin-Board plays the move that follows the ranking.
    fn rank_moves(&mut self, count: usize, stop: &AtomicBool) -> Result<String, Refusal> {
        let position = self.position()?;
        let game = position.game(self.terms.rule);
        let report = self.think(1, |player, pace| player.rank_moves(&game, count, pace, stop));
        if report.lines.is_empty() {
            return self.play(position, stop);
        }
        let notation = self.notation(&position);
        let mut ranking = notation.ranking(&report);
        if self.terms.detail >= 2 {
            ranking += &notation.infos(&report, self.terms.rule);
        }
        Ok(ranking + &self.make(position, report.best().to_move()))
    }

    /// Yixin-Board plays the stones of the reply.
    fn balance(&mut self, evenness: Evenness, stop: &AtomicBool) -> Result<String, Refusal> {
        let mut position = self.position()?;
        let game = position.game(self.terms.rule);
        let stones = self.think(1, |player, pace| player.balance(&game, evenness, pace, stop));
        let Some(stones) = stones else { return self.play(position, stop) };
        let mut words = Vec::new();
        for (point, owner) in stones.into_iter().zip([Owner::Engine, Owner::Opponent]) {
            position.add_move(point.into(), owner);
            words.push(write_move(position.size, point.into()));
        }
        self.position = Some(position);
        Ok(words.join(" "))
    }

    /// Makes the engine's move, and gives its words.
    fn make(&mut self, mut position: Position, played: Move) -> String {
        position.add_move(played, Owner::Engine);
        write_move(self.position.insert(position).size, played)
    }

    fn notation(&self, position: &Position) -> Notation {
        Notation { size: position.size, is_mirrored: self.is_yixin }
    }

    fn open(&mut self, stones: &[Coordinates], stop: &AtomicBool) -> Result<swap2::Turn, Refusal> {
        let settings = self.position()?.settings(self.terms.rule);
        let turn = swap2::Turn::take(settings, stones, |game| self.choose(game, 2, stop))?;
        self.position = Some(Position::of(&turn.game, turn.color()));
        Ok(turn)
    }

    fn choose(&mut self, game: &Game, searches: u32, stop: &AtomicBool) -> Option<Answer> {
        self.think(searches, |player, pace| player.answer_at(game, pace, stop))
    }

    /// Runs one of `searches` that share a turn, and charges it to the clock.
    fn think<T>(&mut self, searches: u32, search: impl FnOnce(&mut Player, Pace) -> T) -> T {
        let start = Instant::now();
        self.player.set_options(self.terms.options);
        let found = search(&mut self.player, self.terms.pace(searches));
        self.terms.charge(start.elapsed());
        found
    }
}
