//! Reading and writing the crate's types as text.

use std::time::Duration;

use gomoku_rules::{Answer, Board, Point, Rule, Seat, Size, TimeControl};
use proptest::prelude::*;

use crate::parse;

#[test]
fn points_count_from_the_bottom_left_and_skip_no_letter() {
    let size = Size::default();
    assert_eq!(size.center(), parse(" H8 "));
    assert_eq!(size.point(8, 0), Some(parse("i1")));
    assert_eq!(size.point_from_top(0, 0), Some(parse("a15")));
    assert_eq!(size.point_from_top(0, 15), None);
    assert_eq!(size.point(-1, 0), None);
}

#[test]
fn values_out_of_range_are_refused() {
    for text in ["", "h", "h0", "8h", "h-1", "h+8", "h100", "é8"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
    for text in ["4", "23", "300", "x"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    for text in
        ["0+0", "-1+5", "5+-1", "nan+1", "inf+0", "1e30+0", "1441+0", "1+3601", "+", "1+2+3"]
    {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_clock_may_have_franswers() {
    let clock: TimeControl = parse("0.05+1.5");
    assert_eq!(
        (clock.main(Seat::First), clock.increment(Seat::First)),
        (Duration::from_secs(3), Duration::from_millis(1500))
    );
    assert_eq!(parse::<TimeControl>("5").to_string(), "5+0");
}

#[test]
fn a_diagram_reads_back() {
    let diagram = "X . . . .\n. . . . .\n. . . . .\n. . . . .\n. O . . .\n";
    let board: Board = parse(diagram);
    assert_eq!(
        board.stones().collect::<Vec<_>>(),
        [(parse("b1"), parse("white")), (parse("a5"), parse("black"))]
    );
    assert_eq!(board.to_string(), diagram);
}

proptest! {
    #![proptest_config(crate::properties::seeded(500))]

    #[test]
    fn every_clock_reads_back(main in 1..86_400_000_u64, increment in 0..3_600_000_u64) {
        let clock = TimeControl::new(Duration::from_millis(main), Duration::from_millis(increment)).unwrap();
        prop_assert_eq!(clock.to_string().parse(), Ok(clock));
    }

    #[test]
    fn whatever_is_read_is_written_the_same_way_again(text in "\\PC{0,6}|[a-zA-Z][0-9]{1,3}|take ?(two|black)") {
        if let Ok(answer) = text.parse::<Answer>() {
            prop_assert_eq!(answer.to_string().parse(), Ok(answer));
        }
        prop_assert!(text.parse::<Rule>().is_err());
    }
}
