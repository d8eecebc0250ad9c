//! A game goes on through a relay that cuts frames short, and through one that goes silent.

use super::{
    pair::{Pair, next_lines},
    relay::{Kind, Mode, Relay, Toward},
};

/// Ends both programs, and returns the `move` and `over` lines, which must be the same.
#[track_caller]
fn game_lines(mut pair: Pair) -> Vec<String> {
    pair.position();
    let [host, guest] = [pair.host.kill(), pair.guest.kill()].map(|exit| {
        let is_game = |line: &String| line.starts_with("move") || line.starts_with("over");
        exit.lines.into_iter().filter(is_game).collect::<Vec<_>>()
    });
    assert_eq!(host, guest);
    host
}

#[test]
fn a_move_cut_at_any_byte_in_either_direction_arrives_once() {
    let (mut pair, relay) = Pair::through("", Relay::to);
    let mut points =
        ["a", "c", "e", "g"].iter().flat_map(|c| (1..=6).map(move |r| format!("{c}{r}")));
    for bytes in 0..12 {
        // The host's move is cut; then the guest's, on its way there or on its way back.
        let way = if bytes % 2 == 0 { Toward::Host } else { Toward::Guest };
        for (by_host, way) in [(true, Toward::Guest), (false, way)] {
            relay.set(Mode::Cut(Kind::Move, way, 2 * bytes));
            let mover = if by_host { &mut pair.host } else { &mut pair.guest };
            mover.send(&points.next().unwrap());
            for side in [&mut pair.host, &mut pair.guest] {
                let mut lines = [(); 3].map(|()| side.next_line().unwrap()[..4].to_owned());
                lines.sort();
                assert_eq!(lines, ["lost", "move", "rest"]);
            }
        }
    }
    assert_eq!(game_lines(pair).len(), 24);
}

#[test]
fn a_winning_move_that_is_cut_still_wins_on_both_sides() {
    for way in [Toward::Host, Toward::Guest] {
        let (mut pair, relay) = Pair::through("--play white", Relay::to);
        pair.play_guest_first("h8 a1 i8 a2 j8 a3 k8 a4");
        relay.set(Mode::Cut(Kind::Move, way, 6));
        pair.guest.ask("l8", "lost");
        assert_eq!(pair.both("over"), "black five");
        assert_eq!(game_lines(pair)[8..], ["move black l8", "over black five"]);
    }
}

#[test]
fn a_silent_link_is_noticed_holds_the_seat_and_delivers_the_move_made_meanwhile() {
    let (mut pair, relay) = Pair::through("", Relay::to);
    pair.play("h8");
    relay.set(Mode::Silent);
    pair.guest.send("i9");
    pair.both("lost");
    assert!(pair.host.ask("claim", "refused").contains("60 seconds"));
    let third = pair.guest_home.start(&format!("join {} --text --name Bo", pair.address)).wait();
    assert!(third.stderr.contains("the table is full"));
    relay.set(Mode::Working);
    pair.both("restored");
    next_lines(&mut pair.host, "move white i9");
    next_lines(&mut pair.guest, "move white i9");
    pair.play("j10");
    assert_eq!(game_lines(pair).len(), 3);
}

#[test]
fn a_guests_clock_runs_while_its_link_is_silent() {
    // Three seconds are up before the silence is noticed.
    let (mut pair, relay) = Pair::through("--clock 60/0.05", Relay::to);
    pair.play("h8");
    relay.set(Mode::Silent);
    pair.both("lost");
    assert_eq!(pair.guest.ask("i9", "refused"), "i9 time has run out");
    relay.set(Mode::Working);
    assert_eq!(pair.both("over"), "black time");
}

#[test]
fn a_join_survives_a_cut_in_any_frame_of_its_greeting() {
    let to_host = [Kind::Hello, Kind::Knock, Kind::Ready].map(|kind| (kind, Toward::Host));
    let to_guest =
        [Kind::Hello, Kind::Welcome, Kind::Start, Kind::Ready].map(|kind| (kind, Toward::Guest));
    for (kind, way) in to_host.into_iter().chain(to_guest) {
        let (mut pair, _relay) = Pair::through("", |host| {
            let (address, relay) = Relay::to(host);
            relay.set(Mode::Cut(kind, way, 5));
            (address, relay)
        });
        pair.play("h8 i9");
        let lines = pair.host.kill().lines;
        assert!(!lines.contains(&"disconnected".into()), "{kind:?} to {way:?}: {lines:?}");
    }
}
