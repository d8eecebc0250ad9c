//! `cargo bench -p gomoku-app -- [GAMES]...` imports that many generated games (by default 15,000,
//! then 150,000) from a file in RenjuNet's format, and times look-ups among them.
//!
//! Each size runs in a process of its own, so that the peak of memory is its own.

use std::{
    env,
    error::Error,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    process::Command,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use gomoku_app::store::{
    Home,
    database::{Database, Filter, Import, Query},
};
use gomoku_rules::{Color, Game, NamedOpening, Rule, Settings, Symmetry};
use rand::{RngExt, SeedableRng, rngs::StdRng};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One game in ten is this player's, and the rest are spread over `PLAYERS`.
const BUSY_PLAYER: &str = "Player 0";
const PLAYERS: u32 = 5000;
const TOURNAMENTS: u32 = 2000;
const LOOK_UPS: usize = 21;
static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<()> {
    let mut sizes: Vec<u32> = env::args().filter_map(|word| word.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![15_000, 150_000];
    }
    if let [games] = sizes[..] {
        return measure(games);
    }
    for games in sizes {
        if !Command::new(env::current_exe()?).arg(games.to_string()).status()?.success() {
            return Err(format!("the run with {games} games failed").into());
        }
    }
    Ok(())
}

fn measure(games: u32) -> Result<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (file, home) = (folder.path().join("games.rif"), Home::at(folder.path()));
    let last = generate(&file, games)?;
    println!("\n{games} games");
    let import = Import::of(file);
    for (name, expected) in [("import", games), ("import again", 0)] {
        let (started, cpu) = (Instant::now(), cpu_time());
        let report = Database::new(home.clone()).import(&import, &NEVER, &|_| {});
        if report.error.is_some() || report.added != expected as usize {
            return Err(format!("{report:?}").into());
        }
        let cpu = cpu_time().zip(cpu).map(|(now, then)| format!(", CPU {:.1?}", now - then));
        let peak = peak_memory().map(|peak| format!(", peak memory {peak} MB"));
        let (took, cpu, peak) =
            (started.elapsed(), cpu.unwrap_or_default(), peak.unwrap_or_default());
        println!("  {name:32} {took:.1?}{cpu}{peak}");
    }
    println!("  {:32} {} MB", "file", fs::metadata(home.path("games.db")?)?.len() >> 20);

    let years =
        Filter { rule: Some(Rule::Renju), years: [Some(2000), Some(2009)], ..Filter::default() };
    let player = |name: &str| Filter { player: name.into(), ..Filter::default() };
    let busy = Filter { color: Some(Color::White), ..player(BUSY_PLAYER) };
    let filters = [
        ("", Filter::default()),
        (", years", years),
        (", a player", player("Player 7")),
        (", a busy player", busy),
    ];
    for (name, filter) in filters {
        for moves in [0, 3, 5, 6, 20] {
            let mut game = Game::new(last.settings());
            last.moves().take(moves).try_for_each(|(_, played)| game.play(played))?;
            // With a new connection each time, as `gomoku explore` has.
            time(&format!("{moves} moves{name}"), LOOK_UPS, || {
                let found =
                    Database::new(home.clone()).explore(game.board(), game.to_move(), &filter)?;
                Ok(found.total.games as usize)
            })?;
        }
    }
    for words in ["", "player 77 wins"] {
        let query = Query { words: words.into(), ..Query::default() };
        time(&format!("My games, {words:?}"), 3, || {
            Ok(Database::new(home.clone()).search(&query, &NEVER)?.len())
        })?;
    }
    Ok(())
}

fn time(name: &str, times: usize, work: impl Fn() -> Result<usize>) -> Result<()> {
    let (mut spans, mut games) = (Vec::new(), 0);
    for _ in 0..times {
        let started = Instant::now();
        games = work()?;
        spans.push(started.elapsed());
    }
    spans.sort();
    let (best, median, worst) = (spans[0], spans[times / 2], spans[times - 1]);
    println!("  {name:32} median {median:9.2?} ({best:.2?} to {worst:.2?}), {games} games");
    Ok(())
}

/// Returns the last game.
fn generate(path: &Path, games: u32) -> io::Result<Game> {
    let (mut file, mut random) = (BufWriter::new(File::create(path)?), StdRng::seed_from_u64(1));
    writeln!(file, "<database>")?;
    for id in 0..PLAYERS {
        writeln!(file, r#"<player id="{id}" name="Player" surname="{id}"/>"#)?;
    }
    for id in 0..TOURNAMENTS {
        let year = 1985 + id % 40;
        writeln!(file, r#"<tournament id="{id}" name="Tournament {id}" start="{year}-05-01"/>"#)?;
    }
    let mut game = Game::new(Settings::default());
    for id in 0..games {
        game = play(&mut random);
        let [black, white] = [(); 2]
            .map(|()| if random.random_bool(0.05) { 0 } else { random.random_range(1..PLAYERS) });
        let (event, score) = (random.random_range(0..TOURNAMENTS), random.random_range(0..3_u8));
        let moves: Vec<_> = game.moves().map(|(_, played)| played.to_string()).collect();
        writeln!(
            file,
            r#"<game id="{id}" tournament="{event}" rule="1" black="{black}" white="{white}" bresult="{}"><move>{}</move></game>"#,
            f32::from(score) / 2.0,
            moves.join(" ")
        )?;
    }
    writeln!(file, "</database>")?;
    file.flush().map(|()| game)
}

/// A named opening in any orientation, then legal moves that spread out from the centre.
fn play(random: &mut StdRng) -> Game {
    let mut game = Game::new(Settings::default().with_rule(Rule::Renju));
    let (size, length) = (game.board().size(), random.random_range(30..=50));
    let turn = Symmetry::ALL[random.random_range(0..8)];
    for point in NamedOpening::ALL[random.random_range(0..26)].stones(size) {
        game.play(turn.apply(size, point).into()).ok();
    }
    while game.history().len() < length && game.outcome().is_none() {
        let reach = (1 + game.history().len() as i32 / 4).min(7);
        let [column, row] = [(); 2].map(|()| 7 + random.random_range(-reach..=reach));
        // An occupied or forbidden point is simply drawn again.
        size.point(column, row).and_then(|point| game.play(point.into()).ok());
    }
    game
}

/// Only on Linux.
fn cpu_time() -> Option<Duration> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    Some(Duration::from_millis(
        10 * ticks.filter_map(|ticks| ticks.parse::<u64>().ok()).sum::<u64>(),
    ))
}

/// In MB, and only on Linux.
fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? >> 10)
}
