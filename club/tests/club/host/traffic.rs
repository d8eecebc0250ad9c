//! What a member is sent grows with what has changed, and not with the room.

use std::time::Duration;

use gomoku_club::{GameResult, Order};
use gomoku_protocol::Visitor;
use gomoku_rules::Settings;

use super::world::World;

#[test]
fn an_arrival_or_a_result_in_a_full_room_costs_a_member_under_two_kilobytes() {
    let mut world = World::new(1, 9, Settings::default());
    world.order(Order::AddAll((2..256).map(|number| format!("{number:棋>32}")).collect()));
    let cost = |world: &mut World, change: &dyn Fn(&mut World)| {
        let before = world.members[0].bytes_received;
        change(world);
        let bytes = world.members[0].bytes_received - before;
        assert!((1..2000).contains(&bytes), "{bytes} bytes");
    };
    for round in 1..=9 {
        if round == 9 {
            cost(&mut world, &|world| _ = world.join("Late"));
        }
        world.order(Order::NextRound { anyway: true });
        for table in 1..=world.room().games_left() as u16 {
            let result = GameResult::from_repr((table % 3) as u8);
            cost(&mut world, &|world| world.order(Order::SetResult { round: None, table, result }));
        }
    }
}

#[test]
fn a_member_who_takes_turns_follows_the_room_later_but_is_seated_at_once() {
    let mut world = World::new(1, 3, Settings::default());
    let guest = Visitor::guest("Bo", None, world.token(1), world.now);
    let slow = world.enter(guest.taking_turns(Duration::from_millis(200)));
    let people = |world: &World| world.view(slow).club.unwrap().room.people.len();
    world.order(Order::AddAll(vec!["Cy".into()]));
    assert_eq!(people(&world), 2);
    world.pass(Duration::from_millis(400));
    assert_eq!(people(&world), 3);

    world.join("Di");
    world.order(Order::NextRound { anyway: true });
    let seen = world.view(slow).club.unwrap();
    assert!(seen.place.table.is_some() && *seen.room == *world.room());
}
