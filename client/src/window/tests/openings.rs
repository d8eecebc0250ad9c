//! Tournament terms in the window: setting up, the steps of an opening, and a foul.

use eframe::egui::vec2;
use gomoku_rules::{Fouls, Opening, Rule, Size};

use super::driver::Driver;

#[test]
fn a_preset_and_a_typed_clock_set_the_terms_and_too_small_a_board_is_refused() {
    let mut window = Driver::with(|preferences| preferences.game.size = Size::MIN);
    window.click("Two players");
    window.click("Rule, board and opening");
    window.click("Long Pro");
    window.wait_for("Long Pro needs a board of at least 8×8, and 5×5 is too small.");
    assert_eq!(window.env().preferences.game.opening, Opening::Free);
    window.click("More");
    window.click("Renju tournament");
    window.fill("Minutes+seconds", "1:30");
    window.wait_for("the clock stays: 30+30.");
    window.fill("Minutes+seconds", "90+30");
    window.click("Start game");
    window.wait_for("Renju · 15×15 · Taraguchi-10 · Fouls lose · 90+30");
}

#[test]
fn a_guest_is_led_through_soosorv_in_the_smallest_window() {
    let small = |name: &'static str| {
        Driver::sized(vec2(800.0, 600.0), |preferences| {
            (preferences.name, preferences.game.opening) = (name.into(), Opening::Soosorv8);
            preferences.host_color = Some(gomoku_rules::Color::White);
        })
    };
    let (mut host, mut guest) = (small("Ann"), small("Bo"));
    guest.join(&host.host(), "Connect");
    guest.wait_for("h9, empty, outside the zone");
    guest.click("Pick a named opening");
    guest.assert_tidy();
    guest.click("D1 Kansei");
    guest.wait_for("h10, black stone");
    host.click("Play White");
    host.wait_for("Play move 4");
    host.play("h11");
    host.click("3");
    host.assert_tidy();
    host.click("Declare 3");
    guest.click("Play Black");
    guest.wait_for("Propose 3 fifth moves");
    ["g9", "i9"].into_iter().for_each(|point| guest.click_point(point));
    assert!(guest.shows("i9, symmetrical to proposal 1") && guest.shows("i9 is symmetrical to g9"));
    ["g8", "j7"].into_iter().for_each(|point| guest.click_point(point));
    guest.assert_tidy();
    guest.click("Propose (3 of 3)");
    host.wait_for("g8, proposal 2");
    host.click_point("a1");
    host.wait_for("a1 was not proposed.");
    host.play("g8");
    guest.wait_for("Ann kept g8.");
}

#[test]
fn a_foul_is_unmarked_and_loses() {
    let mut window = Driver::with(|preferences| {
        preferences.game = preferences.game.with_rule(Rule::Renju).with_fouls(Fouls::Lose);
    });
    window.start_local_game();
    window.play("f8 a1 g8 a3 h9 a5 h10 a7");
    assert!(window.shows("h8, empty"));
    window.play("h8");
    assert!(window.shows("White wins"));
    assert!(window.shows("Black’s h8 is a foul: it makes a double three."));
}
