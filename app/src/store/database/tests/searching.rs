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
fn a_player_is_found_without_accents_and_by_a_part_of_a_chinese_or_japanese_name() {
    let fixture = Fixture::new();
    let names = [
        "Mart Põder",
        "Po\u{303}der Jr",
        "王小明",
        "中村 茂",
        "Łukasz Møller",
        "Семён",
        "やまだ",
        "Xiaoming",
        "Li-Ming Wu",
        "Pat O’Neil",
        "Jo D'Arc",
    ];
    fixture.import("a.sgf", &names.map(|name| format!("(;PB[{name}];B[hh])")).concat());
    let found = |player: &str| {
        let filter = Filter { player: player.into(), ..Filter::default() };
        let found = fixture.search(&Query { filter, ..Query::default() });
        assert_eq!(fixture.search(&Query { words: player.into(), ..Query::default() }), found);
        found
    };
    assert_eq!(found("PODER"), [names[1], names[0]]);
    for (typed, index) in [
        ("mart põder", 0),
        ("小明", 2),
        ("王", 2),
        ("村", 3),
        ("lukasz moller", 4),
        ("семен", 5),
        ("まだ", 6),
        ("Li Ming", 8),
        ("O'Neil", 9),
        ("oneil", 9),
        ("D’Arc", 10),
    ] {
        assert_eq!(found(typed), [names[index]]);
    }
}

#[test]
fn a_name_is_completed_and_people_with_one_surname_are_offered_apart() {
    let fixture = filled();
    fixture.import("b.sgf", "(;PB[Cy Lee]PW[Leena];B[hh])");
    let offered = |typed| {
        let Candidates { matched, offered } = fixture.database.candidates(typed).unwrap();
        (matched, offered.join("; "))
    };
    assert_eq!(offered("le"), (0, "Ann Lee; Cy Lee; Leena".into()));
    assert_eq!(offered("lee"), (2, "Ann Lee; Cy Lee; Leena".into()));
    assert_eq!(offered("lee c"), (0, "Cy Lee".into()));
    assert_eq!([offered("Cy Lee"), offered(" ")], [(1, String::new()), (0, String::new())]);
}

#[test]
fn renjunets_native_names_are_searched_and_tell_namesakes_apart() {
    let fixture = Fixture::new();
    let rif = r#"<database><player id="1" name="Wei" surname="Wang" native_name="王伟"/>
        <player id="2" name="Wei" surname="Wang" native_name="汪威"/>
        <game id="7" rule="1" black="1" bresult="1"><move>h8 i9</move></game>
        <game id="8" rule="1" black="2" bresult="1"><move>h8 h9</move></game></database>"#;
    fixture.import("a.rif", rif);
    let Candidates { matched, offered } = fixture.database.candidates("wei wang").unwrap();
    assert_eq!(
        (matched, &offered[..]),
        (2, &["Wei Wang (汪威)", "Wei Wang (王伟)"].map(String::from)[..])
    );
    for typed in [&offered[1], "王伟", "伟"] {
        let (filter, (board, to_move)) = (
            Filter { player: typed.into(), ..Filter::default() },
            position_after("h8", None).unwrap(),
        );
        let moves = fixture.database.explore(&board, to_move, &filter).unwrap().moves;
        assert_eq!(moves.iter().map(|next| next.played.to_string()).collect::<Vec<_>>(), ["i9"]);
        assert_eq!(fixture.search(&Query { words: typed.into(), ..Query::default() }).len(), 1);
    }
}

#[test]
fn a_list_is_sorted_by_date_name_or_event_with_what_is_missing_last() {
    let fixture = Fixture::new();
    let games = "(;PB[Cy]PW[Al]DT[2001]EV[Zonal];B[hh])(;PB[Åsa]DT[2003]EV[Cup];B[hh])(;PB[bo]PW[Di];B[hh])";
    fixture.import("a.sgf", games);
    let sorted = [Order::Newest, Order::Oldest, Order::Black, Order::White, Order::Event]
        .map(|order| fixture.search(&Query { order, ..Query::default() }).join(" "));
    assert_eq!(sorted, ["Åsa Cy bo", "Cy Åsa bo", "Åsa bo Cy", "Cy bo Åsa", "Åsa Cy bo"]);
}

#[test]
fn any_players_results_are_counted_by_opening_and_colour() {
    let fixture = filled();
    let table = |filter| {
        let rows = fixture.database.results(&filter).unwrap().by_opening.into_iter();
        rows.map(|row| (words::group(&row.group), [row.wins, row.draws, row.losses]))
            .collect::<Vec<_>>()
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
