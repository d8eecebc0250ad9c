//! Who plays in a match.

use std::{
    fmt,
    path::PathBuf,
    str::FromStr,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use gomoku_engine::{External, ExternalError, Level, Player, PlayerOptions, Strength, Style, lab};
use gomoku_rules::{Answer, Game};
use rand::SeedableRng;

use crate::{classic, random::Random};

/// `classic`, a level, a strength or the path of a Gomocup engine, then any options after commas.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    text: String,
    kind: Kind,
    style: Style,
    threads: usize,
    move_time: Option<Duration>,
    nodes: Option<u64>,
    ponders: bool,
    arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Classic,
    Own(Strength),
    Program(PathBuf),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not an option: use ms=N, nodes=N, threads=N, ponder=true, style=STYLE or arg=TEXT"
)]
pub(crate) struct BadOption(String);

impl Entry {
    /// `strength` on a ladder where Master gets `nodes`, or else the match's time.
    pub(crate) fn strength(strength: Strength, nodes: Option<u64>) -> Self {
        Self { nodes, ..Self::new(&strength.to_string()) }
    }

    pub(crate) fn level(level: Level, style: Style) -> Self {
        Self { style, ..Self::new(level.name()) }
    }

    fn new(who: &str) -> Self {
        let kind = match who.parse::<Level>().map(Strength::from).or_else(|_| who.parse()) {
            Ok(strength) => Kind::Own(strength),
            Err(_) if who == "classic" => Kind::Classic,
            Err(_) => Kind::Program(who.into()),
        };
        let (text, style) = (who.to_owned(), Style::default());
        Self {
            text,
            kind,
            style,
            threads: 1,
            move_time: None,
            nodes: None,
            ponders: false,
            arguments: Vec::new(),
        }
    }

    fn set(&mut self, option: &str) -> Option<()> {
        match option.split_once('=')? {
            ("ms", value) => self.move_time = Some(Duration::from_millis(value.parse().ok()?)),
            ("nodes", value) => self.nodes = Some(value.parse().ok()?),
            ("threads", value) => self.threads = value.parse().ok()?,
            ("ponder", value) => self.ponders = value.parse().ok()?,
            ("style", value) => self.style = value.parse().ok()?,
            ("arg", value) => self.arguments.push(value.to_owned()),
            _ => return None,
        }
        Some(())
    }

    /// Someone to play this entry's games, one at a time.
    pub(crate) fn enter(&self, usual_time: Duration, grace: Duration) -> Contestant {
        /// With a node limit, time must never be what ends a search.
        const AMPLE: Duration = Duration::from_secs(60);
        let move_time = self.move_time.or(self.nodes.map(|_| AMPLE)).unwrap_or(usual_time);
        let mind = match &self.kind {
            Kind::Classic => Mind::Classic(Random::seed_from_u64(0)),
            &Kind::Own(strength) => {
                let options =
                    PlayerOptions::default().with_strength(strength).with_style(self.style);
                let options = lab::with_nodes(options, self.nodes);
                Mind::Own(Box::new(Player::new(
                    options.with_move_time(move_time).with_threads(self.threads),
                )))
            }
            Kind::Program(path) => {
                let nodes = self.nodes.map(|nodes| format!("max_node {nodes}"));
                let infos = nodes.into_iter().chain([format!("thread_num {}", self.threads)]);
                Mind::Program(Box::new(lab::external(
                    path,
                    self.arguments.clone(),
                    infos.collect(),
                    grace,
                )))
            }
        };
        Contestant { mind, move_time, ponders: self.ponders }
    }
}

impl FromStr for Entry {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        let mut parts = text.split(',');
        let mut entry =
            Self { text: text.to_owned(), ..Self::new(parts.next().unwrap_or_default()) };
        for option in parts {
            entry.set(option).ok_or_else(|| BadOption(option.to_owned()))?;
        }
        Ok(entry)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

enum Mind {
    Classic(Random),
    Own(Box<Player>),
    Program(Box<External>),
}

pub(crate) struct Contestant {
    mind: Mind,
    pub(crate) move_time: Duration,
    ponders: bool,
}

impl Contestant {
    /// Makes the next game depend on `seed` alone, as far as that is in our hands.
    pub(crate) fn reseed(&mut self, seed: u64) {
        match &mut self.mind {
            Mind::Classic(random) => *random = Random::seed_from_u64(seed),
            Mind::Own(player) => **player = Player::new(player.options().with_seed(seed)),
            Mind::Program(_) => {}
        }
    }

    /// Thinks ahead before the opponent moves, not meanwhile, so that it needs no core of its own.
    pub(crate) fn ponder(&mut self, game: &Game) {
        if let (Mind::Own(player), true) = (&mut self.mind, self.ponders) {
            player.ponder(game, &AtomicBool::new(false));
        }
    }

    /// An action in a game that is not over, and how long it took.
    pub(crate) fn choose(&mut self, game: &Game) -> Result<(Answer, Duration), ExternalError> {
        let (start, stop) = (Instant::now(), AtomicBool::new(false));
        let (action, time) = match &mut self.mind {
            Mind::Classic(random) => (Some(classic::choose(game, random).into()), start.elapsed()),
            Mind::Own(player) => (player.answer(game, &stop), start.elapsed()),
            Mind::Program(external) => {
                (external.answer(game, self.move_time, &stop)?, lab::last_thought(external))
            }
        };
        Ok((action.ok_or(ExternalError::NoAnswer)?, time))
    }
}
