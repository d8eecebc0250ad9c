//! What a member is sent grows with what has changed, and not with the room.

use gomoku_club::{GameResult, Order};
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
