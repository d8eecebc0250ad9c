//! Requests that pass each other on the wire, and offers.

use gomoku_protocol::{
    Offer::{Draw, Start, Undo},
    Refusal,
    Request::{Accept, Offer, Resign, Stop, Withdraw},
    Session,
    Side::{Guest, Host},
};
use gomoku_rules::{Opening, Settings, Size};

use crate::world::{FOUR_IN_A_ROW, Input, World, act};

/// The news on each side after both made a request at the same moment.
#[track_caller]
fn cross(world: &mut World, hosts: impl Into<Input>, guests: impl Into<Input>) -> [String; 2] {
    world.news();
    world.ask(Host, hosts);
    world.ask(Guest, guests);
    world.settle();
    assert_eq!(world.host.round(), world.guest().round());
    assert!(!world.guest().session.view().awaits_host);
    world.news()
}

#[test]
fn two_starts_start_one_game_with_the_colours_swapped() {
    let mut world = World::after("h8");
    let news = cross(&mut world, Offer(Start), Offer(Start));
    assert_eq!(news, ["Offered(Host, Start), Stopped, Started"; 2]);
    let round = world.host.round();
    assert_eq!((round.first, round.score().stopped), (Guest, 1));
    assert_eq!(world.host.session.view().offers, []);
}

#[test]
fn a_move_against_a_stop() {
    let news = cross(&mut World::after("h8"), Stop, act("i9"));
    assert_eq!(news, ["Stopped", "Stopped, AnswerRefused(Play(Place(i9)), Illegal(GameOver))"]);
    let mut world = World::after("");
    assert_eq!(cross(&mut world, act("h8"), Stop), ["h8, Stopped"; 2]);
    assert_eq!(world.host.round().stopped_by, Some(Guest));
}

#[test]
fn two_stops_stop_once() {
    assert_eq!(cross(&mut World::after("h8"), Stop, Stop), ["Stopped"; 2]);
}

#[test]
fn a_winning_move_beats_a_resignation() {
    let [host, guest] = cross(&mut World::after(FOUR_IN_A_ROW), act("l8"), Resign);
    assert_eq!(host, "l8 Won(First, Five)");
    assert_eq!(guest, "l8 Won(First, Five), Refused(Resign, Illegal(GameOver))");
}

#[test]
fn an_offer_never_blocks_a_move() {
    let news = cross(&mut World::after("h8"), Offer(Draw), act("i9"));
    assert_eq!(news, ["Offered(Host, Draw), i9, Declined(Host, Draw)"; 2]);
}

#[test]
fn two_draw_offers_are_a_draw() {
    let news = cross(&mut World::after("h8"), Offer(Draw), Offer(Draw));
    assert_eq!(news, ["Offered(Host, Draw), Drawn(Agreed)"; 2]);
}

#[test]
fn an_undo_that_crosses_a_move_takes_nothing_back() {
    let news = cross(&mut World::after("h8 i9"), act("j10"), Offer(Undo));
    assert_eq!(news, ["j10", "j10, Refused(Offer(Undo), Overtaken)"]);

    let mut world = World::after("h8 i9");
    world.tell(Host, Offer(Undo));
    cross(&mut world, act("j10"), Accept);
    assert_eq!(world.guest().moves(), "h8 i9 j10");
}

#[test]
fn a_move_that_crosses_an_undo_is_not_played_on_the_older_board() {
    let mut world = World::after("h8 i9 j10");
    world.tell(Guest, Offer(Undo));
    cross(&mut world, Accept, act("a1"));
    assert_eq!(world.guest().moves(), "h8");
}

#[test]
fn an_acceptance_is_for_the_offer_that_was_seen() {
    for change_of_mind in [Withdraw, Offer(Start)] {
        let mut world = World::after("h8");
        world.tell(Host, Offer(Draw));
        let [_, guest] = cross(&mut world, change_of_mind, Accept);
        assert!(guest.contains("Refused(Accept, Overtaken)"), "{guest}");
        assert_eq!((world.host.outcome(), world.host.moves().as_str()), (None, "h8"));
    }
}

#[test]
fn a_stop_meant_for_one_game_does_not_stop_the_next() {
    let mut world = World::after("h8");
    world.tell(Guest, Offer(Start));
    cross(&mut world, Accept, Stop);
    assert_eq!((world.host.outcome(), world.host.round().first), (None, Guest));
}

#[test]
fn requests_that_make_no_sense_are_refused_at_once() {
    let mut world = World::after("h8");
    assert_eq!(world.try_ask(Guest, Offer(Undo)), Err(Refusal::NothingToUndo));
    assert_eq!(world.try_ask(Guest, Accept), Err(Refusal::NoOffer));
    assert_eq!(world.try_ask(Host, act("a1")), Err(Refusal::NotYourTurn));
    world.ask(Guest, act("a1"));
    assert_eq!(world.try_ask(Guest, act("a2")), Err(Refusal::NotYourTurn));
    world.ask(Guest, Offer(Draw));
    assert_eq!(world.try_ask(Guest, Offer(Draw)), Err(Refusal::OfferOpen));
}

#[test]
fn a_pending_move_is_shown_at_once_and_reported_once_confirmed() {
    let mut world = World::after("h8");
    world.ask(Guest, act("i9"));
    assert_eq!(world.guest().session.view().pending_answer, "i9".parse().ok());
    assert_eq!((world.guest().news().as_str(), world.guest().moves().as_str()), ("", "h8"));
    world.settle();
    assert_eq!(
        (world.guest().news().as_str(), world.guest().session.view().pending_answer),
        ("i9", None)
    );
}

#[test]
fn new_settings_reach_the_guest_with_the_offer_and_hold_for_the_next_game() {
    let mut world = World::after("h8");
    world.tell(Host, Offer(Start));
    let large = Settings::default().with_size(Size::MAX);
    world.host.session.configure(|options| options.settings = large, world.now);
    world.settle();
    assert_eq!(world.guest().session.view().offered_settings, Some(large));
    assert_eq!(world.guest().round().game.settings(), Settings::default());
    world.tell(Guest, Accept);
    assert_eq!(world.guest().round().game.settings(), large);
}

#[test]
fn undo_and_the_score_follow_the_side_through_swap2() {
    let mut world = World::playing(Settings::default().with_opening(Opening::Swap2), "h8 i9 j8");
    world.tell(Guest, act("take black"));
    world.tell(Guest, Offer(Undo));
    world.tell(Host, Accept);
    world.tell(Guest, act("take white"));
    world.tell(Host, Resign);
    let score = world.guest().round().score();
    assert_eq!((score.host, score.guest), (0, 1));
}
