//! Two and three windows at one table, over loopback.

use std::{
    io,
    net::{Shutdown, TcpListener, TcpStream},
    thread,
};

use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, UserAttentionType, ViewportCommand,
    ViewportEvent, ViewportId, ViewportInfo,
};

use super::driver::Driver;

fn player(name: &str) -> Driver {
    Driver::with(|preferences| preferences.name = name.into())
}

/// Ada hosts and has Black; Bo joins. Also returns the address.
fn table() -> (Driver, Driver, String) {
    let (mut host, mut guest) = (player("Ada"), player("Bo"));
    let address = host.host();
    guest.join(&address, "Connect");
    host.wait_for("Bo, White");
    guest.wait_for("Ada, Black");
    (host, guest, address)
}

fn play(black: &mut Driver, white: &mut Driver, points: &str) {
    let mut players = [black, white];
    for point in points.split(' ') {
        players[0].wait_for("Your turn");
        players[0].play(point);
        players[1].wait_until(point, |window| window.has_stone(point));
        players.swap(0, 1);
    }
}

/// Passes the next connection to `listener` on to `host`, and returns an end to cut it by.
fn relay_once(listener: &TcpListener, host: &str) -> TcpStream {
    let (guest, _) = listener.accept().unwrap();
    let host = TcpStream::connect(host).unwrap();
    for (from, to) in [(&guest, &host), (&host, &guest)] {
        let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
        thread::spawn(move || {
            io::copy(&mut from, &mut to).ok();
            to.shutdown(Shutdown::Both).ok();
        });
    }
    guest
}

impl Driver {
    fn viewport(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default()
    }

    fn has_sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }
}

#[test]
fn an_address_from_afar_is_behind_more_and_goes_into_the_qr_code() {
    let mut host = player("Ada");
    host.host();
    assert!(!host.shows("Address from afar"));
    host.click("More");
    host.fill("Address from afar", "https://Example.org/five");
    host.wait_for("QR code of https://example.org/five/");
    let mut host = host.restart();
    host.click("Host");
    host.wait_for("QR code of https://example.org/five/");
}

#[test]
fn host_and_guest_play_to_a_win_and_swap_colours_for_the_next_game() {
    let (mut host, mut guest, _) = table();
    play(&mut host, &mut guest, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    host.wait_for("You won");
    guest.wait_for("You lost");
    assert!(host.shows("Score 1–0") && guest.shows("Score 0–1"));

    guest.click("Start");
    host.wait_for("Bo wants a new game");
    host.click("Accept");
    guest.wait_for("Bo, Black");
    play(&mut guest, &mut host, "h8 i9");

    host.click("Stop");
    host.click("Stop");
    guest.wait_for("Ada stopped the game.");
    assert!(guest.shows("Score 0–1 · 1 stopped"));
    guest.press(Key::Escape);
    assert!(guest.shows("Leave the table?"));
    guest.click("Cancel");
    guest.click("Disconnect");
    host.wait_for("Your opponent has left.");
    host.wait_for("Waiting for a player");
    assert!(host.has_stone("i9"));
}

#[test]
fn offers_are_answered_or_withdrawn_and_never_block_the_board() {
    let (mut host, mut guest, _) = table();
    play(&mut host, &mut guest, "h8 i9");
    guest.click("Undo");
    host.wait_for("Bo asks to take back a move");
    host.press(Key::Y);
    guest.wait_until("the undo", |window| !window.has_stone("i9"));

    host.click("Draw");
    guest.click("Decline");
    host.wait_for("The draw was declined.");
    host.click("Draw");
    guest.wait_for("Ada offers a draw");
    host.click("Withdraw");
    guest.wait_for("The offer no longer stands.");

    host.click("Draw");
    guest.wait_for("Ada offers a draw");
    play(&mut guest, &mut host, "a1");
}

#[test]
fn both_players_see_a_lost_link_and_a_move_made_meanwhile_arrives() {
    let (mut host, mut guest) = (player("Ada"), player("Bo"));
    let address = host.host();
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    guest.join(&relay.local_addr().unwrap().to_string(), "Connect");
    let link = relay_once(&relay, &address);
    guest.wait_for("Ada, Black");
    play(&mut host, &mut guest, "h8");

    link.shutdown(Shutdown::Both).unwrap();
    for window in [&mut host, &mut guest] {
        window.wait_for("Connection lost");
        window.assert_tidy();
    }
    assert!(guest.shows("You can still move.") && !host.shows("You can still move."));
    guest.click_point("i9");
    guest.wait_for("Opponent’s turn");
    // Dials that were given up meanwhile may be queued ahead of the one that counts.
    thread::spawn(move || (0..20).for_each(|_| drop(relay_once(&relay, &address))));
    host.wait_for("Move 2: White i9");
    guest.wait_for("Move 2: White i9");
    assert!(!host.shows("Connection lost") && !guest.shows("Connection lost"));
}

#[test]
fn a_guest_chats_in_a_gap_and_types_the_hosts_new_address() {
    let (mut host, mut guest) = (player("Ada"), player("Bo"));
    let (address, relay) = (host.host(), TcpListener::bind("127.0.0.1:0").unwrap());
    guest.join(&relay.local_addr().unwrap().to_string(), "Connect");
    let link = relay_once(&relay, &address);
    guest.wait_for("Ada, Black");
    drop(relay);
    link.shutdown(Shutdown::Both).unwrap();
    host.wait_for("Show my address");
    guest.wait_for("Connection lost");
    guest.press(Key::T);
    guest.fill("Message", "where are you?");
    guest.press(Key::Enter);
    guest.wait_for("(not sent yet)");
    guest.click("New address…");
    guest.fill("Address", &address);
    guest.click("Connect");
    host.wait_for("Bo: where are you?");
    guest.wait_until("the line is sent", |window| !window.shows("(not sent yet)"));
}

#[test]
fn a_guest_who_leaves_in_a_gap_gets_the_seat_back_by_joining_again() {
    let (mut host, mut guest) = (player("Ada"), player("Bo"));
    let (address, relay) = (host.host(), TcpListener::bind("127.0.0.1:0").unwrap());
    guest.join(&relay.local_addr().unwrap().to_string(), "Connect");
    let link = relay_once(&relay, &address);
    guest.wait_for("Ada, Black");
    play(&mut host, &mut guest, "h8");
    drop(relay);
    link.shutdown(Shutdown::Both).unwrap();
    guest.wait_for("Connection lost");
    guest.click("Disconnect");
    guest.wait_for("The host cannot be told");
    guest.click("Leave");
    let mut guest = guest.restart();
    guest.join(&address, "Connect");
    play(&mut guest, &mut host, "i9");
}

#[test]
fn chat_carries_any_script_and_its_letters_are_not_shortcuts() {
    let (mut host, mut guest, _) = table();
    play(&mut host, &mut guest, "h8 i9");
    guest.fill("Message", "好棋! Привет");
    guest.press(Key::Enter);
    guest.press(Key::U);
    guest.fill("Message", "and then");
    guest.press(Key::Enter);
    host.wait_for("Bo: and then");
    assert!(host.shows("好棋! Привет") && !host.shows("take back"));
}

#[test]
fn a_third_player_is_told_that_the_table_is_full_and_may_watch_until_removed() {
    let (mut host, mut guest, address) = table();
    play(&mut host, &mut guest, "h8");
    let mut third = player("Cy");
    third.join(&address, "Connect");
    third.wait_for("The table is full.");
    third.click("Watch");
    third.wait_for("White to move");
    assert!(third.has_stone("h8") && !third.shows("Resign"));

    host.wait_for("1 watching");
    host.click("Table");
    host.click("Remove Cy");
    third.wait_for("The host removed you from the table.");
}

#[test]
fn a_guest_who_is_turned_away_is_not_told_that_the_host_stopped_the_game() {
    let (mut host, mut guest, _) = table();
    play(&mut host, &mut guest, "h8");
    host.click("Table");
    host.click("Remove Bo");
    host.click("Remove");
    guest.wait_for("The host removed you from the table.");
    assert!(guest.shows("It has no result.") && !guest.shows("stopped the game"));
}

#[test]
fn the_hosts_terms_colour_and_passcode_reach_the_guest() {
    let (mut host, mut guest) = (player("Ada"), player("Bo"));
    let address = host.host();
    host.fill("Passcode", "plum");
    host.click("Rule, board and opening");
    host.click("Renju");
    host.click("White");
    host.wait_until("the table to take it all", |window| window.is_chosen("White"));
    guest.join(&address, "Connect");
    guest.wait_for("This table needs a passcode.");
    guest.fill("Passcode", "plum");
    guest.press(Key::Enter);
    guest.wait_for("Your turn");
    assert!(guest.shows("Renju · 15×15") && guest.shows("Ada, White"));
    assert_eq!(guest.env().preferences.last_address, address);
}

#[test]
fn the_address_can_be_copied_and_hosting_cancelled() {
    let (mut host, mut guest) = (player("Ada"), player("Bo"));
    let address = host.host();
    host.settle();
    host.control(&format!("Copy {address}")).unwrap().click_accesskit();
    host.harness.step();
    assert_eq!(
        host.harness.output().platform_output.commands,
        [OutputCommand::CopyText(address.clone())]
    );
    host.click("Cancel");
    guest.join(&address, "Connect");
    guest.wait_for("refused the connection");
}

#[test]
fn a_port_in_use_says_so_and_offers_another() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut host = Driver::with(|preferences| preferences.port = port);
    host.click("Host");
    host.wait_for(&format!("Port {port} is already in use."));
    host.assert_tidy();
    drop(taken);
    host.click("Try again");
    host.wait_for("Waiting for a player");
}

#[test]
fn a_window_in_the_background_asks_for_attention_on_its_turn() {
    let (mut host, mut guest, _) = table();
    guest.viewport().focused = Some(false);
    host.play("h8");
    let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
    guest.wait_until("a call for attention", |window| window.has_sent(&attention));
}

#[test]
fn closing_the_window_asks_first_and_puts_the_game_aside_for_both() {
    let (mut host, mut guest, _) = table();
    play(&mut host, &mut guest, "h8 i9");
    host.viewport().events.push(ViewportEvent::Close);
    host.harness.step();
    assert!(host.has_sent(&ViewportCommand::CancelClose));
    host.wait_for("Put the game aside?");
    let mut host = host.restart();
    guest.wait_for("The game is put aside");
    guest.assert_tidy();
    let mut guest = guest.restart();
    for window in [&mut host, &mut guest] {
        window.wait_for("Resume");
        window.click("Resume");
    }
    play(&mut host, &mut guest, "j10 k11");
    assert!(guest.has_stone("h8") && !guest.shows("The game is put aside"));
}

#[test]
fn a_host_that_leaves_its_table_ends_the_lan_game() {
    let (host, mut guest, _) = table();
    assert!(guest.env().in_lan_game);
    drop(host);
    guest.wait_for("Disconnected");
    assert!(!guest.env().in_lan_game);
}

#[test]
fn an_offer_stays_in_sight_over_the_study_board_and_leads_back() {
    let (mut host, mut guest, _) = table();
    play(&mut host, &mut guest, "h8 h9");
    guest.click("Resign");
    guest.click("Resign");
    guest.click("Review");
    guest.wait_until("the study board", |window| window.control("Export").is_some());
    host.click("Start");
    guest.wait_for("Ada wants a new game");
    // These frames stand for longer than a passing message lasts.
    (0..10).for_each(|_| guest.settle());
    guest.click("Go there");
    guest.click("Accept");
    guest.wait_for("Your turn");
}

#[test]
fn a_button_that_has_just_appeared_ignores_the_pointer() {
    let (mut host, mut guest, _) = table();
    host.click("Draw");
    guest.wait_until("the offer", |window| window.control("Accept").is_some());
    // The whole click comes in the next frame, which stands for a quarter of a second.
    let pos = guest.control("Accept").unwrap().rect().center();
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let click =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    guest.harness.input_mut().events.extend(click);
    guest.settle();
    guest.click("Decline");
    host.wait_for("The draw was declined.");
}
