//! The real program runs a club, with saving on, for players on loopback who each move once a
//! second. Arguments: the sizes of the field, and `slow-disk` to make each sync take 50 ms. That,
//! and the figures for memory and processor time, need Linux.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/e2e/program.rs"]
mod program;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use gomoku_protocol::{Change, Event, Session, Visitor};
use gomoku_rules::{Answer, Game, Move};
use gomoku_server::{Address, Driver};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::time::sleep_until;

use crate::program::{Home, Program};

const MOVES_EACH: usize = 30;
/// From the opponent's move to one's own, so that each player moves once a second.
const THINKING: Duration = Duration::from_millis(500);

fn main() {
    let fields: Vec<usize> = env::args().filter_map(|text| text.parse().ok()).collect();
    println!("players  round ms  median ms  99% ms  worst ms  peak MB  CPU µs a move");
    (if fields.is_empty() { vec![26, 64, 128, 256] } else { fields }).into_iter().for_each(measure);
}

fn measure(players: usize) {
    let home = Home::new();
    let mut command = home.command("club --text --bind 127.0.0.1 --port 0 --name Ann --clock 30+0");
    if env::args().any(|argument| argument == "slow-disk") {
        command.env("LD_PRELOAD", slow_sync());
    }
    let mut organiser = Program::spawn(&mut command);
    let address: Address = organiser.expect("listening").parse().expect("an address");
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    let (handle, (stop, stopped)) =
        (runtime.handle().clone(), tokio::sync::oneshot::channel::<()>());
    let field = thread::spawn(move || runtime.block_on(stopped));
    let join = |number| {
        let player = handle.spawn(play(number, address.clone()));
        organiser.expect("joined");
        player
    };
    let games: Vec<_> = (0..players).map(join).collect();

    let asked = Instant::now();
    organiser.ask("next", &format!("pair {}", players / 2));
    let (pairing, busy_before) = (asked.elapsed(), busy_time(organiser.id()));
    let played: Vec<_> =
        games.into_iter().map(|game| handle.block_on(game).expect("a game")).collect();
    let busy = busy_time(organiser.id()) - busy_before;
    let mut waits: Vec<_> = played.iter().flat_map(|(waits, _)| waits).collect();
    waits.sort();
    let millis =
        |share: f64| waits[((waits.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!(
        "{players:7} {:9} {:10.2} {:7.2} {:9.2} {:8.1} {:14}",
        pairing.as_millis(),
        millis(0.5),
        millis(0.99),
        millis(1.0),
        peak_kilobytes(organiser.id()) as f64 / 1024.0,
        busy.as_micros() / waits.len() as u128,
    );
    drop((played, stop));
    field.join().expect("the players").ok();
}

/// Builds a library whose `fsync` waits 50 ms before it does its work.
fn slow_sync() -> PathBuf {
    const SOURCE: &str = "#include <sys/syscall.h>\n#include <unistd.h>\n\
        int fsync(int file) { usleep(50000); return syscall(SYS_fsync, file); }\n";
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("slow-sync.c");
    let library = source.with_extension("so");
    fs::write(&source, SOURCE).expect("space");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).args([&library, &source]);
    assert!(compiler.status().expect("a C compiler").success());
    library
}

/// How long each move waited to be confirmed, and the connection, which stays open.
async fn play(number: usize, address: Address) -> (Vec<Duration>, Driver<Visitor>) {
    let mut random = StdRng::seed_from_u64(number as u64);
    let visitor =
        Visitor::guest(&format!("P{number}"), None, (number as u128 + 1).into(), Instant::now());
    let (mut driver, mut waits) = (Driver::dial(visitor, address), Vec::new());
    let (mut due, mut sent) = (None::<(Instant, Answer)>, None::<Instant>);
    while waits.len() < MOVES_EACH {
        tokio::select! {
            waited = driver.wait() => waited.expect("a connection"),
            Some(()) = async { sleep_until(due.as_ref()?.0.into()).await; Some(()) } => {
                let ((_, answer), now) = (due.take().expect("a move"), Instant::now());
                driver.session_mut().answer(answer, now).expect("a legal move");
                sent = Some(now);
            }
        }
        for event in driver.flush(|_, _| {}) {
            let Event::Game(change, round) = event else { continue };
            waits.extend(sent.take().map(|sent| sent.elapsed()));
            if round.side_to_act() == driver.session().view().side {
                // The tables are out of step with each other, as people are.
                let share =
                    if change == Change::Started { random.random_range(0.0..2.0) } else { 1.0 };
                due = Some((
                    Instant::now() + THINKING.mul_f64(share),
                    quiet_move(&round.game, &mut random),
                ));
            }
        }
    }
    (waits, driver)
}

/// One that does not end the game.
fn quiet_move(game: &Game, random: &mut StdRng) -> Answer {
    loop {
        let point = format!("{}{}", random.random_range('a'..='o'), random.random_range(1..=15));
        let (played, mut after) = (point.parse::<Move>().expect("a point"), game.clone());
        if after.play(played).is_ok() && after.outcome().is_none() {
            return played.into();
        }
    }
}

/// The time of all its threads, those that have ended too.
fn busy_time(process: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let figures = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let user_and_system =
        figures.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
    user_and_system.filter_map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

fn peak_kilobytes(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.and_then(|text| text.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}
