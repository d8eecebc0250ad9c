//! What is said to one running engine.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use gomoku_rules::{Board, Color, Game, Move, Point, Rule, Size};

use super::{
    error::{ExternalError, Interruption},
    process::Process,
    ranking::Ranking,
};
use crate::{
    coach::Candidate,
    gomocup::{self, write_move, write_point},
};

/// Long enough for an engine that loads a large network first.
const START_UP: Duration = Duration::from_secs(15);
/// Some engines never answer ABOUT.
const INTRODUCTION: Duration = Duration::from_secs(2);
/// What the protocol sends as the time left when there is no clock.
const UNLIMITED_MILLIS: u128 = i32::MAX as u128;

/// The most characters of an engine's text that are shown.
const SHOWN: usize = 300;

/// What an external engine tells while it analyses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The legal move that it now prefers.
    Best(Move),
    /// A MESSAGE line in its own words, which often give a depth, a score and a line.
    Message(String),
    /// Its best moves so far, best first.
    Lines(Vec<Candidate>),
}

/// Hears an engine's thoughts.
pub(super) struct Listener<'a> {
    /// How many of the best moves to ask for, of an engine that has told of one.
    pub(super) lines: usize,
    pub(super) hear: &'a mut dyn FnMut(Remark),
}

/// What the engine believes the game to be.
#[derive(PartialEq)]
struct Belief {
    rule: Rule,
    board: Board,
    color: Color,
}

pub(super) struct Conversation {
    process: Process,
    /// The size that START has been accepted for.
    size: Option<Size>,
    belief: Option<Belief>,
    /// An error that the engine reported before START, and that may be why it then fails.
    complaint: Option<String>,
    /// Whether it has told a line in a form that can be read, and so knows `YXNBEST` too.
    tells_lines: bool,
}

impl Conversation {
    pub(super) fn new(process: Process) -> Self {
        Self { process, size: None, belief: None, complaint: None, tells_lines: false }
    }

    /// The name that the engine gives itself, if it does.
    pub(super) fn ask_name(&mut self, stop: &AtomicBool) -> Result<Option<String>, Interruption> {
        self.process.send("ABOUT");
        let name_in = |line: &str| {
            let (_, rest) = line.split_once("name=\"")?;
            Some(gomocup::excerpt(rest.split('"').next()?, 40))
        };
        let answer = |line: &str| name_in(line).map(Some);
        match self.wait(INTRODUCTION, stop, &mut |_, _| {}, answer) {
            Err(Interruption::Failed(ExternalError::Refused(text))) => {
                self.complaint = Some(text).filter(|text| gomocup::split_verb(text).0 == "ERROR");
                Ok(None)
            }
            Err(Interruption::Failed(ExternalError::NoAnswer | ExternalError::Unreadable(_))) => {
                Ok(None)
            }
            result => result.map_err(|failure| self.in_own_words(failure)),
        }
    }

    /// A failure to start, as the engine itself explains it.
    fn in_own_words(&mut self, failure: Interruption) -> Interruption {
        let words = match failure {
            Interruption::Failed(ExternalError::Crashed) => {
                self.complaint.take().or_else(|| self.process.last_words())
            }
            Interruption::Failed(ExternalError::NoAnswer) => self.complaint.take(),
            _ => None,
        };
        words
            .map_or(failure, |words| ExternalError::Refused(gomocup::excerpt(&words, SHOWN)).into())
    }

    /// Whether the engine can go on to `game`. Many cannot change their size.
    pub(super) fn suits(&self, game: &Game) -> bool {
        self.size.is_none_or(|size| size == game.settings().size)
    }

    /// Makes the engine ready for a move in `game`, starting afresh unless it has followed it.
    pub(super) fn prepare(
        &mut self,
        game: &Game,
        infos: &[String],
        stop: &AtomicBool,
    ) -> Result<(), Interruption> {
        if self.news(game).is_some() {
            return Ok(());
        }
        let (size, rule) = (game.settings().size, game.settings().rule);
        let code = gomocup::rule_code(rule);
        self.belief = None;
        if self.size.is_none() || self.command("RESTART", stop).is_err() {
            self.command(&format!("START {size}"), stop).map_err(|failure| match failure {
                Interruption::Failed(ExternalError::Refused(text))
                    if text.eq_ignore_ascii_case("ERROR") =>
                {
                    ExternalError::UnsupportedSize(size).into()
                }
                other => self.in_own_words(other),
            })?;
            (self.size, self.complaint) = (Some(size), None);
        }
        self.process.send(&format!("INFO rule {code}"));
        infos.iter().for_each(|info| self.process.send(&format!("INFO {info}")));
        Ok(())
    }

    /// The engine's legal move, and how long it took. Only a `listener` makes it tell its thoughts.
    pub(super) fn ask_move(
        &mut self,
        game: &Game,
        move_time: Duration,
        patience: Duration,
        stop: &AtomicBool,
        mut listener: Option<Listener<'_>>,
    ) -> Result<(Move, Duration), Interruption> {
        let (settings, color) = (game.settings(), game.to_move());
        if listener.is_some() {
            self.process.send("INFO show_detail 3");
        }
        self.tell_time(game, move_time);
        let start = Instant::now();
        let lines = listener.as_ref().map(|listener| listener.lines).filter(|_| self.tells_lines);
        match self.news(game) {
            _ if let Some(lines) = lines => {
                self.tell_stones("YXBOARD", game);
                self.process.send(&format!("YXNBEST {lines}"));
            }
            Some(point) => {
                self.process.send(&format!("TURN {}", write_point(settings.size, point)))
            }
            None if moves_to_tell(game).is_empty() => self.process.send("BEGIN"),
            None => self.tell_stones("BOARD", game),
        }
        let read_move = |line: &str| match gomocup::read_numbers(line)? {
            [-1, -1] => Some(Move::Pass),
            [x, y] => settings.size.point_from_top(x, y).map(Move::Place),
        };
        let (mut ranking, mut tells_lines) = (Ranking::default(), self.tells_lines);
        let mut on_remark = |verb: &str, text: &str| {
            // Yixin's REALTIME lines drive a display, and only their best move means much.
            let remark = match text.strip_prefix("REALTIME ") {
                _ if verb == "INFO" => ranking.hear(settings.size, text).map(Remark::Lines),
                Some(text) => {
                    let best = text.strip_prefix("BEST ").and_then(read_move);
                    best.filter(|&best| game.allows(&best.into()).is_ok()).map(Remark::Best)
                }
                None => Some(Remark::Message(gomocup::excerpt(text, SHOWN))),
            };
            tells_lines |= matches!(remark, Some(Remark::Lines(_)));
            if let (Some(listener), Some(remark)) = (&mut listener, remark) {
                (listener.hear)(remark);
            }
        };
        let played = self.wait(patience, stop, &mut on_remark, read_move)?;
        self.tells_lines = tells_lines;
        self.process.rest();
        game.allows(&played.into()).map_err(ExternalError::IllegalMove)?;
        self.belief = played.point().map(|point| {
            let mut board = game.board().clone();
            board.set(point, Some(color));
            Belief { rule: settings.rule, board, color }
        });
        Ok((played, start.elapsed()))
    }

    /// The opponent's last stone, if that is all that the engine does not know.
    fn news(&self, game: &Game) -> Option<Point> {
        let point = game.last_move()?.1.point()?;
        let mut board = game.board().clone();
        board.set(point, None);
        let before = Belief { rule: game.settings().rule, board, color: game.to_move() };
        (self.belief.as_ref() == Some(&before)).then_some(point)
    }

    fn tell_time(&self, game: &Game, move_time: Duration) {
        let millis = |time: Duration| time.as_millis().clamp(1, UNLIMITED_MILLIS);
        let left = game.seat_to_act().and_then(|seat| game.time_left(seat)).map(millis);
        let whole = game
            .settings()
            .clock
            .zip(game.seat_to_act())
            .map(|(clock, seat)| millis(clock.main(seat)));
        self.process.send(&format!("INFO timeout_turn {}", millis(move_time)));
        self.process.send(&format!("INFO timeout_match {}", whole.max(left).unwrap_or(0)));
        self.process.send(&format!("INFO time_left {}", left.unwrap_or(UNLIMITED_MILLIS)));
    }

    fn tell_stones(&self, verb: &str, game: &Game) {
        self.process.send(verb);
        for (color, played) in moves_to_tell(game) {
            let field = if color == game.to_move() { 1 } else { 2 };
            self.process.send(&format!("{},{field}", write_move(game.board().size(), played)));
        }
        self.process.send("DONE");
    }

    fn command(&self, command: &str, stop: &AtomicBool) -> Result<(), Interruption> {
        self.process.send(command);
        self.wait(START_UP, stop, &mut |_, _| {}, |line| {
            (gomocup::split_verb(line).0 == "OK").then_some(())
        })
    }

    /// The first line that `understand` accepts. Remarks and banners are passed over.
    fn wait<T>(
        &self,
        patience: Duration,
        stop: &AtomicBool,
        on_remark: &mut dyn FnMut(&str, &str),
        understand: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Interruption> {
        let deadline = Instant::now() + patience;
        let mut puzzling: Option<String> = None;
        loop {
            let line = self.process.read(deadline, stop).map_err(|failure| {
                match (failure, &puzzling) {
                    (Interruption::Failed(ExternalError::NoAnswer), Some(line)) => {
                        ExternalError::Unreadable(line.clone()).into()
                    }
                    (failure, _) => failure,
                }
            })?;
            let excerpt = || gomocup::excerpt(&line, SHOWN);
            let (verb, rest) = gomocup::split_verb(&line);
            let answer = match verb.as_str() {
                "MESSAGE" | "INFO" => {
                    on_remark(&verb, rest);
                    continue;
                }
                "DEBUG" => continue,
                "ERROR" | "UNKNOWN" => return Err(ExternalError::Refused(excerpt()).into()),
                "SUGGEST" => {
                    self.process.send(&format!("PLAY {rest}"));
                    continue;
                }
                _ => understand(&line),
            };
            match answer {
                Some(answer) => return Ok(answer),
                None if gomocup::read_numbers::<2>(&line).is_some() => {
                    return Err(ExternalError::Unreadable(excerpt()).into());
                }
                None => puzzling = Some(excerpt()),
            }
        }
    }
}

/// The stones as moves that lead to the position. The protocol does not name colours: some engines
/// count the stones, and Rapfi takes the first as Black's and moves for whoever follows the last.
fn moves_to_tell(game: &Game) -> Vec<(Color, Move)> {
    let (board, opponent) = (game.board(), game.to_move().other());
    let played: Vec<Move> = game.moves().map(|(_, played)| played).collect();
    let [mut black, mut white] = Color::ALL.map(|color| {
        let stones = board.stones().filter(|stone| stone.1 == color);
        let mut stones: Vec<_> = stones.map(|stone| Move::Place(stone.0)).collect();
        stones.sort_by_key(|stone| played.iter().position(|played| played == stone));
        stones
    });
    // The colours take turns back from the opponent's last move, and whoever runs out passes.
    let mut moves = Vec::new();
    for color in [opponent, opponent.other()].into_iter().cycle() {
        if black.is_empty() && white.is_empty() && color == Color::White {
            break;
        }
        let stones = if color == Color::Black { &mut black } else { &mut white };
        moves.push((color, stones.pop().unwrap_or(Move::Pass)));
    }
    // Only Renju tells the colours apart, and elsewhere few engines know a pass.
    if game.settings().rule != Rule::Renju {
        let mut is_last = board.stones().next().is_some();
        moves.retain(|&(_, played)| std::mem::take(&mut is_last) || played != Move::Pass);
    }
    moves.reverse();
    moves
}
