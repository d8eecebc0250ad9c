//! Chat through outages.

use gomoku_protocol::{Refusal, Side};

use crate::world::{World, seconds};

fn say(world: &mut World, side: Side, text: &str) -> Result<(), Refusal> {
    let (session, now) = world.player(side);
    let said = session.say(text, now);
    world.flush();
    said
}

fn heard(news: &str) -> String {
    news.split('"').skip(1).step_by(2).collect::<Vec<_>>().join(" ")
}

#[test]
fn what_is_said_in_an_outage_noticed_or_not_arrives_once_and_in_order() {
    let mut world = World::after("");
    for (text, time) in [("before", 1.5), ("unnoticed", 10.0), ("noticed", 100.0)] {
        Side::ALL.into_iter().for_each(|side| say(&mut world, side, text).unwrap());
        if text == "unnoticed" {
            world.is_down = true;
            world.cut(&[]);
        }
        world.advance(seconds(time));
    }
    assert_eq!(Side::ALL.map(|side| world.session(side).view().unsent_chat), [2; 2]);
    world.heal();
    assert_eq!(world.news().map(|news| heard(&news)), ["before unnoticed noticed"; 2]);
    assert_eq!(Side::ALL.map(|side| world.session(side).view().unsent_chat), [0; 2]);
}

#[test]
fn a_line_arrives_once_wherever_the_stream_is_cut() {
    for half_trips in 0..3 {
        let mut world = World::after("");
        world.latency = seconds(0.01);
        for side in [Side::ALL, Side::ALL].concat() {
            say(&mut world, side, "hi").unwrap();
        }
        world.advance(world.latency * half_trips);
        world.partition();
        world.heal();
        assert_eq!(world.news().map(|news| heard(&news)), ["hi hi"; 2]);
    }
}

#[test]
fn only_so_much_waits_and_the_rest_is_refused() {
    let mut world = World::after("");
    world.partition();
    for side in Side::ALL {
        let mut say_later = || {
            world.advance(seconds(0.2));
            say(&mut world, side, "hi").is_ok()
        };
        assert_eq!((0..150).filter(|_| say_later()).count(), 100);
    }
    world.heal();
    assert_eq!(world.news().map(|news| news.matches("Chat").count()), [100; 2]);
}
