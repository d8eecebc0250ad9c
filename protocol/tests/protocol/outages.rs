//! Timed games through stalls, sleeps and pulled cables: nobody pays for another's absence.
//! `GOMOKU_SEED=N` replays one game.

use std::{env, time::Duration};

use gomoku_protocol::{Presence, Side, Visitor};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::world::{Program, World, act, seconds};

const MOVES: [&str; 8] = ["a1", "c1", "e1", "g1", "a3", "c3", "e3", "g3"];
const MOMENT: Duration = Duration::from_millis(250);
/// An outage that is shorter than a missed heartbeat goes unseen.
const UNSEEN: Duration = Duration::from_millis(1750);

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
    /// How long its player had the position, and was told of no lost link.
    had: Duration,
    /// How much of that it was awake.
    thought: Duration,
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
    let mut world = World::hosting(|options| options.settings.clock = "0.4+8".parse().ok());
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
        let is_calm = outage.is_none() && calm_since.is_none_or(|it| world.now > it + seconds(2.0));
        turns[world.host.round().game.history().len()].is_disturbed |= !is_calm;
        Side::ALL.into_iter().for_each(|side| think(&mut world, side, &mut turns, &mut random));
        world.advance(MOMENT);
        assert_eq!(world.host.outcome(), None, "seed {seed}");
    }
    for (turn, step) in turns.iter().zip(world.host.round().game.history()) {
        let most = turn.had + if turn.is_disturbed { UNSEEN } else { 2 * MOMENT };
        let least = if turn.is_disturbed {
            Duration::ZERO
        } else {
            turn.thought.saturating_sub(2 * MOMENT)
        };
        assert!((least..=most).contains(&step.spent), "seed {seed}: {:?} for {turn:?}", step.spent);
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

/// The player on `side` thinks for a moment, and may move. In a gap it mostly waits.
fn think(world: &mut World, side: Side, turns: &mut [Turn], random: &mut SmallRng) {
    let view = world.session(side).view();
    let Some(round) = view.round.filter(|round| round.side_to_act() == Some(side)) else { return };
    let number = round.game.history().len();
    let Some(turn) = turns.get_mut(number).filter(|turn| !turn.is_taken) else { return };
    let (is_here, is_awake) =
        (view.presence == Presence::Here, world.is_awake(world.program(side)));
    if is_awake
        && (turn.thought >= seconds(5.0) || random.random_ratio(1, if is_here { 12 } else { 200 }))
    {
        turn.is_taken = true;
        world.ask(side, act(MOVES[number]));
    } else if is_here {
        turn.had += MOMENT;
        turn.thought += MOMENT * u32::from(is_awake);
    }
}
