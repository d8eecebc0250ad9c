//! The panel, fed by real tables.

use std::{sync::Arc, time::Instant};

use gomoku_club::{Order, System};
use gomoku_rules::{Answer, Move, Rule};

use super::*;
use crate::{
    locale::Language,
    play::{
        panel::{Action, Button, Card, ClubPage, Kind, List, Panel, Surface},
        room::Ask,
    },
};

/// A table, and the panel that somebody looks at.
struct Screen {
    table: Seated,
    panel: Panel,
}

impl Screen {
    fn new(table: Seated, surface: Surface) -> Self {
        Self { table, panel: Panel::new(surface) }
    }

    fn until(&mut self, wanted: impl Fn(&Panel) -> bool) {
        while !wanted(&self.panel) {
            let (news, view) = self.table.until(|_, _| true);
            self.panel.follow(view.into(), &news);
        }
    }

    /// Waits for a card whose title has `text`.
    fn card(&mut self, text: &str) -> Card {
        let find = |panel: &Panel| cards(panel).into_iter().find(|card| card.title.contains(text));
        self.until(|panel| find(panel).is_some());
        find(&self.panel).unwrap()
    }

    fn act(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::Send(command) => {
                self.panel.sent(&command);
                self.table.controller.send(command);
            }
            Action::Turn(page) => self.panel.page = page,
            other => panic!("{other:?}"),
        }
    }
}

fn cards(panel: &Panel) -> Vec<Card> {
    panel.cards(Instant::now())
}

fn labels(buttons: &[Button]) -> Vec<&str> {
    buttons.iter().map(|button| button.label.as_str()).collect()
}

fn guest(name: &str, address: std::net::SocketAddr, surface: Surface) -> Screen {
    let (address, name) = (address.to_string(), name.to_owned());
    let plan = JoinPlan { address, name, passcode: None, watch: false, discovery: false };
    Screen::new(Seated::at(Plan::Join(plan), &Home::nowhere()), surface)
}

/// The organiser of a one-round club, and its members, who have the numbers from 1.
fn club<const N: usize>(names: [&str; N], home: &Home) -> (Screen, [Screen; N]) {
    let plan = ClubPlan {
        club: String::new(),
        title: String::new(),
        seed: Some(1),
        host: host_plan(0),
        system: System::Swiss,
        rounds: Some(1),
        language: Language::english(),
    };
    let (table, address) = listening(Plan::Club(plan), home);
    let members = names.map(|name| {
        let mut member = guest(name, address, Surface::Page);
        member.until(|panel| panel.club().is_some_and(|club| club.own().is_some()));
        member
    });
    (Screen::new(table, Surface::Window), members)
}

#[test]
fn both_surfaces_suggest_the_same_number_and_ask_before_a_pass() {
    for surface in [Surface::Window, Surface::Page] {
        let renju = Settings::default().with_rule(Rule::Renju).with_opening(Opening::Yamaguchi);
        let table = local(renju, &Home::nowhere());
        let mut panel = Panel::new(surface);
        panel.follow(table.play("h8,h9,h10").1.into(), &[]);
        let card = &cards(&panel)[0];
        assert_eq!(card.buttons[0].action, Answer::Declare(2).into());
        assert!(card.most.is_some_and(|most| most > 2));
        let [buttons, _] = panel.controls();
        let pass = buttons.iter().find(|button| button.action == Answer::from(Move::Pass).into());
        assert!(pass.unwrap().question.is_some());
    }
}

#[test]
fn two_people_of_one_name_are_told_apart() {
    let (_host, address) = host(0, &Home::nowhere());
    let mut guest = guest("Ann", address, Surface::Window);
    guest.until(Panel::is_running);
    guest.act(Request::Resign);
    assert_eq!(guest.card("You lost").detail.unwrap(), "You resigned.");
    let mut view = guest.panel.game().unwrap().clone();
    let own = view.viewer.seat().unwrap();
    (view.names, view.viewer) =
        ([(); 2].map(|()| view.names[0].clone()), Viewer::Player(own.other()));
    let said = words::outcome(&view, view.game.outcome().unwrap(), None).1;
    assert_eq!(said, format!("{} resigned.", words::color(view.game.color_of(own))));
}

#[test]
fn new_game_keeps_its_place_while_it_is_offered() {
    let (_host, address) = host(0, &Home::nowhere());
    let mut guest = guest("Bo", address, Surface::Window);
    guest.until(Panel::is_running);
    guest.act(Request::Resign);
    let before = guest.card("You lost").buttons;
    guest.act(before[0].action.clone());
    guest.card("You asked for a new game");
    let after = guest.card("You lost").buttons;
    assert_eq!((labels(&before), labels(&after)), (vec!["Start"], vec!["Start"]));
    assert!(before[0].is_enabled && !after[0].is_enabled);
}

#[test]
fn the_win_can_be_claimed_only_once_the_wait_is_over() {
    let (_host, address) = host(0, &Home::nowhere());
    let mut guest = guest("Bo", address, Surface::Window);
    guest.until(Panel::is_running);
    let (mut panel, now) = (guest.panel, Instant::now());
    let claim_from = now + Duration::from_millis(1500);
    panel.view.as_mut().unwrap().lan.as_mut().unwrap().connection = Connection::Lost { claim_from };
    let waiting = &panel.cards(now)[1];
    assert!(waiting.is_counting && waiting.detail.as_ref().unwrap().contains("win in 2 s"));
    assert_eq!(labels(&waiting.buttons), ["New address…"]);
    panel.view.as_mut().unwrap().may.claim = true;
    assert_eq!(panel.cards(now)[1].buttons[0].action, Command::Claim.into());
}

#[test]
fn a_table_that_cannot_start_says_why_even_after_it_has_closed() {
    let mut panel = Panel::default();
    panel.close(Some(Arc::new(Problem::Start(io::Error::other("too many open files")))));
    panel.close(None);
    let said = panel.problem.as_deref().map(words::problem).unwrap();
    assert!(panel.is_closed && said.contains("too many open files"), "{said}");
}

#[test]
fn back_leads_from_a_casual_game_to_the_room_which_calls_to_the_game() {
    let (_folder, home) = home();
    let (_organiser, [mut bo, mut cy]) = club(["Bo", "Cy"], &home);
    bo.until(|panel| panel.club().unwrap().may_challenge(2));
    bo.act(Ask::Challenge(2));
    let accept = cy.card("Bo asks you").buttons.remove(0);
    cy.act(accept.action);
    bo.card("Your turn");
    assert_eq!(bo.panel.back().action, Action::Turn(ClubPage::Room));
    bo.act(bo.panel.back().action);
    assert_eq!(bo.card("Your turn").kind, Kind::Call);
    assert_eq!(labels(&cards(&bo.panel)[0].buttons), ["Back to your game"]);
    assert!(bo.panel.back().question.is_some());
}

#[test]
fn a_result_tells_of_the_end_of_a_correction_and_of_a_challenge_whose_refusal_is_told() {
    let (_folder, home) = home();
    let (mut organiser, [mut bo, mut cy]) = club(["Bo", "Cy"], &home);
    organiser.act(Order::NextRound { anyway: false });
    bo.until(Panel::is_running);
    bo.act(Request::Resign);
    cy.card("You won");
    assert_eq!(cy.card("The tournament is over").detail.unwrap(), "First place: Cy");

    bo.until(|panel| panel.club().unwrap().may_challenge(2));
    bo.act(Ask::Challenge(2));
    let decline = cy.card("Bo asks you").buttons.remove(1);
    assert_eq!(cy.panel.call().unwrap(), "Bo asks you for a casual game");
    cy.act(decline.action);
    assert_eq!(bo.card("Cy has not taken up your challenge").kind, Kind::Remark);

    let ranks = List::of_players(cy.panel.club().unwrap()).rows;
    assert!(ranks[0].merit > ranks[1].merit && ranks[0].is_own);
    organiser.act(Order::SetResult {
        round: None,
        table: 1,
        result: Some(gomoku_club::GameResult::Draw),
    });
    assert!(cy.card("Decided by the organiser").detail.unwrap().ends_with("½–½"));
    assert!(cards(&cy.panel).iter().all(|card| card.title != "You won"));
}

#[test]
fn back_asks_before_it_costs_a_place_in_the_first_round() {
    let (_folder, home) = home();
    let (_organiser, [bo]) = club(["Bo"], &home);
    assert_eq!(bo.panel.back().question.unwrap().title, "Leave the tournament?");
}

#[test]
fn a_round_that_is_taken_back_is_no_longer_a_round_in_the_records_for_phones() {
    let (_folder, home) = home();
    let (mut organiser, _members) = club(["Bo", "Cy"], &home);
    let has_game_of = |round| {
        move |panel: &Panel| {
            let games = panel.view.as_ref().and_then(|view| view.organising());
            games.is_some_and(|view| {
                view.finished_games.games.values().any(|game| game.round == round)
            })
        }
    };
    organiser.act(Order::NextRound { anyway: false });
    let result = Some(gomoku_club::GameResult::Draw);
    organiser.act(Order::SetResult { round: None, table: 1, result });
    organiser.until(has_game_of(Some(1)));
    organiser.act(Order::Unpair);
    organiser.until(has_game_of(None));
}
