//! Measures the review against what much deeper searches and the proof checker establish.

use std::{
    path::PathBuf,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use gomoku_engine::{
    Level, Player, PlayerOptions,
    coach::{self, Goal, Means, Puzzle, Solution, Turn},
    lab::{self, Analyst, Weights},
};
use gomoku_rules::{Game, Rule, Settings};
use rand::seq::{IndexedRandom, SliceRandom};

use super::confirm;
use crate::{
    error::Result,
    files,
    matches::GameResult,
    openings::{self, Terms},
    random::random_for,
};

/// Eleven plies.
const SHORT_WIN: usize = 6;
const SOLVER_NODES: u64 = 150_000;
const EVEN: std::ops::RangeInclusive<f32> = 0.35..=0.65;
const NATURAL_MOVES: usize = 5;
const MOST_MOVES: usize = 50;

/// Count how often the review flags thrown-away wins, kept wins, and a strong engine's moves
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Games between weak levels to look for thrown-away wins in, under each rule in turn
    #[arg(long, default_value_t = 16)]
    weak: u64,
    /// Puzzles in which to play a natural move other than the solver's, and review that
    #[arg(long, default_value_t = 150)]
    slips: usize,
    /// The games of a match between strong engines, as `match` writes them
    #[arg(long)]
    strong: Option<PathBuf>,
    #[command(flatten)]
    terms: Terms,
    /// Moves at the start of each strong game that came from an opening book
    #[arg(long, default_value_t = 6)]
    book: usize,
    /// Nodes for the search that says whether a win was kept. A tenth say what is even
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What became of a short forced win.
enum Fate {
    /// The deep search proves that the move wins.
    Kept,
    /// It does not, and after its defence no win by threes and fours exists.
    ThrownAway,
    Unclear,
}

#[derive(Default)]
struct Tally {
    moves: u32,
    flagged: u32,
}

impl Tally {
    fn add(&mut self, is_flagged: bool) {
        self.moves += 1;
        self.flagged += u32::from(is_flagged);
    }

    fn print(&self, what: &str) {
        if self.moves > 0 {
            let share = 100.0 * f64::from(self.flagged) / f64::from(self.moves);
            println!("{what}: {} of {} flagged ({share:.1}%)", self.flagged, self.moves);
        }
    }
}

#[derive(Default)]
struct Timing {
    moves: usize,
    spent: Duration,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut analyst = Analyst::new(&Weights::default(), args.nodes);
    let [mut kept, mut thrown_away, mut unclear, mut strong] = <[Tally; 4]>::default();
    let mut timing = Timing::default();
    let mut turns = Vec::new();
    for number in 0..args.weak {
        turns.extend(reviewed(&weak_game(args.seed, number, &mut analyst), &mut timing));
    }
    for slip in slips(args, &mut analyst) {
        turns.extend(reviewed(&slip, &mut Timing::default()));
    }
    for (turn, is_flagged) in turns {
        let Some(fate) = fate(&turn, &mut analyst, args.nodes) else { continue };
        let (tally, is_misjudged) = match fate {
            Fate::Kept => (&mut kept, is_flagged),
            Fate::ThrownAway => (&mut thrown_away, !is_flagged),
            Fate::Unclear => (&mut unclear, false),
        };
        tally.add(is_flagged);
        if is_misjudged {
            let (color, played, board) = (turn.color(), turn.played(), turn.position().board());
            println!("{color} {played} is misjudged (flagged: {is_flagged}) in{board:?}");
        }
    }
    for game in strong_games(args)? {
        for (turn, is_flagged) in reviewed(&game, &mut timing).into_iter().skip(args.book) {
            let (_, score) = analyst.search(turn.position(), args.nodes / 10);
            if EVEN.contains(&lab::win_chance(score, game.settings().rule)) {
                strong.add(is_flagged);
            }
        }
    }
    thrown_away.print("moves that throw away a win within 11 plies");
    kept.print("moves that keep one");
    unclear.print("moves that may or may not");
    strong.print("strong moves in even positions");
    if timing.moves > 0 {
        let pace = timing.spent.as_secs_f64() * 50.0 / timing.moves as f64;
        println!("{} moves of whole games reviewed, at {pace:.1} s for 50", timing.moves);
    }
    Ok(())
}

/// The distinct games of the match. An engine that plays itself by nodes plays each twice.
fn strong_games(args: &Args) -> Result<Vec<Game>> {
    let Some(path) = &args.strong else { return Ok(Vec::new()) };
    let mut games = files::read_lines(path, "a game of a match", |line| {
        let (result, mut game) = (GameResult::parse(line)?, Game::new(args.terms.settings()));
        let mut moves = result.moves.split_whitespace().take(MOST_MOVES);
        moves.try_for_each(|word| game.play(word.parse().ok()?).ok())?;
        Some(game)
    })?;
    games.dedup();
    Ok(games)
}

/// Games of one move each: one of the few that the policy likes best.
fn slips(args: &Args, analyst: &mut Analyst) -> Vec<Game> {
    let mut random = random_for(args.seed, u64::MAX);
    let is_short = |puzzle: &&Puzzle| {
        puzzle.goal == Goal::Win && (3..=SHORT_WIN).contains(&puzzle.moves.into())
    };
    let mut puzzles: Vec<&Puzzle> = Puzzle::collection().iter().filter(is_short).collect();
    puzzles.shuffle(&mut random);
    let slip = |Puzzle { game, means, .. }: &Puzzle| {
        let Solution::Win(proof) = confirm::solve(game, *means, SOLVER_NODES) else { return None };
        let mut natural = analyst.policy(game);
        natural.retain(|&(played, _)| proof.line(game).first() != Some(&played));
        natural.truncate(NATURAL_MOVES);
        let mut slip = Game::from_position(game.settings(), game.board().clone(), game.to_move());
        slip.play(natural.choose(&mut random)?.0).ok().map(|()| slip)
    };
    puzzles.into_iter().filter_map(slip).take(args.slips).collect()
}

fn weak_game(seed: u64, number: u64, analyst: &mut Analyst) -> Game {
    let settings = Settings::default().with_rule(Rule::ALL[number as usize % Rule::ALL.len()]);
    let mut game = openings::playable(settings, analyst, &mut random_for(seed, number));
    let level = [Level::Medium, Level::Easy][number as usize / Rule::ALL.len() % 2];
    let options = PlayerOptions::default().with_level(level).with_seed(seed ^ number);
    let mut player = Player::new(options);
    while game.history().len() < MOST_MOVES
        && let Some(action) = player.answer(&game, &AtomicBool::new(false))
        && game.answer(action, Duration::ZERO).is_ok()
    {}
    game
}

/// Each turn, and whether the review finds fault with it.
fn reviewed(game: &Game, timing: &mut Timing) -> Vec<(Turn, bool)> {
    let (turns, start) = (Turn::all_of(game), Instant::now());
    let review = coach::review(&turns, &AtomicBool::new(false), &mut |_| {});
    timing.spent += start.elapsed();
    timing.moves += turns.len();
    let moves = review.iter().flat_map(|review| review.moves());
    moves.map(|(turn, assessment)| (turn.clone(), assessment.verdict.is_fault())).collect()
}

/// `None` unless the checker confirms that the mover had a short win.
fn fate(turn: &Turn, analyst: &mut Analyst, nodes: u64) -> Option<Fate> {
    let (before, means) = (turn.position(), Means::ThreesAndFours);
    let Solution::Win(proof) = confirm::solve(before, means, SOLVER_NODES) else { return None };
    (proof.moves() <= SHORT_WIN && gomoku_lab::confirm(before, means, &proof).is_ok())
        .then_some(())?;
    let mut game = turn.result();
    if game.outcome().is_some() {
        return Some(Fate::Kept);
    }
    analyst.clear();
    let (defense, score) = analyst.search(&game, nodes);
    if score < 0 && lab::plies_to_five(score).is_some() {
        return Some(Fate::Kept);
    }
    game.play(defense).ok()?;
    Some(match confirm::solve(&game, means, nodes) {
        Solution::NoneExists => Fate::ThrownAway,
        _ => Fate::Unclear,
    })
}
