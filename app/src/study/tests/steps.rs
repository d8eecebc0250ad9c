//! A record's opening steps.

use super::*;

#[test]
fn the_steps_of_an_opening_are_told_at_the_move_that_they_follow() {
    let settings = Settings::default().with_rule(Rule::Renju).with_opening(Opening::Yamaguchi);
    let game = after(
        Game::new(settings),
        "h8, h9, j10, declare 2, take black, i9, propose g7 j9, keep j9",
    );
    let mut cursor = Cursor::of_game(&game);
    let mut told = |number| {
        cursor.go_to_move(number);
        (
            crate::study::words::steps_taken(cursor.game()).join(" "),
            signs(cursor.record(), cursor.node()),
        )
    };
    assert_eq!(told(2), (String::new(), String::new()));
    assert_eq!(
        told(3),
        ("Black declared 2. White swapped, and now plays Black.".into(), "*".into())
    );
    assert_eq!(told(4).0, "Black proposed g7, j9.");
    assert_eq!(told(5).0, "White kept j9.");
}
