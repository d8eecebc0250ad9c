//! Words, names and results.

use gomoku_rules::Rule;

use super::*;
use crate::{
    locale::Language,
    store::{
        library::{Group, Opponent},
        words,
    },
};

const GAMES: &str = "\
(;RU[Renju]PB[Ann Lee]PW[Bob]EV[Köln Cup]DT[2001-05-00]RE[B+R];B[hh];W[hg];B[ig])\
(;RU[Caro]PB[Bob]PW[Ann Lee]DT[3.4.1999]RE[B+R];B[hh];W[hg];B[ig])\
(;RU[Renju]PB[Anna]PW[Bob]DT[20100304]RE[0];B[aa])\
(;RU[Renju]PB[100%_'; DROP TABLE games; --]PW[冬 曹];B[hh])";

fn filled() -> Fixture {
    let fixture = Fixture::new();
    assert_eq!(fixture.import("a.sgf", GAMES).added, 4);
    fixture
}

#[test]
fn words_match_names_events_and_what_is_shown_in_the_players_language() {
    let fixture = filled();
    let search = |words: &str| fixture.search(&Query { words: words.into(), ..Query::default() });
    assert_eq!(search("bob"), ["Anna", "Ann Lee", "Bob"], "the newest first");
    assert_eq!(search("KÖLN ｂｏｂ 15x15"), ["Ann Lee"]);
    assert_eq!(search("kagetsu caro wins 3 moves"), ["Bob"]);
    assert_eq!((search("%").len(), search("'; drop").len(), search("花月").len()), (1, 1, 0));
    assert_eq!(Language::matching("zh").unwrap().say(|| search("花月")), ["Ann Lee", "Bob"]);
}

#[test]
fn a_player_is_a_whole_name_or_whole_words_of_one() {
    let fixture = filled();
    let count = |player: &str, color| {
        let filter = Filter { player: player.into(), color, ..Filter::default() };
        fixture.search(&Query { filter, ..Query::default() }).len()
    };
    let names =
        ["ANN  lee", "Lee, Ann", "ann", "an", "%", ",", "曹冬", "100%_'; DROP TABLE games; --"];
    assert_eq!(names.map(|name| count(name, None)), [2, 2, 2, 0, 0, 0, 1, 1]);
    assert_eq!((count("Bob", Some(Color::White)), count("", Some(Color::White))), (2, 0));
}

#[test]
fn any_players_results_are_counted_by_opening_and_colour() {
    let fixture = filled();
    let table = |filter| {
        let rows = fixture.database.results(&filter).unwrap().by_opening.into_iter();
        rows.map(|it| (words::group(&it.group), [it.wins, it.draws, it.losses])).collect::<Vec<_>>()
    };
    let bob = Filter { player: "Bob".into(), ..Filter::default() };
    let expected = [
        ("D4 Kagetsu, as Black".to_owned(), [1, 0, 0]),
        ("D4 Kagetsu, as White".to_owned(), [0, 0, 1]),
        ("Other openings, as White".to_owned(), [0, 1, 0]),
    ];
    assert_eq!(table(bob.clone()), expected);
    assert_eq!(table(Filter { rule: Some(Rule::Caro), ..bob }), expected[..1]);
}

#[test]
fn a_row_of_results_lists_its_own_games_and_no_others() {
    let fixture = filled();
    fixture.import("b.sgf", "(;PB[Ann]PW[Bob]RE[0];B[hh];W[hg];B[hf])");
    let filter = Filter { player: "Bob".into(), ..Filter::default() };
    let list = |group| {
        fixture.search(&Query { filter: filter.clone(), group: Some(group), ..Query::default() })
    };
    assert_eq!(list(Group::Against(Opponent::Named("Ann".into()))), ["Ann"]);
    assert_eq!(list(Group::Opening(None, Color::White)), ["Anna"]);
}

#[test]
fn a_game_opens_at_the_position_that_was_asked_for() {
    let fixture = filled();
    let (position, game) =
        (position_after("h8 g8", None).unwrap(), fixture.explore("h8 g8").games[0].id);
    let (opened, found) = fixture.database.open(game, Some(&position)).unwrap();
    let (notebook, found) = (opened.notebook(&fixture.home, 0), found.unwrap());
    assert_eq!(notebook.record().position_at(found.node).0.turned(found.symmetry), position.0);
}
