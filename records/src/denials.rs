//! Finds what a text about rules denies: `no forbidden moves`, `禁手はなし`, `not Renju`.

use gomoku_rules::half_width;

use crate::results::{is_east_asian, strip_word};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Foul,
    /// It denies what follows or, at the end of a clause, what came before.
    No,
    /// It denies what came before, as in Japanese and Korean.
    NoAfter,
    NoFouls,
    /// It may stand between a denial and what is denied.
    Filler,
    Black,
    White,
    Number,
    Other,
}

#[rustfmt::skip]
const TERMS: [(Term, &[&str]); 8] = [
    (Term::Foul, &["forbidden", "foul", "fouls", "restriction", "restrictions", "禁", "禁手", "禁じ手",
        "禁止手", "금수", "фол", "фолы", "фолов"]),
    (Term::No, &["no", "not", "non", "none", "never", "without", "off", "false", "disabled", "isn't",
        "don't", "无", "無", "不", "没", "沒", "非", "否", "取消", "关闭", "關閉", "без", "не", "нет"]),
    (Term::NoAfter, &["なし", "無し", "ナシ", "ない", "無い", "なく", "ありません", "없"]),
    (Term::NoFouls, &["noforbidden", "nofoul", "nofouls"]),
    (Term::Filler, &["any", "move", "moves", "point", "points", "rule", "rules", "are", "有", "带", "帶",
        "设", "設", "含", "规则", "規則", "は", "が", "の", "も", "ルール"]),
    (Term::Black, &["black", "黑", "黒"]),
    (Term::White, &["white", "白"]),
    // These deny something else, or are no foul.
    (Term::Other, &["no swap", "无交换", "無交換", "不交换", "不交換", "交換なし", "禁止"]),
];

#[derive(Default)]
pub(crate) struct Denials {
    /// Whether the text plainly says that no move is forbidden.
    pub(crate) has_no_fouls: bool,
    /// The clauses that deny anything.
    pub(crate) clauses: Vec<String>,
}

impl Denials {
    pub(crate) fn of(text: &str) -> Self {
        let mut denials = Self::default();
        let text = half_width(text).to_lowercase().replace('’', "'");
        for clause in text.split([',', ';', '(', ')', '、', '。', '\n']) {
            let terms = terms(clause);
            // White has no fouls in Renju either.
            if terms.contains(&Term::White) && !terms.contains(&Term::Black) {
                continue;
            }
            denials.has_no_fouls |= terms.contains(&Term::NoFouls)
                || terms.ends_with(&[Term::Foul, Term::No])
                || terms.windows(2).any(|pair| {
                    matches!(pair, [Term::No, Term::Foul] | [Term::Foul, Term::NoAfter])
                });
            // `No. 5` denies nothing.
            let mut runs = terms.chunk_by(|_, &next| next == Term::Number);
            if runs.any(|run| matches!(run, [Term::No] | [Term::NoAfter, ..])) {
                denials.clauses.push(clause.to_owned());
            }
        }
        denials
    }
}

/// What each word is, but for the fillers.
fn terms(mut text: &str) -> Vec<Term> {
    let mut found = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let Some(first) = text.chars().next() else { return found };
        let known = TERMS.iter().flat_map(|&(term, words)| {
            words.iter().filter_map(move |word| Some((term, strip_word(text, word)?)))
        });
        let unknown = if first.is_numeric() { Term::Number } else { Term::Other };
        let is_letter = |c: char| c.is_alphanumeric() && !is_east_asian(c) && !is_east_asian(first);
        let after = || text[first.len_utf8()..].trim_start_matches(is_letter);
        let (term, rest) =
            known.min_by_key(|(_, rest)| rest.len()).unwrap_or_else(|| (unknown, after()));
        found.extend((term != Term::Filler).then_some(term));
        text = rest;
    }
}
