//! Random players on a network that delays, crosses, cuts and goes silent, with programs that
//! stall, sleep and are killed. `GOMOKU_SEED=N` replays one run, and prints what each side reported.

use std::{collections::HashSet, env, panic, time::Duration};

use gomoku_protocol::{Change, Event, Offer, Presence, Request, Session, Side, Visitor};
use gomoku_rules::{Answer, Fouls, Game, Move, Opening, Prompt, Rule, Settings, Size, TimeControl};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::world::{Program, World, seconds};

const RUNS: u64 = 1000;
const GAMES_A_RUN: usize = 10;

#[test]
fn ten_thousand_games_end_alike_on_both_sides() {
    let tally = simulate(RUNS);
    assert!(tally.is_none_or(|tally| tally.games >= 10_000));
}

/// Returns the tally, unless one run is replayed.
fn simulate(runs: u64) -> Option<Tally> {
    let replay = env::var("GOMOKU_SEED").ok().map(|seed| seed.parse().expect("a number"));
    let mut tally = Tally::default();
    for seed in replay.map_or(0..runs, |seed| seed..seed + 1) {
        match panic::catch_unwind(|| run(seed, replay.is_some())) {
            Ok(events) => tally.add(&events),
            Err(_) => panic!("replay this failure with GOMOKU_SEED={seed}"),
        }
    }
    println!("{tally:?}");
    if replay.is_none() {
        let Tally { fives, timeouts, undos, outages, keeps, .. } = tally;
        let counts = [fives, timeouts, undos, outages, keeps];
        assert!(counts.iter().all(|&count| count as u64 >= runs / 5), "{tally:?}");
        for reached in [&tally.completed, &tally.undone, &tally.interrupted] {
            assert!(Opening::ALL[1..].iter().all(|opening| reached.contains(opening)), "{tally:?}");
        }
    }
    replay.is_none().then_some(tally)
}

#[test]
fn a_seed_replays() {
    assert_eq!(run(7, false), run(7, false));
}

/// Shows that the runs reach what they are meant to.
#[derive(Debug, Default)]
struct Tally {
    games: usize,
    fives: usize,
    timeouts: usize,
    undos: usize,
    outages: usize,
    keeps: usize,
    /// The openings that were played through, had a step undone, and had an outage between two steps.
    completed: HashSet<Opening>,
    undone: HashSet<Opening>,
    interrupted: HashSet<Opening>,
}

impl Tally {
    fn add(&mut self, events: &[Event]) {
        use gomoku_rules::{Outcome::Won, Win};
        let mut unfinished = None;
        for event in events {
            if let Event::Game(_, round) = event {
                let is_open = round.is_running() && round.game.in_opening();
                unfinished = is_open.then_some(round.game.settings().opening);
            }
            match event {
                Event::Restored => {
                    self.outages += 1;
                    self.interrupted.extend(unfinished);
                }
                Event::Game(Change::Undone, _) => {
                    self.undos += 1;
                    self.undone.extend(unfinished);
                }
                Event::Game(_, round) => {
                    let opening = round.game.settings().opening;
                    self.completed.extend((!round.game.in_opening()).then_some(opening));
                    let outcome = round.game.outcome();
                    self.keeps += usize::from(round.game.prompt() == Some(Prompt::Keep));
                    self.games += usize::from(outcome.is_some());
                    self.fives += usize::from(matches!(outcome, Some(Won(_, Win::Five))));
                    self.timeouts += usize::from(matches!(outcome, Some(Won(_, Win::Time))));
                }
                _ => {}
            }
        }
    }
}

/// Plays one table, checks it, and returns the host's events.
fn run(seed: u64, verbose: bool) -> Vec<Event> {
    let mut random = SmallRng::seed_from_u64(seed);
    let first = settings(&mut random);
    let mut world = World::playing(first, "");
    world.host.events.clear();
    world.visitors.iter_mut().for_each(|guest| guest.events.clear());
    let watcher = random.random_ratio(1, 4).then(|| Visitor::watcher("Cy", None, world.now));
    let watcher = watcher.map(|watcher| world.arrive(watcher));
    let (mut counted, mut started) = (0, 0);
    while started < GAMES_A_RUN {
        match random.random_range(0..100) {
            0..88 => play(&mut world, &mut random),
            _ => disturb(&mut world, &mut random),
        }
        world.advance(Duration::from_millis(random.random_range(0..60)));
        let is_start = |event: &&Event| matches!(event, Event::Game(Change::Started, _));
        started += world.host.events[counted..].iter().filter(is_start).count();
        counted = world.host.events.len();
    }
    (world.is_down, world.latency) = (false, Duration::ZERO);
    world.advance(seconds(10.0));
    world.try_ask(Side::Host, Request::Stop).ok();
    world.advance(seconds(1.0));
    if verbose {
        let events = [world.host.events.clone(), world.guest().events.clone()];
        println!("{:#?}", world.news());
        [world.host.events, world.visitors[0].events] = events;
    }
    check(&world, watcher);
    world.host.events
}

fn check(world: &World, watcher: Option<usize>) {
    let stories = [story(&world.host.events), story(&world.visitors[0].events)];
    let (host, guest) = (world.host.session.view(), world.visitors[0].session.view());
    assert_eq!([host.presence, guest.presence], [Presence::Here; 2]);
    assert!(!guest.awaits_host);
    assert_eq!((&host.round, &host.offers), (&guest.round, &guest.offers));
    assert_eq!(stories[0].len(), stories[1].len());
    stories[0].iter().zip(&stories[1]).for_each(|(hosts, guests)| assert_eq!(hosts, guests));
    assert!(!world.host.events.contains(&Event::LogRejected));
    if let Some(watcher) = watcher {
        assert_eq!(world.visitors[watcher].session.view().round, host.round);
    }
}

/// For each game, the number of steps after every move and undo, and how the game ended.
fn story(events: &[Event]) -> Vec<(Vec<usize>, Option<&Game>)> {
    let mut games = vec![(Vec::new(), None)];
    for event in events {
        let Event::Game(change, round) = event else { continue };
        if *change == Change::Started {
            games.push((Vec::new(), None));
        }
        let (lengths, latest) = games.last_mut().expect("there is one");
        // A guest that stops during an outage hears of the ending early, and then of what it missed.
        lengths.extend((*change != Change::Ended).then(|| round.game.history().len()));
        *latest = Some(&round.game);
    }
    games
}

fn settings(random: &mut SmallRng) -> Settings {
    let clock = TimeControl::new(seconds(random.random_range(0.2..4.0)), seconds(0.05));
    // Half of the games are short ones, which end in more ways.
    let openings = if random.random() { &[Opening::Free, Opening::Swap2] } else { Opening::ALL };
    let opening = *openings.choose(random).expect("an opening");
    Settings::default()
        .with_size(
            Size::new(random.random_range(5..=7).max(opening.smallest_board().get()))
                .expect("a size"),
        )
        .with_fouls(*Fouls::ALL.choose(random).expect("a way"))
        .with_rule(*Rule::ALL.choose(random).expect("a rule"))
        .with_opening(opening)
        .with_clock(clock.filter(|_| random.random_ratio(1, 3)))
}

/// One side does something, by what it knows.
fn play(world: &mut World, random: &mut SmallRng) {
    use Request::{Accept, Decline, Resign, Stop, Withdraw};
    let side = if random.random() { Side::Host } else { Side::Guest };
    if !world.is_awake(world.program(side)) {
        return;
    }
    let view = world.session(side).view();
    let round = view.round.expect("a game");
    let is_asked = view.offers.iter().any(|(by, _)| *by != side);
    let request = match random.random_range(0..100) {
        0..40 if is_asked => Accept,
        0..80 if !round.is_running() => Request::Offer(Offer::Start),
        0..88 => {
            let (session, now) = world.player(side);
            session.answer(answer(&round.game, random), now).ok();
            return world.flush();
        }
        88..92 => Request::Offer(Offer::Undo),
        92 => Request::Offer(Offer::Draw),
        93 => Request::Offer(Offer::Start),
        94..96 => Decline,
        96..98 => Withdraw,
        98 => Stop,
        _ => Resign,
    };
    world.try_ask(side, request).ok();
}

/// Mostly a step that builds a row, so that games are short and many end with a five.
fn answer(game: &Game, random: &mut SmallRng) -> Answer {
    if game.in_opening()
        && let Some(answer) = game.legal_answer(|count| random.random_range(0..count))
    {
        return answer;
    }
    let (size, row) = (game.settings().size, game.to_move() as u8);
    let in_row = (0..size.get()).filter_map(|column| size.point(column, row));
    let anywhere = size.point(random.random_range(0..8), random.random_range(0..8));
    let mut vacant = in_row.filter(|&point| game.board().is_vacant(point));
    let point = vacant.next().filter(|_| random.random_ratio(9, 10)).or(anywhere);
    point.map_or(Move::Pass, Move::Place).into()
}

fn disturb(world: &mut World, random: &mut SmallRng) {
    let side = if random.random() { Side::Host } else { Side::Guest };
    let saved =
        if side == Side::Host { &world.host.saved } else { &world.visitors[world.unlucky].saved };
    match random.random_range(0..100) {
        _ if world.is_down && random.random() => {
            world.advance(seconds(if random.random_ratio(1, 20) { 70.0 } else { 3.0 }));
            world.is_down = false;
        }
        0..50 => world.latency = Duration::from_millis(random.random_range(0..50)),
        50..62 => world.cut(&Side::ALL),
        62..68 => world.cut(&[Side::Guest]),
        68..70 => world.cut(&[Side::Host]),
        70..76 => world.is_down = true,
        76..86 if saved.is_some() => world.restart(side),
        86..90 => {
            let visitor = Program::Visitor(random.random_range(0..world.visitors.len()));
            world.suspend(if random.random() { Program::Host } else { visitor });
            for _ in 0..2 {
                play(world, random);
                world.advance(seconds(random.random_range(0.0..4.0)));
            }
            world.wake(random.random());
        }
        _ => {
            let (settings, now) = (settings(random), world.at(Program::Host).1);
            world.host.session.configure(|options| options.settings = settings, now);
        }
    }
}
