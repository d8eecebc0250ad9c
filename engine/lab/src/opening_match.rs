//! Matches that measure Master's play of an opening rule, by nodes.

use std::{collections::BTreeMap, sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::{Level, Player, PlayerOptions, lab};
use gomoku_rules::{Answer, Color, Game, Opening, Outcome, Seat};
use rand::RngExt;

use crate::{error::Result, openings::Terms, random::random_for};

/// Play an opening rule's steps and the games after them, and print the scores
#[derive(clap::Args)]
pub(crate) struct Args {
    /// An opening rule, such as taraguchi10
    opening: Opening,
    /// Who makes the other seat's steps. Ordinary moves are always Master's
    against: Opponent,
    #[command(flatten)]
    terms: Terms,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Nodes for each step of the opening
    #[arg(long, default_value_t = 60_000)]
    step_nodes: u64,
    /// Nodes for each ordinary move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print each game's opening and result
    #[arg(long)]
    list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Opponent {
    /// Any legal answer
    Random,
    /// Master itself
    Master,
}

/// Losses, draws and wins.
#[derive(Default)]
struct Tally([u32; 3]);

impl Tally {
    fn add(&mut self, game: &Game, seat: Seat) {
        let winner = game.outcome().and_then(Outcome::winner);
        self.0[winner.map_or(1, |winner| 2 * usize::from(winner == seat))] += 1;
    }

    fn print(&self, who: &str) {
        let [losses, draws, wins] = self.0;
        let games = f64::from((losses + draws + wins).max(1));
        let percent = 100.0 * (f64::from(wins) + f64::from(draws) / 2.0) / games;
        println!("{who}: {percent:.1}% (+{wins} ={draws} -{losses})");
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let settings = args.terms.settings().with_opening(args.opening);
    settings.check()?;
    let [mut master, mut first, mut black] = <[Tally; 3]>::default();
    let mut laid = BTreeMap::<_, u32>::new();
    for number in 0..args.games {
        let own_seat = Seat::ALL[number as usize % 2];
        let game = args.play(Game::new(settings), number, own_seat)?;
        master.add(&game, own_seat);
        first.add(&game, Seat::First);
        black.add(&game, game.seat_of(Color::Black));
        game.named_opening().into_iter().for_each(|named| *laid.entry(named).or_default() += 1);
        if args.list {
            let steps = game.history().iter().take_while(|ply| ply.is_opening());
            let steps: Vec<_> = steps.map(|ply| ply.answer.to_string()).collect();
            let winner = game.outcome().and_then(Outcome::winner).map_or("draw", Seat::name);
            println!("{}; {winner} after {} moves", steps.join(", "), game.moves().count());
        }
    }
    if args.against == Opponent::Random {
        master.print("Master's steps");
    }
    first.print("first seat");
    black.print("Black");
    let laid: Vec<_> = laid.iter().map(|(named, games)| format!("{named} {games}")).collect();
    println!("{} named openings: {}", laid.len(), laid.join(", "));
    Ok(())
}

impl Args {
    fn play(&self, mut game: Game, number: u64, own_seat: Seat) -> Result<Game> {
        let (mut random, stop) = (random_for(self.seed, number), AtomicBool::new(false));
        // Time must never be what ends a search.
        let options = PlayerOptions::default()
            .with_level(Level::Master)
            .with_move_time(Duration::from_hours(24));
        let mut players = Seat::ALL.map(|_| Player::new(options.with_seed(random.random())));
        while let Some(seat) = game.seat_to_act() {
            let is_step = !game.is_free_play();
            let answer: Option<Answer> =
                if is_step && seat != own_seat && self.against == Opponent::Random {
                    game.legal_answer(|count| random.random_range(0..count))
                } else {
                    let nodes = if is_step { self.step_nodes } else { self.nodes };
                    let player = &mut players[seat.index()];
                    player.set_options(lab::with_nodes(options, Some(nodes)));
                    player.answer(&game, &stop)
                };
            let Some(answer) = answer else { break };
            game.answer(answer, Duration::ZERO)?;
        }
        Ok(game)
    }
}
