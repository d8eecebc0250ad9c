//! Results as people write them: `1-0`, `B+R`, `White won on time`, `黑中盘胜`, `黒勝ち`.

use gomoku_rules::{Color, Win};

use crate::Ending;

/// What a phrase says of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    /// It only names a colour, which may be the winner's or a move's.
    Color(Color),
    /// It gives the result, or says that the result is not known.
    Result(Option<Ending>),
    /// It says that somebody resigned, but not who.
    Resignation,
    /// It says whose move it is.
    Turn,
}

#[derive(Clone, Copy)]
enum Term {
    Side(Color),
    Wins,
    Loses,
    /// The word is a reason, and without a verb it also says that the side lost.
    LosesBy(Option<Win>),
    Reason(Win),
    Draw,
    Unknown,
    Turn,
    Filler,
}

#[rustfmt::skip]
const TERMS: [(Term, &[&str]); 16] = [
    (Term::Side(Color::Black), &["black", "b", "黑", "黒", "先手"]),
    (Term::Side(Color::White), &["white", "w", "白", "后手", "後手"]),
    (Term::Wins, &["+", "win", "wins", "won", "胜", "胜利", "获胜", "赢", "勝", "勝ち", "勝利", "獲勝"]),
    (Term::Loses, &["loses", "lost", "负", "負", "負け", "败", "敗", "输", "輸"]),
    (Term::LosesBy(Some(Win::Resignation)),
        &["resign", "resigns", "resigned", "认输", "認輸", "投子", "投了"]),
    (Term::LosesBy(Some(Win::Time)), &["timeout", "超时", "超時", "時間切れ"]),
    (Term::LosesBy(None), &["forfeit", "forfeits", "弃权", "棄權", "棄権"]),
    (Term::Reason(Win::Resignation), &["r", "resignation", "中盘", "中盤", "中押し", "中押"]),
    (Term::Reason(Win::Five), &["五连", "五連"]),
    (Term::Reason(Win::Time), &["t", "time"]),
    (Term::Reason(Win::Foul), &["foul", "禁手", "三三", "四四", "长连", "長連"]),
    (Term::Draw, &["draw", "drawn", "tie", "jigo", "和", "和棋", "和局", "平局", "不分胜负"]),
    (Term::Draw, &["持碁", "満局", "引き分け", "引分け", "引分"]),
    (Term::Unknown, &["unknown", "unfinished"]),
    (Term::Filler, &["by", "on", "f", "agreed", "方", "棋", "の"]),
    (Term::Turn, &["to play", "to move", "to win", "to play and win", "'s turn", "’s turn", "'s move",
        "番", "手番", "先", "先行", "先走", "走", "先胜", "先勝", "先勝ち"]),
];

/// The longest phrase that `text` begins with, and the rest.
pub(crate) fn split_phrase(text: &str) -> Option<(Said, &str)> {
    let counted = after_length(text).and_then(split_terms);
    counted.filter(|(said, _)| matches!(said, Said::Result(_))).or_else(|| split_terms(text))
}

/// What follows the game's length, with which a Japanese result begins: `まで35手で黒勝ち`.
fn after_length(text: &str) -> Option<&str> {
    let number = text.strip_prefix("まで").unwrap_or(text);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('手')?;
    let rest = ["で", "にて"].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest);
    Some(rest.trim_start_matches([' ', '、']))
}

fn split_terms(text: &str) -> Option<(Said, &str)> {
    let (mut side, mut verb, mut reason, mut rest) = (None, None, None, text);
    let (mut found, mut is_turn) = (None, false);
    while let Some((term, after)) = split_term(rest) {
        match (term, verb) {
            (Term::Side(color), None) if side.is_none() => side = Some(color),
            (Term::Wins | Term::Loses | Term::Draw | Term::Unknown, None)
            | (Term::Wins | Term::Loses, Some(Term::LosesBy(_))) => verb = Some(term),
            (Term::LosesBy(why), _) if reason.is_none() => {
                (verb, reason) = (verb.or(Some(term)), why);
            }
            (Term::Reason(why), _) if reason.is_none() && side.is_some() => reason = Some(why),
            (Term::Turn, None) if side.is_some() => is_turn = true,
            (Term::Filler, _) if found.is_some() => {}
            (
                Term::Side(_)
                | Term::Wins
                | Term::Loses
                | Term::LosesBy(_)
                | Term::Reason(_)
                | Term::Draw
                | Term::Unknown
                | Term::Turn
                | Term::Filler,
                _,
            ) => break,
        }
        let won = |color| Some(Said::Result(Some(Ending::Won(color, reason))));
        let said = match (side, verb) {
            (Some(_), None) if is_turn => reason.is_none().then_some(Said::Turn),
            (Some(color), None) => reason.is_none().then_some(Said::Color(color)),
            (Some(color), Some(Term::Wins)) => won(color),
            (Some(color), Some(Term::Loses | Term::LosesBy(_))) => won(color.other()),
            (None, Some(Term::LosesBy(Some(Win::Resignation)))) => Some(Said::Resignation),
            (None, Some(Term::Draw)) => Some(Said::Result(Some(Ending::Drawn(None)))),
            (None, Some(Term::Unknown)) => Some(Said::Result(None)),
            (_, _) => None,
        };
        // 和 alone is a draw, but it also begins names such as 和田.
        let begins_name = text.strip_suffix(after) == Some("和")
            && after.starts_with(|c: char| c.is_alphabetic() && is_east_asian(c));
        found = said.filter(|_| !begins_name).map(|said| (said, after)).or(found);
        rest = after.trim_start_matches([' ', '_']);
        // No phrase is longer, and a row of fillers must not be read again from each of them.
        if text.len() - rest.len() > 64 {
            break;
        }
    }
    found
}

/// The score that `text` begins with, in which Black's points come first, and the rest.
pub(crate) fn split_score(text: &str) -> Option<(Ending, &str)> {
    fn halves(text: &str) -> Option<(u8, &str)> {
        let points = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        points.iter().find_map(|&(word, halves)| Some((halves, text.strip_prefix(word)?)))
    }
    let (black, rest) = halves(text)?;
    let second = rest.trim_start_matches(' ').strip_prefix(['-', ':', '–', '—', '−']);
    let (white, rest) = match second.and_then(|text| halves(text.trim_start_matches(' '))) {
        Some(white) => white,
        None if black == 1 && !text.starts_with('0') => (1, rest),
        None => return None,
    };
    let after_mark = rest.strip_prefix(['/', '-', ':', '.']).unwrap_or_default();
    let goes_on = rest.starts_with(|c: char| c.is_ascii_alphanumeric())
        || after_mark.starts_with(|c: char| c.is_ascii_digit());
    let ending = match (black, white) {
        (2, 0) => Ending::Won(Color::Black, None),
        (0, 2) => Ending::Won(Color::White, None),
        (1, 1) => Ending::Drawn(None),
        _ => return None,
    };
    (!goes_on).then_some((ending, rest))
}

/// What a field for the result says, if it is understood. A colour alone is the winner's.
pub(crate) fn in_field(text: &str) -> Option<Option<Ending>> {
    let text = text.trim();
    if matches!(text, "" | "?" | "*" | "-") {
        return Some(None);
    }
    match (split_score(text), split_phrase(text)) {
        (Some((ending, _)), _) => Some(Some(ending)),
        (None, Some((Said::Result(ending), _))) => Some(ending),
        (None, Some((Said::Color(color), ""))) => Some(Some(Ending::Won(color, None))),
        (None, Some((Said::Color(_) | Said::Resignation | Said::Turn, _)) | None) => None,
    }
}

/// The result as a score, such as `1-0`.
pub(crate) fn score(ending: Ending) -> &'static str {
    match ending {
        Ending::Won(Color::Black, _) => "1-0",
        Ending::Won(Color::White, _) => "0-1",
        Ending::Drawn(_) => "1/2-1/2",
        Ending::Stopped => "0-0",
    }
}

/// Whether the character is of a script that is written without spaces between its words.
pub(crate) fn is_east_asian(character: char) -> bool {
    character >= '\u{2e80}'
}

/// What follows `word`, if `text` begins with all of that word in any letter case.
pub(crate) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let is_letter = |c: char| c.is_alphanumeric() && !is_east_asian(c);
    let runs_on = || word.ends_with(is_letter) && rest.starts_with(is_letter);
    (start.eq_ignore_ascii_case(word) && !runs_on()).then_some(rest)
}

fn split_term(text: &str) -> Option<(Term, &str)> {
    let words = TERMS.iter().flat_map(|&(term, words)| words.iter().map(move |word| (term, word)));
    let found = words.filter_map(|(term, word)| Some((term, strip_word(text, word)?)));
    found.min_by_key(|(_, rest)| rest.len())
}
