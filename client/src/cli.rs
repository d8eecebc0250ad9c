//! The command line. Scripts rely on it: add flags, but change none.

use std::{net::IpAddr, path::PathBuf, time::Duration};

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use gomoku_app::store::Preferences;
use gomoku_club::{MOST_ROUNDS, System};
use gomoku_engine::{Level, Strength, Style, coach::AnalysisOptions};
use gomoku_records::Output;
use gomoku_rules::{
    Color, Fouls, Handicap, IllegalAction, Opening, Rule, Settings, Size, TimeControl,
};

/// Five in a row, on a LAN or against the computer. With no command, opens the window.
#[derive(Debug, Parser)]
#[command(name = "gomoku", version, args_conflicts_with_subcommands = true, after_help = ENVIRONMENT)]
pub(crate) struct Cli {
    /// A game record to open: SGF, RenLib, RenjuNet, Piskvork, a move list and more
    pub(crate) file: Option<PathBuf>,
    #[command(subcommand)]
    pub(crate) task: Option<Task>,
}

const ENVIRONMENT: &str = "\
Environment:
  GOMOKU_HOME=FOLDER        where settings and saved games are kept
  GOMOKU_DISCOVERY=off      send no multicast: neither announce nor list hosts
  GOMOKU_RENDERER=software  draw the window without OpenGL";

#[derive(Debug, Subcommand)]
pub(crate) enum Task {
    /// Wait for another player to join
    Host(Host),
    /// Join a host
    Join(Join),
    /// Join a waiting host, or else become one
    Quick(Host),
    /// Open a room, and run a tournament in it
    Club(Club),
    /// Print a club's table for the term, best first: RANK POINTS EVENINGS GAMES RATING NAME
    Members(ClubName),
    /// Play the computer
    Solo(Solo),
    /// Two players at one screen
    Local(Local),
    /// Go on with the latest unfinished game
    Resume(Resume),
    /// Listen for 3 seconds, and list the hosts on this network
    Find,
    /// Print a game record in another format
    Convert {
        #[command(flatten)]
        source: Source,
        /// moves, sgf, psq, lib, svg or html. `moves` is each game's main line, a line each, and
        /// `html` a handout to print
        #[arg(long)]
        to: Target,
    },
    /// Print a verdict on each move of a game record
    Review {
        #[command(flatten)]
        source: Source,
        /// Go on deepening the review of each game for this long
        #[arg(long, value_name = "S", value_parser = seconds, default_value = "0")]
        seconds: Duration,
    },
    /// Print the best moves of a position, and keep them: POINT VALUE LINE...
    Analyse(Analyse),
    /// Print the moves and then the whole tree of a win for the side to move
    Prove(Prove),
    /// Add games to the database. Importing a source again brings its games up to date
    Import(Import),
    /// Print the database's next moves, commonest first: POINT GAMES BLACK_WINS DRAWS WHITE_WINS
    Explore(Explore),
    /// List the database's games, newest first: WINNER RULE SIZE MOVES OPENING DATE BLACK - WHITE
    Games(Games),
}

#[derive(Debug, Args)]
pub(crate) struct Source {
    /// SGF, RenLib, RenjuNet, Piskvork, a move list and more; - is standard input
    pub(crate) file: PathBuf,
    /// freestyle, standard, renju or caro [default: the one that the file names]
    #[arg(long)]
    pub(crate) rule: Option<Rule>,
}

#[derive(Debug, Args)]
pub(crate) struct Analyse {
    /// The position, such as h8 i9 [default: the empty board]
    pub(crate) moves: Vec<String>,
    /// freestyle, standard, renju or caro
    #[arg(long)]
    pub(crate) rule: Rule,
    /// The opening rule, whose swaps and proposals then count
    #[arg(long, default_value_t)]
    pub(crate) opening: Opening,
    /// How many moves, 1 to 20 [default: 5, or as many as must be proposed]
    #[arg(long, value_name = "N",
          value_parser = clap::value_parser!(u8).range(1..=AnalysisOptions::MOST_LINES as i64))]
    pub(crate) lines: Option<u8>,
    /// How long to search; 0 prints only what is kept
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "5")]
    pub(crate) seconds: Duration,
    /// The most even moves, in place of the best
    #[arg(long)]
    pub(crate) balance: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Prove {
    /// The position, such as h8 i9
    #[arg(required = true)]
    pub(crate) moves: Vec<String>,
    /// freestyle, standard, renju or caro
    #[arg(long)]
    pub(crate) rule: Rule,
    /// How long to look for a proof
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "10")]
    pub(crate) seconds: Duration,
    /// The format
    #[arg(long, default_value = "sgf", ignore_case = true,
          value_parser = PossibleValuesParser::new(["sgf", "lib"]).try_map(|name| name.parse::<Output>()))]
    pub(crate) to: Output,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("use a number of seconds, such as 10 or 0.5")
}

#[derive(Debug, Args)]
pub(crate) struct Import {
    /// Records in any format that can be read, or folders of them
    #[arg(required = true, value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// freestyle, standard, renju or caro [default: the one that each file names]
    #[arg(long)]
    pub(crate) rule: Option<Rule>,
}

#[derive(Debug, Args)]
pub(crate) struct Explore {
    /// The position, such as h8 i9 [default: the empty board]
    pub(crate) moves: Vec<String>,
    #[command(flatten)]
    pub(crate) among: Among,
}

#[derive(Debug, Args)]
pub(crate) struct Games {
    /// Only games that reached this position, in any orientation and order of moves
    #[arg(long, value_name = "MOVES", num_args = 1..)]
    pub(crate) position: Option<Vec<String>>,
    #[command(flatten)]
    pub(crate) among: Among,
}

#[derive(Debug, Args)]
pub(crate) struct Among {
    /// Only this player's games: a whole name, or whole words of one
    #[arg(long, value_name = "NAME")]
    pub(crate) player: Option<String>,
    /// Only games under freestyle, standard, renju or caro
    #[arg(long)]
    pub(crate) rule: Option<Rule>,
    /// The board that the position is on [default: 15, if the moves fit it]
    #[arg(long, value_name = "N")]
    pub(crate) size: Option<Size>,
}

#[derive(Debug, Args)]
pub(crate) struct Resume {
    /// For a game or club that you hosted: listen on this address instead
    #[arg(long, value_name = "IP")]
    pub(crate) bind: Option<IpAddr>,
    /// For a game or club that you hosted: listen on this port instead
    #[arg(long, value_name = "N")]
    pub(crate) port: Option<u16>,
    #[command(flatten)]
    pub(crate) screen: Screen,
}

#[derive(Debug, Args)]
pub(crate) struct Host {
    /// Listen on this address only [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    pub(crate) bind: Option<IpAddr>,
    /// The TCP port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = Preferences::DEFAULT_PORT)]
    pub(crate) port: u16,
    #[command(flatten)]
    pub(crate) identity: Identity,
    /// Play this colour in every game: black or white [default: alternate]
    #[arg(long, value_name = "COLOUR")]
    pub(crate) play: Option<Color>,
    /// Admit no watchers
    #[arg(long)]
    pub(crate) no_watchers: bool,
    /// Serve no page to browsers
    #[arg(long)]
    pub(crate) no_browsers: bool,
    /// The address at which browsers reach this host through a tunnel or a reverse proxy
    #[arg(long, conflicts_with = "no_browsers")]
    pub(crate) url: Option<gomoku_server::PageUrl>,
    #[command(flatten)]
    pub(crate) game: GameTerms,
    #[command(flatten)]
    pub(crate) screen: Screen,
}

#[derive(Debug, Args)]
#[command(mut_arg("play", |play| play.hide(true)))]
pub(crate) struct Club {
    #[command(flatten)]
    pub(crate) host: Host,
    /// swiss, round-robin or double-round-robin
    #[arg(long, default_value_t)]
    pub(crate) system: System,
    /// How many rounds [default: as many as the field needs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_ROUNDS)))]
    pub(crate) rounds: Option<u16>,
    #[command(flatten)]
    pub(crate) which: ClubName,
    /// What to call this evening in the room and on its printouts
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,
    /// Draw the same lot for the first round each time
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

#[derive(Debug, Args)]
pub(crate) struct ClubName {
    /// Which club, if this computer keeps several
    #[arg(long, value_name = "NAME")]
    pub(crate) club: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct Join {
    /// The host's IP address or name
    #[arg(value_name = "HOST[:PORT]")]
    pub(crate) address: String,
    #[command(flatten)]
    pub(crate) identity: Identity,
    /// Watch instead of playing
    #[arg(long)]
    pub(crate) watch: bool,
    #[command(flatten)]
    pub(crate) screen: Screen,
}

#[derive(Debug, Args)]
pub(crate) struct Solo {
    /// easy, medium, hard, expert or master
    #[arg(long, default_value_t)]
    pub(crate) level: Level,
    /// In place of a level: 1 to 20. The levels are 2, 6, 10, 13 and 20
    #[arg(long, value_name = "N", conflicts_with = "level")]
    pub(crate) strength: Option<Strength>,
    /// Your colour: black or white. Where the opening has a swap, black is the first seat
    #[arg(long, value_name = "COLOUR", default_value_t = Color::Black)]
    pub(crate) play: Color,
    /// attacking, balanced or defensive
    #[arg(long, default_value_t)]
    pub(crate) style: Style,
    /// Milliseconds a move, for Master or an external engine [default: 2000, or for Master on a
    /// long clock, what the clock allows]
    #[arg(long, value_name = "MS",
          value_parser = clap::value_parser!(u64).range(1..=Preferences::MAX_MOVE_MILLIS))]
    pub(crate) move_time: Option<u64>,
    /// Play this Gomocup engine instead of the built-in one
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["level", "strength", "style"])]
    pub(crate) engine: Option<PathBuf>,
    /// Make the computer's play repeatable, up to Expert
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) game: GameTerms,
    #[command(flatten)]
    pub(crate) screen: Screen,
}

#[derive(Debug, Args)]
pub(crate) struct Local {
    #[command(flatten)]
    pub(crate) game: GameTerms,
    #[command(flatten)]
    pub(crate) screen: Screen,
}

#[derive(Debug, Args)]
pub(crate) struct Identity {
    /// Your name [default: the one in Settings]
    #[arg(long)]
    pub(crate) name: Option<String>,
    /// The table's passcode
    #[arg(long, value_name = "CODE")]
    pub(crate) passcode: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct GameTerms {
    /// Lines on each side of the board, 5 to 22
    #[arg(long, value_name = "N", default_value_t)]
    size: Size,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    /// free, pro, long-pro, swap-first, swap, swap2, rif, yamaguchi, soosorv8 or taraguchi10
    #[arg(long, default_value_t)]
    opening: Opening,
    /// What a move that Renju forbids does: refused (and marked) or lose (and not marked)
    #[arg(long, default_value_t)]
    fouls: Fouls,
    /// Main time and increment, such as 5+3, or one for each seat, such as 10+5/3+2 [default: no clock]
    #[arg(long, value_name = "MINUTES+SECONDS")]
    clock: Option<TimeControl>,
    /// Black stones on the board before the first move, 1 to 4
    #[arg(long, value_name = "N", default_value_t, hide_default_value = true)]
    handicap: Handicap,
}

impl GameTerms {
    pub(crate) fn settings(&self) -> Result<Settings, IllegalAction> {
        let Self { size, rule, opening, fouls, clock, handicap } = *self;
        let settings = Settings { size, rule, opening, clock, fouls, handicap };
        settings.check().map(|()| settings)
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Screen {
    /// Play in the terminal, without a window
    #[arg(long)]
    pub(crate) text: bool,
}

/// What `convert` writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Record(Output),
    Handout,
}

impl std::str::FromStr for Target {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let handout = name.eq_ignore_ascii_case("html").then_some(Self::Handout);
        let known = "moves, sgf, psq, lib, svg or html";
        let unknown = || format!("{name:?} is not a format that can be written: use {known}");
        handout.or(name.parse().ok().map(Self::Record)).ok_or_else(unknown)
    }
}
