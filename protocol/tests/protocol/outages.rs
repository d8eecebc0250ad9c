//! Timed games through stalls, sleeps and pulled cables: each player is charged their thinking and
//! nothing else.
//! `GOMOKU_SEED=N` replays one game.

use std::{env, time::Duration};

use gomoku_protocol::{Side, Visitor};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::world::{Program, World, act, seconds};

const MOVES: [&str; 8] = ["a1", "c1", "e1", "g1", "a3", "c3", "e3", "g3"];
const MOMENT: Duration = Duration::from_millis(250);
/// A program finds out that it was stalled by a missed heartbeat, so it knows when only roughly.
const STALL_ERROR: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outage {
    Cable,
    Stall,
    /// The computer's clock stands too.
    Sleep,
}

/// How one move was made.
#[derive(Clone, Copy, Debug, Default)]
struct Turn {
    /// How long its player had the position, and was awake.
    thought: Duration,
    /// How often its player's program stopped running meanwhile.
    sleeps: u32,
    is_asleep: bool,
    is_taken: bool,
    is_disturbed: bool,
}

#[test]
fn nobody_is_charged_for_the_absence_of_another() {
    let replay = env::var("GOMOKU_SEED").ok().map(|seed| seed.parse().expect("a number"));
    let turns: Vec<Turn> = replay.map_or(0..300, |seed| seed..seed + 1).flat_map(play).collect();
    let disturbed = turns.iter().filter(|turn| turn.is_disturbed).count();
    assert!(
        replay.is_some() || (turns.len() / 4..turns.len() * 3 / 4).contains(&disturbed),
        "{disturbed}"
    );
}

/// A table with a watcher or without.
fn table(seed: u64) -> World {
    let mut world = World::hosting(|options| options.settings.clock = "10+60".parse().ok());
    if seed.is_multiple_of(2) {
        world.first_guest = 1 + world.arrive(Visitor::watcher("Di", None, world.now));
    }
    world.newcomer();
    world
}

fn play(seed: u64) -> [Turn; MOVES.len()] {
    let (mut world, mut random) = (table(seed), SmallRng::seed_from_u64(seed));
    world.latency = Duration::from_millis(random.random_range(0..40));
    let mut turns = [Turn::default(); MOVES.len()];
    let (mut outage, mut calm_since, mut next_change) = (None, None, world.now + seconds(2.0));
    while world.host.round().game.history().len() < MOVES.len() {
        if world.now >= next_change {
            let longest = if outage.is_none() && random.random_ratio(1, 3) { 130.0 } else { 8.0 };
            next_change = world.now + seconds(random.random_range(0.0..longest));
            if let Some(kind) = outage.take() {
                (world.is_down, world.host_is_unplugged) = (false, false);
                world.wake(kind == Outage::Sleep);
                (calm_since, next_change) = (Some(world.now), next_change + seconds(6.0));
            } else {
                outage = Some(disturb(&mut world, &mut random));
            }
        }
        let is_calm =
            outage.is_none() && calm_since.is_none_or(|since| world.now > since + seconds(2.0));
        turns[world.host.round().game.history().len()].is_disturbed |= !is_calm;
        Side::ALL.into_iter().for_each(|side| think(&mut world, side, &mut turns, &mut random));
        world.advance(MOMENT);
        assert_eq!(world.host.outcome(), None, "seed {seed}");
    }
    for (turn, step) in turns.iter().zip(world.host.round().game.history()) {
        // The position came at some point of the moment before the player was first seen with it.
        let error = STALL_ERROR * turn.sleeps;
        let fair = turn.thought.saturating_sub(error)..=turn.thought + MOMENT + error;
        assert!(fair.contains(&step.spent), "seed {seed}: {:?} for {turn:?}", step.spent);
    }
    turns
}

fn disturb(world: &mut World, random: &mut SmallRng) -> Outage {
    let kind = [Outage::Cable, Outage::Stall, Outage::Sleep][random.random_range(0..3)];
    world.unlucky = random.random_range(0..world.visitors.len());
    if random.random_ratio(1, 3) {
        // The connection does not outlive it.
        world.cut(&[]);
    }
    match (kind, random.random()) {
        (Outage::Cable, true) => world.host_is_unplugged = true,
        (Outage::Cable, false) => world.is_down = true,
        (_, true) => world.suspend(Program::Host),
        (_, false) => world.suspend(Program::Visitor(world.unlucky)),
    }
    kind
}

/// The player on `side` thinks for a moment, and may move.
fn think(world: &mut World, side: Side, turns: &mut [Turn], random: &mut SmallRng) {
    let view = world.session(side).view();
    let Some(round) = view.round.filter(|round| round.side_to_act() == Some(side)) else { return };
    let number = round.game.history().len();
    let Some(turn) = turns.get_mut(number).filter(|turn| !turn.is_taken) else { return };
    let is_asleep = !world.is_awake(world.program(side));
    turn.sleeps += u32::from(is_asleep && !turn.is_asleep);
    turn.is_asleep = is_asleep;
    if !is_asleep && (turn.thought >= seconds(60.0) || random.random_ratio(1, 24)) {
        turn.is_taken = true;
        world.ask(side, act(MOVES[number]));
    } else if !is_asleep {
        turn.thought += MOMENT;
    }
}
