//! Kept analysis with ten million positions: the time of a look-up, and what storing costs a search.

use std::{
    error::Error,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use gomoku_app::{
    store::{Home, database::Kept},
    study,
};
use gomoku_engine::coach::{self, AnalysisOptions, Effort, Topic};
use gomoku_rules::{Game, Rule, Settings};

const POSITIONS: u32 = 10_000_000;
const GAME: &str = "h8 h9 h6 g8 f7 g7 g6 i9 g9 i8 i7 j8 k7 j9 j7 h7 f9 k9 l9 k8";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let (kept, never) = (Kept::new(Home::at(folder.path())), AtomicBool::new(false));
    let (mut game, mut topics) =
        (Game::new(Settings::default().with_rule(Rule::Renju)), Vec::new());
    for played in GAME.split(' ') {
        game.play(played.parse()?)?;
        topics.push(Topic::of(&game));
    }
    let options = |nodes| AnalysisOptions {
        effort: Some(Effort::Nodes(nodes)),
        scans_points: false,
        ..Default::default()
    };
    for topic in &topics {
        study::analyse(&kept, topic, Default::default(), options(20_000), &never, &mut |_| {})?;
    }
    // The other rows are copies of a real one, under keys and families that are spread over the whole range.
    let fill = "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ?1),
                     model AS MATERIALIZED (SELECT * FROM positions ORDER BY length(found) DESC LIMIT 1),
                     spread (place) AS (SELECT (n - ?1 / 2) * (9223372036854775807 / ?1 * 2) FROM counted)
                INSERT OR IGNORE INTO positions
                SELECT place, weights, seconds, found, place FROM model, spread";
    let path = folder.path().join("analysis.db");
    let filler = rusqlite::Connection::open(&path)?;
    filler.execute(fill, [POSITIONS])?;
    filler.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    println!("{POSITIONS} positions in {} MB", path.metadata()?.len() >> 20);

    // The first time, the pages may have to come from the disk.
    for visit in ["first", "second"] {
        let mut times = Vec::new();
        for topic in &topics {
            let start = Instant::now();
            assert!(!kept.look_up(topic)?.found.candidates.is_empty());
            times.push(start.elapsed());
        }
        times.sort();
        println!(
            "{visit} look-up: median {:.2?}, slowest {:.2?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }

    // Every round is stored here, which is the most that an analysis does.
    let (mut storing, start) = (Duration::ZERO, Instant::now());
    for topic in &topics[2..8] {
        let (mut outcome, reading) = (Ok(()), Instant::now());
        let proven = kept.proven(&topic.game, &kept.look_up(topic)?.found)?;
        storing += reading.elapsed();
        coach::analyze_with(
            topic,
            &AnalysisOptions { proven, ..options(1_000_000) },
            &never,
            &mut |analysis| {
                let start = Instant::now();
                outcome = kept.keep(topic, &analysis.found, 0);
                storing += start.elapsed();
            },
        );
        outcome?;
    }
    let share = 100.0 * storing.as_secs_f64() / start.elapsed().as_secs_f64();
    println!("the store took {storing:.2?} of six searches of a million nodes: {share:.2}%");
    Ok(())
}
