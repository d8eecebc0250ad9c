//! Opens a club of 500 members with 200 evenings, and makes its table.

use std::{error::Error, fs, time::Instant};

use gomoku_app::store::{ClubHistory, Home};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::json;

const MEMBERS: usize = 500;
const EVENINGS: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    for (present, rounds) in [(32, 6), (256, 9)] {
        let folder = tempfile::tempdir()?;
        let (home, mut random) = (Home::at(folder.path()), StdRng::seed_from_u64(1));
        let mut names: Vec<_> = (0..MEMBERS).map(|number| format!("Member {number}")).collect();
        ClubHistory::change_members(&home, "", |members| {
            members.enrol_all(names.iter().map(String::as_str))
        })?;
        fs::create_dir_all(home.path("evenings")?)?;
        for id in 0..EVENINGS {
            names.shuffle(&mut random);
            let players: Vec<_> = names[..present].iter().map(|name| (name, rounds)).collect();
            let (mut seats, mut games) = (Vec::from_iter(0..present), Vec::new());
            for _ in 0..rounds {
                seats.shuffle(&mut random);
                games.extend(
                    seats.chunks(2).map(|pair| [pair[0], pair[1], random.random_range(0..3)]),
                );
            }
            let evening = json!({
                "version": 1, "id": "", "club": "", "title": "Club night", "date": "2027-01-01",
                "players": players, "games": games,
            });
            fs::write(home.path("evenings")?.join(format!("{id:03}.json")), evening.to_string())?;
        }
        let open = |_| {
            let (home, start) = (Home::at(folder.path()), Instant::now());
            let history = ClubHistory::open(&home, "");
            let time = start.elapsed();
            assert_eq!((history.term.len(), history.evenings.len()), (MEMBERS, EVENINGS));
            home.flush().map(|()| time)
        };
        let mut times = (0..11).map(open).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        println!(
            "{present} players, {rounds} rounds: median {:.1?}, slowest {:.1?}",
            times[5], times[10]
        );
    }
    Ok(())
}
