//! Every opening rule between two programs, before a watcher.

use super::pair::Pair;
use crate::{
    openings::{COURSES, Step, TERMS, steps},
    program::{Home, Program},
};

#[test]
fn every_step_is_watched_undone_and_outlives_a_kill_of_both_players() {
    COURSES.iter().for_each(|(opening, course)| play(opening, course));
}

fn play(opening: &str, course: &str) {
    let (mut pair, watchers_home) =
        (Pair::new(&format!("--opening {opening} {TERMS}")), Home::new());
    for Step { seat, typed, event } in steps(course) {
        let mut watcher = watchers_home.start(&format!("join {} --text --watch", pair.address));
        assert!(watcher.expect("start watching").contains(opening));
        let mut all = [&mut pair.host, &mut pair.guest, &mut watcher];
        let seen_by_all = |all: &mut [&mut Program], by: usize, line, event: &str| {
            all[by].send(line);
            all.iter_mut().for_each(|program| drop(program.expect(event)));
        };
        seen_by_all(&mut all, seat, typed, &event);
        all[seat].send("undo");
        all[1 - seat].expect("offer undo");
        seen_by_all(&mut all, 1 - seat, "accept", "undone");
        seen_by_all(&mut all, seat, typed, &event);

        drop((watcher, pair.guest, pair.host));
        pair.host = pair.host_home.start("resume --text");
        pair.host.expect("listening");
        pair.guest = pair.guest_home.start("resume --text");
        pair.both("restored");
    }
    let stones = steps(course).filter(|step| step.event.starts_with("move")).count();
    assert_eq!(pair.position().split(' ').count(), stones);
}
