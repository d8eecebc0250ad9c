//! Openings: reading them, and making even ones of our own.

use std::path::{Path, PathBuf};

use gomoku_engine::lab::Analyst;
use gomoku_rules::{Board, Color, Game, Move, Rule, Settings, Size};
use rand::RngExt;

use crate::{
    error::Result,
    files,
    random::{Random, random_for},
    selfplay,
};

/// The share of games to learn from that begin as tournament games do, in Renju and otherwise.
const CENTRAL_IN_RENJU: f64 = 0.5;
const CENTRAL: f64 = 0.25;
/// The share of such openings whose fifth move is a likely one, as a player's proposal would be.
const PROPOSED: f64 = 0.7;

/// The rule and the board that games are played on.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Terms {
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    /// Lines on each side of the board
    #[arg(long, default_value_t)]
    size: Size,
}

impl Terms {
    pub(crate) fn settings(self) -> Settings {
        Settings::default().with_rule(self.rule).with_size(self.size)
    }
}

/// Print even openings, one a line
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    terms: Terms,
    #[arg(long, default_value_t = 100)]
    count: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Nodes spent on judging each
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// A weights file to use instead of the engine's own
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut analyst = Analyst::new(&files::read_weights(args.weights.as_deref())?, args.nodes);
    for number in 0..args.count {
        let mut random = random_for(args.seed, number);
        let game = even(scatter, args.terms.settings(), &mut analyst, args.nodes, 80, &mut random);
        println!("{}", write(&game));
    }
    Ok(())
}

/// The moves of `game`, separated by spaces.
pub(crate) fn write(game: &Game) -> String {
    game.moves().map(|(_, played)| played.to_string()).collect::<Vec<_>>().join(" ")
}

/// A game for each line of moves in the file.
pub(crate) fn read(path: &Path, settings: Settings) -> Result<Vec<Game>> {
    files::read_lines(path, "a list of legal moves", |line| {
        let mut game = Game::new(settings);
        line.split_whitespace().try_for_each(|word| game.play(word.parse().ok()?).ok())?;
        game.outcome().is_none().then_some(game)
    })
}

/// The stones of `line`, alternating from Black. They are set up and not played, since their order
/// may pass through forbidden moves.
pub(crate) fn set_up(settings: Settings, line: &str) -> Option<Game> {
    let (mut board, mut color) = (Board::new(settings.size), Color::Black);
    for word in line.split_whitespace() {
        board.set(word.parse().ok().filter(|&point| board.is_vacant(point))?, Some(color));
        color = color.other();
    }
    Some(Game::from_position(settings, board, color))
}

/// A roughly even start for a game to learn from.
pub(crate) fn playable(settings: Settings, analyst: &mut Analyst, random: &mut Random) -> Game {
    analyst.clear();
    let share = if settings.rule == Rule::Renju { CENTRAL_IN_RENJU } else { CENTRAL };
    let lay = if random.random_bool(share) { central } else { scatter };
    even(lay, settings, analyst, 500, 220, random)
}

/// Stones from `lay` whose score after `nodes` is within `tolerance` of even.
fn even(
    lay: fn(Settings, &mut Analyst, &mut Random) -> Game,
    settings: Settings,
    analyst: &mut Analyst,
    nodes: u64,
    mut tolerance: i32,
    random: &mut Random,
) -> Game {
    loop {
        let game = lay(settings, analyst, random);
        if analyst.guess(&game).abs() <= tolerance + 60 {
            if analyst.search(&game, nodes).1.abs() <= tolerance {
                return game;
            }
        } else if random.random_bool(0.9) {
            continue;
        }
        // Some boards have no even openings, and the search must still end.
        tolerance += 1;
    }
}

/// Two to eight stones around a random point.
fn scatter(settings: Settings, _: &mut Analyst, random: &mut Random) -> Game {
    let lines = i32::from(settings.size.get());
    let center = [(); 2].map(|()| random.random_range(1..lines - 1));
    let (radius, stones) = (random.random_range(2..=4), random.random_range(2..=8));
    lay_around(settings, center, &vec![radius; stones], random)
}

/// The centre, and then stones within ever larger squares, as the tournament openings have it.
fn central(settings: Settings, analyst: &mut Analyst, random: &mut Random) -> Game {
    let center = settings.size.center();
    let is_proposed = random.random_bool(PROPOSED);
    let radii = &[0, 1, 2, 3, 4, 4][..if is_proposed { 4 } else { random.random_range(3..=6) }];
    let mut game =
        lay_around(settings, [center.column(), center.row()].map(i32::from), radii, random);
    if is_proposed && let Some(fifth) = selfplay::draw_from_policy(&game, analyst, random) {
        game.play(fifth).ok();
    }
    game
}

fn lay_around(settings: Settings, center: [i32; 2], radii: &[i32], random: &mut Random) -> Game {
    let mut game = Game::new(settings);
    while let Some(&radius) = radii.get(game.history().len()) {
        let [column, row] = center.map(|line| line + random.random_range(-radius..=radius));
        if let Some(point) = settings.size.point(column, row) {
            // An occupied or forbidden point is simply drawn again.
            game.play(Move::Place(point)).ok();
        }
    }
    game
}
