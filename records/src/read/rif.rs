//! Reads RenjuNet's database: tables of rules, players and tournaments, then the games.
//!
//! Each game is parsed by itself, so that damage to one spoils no other.

use std::collections::HashMap;

use gomoku_rules::{Color, Move, Opening, Point, Rule, Size};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    moves::{self, Dialect},
    text::{after, strip_mark},
    tournament::{self, Steps},
    words::Words,
    xml::{self, Element},
};
use crate::{
    Ending, Key, Limit, Problem, ReadError, Record,
    problem::excerpt,
    rule_names::{opening_called, rule_called},
};

/// The rules that an extract without its tables may refer to: id, name and category.
const KNOWN_RULES: [[&str; 3]; 7] = [
    ["1", "Classic", "1"],
    ["5", "Yamaguchi", "1"],
    ["7", "Pro", "2"],
    ["11", "Swap2", "2"],
    ["24", "Soosõrv-8", "1"],
    ["25", "Taraguchi-10", "1"],
    ["28", "Swap", "2"],
];

struct Terms {
    name: String,
    rule: Option<Rule>,
    opening: Option<Opening>,
}

impl Terms {
    fn new(name: &str, category: &str) -> Self {
        let rule = match category {
            "1" => Some(Rule::Renju),
            "2" => Some(Rule::Standard),
            _ => rule_called(name),
        };
        // Renju had a swap rule of its own, which is not the one that goes by that name today.
        let opening =
            opening_called(name).filter(|_| rule != Some(Rule::Renju) || rule_called(name) == rule);
        Self { name: name.to_owned(), rule, opening }
    }
}

struct Tournament {
    name: String,
    date: String,
    city: String,
    rule: String,
}

/// What games refer to, by id.
#[derive(Default)]
pub(super) struct Tables {
    rules: HashMap<String, Terms>,
    /// Each player has a name in Latin letters, and perhaps a native one.
    players: HashMap<String, (String, String)>,
    cities: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
    /// Whether the file began as a whole database, and not as an extract.
    is_database: bool,
}

impl Tables {
    fn add(&mut self, element: &Element<'_>) -> Result<(), ReadError> {
        self.is_database |= element.is("database");
        if element.is("rule") {
            let [id, name, category] = element.attributes(["id", "name", "category"]);
            self.rules.insert(id, Terms::new(&name, &category));
        } else if element.is("player") {
            let [id, name, surname, native] =
                element.attributes(["id", "name", "surname", "native_name"]);
            self.players.insert(id, (format!("{name} {surname}").trim().to_owned(), native));
        } else if element.is("city") {
            let [id, name] = element.attributes(["id", "name"]);
            self.cities.insert(id, name);
        } else if element.is("tournament") {
            let [id, name, start, year, city, rule] =
                element.attributes(["id", "name", "start", "year", "city", "rule"]);
            // An unknown day or month is written as zeros.
            let start = start.trim_end_matches("-00").trim_start_matches("0000");
            let date = if start.is_empty() { year } else { start.to_owned() };
            self.tournaments.insert(id, Tournament { name, date, city, rule });
        }
        let rows = self.rules.len() + self.players.len() + self.cities.len();
        Limit::Games.check(rows + self.tournaments.len())
    }

    /// Whether a file whose last piece is `text` has lost its end.
    pub(super) fn is_cut_off(&self, text: &str) -> bool {
        self.is_database
            && !text
                .rmatch_indices("</")
                .take(4)
                .any(|(start, _)| strip_mark(&text[start..], "</database").is_some())
    }

    fn terms(&mut self, id: &str) -> Option<&Terms> {
        if !self.rules.contains_key(id) {
            let [_, name, category] = KNOWN_RULES.iter().find(|known| known[0] == id)?;
            self.rules.insert(id.to_owned(), Terms::new(name, category));
        }
        self.rules.get(id)
    }
}

pub(super) fn is_mark(line: &str) -> bool {
    line.starts_with('<')
        && (after(line, "<database").is_some()
            || after(line, "<game ").is_some_and(|game| after(game, "bresult").is_some())
            || after(line, "<move>").is_some())
}

pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    game_starts(text).next_back()
}

fn game_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.match_indices('<').map(|(start, _)| start).filter(|&start| {
        let rest = strip_mark(&text[start..], "<game");
        rest.is_some_and(|rest| rest.starts_with([' ', '\t', '\n', '>', '/']))
    })
}

pub(super) fn read(
    text: &str,
    tables: &mut Tables,
    games: &mut Collection,
) -> Result<(), ReadError> {
    let mut starts = game_starts(text).chain([text.len()]);
    let mut start = starts.next().unwrap_or(text.len());
    xml::elements(&text[..start]).try_for_each(|element| tables.add(&element))?;
    for end in starts {
        read_game(&text[start..end], tables, games)?;
        start = end;
    }
    Ok(())
}

/// `text` runs from a game's first tag to the next game's.
fn read_game(text: &str, tables: &mut Tables, games: &mut Collection) -> Result<(), ReadError> {
    let mut elements = xml::elements(text);
    let mut game = Builder::new(games, Record::new(Size::default()));
    let Some(tag) = elements.next() else {
        game.warn(Problem::Truncated);
        game.games.count_text(text);
        return game.finish(None);
    };
    let [id, event, round, rule, black, white, score, alt, swap] = tag.attributes([
        "id",
        "tournament",
        "round",
        "rule",
        "black",
        "white",
        "bresult",
        "alt",
        "swap",
    ]);
    let record = game.record();
    for (id, color) in [(&black, Color::Black), (&white, Color::White)] {
        if let Some((name, native)) = tables.players.get(id) {
            record.set_player(color, name);
            record.set_native_name(color, native);
        }
    }
    let tournament = tables.tournaments.get(&event);
    if let Some(tournament) = tournament {
        record.set_info(Key::EVENT, &tournament.name);
        record.set_date(&tournament.date);
        record.set_info(Key::PLACE, tables.cities.get(&tournament.city).map_or("", String::as_str));
    }
    record.set_info(Key::ROUND, &round);
    record.set_info(Key::SOURCE, &format!("RenjuNet {id}"));
    record.set_ending(ending(&score));
    let rule = tournament.filter(|_| rule.is_empty()).map_or(rule, |event| event.rule.clone());

    let (mut has_moves, mut is_past_game) = (false, false);
    for element in elements {
        is_past_game |= element.is("database");
        if element.is("move") && !has_moves {
            has_moves = true;
            moves::add(&Words::new(&element.text).collect::<Vec<_>>(), Dialect::Typed, &mut game)?;
        } else if element.is("info") && !is_past_game {
            game.record().add_note(element.text.trim());
        } else {
            // The next file's tables, where several were joined.
            tables.add(&element)?;
        }
    }
    if has_moves || !score.is_empty() {
        game.games.count_for(LINE_WEIGHT);
    } else {
        game.games.count_against(3 * LINE_WEIGHT, text);
    }
    let is_empty_tag = text.split_once('>').is_some_and(|(tag, _)| tag.ends_with('/'));
    if !is_empty_tag && after(text, "</game").is_none() {
        game.warn(Problem::Truncated);
    }
    if ending(&score).is_none() && !matches!(&*score, "" | "?" | "-") {
        game.warn(Problem::SkippedText(excerpt(&format!("bresult={score}"))));
    }

    let terms = tables.terms(&rule);
    // In Taraguchi a fifth chance to swap comes only where the ten proposals were not made.
    let is_stale = terms.is_some_and(|terms| terms.opening == Some(Opening::Taraguchi10))
        && swap.matches(['R', 'r', '+', '-']).count() >= 5
        && Words::new(&alt).count() < 9;
    let steps = Steps::new(&swap, turned_down(if is_stale { "" } else { &alt }, &mut game));
    let record = game.record();
    terms.and_then(|terms| terms.rule).into_iter().for_each(|rule| record.set_rule(rule));
    if let Some(terms) = terms.filter(|terms| terms.opening.is_none()) {
        record.add_note(&terms.name);
    }
    tournament::describe(record, terms.and_then(|terms| terms.opening), steps);
    game.finish(Some(Rule::Renju))
}

fn ending(black_score: &str) -> Option<Ending> {
    match black_score.replace(',', ".").parse::<f32>().ok()? {
        1.0 => Some(Ending::Won(Color::Black, None)),
        0.5 => Some(Ending::Drawn(None)),
        0.0 => Some(Ending::Won(Color::White, None)),
        _ => None,
    }
}

/// Each is a point, or the number of the move that was later played there.
fn turned_down(alt: &str, game: &mut Builder<'_>) -> Vec<Point> {
    let mut points = Vec::new();
    for word in Words::new(alt) {
        let record = game.record();
        let numbered = word.number().and_then(|number| record.moves().nth(number.wrapping_sub(1)));
        let played = word.played().or(numbered.map(|(_, played)| played));
        let point = played.and_then(Move::point).filter(|&point| record.size().contains(point));
        let Some(point) = point else {
            game.warn(Problem::SkippedText(excerpt(&format!("alt={alt}"))));
            continue;
        };
        // Some games list the move that was kept as well.
        let is_kept = record.moves().nth(4).is_some_and(|(_, fifth)| fifth == point.into());
        if !is_kept && !points.contains(&point) {
            points.push(point);
        }
    }
    points
}
