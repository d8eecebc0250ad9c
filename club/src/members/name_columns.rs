//! Finds the names in a table that has other things in it too.

use std::{cmp::Reverse, collections::HashSet};

/// Headings, in lower case and without spaces or punctuation.
const WHOLE_NAME: &str = "name names fullname studentname studentsname pupilname pupilsname \
    playername childname childsname nameofstudent nameofpupil nameofchild \
    membername displayname student students pupil pupils player players \
    member members child participant nom élève nombre nombrecompleto alumno nome naam schüler \
    schülerin имя фио 姓名 名字 学生 学生姓名 學生姓名 棋手 选手 学员 学员姓名 氏名 名前 이름 성명";
const GIVEN_NAME: &str = "firstname first givenname givennames forename forenames \
    studentfirstname legalforename vorname prénom prenom voornaam förnamn eesnimi 名";
const FAMILY_NAME: &str = "lastname last surname familyname studentlastname legalsurname nachname \
    familienname nomdefamille apellido apellidos cognome achternaam efternamn perekonnanimi \
    фамилия 姓";
/// These headings are also people's names.
const ALSO_SURNAMES: &str = "child player last first pupil student member";
/// A first line with one of these words is a title.
const TITLE_WORDS: &str = "class list club grade year group roster register klasse classe";
const CHINESE_TITLE_WORDS: [&str; 4] = ["名单", "名册", "年级", "班级"];
/// One of these words, alone or with a number, sums the list up.
const TOTAL_WORDS: &str = "total totals sum count summe gesamt 合计 总计 共计 人数 备注";

/// Where a table has its names.
pub(super) struct Layout {
    first_row: usize,
    /// The columns of each name in a row, the given name first.
    names: Vec<Vec<usize>>,
    /// Further columns of names with no heading, which may be of parents or of more pupils.
    unsure: Vec<usize>,
}

impl Layout {
    /// Goes by the row of headings, if there is one.
    pub(super) fn by_headings(rows: &[Vec<String>]) -> Option<Self> {
        let headed = rows.iter().enumerate().take(50).filter_map(|(index, row)| {
            // "Student" may head a number, and "Name" beside it the name.
            let first = |words| {
                let columns = (0..row.len()).filter(|&column| is_heading(&row[column], words));
                columns.min_by_key(|&column| !is_mostly(&rows[index + 1..], column, is_name))
            };
            // A long list may be set in blocks side by side, each under the same headings.
            let blocks = |first: usize| (0..row.len()).filter(move |&at| row[at] == row[first]);
            let names = match (first(GIVEN_NAME), first(FAMILY_NAME), first(WHOLE_NAME)) {
                (Some(given), Some(family), _) => blocks(given)
                    .zip(blocks(family))
                    .map(|both| Vec::from(<[_; 2]>::from(both)))
                    .collect(),
                // Beside half a name, "Name" heads the other half, unless it has whole names.
                (Some(half), None, Some(whole)) | (None, Some(half), Some(whole))
                    if !includes(&rows[index + 1..], whole, half) =>
                {
                    let is_given = is_heading(&row[half], GIVEN_NAME);
                    vec![if is_given { vec![half, whole] } else { vec![whole, half] }]
                }
                (_, _, Some(whole)) => blocks(whole).map(|column| vec![column]).collect(),
                (Some(half), None, None) | (None, Some(half), None) => vec![vec![half]],
                (None, None, None) => return None,
            };
            let layout = Self { first_row: index + 1, names, unsure: Vec::new() };
            (!is_data(rows, index, layout.names[0][0])).then_some((filled(row), layout))
        });
        // A title such as "Students" has fewer cells than the headings below it.
        headed.min_by_key(|(cells, _)| Reverse(*cells)).map(|(_, layout)| layout)
    }

    /// Goes by what the cells hold.
    pub(super) fn by_contents(rows: &[Vec<String>]) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let usual_cells = rows.get(rows.len() / 2).map_or(0, |row| filled(row));
        let is_title = |row: &&Vec<String>| {
            filled(row) == 1 && (usual_cells > 1 || row.iter().any(|cell| is_title(cell)))
        };
        let mut first_row = rows.iter().take_while(is_title).count();
        if is_running_text(&rows[first_row..]) {
            let names = (0..width).map(|column| vec![column]).collect();
            return Self { first_row, names, unsure: Vec::new() };
        }
        // Words above a column of numbers are headings, in whatever language.
        if let [top, below @ ..] = &rows[first_row..]
            && (0..width).any(|column| {
                is_plain_name(cell(top, column)) && is_mostly(below, column, |text| !is_name(text))
            })
        {
            first_row += 1;
        }
        let rows = &rows[first_row..];
        // A column of classes or of sexes has few different values.
        let is_varied = |column| {
            let values: HashSet<_> = rows.iter().map(|row| cell(row, column)).collect();
            2 * values.len() > rows.len()
        };
        let is_name_column =
            |&column: &usize| is_mostly(rows, column, is_plain_name) && is_varied(column);
        let with_words =
            (0..width).find(|&column| is_mostly(rows, column, is_name) && is_varied(column));
        let first = (0..width).find(is_name_column).or(with_words);
        let Some(first) = first.or((width == 1).then_some(0)) else {
            return Self { first_row, names: Vec::new(), unsure: Vec::new() };
        };
        let has_second = !is_mostly(rows, first, is_whole) && is_name_column(&(first + 1));
        let mut columns = Vec::from_iter(first..=first + usize::from(has_second));
        if is_mostly(rows, first, is_chinese) {
            columns.reverse();
        }
        let unsure = (0..width).filter(|at| !columns.contains(at) && is_name_column(at)).collect();
        Self { first_row, names: vec![columns], unsure }
    }

    /// Whether the names are anywhere but alone in the first column.
    pub(super) fn has_columns(&self) -> bool {
        self.names != [[0]]
    }

    /// The cells of a row of names that are not taken, though they may be names too.
    pub(super) fn unsure_in<'a>(&self, row: &'a [String]) -> impl Iterator<Item = &'a str> {
        self.unsure.iter().map(|&at| cell(row, at)).filter(|text| !text.is_empty())
    }

    pub(super) fn names_in(&self, index: usize, row: &[String]) -> Vec<String> {
        let name = |columns: &Vec<usize>| {
            let mut parts: Vec<_> = columns.iter().map(|&at| unnumbered(cell(row, at))).collect();
            parts.retain(|part| !part.is_empty());
            // The headings may be repeated on each printed page.
            let is_repeated = |part: &&str| {
                [WHOLE_NAME, GIVEN_NAME, FAMILY_NAME].iter().any(|words| is_heading(part, words))
            };
            let name = if parts.iter().all(|part| is_chinese(part)) {
                // The family name comes first, and spaces only pad a short name.
                parts.iter().rev().map(|part| part.replace(' ', "")).collect()
            } else {
                parts.join(" ")
            };
            (is_name(&name) && !parts.iter().all(is_repeated)).then_some(name)
        };
        self.names.iter().filter(|_| index >= self.first_row).filter_map(name).collect()
    }
}

/// Whether the word in `column` of row `index` only looks like a heading, as the role "Student" and
/// the surname "Child" do.
fn is_data(rows: &[Vec<String>], index: usize, column: usize) -> bool {
    let (row, word) = (&rows[index], cell(&rows[index], column));
    let is_like = |other: &Vec<String>| other.len() > 1 && filled(other) == filled(row);
    let follows_names = rows[..index].last().is_some_and(|above| {
        is_like(above) && above.iter().all(|text| is_plain_name(text) && !is_title(text))
    });
    rows.iter().any(|other| other != row && is_like(other) && cell(other, column) == word)
        || follows_names && is_heading(word, ALSO_SURNAMES)
}

/// Whether `rows` are one list with commas, on one line or broken over several.
fn is_running_text(rows: &[Vec<String>]) -> bool {
    let cells = || rows.iter().flatten().filter(|text| !text.is_empty());
    let are_different = cells().collect::<HashSet<_>>().len() == cells().count();
    let [first, .., last] = rows else { return rows.iter().any(|only| filled(only) > 2) };
    // Rows that are all equally full may be of a pupil and two parents.
    filled(first) > filled(last).max(2)
        && are_different
        && cells().all(|text| is_plain_name(text) && is_whole(text))
}

/// Whether `text` could be a name with both its parts.
fn is_whole(text: &str) -> bool {
    text.contains(' ') || is_chinese(text) && text.chars().count() > 1
}

/// Splits a line of Chinese names at its spaces, but for those that pad a name of two characters.
pub(super) fn split_chinese(line: &str) -> Option<Vec<String>> {
    let mut names = Vec::<String>::new();
    for piece in line.split(' ') {
        match names.last_mut().filter(|name| name.chars().count() == 1) {
            Some(family_name) => family_name.push_str(piece),
            None => names.push(piece.to_owned()),
        }
    }
    (is_chinese(line) && !names.iter().any(|name| is_title(name) || name.chars().count() == 1))
        .then_some(names)
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// Whether more than half of `rows` have a cell in `column` that passes `test`.
fn is_mostly(rows: &[Vec<String>], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let cells = rows.iter().map(|row| unnumbered(cell(row, column)));
    2 * cells.filter(|text| !text.is_empty() && test(text)).count() > rows.len()
}

/// Whether column `whole` has the text of column `part` in it, in most `rows`.
fn includes(rows: &[Vec<String>], whole: usize, part: usize) -> bool {
    2 * rows.iter().filter(|row| cell(row, whole).contains(cell(row, part))).count() > rows.len()
}

fn is_heading(text: &str, headings: &str) -> bool {
    // A heading may have a remark in brackets, as in "Name (required)".
    let text = text.split(['(', '（']).next().unwrap_or(text).to_lowercase();
    let letters: String = text.chars().filter(|letter| letter.is_alphanumeric()).collect();
    headings.split_whitespace().any(|heading| heading == letters)
}

fn is_title(text: &str) -> bool {
    !is_name(text)
        || text.ends_with('班')
        || CHINESE_TITLE_WORDS.iter().any(|word| text.contains(word))
        || text.split(' ').any(|word| is_heading(word, TITLE_WORDS))
}

fn is_name(text: &str) -> bool {
    let first_word = text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or("");
    let is_total = is_heading(first_word, TOTAL_WORDS)
        && (text == first_word || text.contains(char::is_numeric));
    text.contains(char::is_alphabetic)
        && !text.starts_with('#')
        && !text.contains([':', '：'])
        && !text.starts_with("sep=")
        && !matches!(text, "男" | "女")
        && !is_total
}

/// Whether `text` is a name and could not be a class, a date, an address or a mark.
fn is_plain_name(text: &str) -> bool {
    is_name(text)
        && !text.contains(|letter: char| letter.is_numeric() || letter == '@')
        && (text.chars().count() > 1 || is_chinese(text))
}

fn is_chinese(text: &str) -> bool {
    text.chars().all(|letter| matches!(letter, '\u{3400}'..='\u{9fff}' | ' '))
}

/// Strips a list's numbering or bullet, as in `3. Ann` or `- Ann`.
fn unnumbered(text: &str) -> &str {
    let after_digits = text.trim_start_matches(char::is_numeric);
    let rest = if after_digits.len() < text.len() {
        after_digits.strip_prefix(['.', '．', ')', '）', ' '])
    } else {
        ["•", "- ", "* ", "· "].iter().find_map(|bullet| text.strip_prefix(bullet))
    };
    rest.map(str::trim_start).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}
