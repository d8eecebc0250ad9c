//! Records from elsewhere: their rule, their names and their size.

use std::fs;

use gomoku_records::{Output, Reader};
use gomoku_rules::Symmetry;

use super::{edits::sheet, *};
use crate::{
    store::library::{Opened, Summary},
    study::export::{Export, Kind, Subject},
    task,
};

fn loaded(loading: Loading) -> Opened {
    let mut slot = Some(loading);
    wait_for(|| Loading::take(&mut slot)).unwrap().opened
}

#[test]
fn an_unknown_rule_is_shown_as_assumed_until_one_is_chosen() {
    let (_folder, home) = folder();
    let opened = loaded(Loading::text(&home, "(;B[hh])".into(), None));
    let mut cursor = Cursor::new(opened.notebook(&home, 0));
    assert_eq!(Sheet::new(&cursor).assumed_rule, Some(Rule::Freestyle));
    Details { rule: Some(Rule::Caro), ..Details::of(cursor.record()) }.apply(&mut cursor);
    assert_eq!(
        (Sheet::new(&cursor).assumed_rule, cursor.game().settings().rule),
        (None, Rule::Caro)
    );
}

#[test]
fn a_copy_of_a_library_stays_renju_and_keeps_its_name() {
    let (folder, home) = folder();
    let path = folder.path().join("club.lib");
    fs::write(
        &path,
        gomoku_records::export([paste(&home, "h8").record()], Output::RenLib).unwrap().bytes,
    )
    .unwrap();
    let mut cursor = Cursor::new(loaded(Loading::file(&home, path)).notebook(&home, 0));
    play(&mut cursor, "i9");
    flush(&mut cursor);
    let copy = Summary::of(paste(&home, &saved_games(folder.path())[0]).record());
    assert_eq!((copy.rule, copy.title.as_str()), (Some(Rule::Renju), "club"));
}

#[test]
fn every_format_is_opened_and_those_of_text_are_pasted() {
    let (folder, home) = folder();
    let rif = r#"<database><games><game id="1"><move>h8 i9</move></game></games></database>"#;
    let texts = [
        ("a.rif", rif),
        ("b.txt", "https://www.gomocalc.com/#/h8i9"),
        ("c.sav", "15\n15\n2\n7 7\n6 8\n"),
        ("d.txt", "{[C5][Ann][Bob][先手胜][2017.07.29 14:00 重庆][CCGC];B(H,8);W(I,9)}"),
        ("e.txt", &paste(&home, "h8 i9").position_as(Form::Diagram).unwrap()),
        ("f.rec", "Ann\nBob\n8,8,7\n9,7,7\n-1\n"),
        ("g.bdt", "2001,1=[Ann,Bob,,8879,,,]\n"),
    ];
    let stones = |opened: Opened| opened.summaries[0].board().stones().count();
    for (name, text) in texts {
        fs::write(folder.path().join(name), text).unwrap();
        assert_eq!(
            Opened::file(&home, folder.path().join(name)).map(stones).ok(),
            Some(2),
            "{name}"
        );
        assert_eq!(
            Opened::text(Reader::new(), &home, text, None).map(stones).ok(),
            Some(2),
            "{name}"
        );
    }
    fs::write(folder.path().join("h.pos"), [2, 112, 126]).unwrap();
    assert_eq!(Opened::file(&home, folder.path().join("h.pos")).map(stones).ok(), Some(2));
}

#[test]
fn an_exported_file_holds_what_its_name_says() {
    let (folder, home) = folder();
    let cursor = paste(&home, "(;SZ[15];B[hh]LB[aa:here])");
    let subject = Subject::Shown(cursor.record().clone(), cursor.node(), Symmetry::IDENTITY);
    let mut export = Export::new(subject, &Summary::of(cursor.record()), folder.path());
    for (typed, name, content) in [
        ("club.LIB", "club.LIB", "RenLib"),
        ("club.rif", "club.rif.lib", "RenLib"),
        ("club.svg", "club.svg", ">here<"),
        ("club.sgf", "club.sgf", "(;GM[4]"),
        ("club", "club.sgf", "(;GM[4]"),
    ] {
        export.set_path(typed.into());
        export.write(true, |_| unreachable!());
        task::finish();
        assert!(export.destination.poll().unwrap().text.contains(name), "{typed}");
        assert!(
            String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).contains(content),
            "{typed}"
        );
    }
    export.set_path("club.sgf".into());
    export.set_kind(Kind::Png);
    assert_eq!(export.destination.path(), "club.png");
}

#[test]
fn text_of_any_length_is_shown_in_small_parts_and_kept_whole() {
    let (_folder, home) = folder();
    let long = "棋x ".repeat(20_000);
    let mut cursor = paste(
        &home,
        &format!("(;PB[{long}]EV[{long}]DT[{long}];B[hh]C[{long}]LB[aa:{long}]N[{long}])"),
    );
    let mut details = Details::of(cursor.record());
    details.texts[1] = "Bob".into();
    details.apply(&mut cursor);
    cursor.toggle_flag();
    cursor.set_label("b2".parse().unwrap(), "short");

    let shown = sheet(&cursor);
    let Summary { players, title, date, .. } = &shown.summary;
    let texts =
        players.iter().chain([title, date]).chain(shown.labels.values()).chain(&details.texts);
    assert!(texts.map(String::len).max() < Some(1000) && shown.labels.len() == 3);
    let pages: Vec<_> = (0..shown.pages()).map(|index| shown.page(index)).collect();
    assert!(pages.iter().all(|page| page.len() < Sheet::PAGE + 4) && pages.concat() == long);
    assert_eq!(cursor.record().to_sgf().matches(long.trim_end()).count(), 6);
}
