//! Thousands of random openings under each rule, against a naive checker of the symmetry rule.

use std::time::Duration;

use gomoku_rules::{
    Answer, Board, Game, IllegalAction, Opening, Point, Prompt, Rule, Settings, Size,
};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

const OPENINGS_PER_RULE: usize = 2000;

type Xy = (i32, i32);

fn xy(point: Point) -> Xy {
    (point.column().into(), point.row().into())
}

/// Every image of `point` under a motion of the plane that keeps the stones. It tries each turn
/// with each shift that takes the first stone to a stone, and shares no code with the real rule.
fn naive_images(board: &Board) -> impl Fn(Point) -> Vec<Xy> {
    let stones: Vec<_> = board.stones().map(|(point, color)| (xy(point), color)).collect();
    let turns: [fn(Xy) -> Xy; 8] = [
        |(x, y)| (x, y),
        |(x, y)| (-y, x),
        |(x, y)| (-x, -y),
        |(x, y)| (y, -x),
        |(x, y)| (-x, y),
        |(x, y)| (x, -y),
        |(x, y)| (y, x),
        |(x, y)| (-y, -x),
    ];
    let mut motions = Vec::new();
    for (turn, &(to, _)) in turns.iter().flat_map(|&turn| stones.iter().map(move |s| (turn, s))) {
        let from = turn(stones[0].0);
        let motion = move |p| (turn(p).0 - from.0 + to.0, turn(p).1 - from.1 + to.1);
        if stones.iter().all(|&(stone, color)| stones.contains(&(motion(stone), color))) {
            motions.push(motion);
        }
    }
    move |point| motions.iter().map(|motion| motion(xy(point))).collect()
}

fn naive_distinct_moves(board: &Board) -> usize {
    let images = naive_images(board);
    let mut seen = std::collections::HashSet::new();
    let mut is_new = |point| {
        let is_new = !seen.contains(&xy(point));
        seen.extend(images(point));
        is_new
    };
    board.vacant_points().filter(|&point| is_new(point)).count()
}

/// Holds the proposals that are due against the naive rule, and says whether any could clash.
fn check_proposals(game: &Game, count: u16, below: &mut impl FnMut(usize) -> usize) -> bool {
    let images = naive_images(game.board());
    let vacant: Vec<_> = game.board().vacant_points().collect();
    let point = vacant[below(vacant.len())];
    let twins = images(point);
    let mut expected: Vec<_> = vacant
        .iter()
        .filter(|&&p| p != point && twins.contains(&xy(p)))
        .map(|&p| (p, point))
        .collect();
    expected.sort();
    assert_eq!(game.symmetrical_to(&[point]), expected, "{game:?}");

    let mut points: Vec<_> = (0..count).map(|_| vacant[below(vacant.len())]).collect();
    if let ([first, .., last], [(twin, _), ..], 0) = (&mut points[..], &expected[..], below(2)) {
        (*first, *last) = (point, *twin);
    }
    let clash = |(n, &p): (usize, &Point)| points[..n].iter().any(|&q| images(p).contains(&xy(q)));
    let is_legal = !points.iter().enumerate().any(clash);
    assert_eq!(
        game.allows(&Answer::Propose(points.clone())).is_ok(),
        is_legal,
        "{points:?} {game:?}"
    );
    !expected.is_empty()
}

/// Plays one opening out and back again. Says whether its proposals could clash.
fn play_out(settings: Settings, below: &mut impl FnMut(usize) -> usize) -> bool {
    let (mut game, mut earlier, mut could_clash) = (Game::new(settings), Vec::new(), false);
    while game.in_opening() {
        let mut answer = game.legal_answer(&mut *below).expect("an opening never sticks");
        match (game.prompt(), &answer) {
            (Some(Prompt::Proposals { count }), Answer::Propose(points)) => {
                could_clash = check_proposals(&game, count, below);
                let images = naive_images(game.board());
                for (n, &point) in points.iter().enumerate() {
                    let twins = images(point);
                    assert!(points[..n].iter().all(|&other| !twins.contains(&xy(other))));
                }
            }
            // Stones far apart are seldom symmetrical, so most go near the centre.
            (Some(Prompt::Stone { .. }), _) => {
                let (x, y) = xy(settings.size.center());
                let near = settings.size.point(x + below(5) as i32 - 2, y + below(5) as i32 - 2);
                answer =
                    near.map(Answer::from).filter(|a| game.allows(a).is_ok()).unwrap_or(answer);
            }
            _ => {}
        }
        assert_eq!(answer.to_string().parse().as_ref(), Ok(&answer));
        earlier.push(game.clone());
        game.answer(answer, Duration::ZERO).expect("it is legal");
    }
    assert!(game.colors_settled() && game.moves().count() == game.board().stones().count());
    while let Some(before) = earlier.pop() {
        game.rewind(earlier.len());
        assert_eq!(game, before);
    }
    could_clash
}

#[test]
fn random_openings_agree_with_a_naive_checker_and_can_be_undone() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let mut below = |n: usize| random.next_u32() as usize % n;
    for &opening in Opening::ALL {
        let least = opening.smallest_board().get();
        let mut could_clash = 0;
        for _ in 0..OPENINGS_PER_RULE {
            let lines =
                [least, least + 1, 15, least + below(23 - usize::from(least)) as u8][below(4)];
            let settings = Settings::default().with_size(Size::new(lines).unwrap());
            let settings = settings.with_rule(Rule::ALL[below(4)]).with_opening(opening);
            could_clash += usize::from(play_out(settings, &mut below));
        }
        let proposes = ["rif", "yamaguchi", "soosorv8", "taraguchi10"].contains(&opening.name());
        assert_eq!(could_clash >= 20, proposes, "{opening}: {could_clash}");
    }
}

#[test]
fn the_largest_number_is_the_largest_that_any_fourth_move_leaves_room_for() {
    for size in [5, 6, 9].map(|lines| Size::new(lines).unwrap()) {
        for named in gomoku_rules::NamedOpening::ALL {
            let mut game =
                Game::new(Settings::default().with_size(size).with_opening(Opening::Yamaguchi));
            named.stones(size).into_iter().for_each(|point| game.play(point.into()).unwrap());
            let after = |point| {
                let mut board = game.board().clone();
                board.set(point, Some(game.to_move()));
                naive_distinct_moves(&board) as u16
            };
            let most = game.board().vacant_points().map(after).min().unwrap();
            assert_eq!(game.allows(&Answer::Declare(most)), Ok(()));
            assert_eq!(
                game.allows(&Answer::Declare(most + 1)),
                Err(IllegalAction::BadNumber { most })
            );
        }
    }
}
