//! Measures the styles.

use gomoku_engine::{Level, Style};
use gomoku_rules::{Color, Direction, Game, Move, Point};

use crate::{
    error::Result,
    matches::{Conditions, Entry, Results},
};

/// Plays each style against the balanced one, and counts how many of its moves build
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t)]
    level: Level,
    #[command(flatten)]
    conditions: Conditions,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let balanced = Entry::level(args.level, Style::Balanced);
    for &style in Style::ALL {
        let results = args.conditions.play([&Entry::level(args.level, style), &balanced])?;
        let building = 100.0 * share_of_building_moves(args, &results);
        println!("{style}: {building:.1}% of its moves build; scores {}", results.pairs());
    }
    Ok(())
}

/// How often the first player's move did more for its own rows than against the opponent's.
fn share_of_building_moves(args: &Args, results: &Results) -> f64 {
    let (mut building, mut all) = (0, 0);
    for result in results.0.values() {
        let own = Color::ALL[result.number % 2];
        let mut game = Game::new(args.conditions.terms().settings());
        for played in result.moves.split(' ').filter_map(|word| word.parse::<Move>().ok()) {
            if let Some(point) = played.point().filter(|_| game.to_move() == own) {
                building +=
                    u32::from(company(&game, point, own) > company(&game, point, own.other()));
                all += 1;
            }
            game.play(played).ok();
        }
    }
    f64::from(building) / f64::from(all.max(1))
}

/// The stones of `color` that `point` sees along its lines, within four steps.
fn company(game: &Game, point: Point, color: Color) -> usize {
    let rays = Direction::ALL.into_iter().flat_map(|line| [(line, -1), (line, 1)]);
    let seen = |(line, side): (Direction, i8)| {
        let points = (1..=4).map_while(move |n| game.settings().size.step(point, line, n * side));
        points.filter_map(|point| game.board().get(point)).take_while(move |&stone| stone == color)
    };
    rays.flat_map(seen).count()
}
