//! What is on the printed page.

use gomoku_engine::coach::Theme;
use gomoku_rules::Rule;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::learn::{learner::Shelf, words};

const GAME: &str = "(;PB[<i>Ada]PW[Bob]EV[Cup];B[hh];W[hg]C[Direct];B[ig];W[gi]C[A <script> & more]\
                    (;B[jg];W[kg];B[jh])(;B[aa]C[Slow];W[bb]))";

fn records(text: &str) -> Vec<Record> {
    gomoku_records::read(text.as_bytes()).unwrap().records
}

/// Each figure's caption, and the numbers on its stones.
fn figures(page: &str) -> Vec<(&str, String)> {
    let figures = page.split("<figure").skip(1).map(|figure| {
        let stones = figure.split("<text").filter(|text| text.contains(r#"font-size="19""#));
        let mut numbers: Vec<_> =
            stones.map(|text| text.split(['>', '<']).nth(1).unwrap()).collect();
        numbers.sort_unstable();
        (figure.split("<b>").nth(1).unwrap().split('<').next().unwrap(), numbers.join(" "))
    });
    figures.collect()
}

#[test]
fn a_game_has_a_diagram_for_each_stretch_and_variation_and_its_text_stays_text() {
    let page = of_records(&records(GAME)).unwrap();
    let shown =
        [("Moves 1–4", "1 2 3 4"), ("Moves 5–7", "5 6 7"), ("Variation · Moves 5–6", "5 6")];
    assert_eq!(figures(&page), shown.map(|(caption, numbers)| (caption, numbers.to_owned())));
    assert!(page.contains("<b>4. g7</b> A &lt;script&gt; &amp; more") && page.contains("Cup"));
    assert!(!page.contains("<script") && !page.contains("<i>"));
}

#[test]
fn numbering_begins_at_any_move() {
    for (restarts, first, second) in [(false, "3 4 5 6 7", "5 6"), (true, "1 2 3 4 5", "3 4")] {
        let page =
            game::sections(&[&records(GAME)[0]], Numbering { skipped: 2, restarts }).unwrap();
        let numbers: Vec<_> = figures(&page).into_iter().map(|(_, numbers)| numbers).collect();
        assert!(numbers == [first, second] && !page.contains("Direct"), "{numbers:?}");
    }
}

#[test]
fn a_lesson_from_a_position_that_is_set_up_keeps_its_comments() {
    let page = of_records(&records("(;AB[hh][ii];W[hi]C[one];B[gg]C[two])")).unwrap();
    assert!(page.contains("<b>1. h7</b> one") && page.contains("<b>2. g9</b> two"));
}

#[test]
fn a_problem_with_a_comment_on_its_answer_is_no_lesson() {
    let sgf = "(;GN[VCF 1]AB[eh][fh][gh][hg][hf]AW[dh][gg][if]PL[B];B[hh]C[Correct])";
    assert!(is_problem(&records(sgf)[0]));
}

#[test]
fn a_library_is_too_long_for_a_handout() {
    let sgf = format!("(;{})", "(;B[hh])".repeat(game::MOST_FIGURES + 1));
    assert_eq!(of_records(&records(&sgf)), Err(TooLong));
}

#[test]
fn problems_keep_their_numbers_and_have_their_answers_apart() {
    let sgf = "(;GN[VCF]AB[hh]AW[aa]PL[B])(;AB[eh][fh][gh][hg][hf]AW[dh][gg][if]PL[B]C[<Easy>])";
    let page = of_records(&records(sgf)).unwrap();
    let (tasks, answers) = page.split_once("<section class=\"answers\">").unwrap();
    let asked =
        [("1. Black to play", String::new()), ("2. Black to play and win in 3", String::new())];
    assert!(figures(tasks) == asked && tasks.contains("&lt;Easy&gt;") && !tasks.contains("h8"));
    assert!(answers.contains("every run of fours fails") && answers.contains("<b>2.</b> h8, and"));
    assert_eq!(figures(answers)[1].1, "1 2 3 4 5");
}

#[test]
fn a_worksheet_has_the_difficulty_and_the_themes_and_differs_each_time() {
    let mut sheet =
        Worksheet::new("Week 2".into(), Shelf::of_rule(Rule::Freestyle).cloned().collect());
    (sheet.difficulty, sheet.themes) =
        (Difficulty::Easy, vec![Theme::FourThree, Theme::BlockThree]);
    let random = StdRng::seed_from_u64;
    let (drawn, page) = (sheet.draw(&mut random(1)), sheet.page(&mut random(1)));
    assert_eq!((drawn.len(), page.matches("<svg").count()), (12, 24));
    for puzzle in drawn {
        assert!((750..1100).contains(&puzzle.rating().unwrap()));
        assert!(sheet.themes.iter().any(|theme| puzzle.themes().contains(theme)));
        assert!(page.contains(&words::led_line(&puzzle.known_line())));
    }
    assert_ne!(page, sheet.page(&mut random(2)));
}
