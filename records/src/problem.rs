//! Why a file is refused, and what is said about one that is read or written only in part.

use std::{fmt, io};

use gomoku_rules::{IllegalAction, Move, Size};

use crate::limits;

/// Why no game could be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The content is in no known format.
    #[error(
        "no game found: expected a record such as SGF, PSQ, RenLib or RenjuNet's, a diagram, or \
         a list of moves such as h8 i9"
    )]
    UnknownFormat,
    /// The file ends before its first game begins.
    #[error("the file is cut off before its first game")]
    Truncated,
    /// No game is on a board that can be played on. Holds the size as written.
    #[error("the board size {0:?} is not supported: boards are square, from 5 to 22")]
    BoardSize(String),
    /// The file is past one of the [`limits`].
    #[error("the file is too large: the limit is {0}")]
    TooLarge(Limit),
    /// Something in the file looks like a game, but most of it does not. Holds the first text
    /// that was not understood.
    #[error("no game found: most of the file is not understood, starting with {0:?}")]
    NotUnderstood(String),
    /// The file records the game of this name.
    #[error("this is a record of {0}, not of five in a row")]
    OtherGame(String),
    /// A link that only names a page, as those to games on renju.net do.
    #[error("the link holds no moves, and links are not followed: copy the moves from its page")]
    LinkWithoutMoves,
    /// A zip, rar or 7z file.
    #[error("the file is an archive: unpack it first")]
    Archive,
    /// The caller stopped the reading.
    #[error("the reading was cancelled")]
    Cancelled,
}

impl ReadError {
    /// Whether the content is at fault. If not, the file may be sound: it could not be opened,
    /// or holds what this program does not play, such as a 25×25 board.
    pub fn is_damage(&self) -> bool {
        match self {
            Self::Empty | Self::UnknownFormat | Self::Truncated | Self::NotUnderstood(_) => true,
            Self::BoardSize(size) => {
                let is_side = |side: &str| side.trim().parse::<u8>().is_ok_and(|side| side > 0);
                !size.split([':', 'x', 'X', '×']).all(is_side)
            }
            Self::Io(_)
            | Self::TooLarge(_)
            | Self::OtherGame(_)
            | Self::LinkWithoutMoves
            | Self::Archive
            | Self::Cancelled => false,
        }
    }
}

/// One of the [`limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// [`limits::BYTES`].
    #[error("{} MiB", limits::BYTES >> 20)]
    Bytes,
    /// [`limits::NODES`].
    #[error("{} nodes", limits::NODES)]
    Nodes,
    /// [`limits::GAMES`].
    #[error("{} games", limits::GAMES)]
    Games,
    /// [`limits::DEPTH`].
    #[error("{} nodes in one line, or levels of nesting", limits::DEPTH)]
    Depth,
    /// [`limits::PROPERTIES`].
    #[error("{} properties in one node", limits::PROPERTIES)]
    Properties,
}

impl Limit {
    pub(crate) fn check(self, count: usize) -> Result<(), ReadError> {
        let most = match self {
            Self::Bytes => limits::BYTES,
            Self::Nodes => limits::NODES,
            Self::Games => limits::GAMES,
            Self::Depth => limits::DEPTH,
            Self::Properties => limits::PROPERTIES,
        };
        if count <= most { Ok(()) } else { Err(ReadError::TooLarge(self)) }
    }
}

/// Something that was not read or written as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The game it concerns, counted from 1, unless it concerns the whole file.
    pub game: Option<usize>,
    /// What happened.
    pub problem: Problem,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game {
            Some(game) => write!(f, "game {game}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

/// What a [`Warning`] is about. Moves are numbered from 1, and quoted text is shortened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// A move that cannot be put on the board. Its line ends before it.
    #[error(
        "move {number} ({text}){} {reason}; the moves before it are kept",
        if *.in_variation { " in a variation" } else { "" }
    )]
    BadMove {
        /// The move's number.
        number: usize,
        /// The move as a point, or else as written.
        text: String,
        /// What is wrong with it.
        reason: BadMove,
        /// Whether it is off the main line.
        in_variation: bool,
    },
    /// A move that the file's own rule does not allow. It is kept.
    #[error("move {number} ({played}) is kept, though it breaks the game's rule: {reason}")]
    AgainstRule {
        /// The move's number.
        number: usize,
        /// The move.
        played: Move,
        /// The rule that it breaks.
        reason: IllegalAction,
    },
    /// A set-up stone that is not on the board.
    #[error("the set-up stone {0:?} is not on the board")]
    BadSetUp(String),
    /// The game is on a board that cannot be played on, and stands as an empty game.
    #[error("left empty, because the board size {0:?} is not supported")]
    BoardSize(String),
    /// The file ends in the middle of the game.
    #[error("the file is cut off; what comes before is kept")]
    Truncated,
    /// Text that is no part of a game.
    #[error("skipped text that is not part of a game: {0:?}")]
    SkippedText(String),
    /// Some bytes are not text in the file's encoding.
    #[error("some characters could not be decoded, and were replaced")]
    Undecodable,
    /// A move list with one move on each line was taken as one game, not as many.
    #[error("each line holds one move, so the lines were read as one game")]
    OneMovePerLine,
    /// The format written has no place for something.
    #[error("not written, because the format cannot hold it: {0}")]
    NotWritten(Loss),
    /// A result such as `B+Draw`, which is taken as a draw.
    #[error("the result {0:?} names a winner and a draw, and was read as a draw")]
    DoubtfulResult(String),
    /// The record is of the game of this name, and stands as an empty game.
    #[error("left empty, because it is a record of {0}")]
    OtherGame(String),
    /// The format has no set-up stones, so they were written as moves and passes.
    #[error("the set-up stones were written as moves")]
    SetUpAsMoves,
    /// This many warnings came after the first [`limits::WARNINGS`].
    #[error("and {0} more warnings")]
    More(usize),
}

/// Why a move cannot be put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    /// The text names no point.
    #[error("is not a point")]
    NotAPoint,
    /// The point is not on a board of this size.
    #[error("is off the {0}x{0} board")]
    OffBoard(Size),
    /// The point has a stone.
    #[error("is on an occupied point")]
    Occupied,
}

/// What a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    /// Every line but the main one.
    #[error("variations")]
    Variations,
    /// Comments on moves.
    #[error("comments")]
    Comments,
    /// Stones that were set up rather than played.
    #[error("set-up stones")]
    SetUp,
    /// The colours of moves that do not alternate from Black.
    #[error("the colours of moves that are out of turn")]
    Colors,
    /// A pass with this move number, and all moves after it.
    #[error("the pass at move {0}, and the moves after it")]
    Pass(usize),
    /// A result that is neither a win nor a full board.
    #[error("the result")]
    Result,
    /// Players, result, a rule other than Renju and the steps of an opening, in a library.
    #[error("the players, result, rule and opening steps")]
    Details,
    /// Shapes drawn on points.
    #[error("circles, triangles, squares and crosses")]
    Marks,
    /// Stones that are set up after a move, and the moves after them.
    #[error("stones that are set up during play, and the moves after them")]
    LateSetUp,
    /// All games but the first.
    #[error("the games after the first")]
    OtherGames,
}

/// Gathers warnings, up to the limit.
#[derive(Default)]
pub(crate) struct Warnings {
    listed: Vec<Warning>,
    unlisted: usize,
}

impl Warnings {
    pub(crate) fn add(&mut self, game: Option<usize>, problem: Problem) {
        if let Problem::More(count) = problem {
            self.unlisted += count;
        } else if self.listed.len() < limits::WARNINGS {
            self.listed.push(Warning { game, problem });
        } else {
            self.unlisted += 1;
        }
    }

    pub(crate) fn finish(mut self) -> Vec<Warning> {
        if self.unlisted > 0 {
            self.listed.push(Warning { game: None, problem: Problem::More(self.unlisted) });
        }
        self.listed
    }
}

/// The start of `text`, fit for one line of a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
