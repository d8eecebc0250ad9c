//! Reads the records of China's computer-games contest:
//! `{[C5][first][second][先手胜][date place][event];B(H,8);W(I,9)MARK[1]}`.

use gomoku_rules::{Color, Move, Rule, Size, half_width};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    text::{after, is_filler, strip_mark},
};
use crate::{
    BadMove, Ending, Key, Problem, ReadError, Record,
    properties::Properties,
    results::{Said, split_phrase},
};

/// The code for five in a row. The contest has other games.
const GOMOKU: &str = "C5";
const CONNECT6: &str = "C6";
/// The contest's judgement of a move, from -2 to 2.
const MARK: Key = Key::new("MARK");

pub(super) fn is_start(line: &str) -> bool {
    let line = half_width(line);
    line.starts_with('{') && starts_game(&line)
}

pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    game_starts(text).next_back()
}

fn game_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let starts = text.match_indices('{').map(|(start, _)| start);
    starts.filter(|&start| !text[..start].ends_with('{') && starts_game(&text[start..]))
}

fn starts_game(text: &str) -> bool {
    let start = &text[1..text.floor_char_boundary(400)];
    let start = start.split('}').next().unwrap_or_default().replace(is_filler, "");
    let has_code = matches!(
        start.as_bytes(),
        [b'[' | b'{', b'C' | b'c', b'5' | b'6'] | [b'[', b'C' | b'c', b'5' | b'6', b']', ..]
    );
    let first_move = after(&start, ";B(").or(strip_mark(&start, "B("));
    has_code || first_move.is_some_and(|point| point.get(1..2) == Some(","))
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let text = half_width(text);
    let mut starts = game_starts(&text).chain([text.len()]);
    let mut start = starts.next().unwrap_or(text.len());
    games.skip_text(&text[..start]);
    for end in starts {
        read_game(&text[start + 1..end], games)?;
        start = end;
    }
    Ok(())
}

/// `text` runs from just after a game's `{` to the next game.
fn read_game(mut text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut fields = Vec::new();
    while let Some(field) = take_field(&mut text) {
        fields.push(field);
    }
    let is_code = |field: &&str| field.len() == 2 && field.is_ascii();
    let code = fields.first().copied().filter(is_code).map(str::to_ascii_uppercase);
    let has_code = match code.as_deref() {
        Some(CONNECT6) => return games.add_other_game("Connect6"),
        Some(GOMOKU) => true,
        Some(other) if fields.len() > 5 => return games.add_other_game(other),
        _ => fields.len() > 5 && fields[0].is_empty(),
    };
    games.count_for(LINE_WEIGHT);
    let mut game = Builder::new(games, describe(&fields[usize::from(has_code)..]));
    loop {
        text = text.trim_start_matches(|c| c == ';' || is_filler(c));
        if text.is_empty() {
            game.warn(Problem::Truncated);
            break;
        }
        if let Some(rest) = text.strip_prefix('}') {
            game.games.skip_text(rest);
            break;
        }
        text = read_item(text, &mut game)?;
    }
    game.finish(Some(Rule::Renju))
}

/// Takes `[a field]` off the start of `text`.
fn take_field<'a>(text: &mut &'a str) -> Option<&'a str> {
    let start = text.trim_start_matches(is_filler);
    let (inside, end) =
        start.strip_prefix('[').map(|i| (i, ']')).or(start.strip_prefix('{').map(|i| (i, '}')))?;
    let (field, rest) = inside.split_once(end)?;
    *text = rest;
    Some(field.trim())
}

/// Reads a move, a mark or a comment, and returns the rest.
fn read_item<'a>(text: &'a str, game: &mut Builder<'_>) -> Result<&'a str, ReadError> {
    let (name, mut rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let color = Color::ALL.into_iter().find(|color| color.name()[..1].eq_ignore_ascii_case(name));
    if let (Some(color), Some(inside)) = (color, rest.trim_start().strip_prefix('(')) {
        let Some((point, rest)) = inside.split_once(')') else { return Ok("") };
        let played = point.replace([',', ' '], "").parse::<Move>().map_err(|_| BadMove::NotAPoint);
        game.add_move(color, played, point, Properties::default())?;
        return Ok(rest);
    }
    if let Some(value) = take_field(&mut rest) {
        match game.node() {
            Some(node) if name.eq_ignore_ascii_case("MARK") => game.record().set(node, MARK, value),
            _ => game.add_comment(value)?,
        }
        return Ok(rest);
    }
    let (stray, rest) = text.split_at(text.find([';', '}']).unwrap_or(text.len()));
    if !rest.is_empty() {
        game.skip_text(stray);
    }
    Ok(rest)
}

/// The fields are two names, the result, the date and place, and the event. Any may be missing.
fn describe(fields: &[&str]) -> Record {
    let mut record = Record::new(Size::default());
    let is_result = |field: &&str| winner(field).is_some();
    let is_date = |field: &&str| field.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let names =
        fields.iter().take(2).take_while(|field| !is_result(field) && !is_date(field)).count();
    let (names, rest) = fields.split_at(names);
    // After a swap, the first team is marked as White.
    let first = names.first().and_then(|name| marked_color(name).1).unwrap_or(Color::Black);
    let colors = [first, first.other()];
    for (name, color) in names.iter().zip(colors) {
        record.set_player(color, marked_color(name).0);
    }
    for field in rest.iter().filter(|field| !field.is_empty()) {
        if let Some(winner) = winner(field) {
            // 黑胜 names a colour, and 先手胜 a team.
            let colors = if field.contains("手") { colors } else { Color::ALL };
            let won = winner.map(|seat| Ending::Won(colors[seat], None));
            record.set_ending(won.or(Some(Ending::Drawn(None))));
        } else if is_date(field)
            && record.date().is_none()
            && field[4..].starts_with(['.', '-', '/', '年'])
        {
            let (date, place) = field.split_once(' ').unwrap_or((field, ""));
            record.set_date(&date.replace(['.', '/', '年', '月'], "-").replace('日', ""));
            let (time, after_time) = place.split_once(' ').unwrap_or((place, ""));
            record.set_info(Key::PLACE, if time.contains(':') { after_time } else { place });
        } else if record.get(record.root(), Key::EVENT).is_none() {
            record.set_info(Key::EVENT, field);
        } else {
            record.add_note(field);
        }
    }
    record
}

/// The index of the team that won, or none for a draw.
fn winner(field: &str) -> Option<Option<usize>> {
    match split_phrase(field)? {
        (Said::Result(Some(Ending::Won(seat, _))), "") => Some(Some(seat as usize)),
        (Said::Result(Some(Ending::Drawn(_))), "") => Some(None),
        (Said::Result(_) | Said::Color(_) | Said::Resignation | Said::Turn, _) => None,
    }
}

/// Parts `team B` into the name and the colour.
fn marked_color(name: &str) -> (&str, Option<Color>) {
    match name.rsplit_once(' ') {
        Some((team, "B" | "b")) => (team, Some(Color::Black)),
        Some((team, "W" | "w")) => (team, Some(Color::White)),
        _ => (name, None),
    }
}
