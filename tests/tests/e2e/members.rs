//! A club from week to week, and `gomoku members`.

use std::{fs, path::PathBuf};

use crate::{
    program::{Home, Program},
    samples::sample_home,
};

fn open(home: &Home, flags: &str) -> Program {
    let mut organiser =
        home.start(&format!("club --text --bind 127.0.0.1 --port 0 --name Teacher {flags}"));
    organiser.expect("listening");
    organiser
}

/// The players of the one table of a new draft, in which `first` has been given the first seat.
fn draft_with(organiser: &mut Program, first: u16) -> String {
    let seats = organiser.ask("draft", "pair 1");
    let there = seats.split(' ').next().expect("a number");
    organiser.ask(&format!("exchange {there} {first}"), "pair 1")
}

#[test]
fn a_class_is_remembered_with_its_points_and_ratings() {
    let home = Home::new();
    let list = home.path().join("Class 5B.csv");
    fs::create_dir_all(home.path()).unwrap();
    fs::write(
        &list,
        "Class 5B;;\r\nNo.;Surname;First name\r\n1;Lee;Ann\r\n;;\r\n2;张;伟\r\n3;Fox;Cy\r\n",
    )
    .unwrap();
    let mut organiser = open(&home, "--rounds 1 --title Autumn --seed 7");
    assert!(organiser.ask("import nowhere.csv", "refused").contains("cannot read nowhere.csv"));
    assert_eq!(organiser.ask(&format!("import {}", list.display()), "joined"), "1 Ann Lee");
    assert_eq!([organiser.expect("joined"), organiser.expect("joined")], ["2 张伟", "3 Cy Fox"]);
    organiser.ask("withdraw 3", "withdrew 3");
    assert_eq!(draft_with(&mut organiser, 2), "2 1");
    assert_eq!(organiser.ask("next", "pair 1"), "2 1");
    organiser.ask("result 1 0-0", "result 1 0-0");
    organiser.ask("result 1 none", "result 1 none");
    organiser.ask("unpair", "unpaired 1");
    draft_with(&mut organiser, 1);
    organiser.send("next");
    let folder = PathBuf::from(organiser.ask("result 1 1", "saved"));
    assert!(organiser.finish().success);
    let page = fs::read_to_string(folder.join("cross-table.html")).unwrap();
    assert!(page.contains("<title>Autumn</title>") && page.contains("Beat</small> <bdi>张伟"));
    let first_week = ["1 1 1 1 1662 Ann Lee", "2 0 0 0 1500 Cy Fox", "2 0 1 1 1338 张伟"];
    assert_eq!(home.run("members", "").lines, first_week);

    let mut organiser = open(&home, "--rounds 1");
    organiser.send("add 张伟");
    assert_eq!(organiser.ask("add ann  LEE", "joined 2"), "Ann Lee");
    assert_eq!(organiser.ask("next", "pair 1"), "2 1", "the higher rating is the first seed");
    organiser.ask("result 1 -+", "saved");
    organiser.kill();
    assert_eq!(home.run("members", "").lines[..2], ["1 1 2 1 1662 Ann Lee", "1 1 2 1 1338 张伟"]);
    assert!(home.run("members --club Seniors", "").lines.is_empty());
}

#[test]
fn an_evening_of_which_only_the_results_were_stored_counts_for_the_term() {
    let home = sample_home("evening", 0);
    for _ in 0..2 {
        let members = home.run("members", "");
        let without_rating = |line: &String| {
            let words: Vec<_> = line.split(' ').collect();
            [&words[..4], &words[5..]].concat().join(" ")
        };
        let rows: Vec<_> = members.lines.iter().map(without_rating).collect();
        assert_eq!(rows, ["1 2 1 3 =Bo", "2 1.5 1 3 Cy", "2 1.5 1 3 Ed", "4 1 1 3 张伟2"]);
        assert_eq!(members.stderr, "");
    }
}
