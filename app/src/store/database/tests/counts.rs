//! The explorer against a count by brute force, which knows nothing of keys or hashes.

use std::collections::BTreeMap;

use gomoku_rules::{Move, Opening, Rule};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

use super::*;
use crate::store::library::tests::samples::save;

const NAMES: [&str; 3] = ["Ann", "Bob Lee", "Cy Lee"];

#[derive(Clone, Debug)]
struct Played {
    moves: Vec<Move>,
    result: &'static str,
    players: [usize; 2],
    rule: Rule,
    opening: Opening,
    year: Option<u16>,
    /// 0 is the player's own games.
    collection: u32,
}

fn color_at(index: usize) -> Color {
    Color::ALL[index % 2]
}

fn after(moves: &[Move]) -> (Board, Color) {
    let mut board = Board::new(Size::default());
    for (index, played) in moves.iter().enumerate() {
        played.point().into_iter().for_each(|point| board.set(point, Some(color_at(index))));
    }
    (board, color_at(moves.len()))
}

/// On the nine points in the middle, so that symmetries and transpositions abound.
fn line() -> impl Strategy<Value = Vec<Move>> {
    (any::<bool>(), vec(0..10_u8, 0..9)).prop_map(|(is_central, places)| {
        let mut moves = Vec::new();
        for place in is_central.then_some(4).into_iter().chain(places) {
            let point = Size::default().point(6 + place % 3, 6 + place / 3).filter(|_| place < 9);
            let played = point.map_or(Move::Pass, Move::Place);
            moves.extend((point.is_none() || !moves.contains(&played)).then_some(played));
        }
        moves
    })
}

fn rule() -> impl Strategy<Value = Rule> {
    select(&[Rule::Freestyle, Rule::Renju][..])
}

fn opening() -> impl Strategy<Value = Opening> {
    select(&[Opening::Free, Opening::Swap2][..])
}

fn game() -> impl Strategy<Value = Played> {
    let result = select(&["B+R", "W+R", "0", "Void"][..]);
    let parts = (line(), result, [0..3_usize, 0..3], rule(), opening(), option::of(2000..2003_u16));
    (parts, 0..4_u32).prop_map(|((moves, result, players, rule, opening, year), collection)| {
        Played { moves, result, players, rule, opening, year, collection }
    })
}

fn filter() -> impl Strategy<Value = Filter> {
    fn seldom<T: Strategy>(part: T) -> impl Strategy<Value = Option<T::Value>> {
        option::weighted(0.25, part)
    }
    let player =
        option::of((select(&["Ann", "Bob Lee", "Lee"][..]), option::of(select(&Color::ALL[..]))));
    let years = [seldom(2000..2003_u16), seldom(2000..2003_u16)];
    (seldom(0..4_u32), player, seldom(rule()), seldom(opening()), years).prop_map(
        |(collection, player, rule, opening, years)| {
            let (player, color) = player.unwrap_or_default();
            Filter { collection, player: player.into(), color, rule, opening, years }
        },
    )
}

impl Played {
    fn sgf(&self, number: usize) -> String {
        let Self { result, rule, opening, .. } = self;
        let ([black, white], year) = (self.players.map(|player| NAMES[player]), self.year);
        let date = year.map(|year| format!("DT[{year}-02-03]")).unwrap_or_default();
        let node = |(index, played): (usize, &Move)| {
            let letters = played.point().map(|at| [b'a' + at.column(), b'o' - at.row()]);
            let letters: String = letters.into_iter().flatten().map(char::from).collect();
            format!(";{}[{letters}]", ["B", "W"][index % 2])
        };
        let nodes: String = self.moves.iter().enumerate().map(node).collect();
        format!(
            "(;RO[{number}]PB[{black}]PW[{white}]RE[{result}]RU[{rule}]GKOPEN[{opening}]{date}{nodes})"
        )
    }

    fn passes(&self, filter: &Filter) -> bool {
        let sits = |&color: &Color| {
            NAMES[self.players[color as usize]].ends_with(&filter.player)
                && filter.color.is_none_or(|wanted| wanted == color)
        };
        (filter.player.is_empty() || Color::ALL.iter().any(sits))
            && filter.collection.is_none_or(|wanted| wanted == self.collection)
            && filter.rule.is_none_or(|wanted| wanted == self.rule)
            && filter.opening.is_none_or(|wanted| wanted == self.opening)
            && filter.years[0].is_none_or(|first| self.year.is_some_and(|year| year >= first))
            && filter.years[1].is_none_or(|last| self.year.is_some_and(|year| year <= last))
    }

    /// If it reaches the position: each move on `board` that its next move can be turned into.
    fn next_at(&self, board: &Board, to_move: Color) -> Option<Vec<String>> {
        (0..=self.moves.len()).find_map(|count| {
            let (own, color) = after(&self.moves[..count]);
            let fits = |turn: &Symmetry| color == to_move && own.turned(*turn) == *board;
            let turns: Vec<_> = Symmetry::ALL.into_iter().filter(fits).collect();
            let turned = |turn: &Symmetry| {
                let played = *self.moves.get(count)?;
                Some(played.point().map_or(played, |at| turn.apply(board.size(), at).into()))
            };
            (!turns.is_empty()).then(|| names(turns.iter().filter_map(turned)))
        })
    }

    fn add_to(&self, score: &mut Score) {
        score.games += 1;
        score.black_wins += u32::from(self.result == "B+R");
        score.draws += u32::from(self.result == "0");
        score.white_wins += u32::from(self.result == "W+R");
    }
}

fn names(moves: impl Iterator<Item = Move>) -> Vec<String> {
    let mut names: Vec<_> = moves.map(|played| played.to_string()).collect();
    names.sort();
    names.dedup();
    names
}

fn compare(fixture: &Fixture, games: &[Played], (board, to_move): (Board, Color), filter: &Filter) {
    let (mut total, mut expected) = (Score::default(), BTreeMap::<_, Score>::new());
    for game in games.iter().filter(|game| game.passes(filter)) {
        let Some(next) = game.next_at(&board, to_move) else { continue };
        game.add_to(&mut total);
        game.add_to(expected.entry(next).or_default());
    }
    expected.remove(&Vec::new());
    let found = fixture.database.explore(&board, to_move, filter).unwrap();
    let moves = found.moves.iter().map(|next| (names(next.alike.iter().copied()), next.score));
    assert_eq!((found.total, moves.collect()), (total, expected), "{board:?}");
    assert!(found.moves.is_sorted_by(|a, b| a.score.games >= b.score.games));
    assert!(found.moves.iter().all(|next| next.alike.contains(&next.played)));
    let query =
        Query { position: Some((board, to_move)), filter: filter.clone(), ..Query::default() };
    let listed = fixture.database.search(&query, &NEVER).unwrap();
    assert_eq!((listed.len(), found.games.len()), (total.games as usize, listed.len().min(5)));
    assert!(found.games.iter().all(|game| listed.contains(&game.id)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(18),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_explorer_counts_as_brute_force_does(
        mut games in vec(game(), 100..220),
        questions in vec((line(), 0..6_usize, filter()), 16),
    ) {
        let fixture = Fixture::new();
        let mut own = Vec::new();
        for collection in 0..4 {
            let numbered = games.iter().zip(0..).filter(|(game, _)| game.collection == collection);
            let texts = numbered.map(|(game, number)| (number, game.sgf(number)));
            if collection == OWN_GAMES {
                let saved = |(n, sgf): (usize, String)| (n, save(fixture.folder.path(), &n.to_string(), &sgf));
                own.extend(texts.map(saved));
            } else {
                let report = fixture.import(&format!("{collection}.sgf"), &texts.map(|(_, sgf)| sgf).collect::<String>());
                assert!(report.error.is_none() && report.known + report.bad == 0, "{report:?}");
            }
        }
        let check = |games: &[Played]| {
            for (moves, most, filter) in &questions {
                compare(&fixture, games, after(&moves[..moves.len().min(*most)]), filter);
            }
            // Late positions are seldom met by chance, and a player's games in them are found otherwise.
            for (game, (.., filter)) in games.iter().filter(|game| game.moves.len() > 5).zip(&questions) {
                let filter = Filter { player: filter.player.clone(), color: filter.color, ..Filter::default() };
                compare(&fixture, games, after(&game.moves), &filter);
            }
            let (board, to_move) = after(&games[0].moves);
            compare(&fixture, games, (board.turned(Symmetry::ALL[3]), to_move), &Filter::default());
        };
        check(&games);

        fixture.database.remove(2).unwrap();
        for (number, path) in own.into_iter().step_by(2) {
            fs::remove_file(path).unwrap();
            games[number].collection = 2;
        }
        fixture.database.refresh(&NEVER).unwrap();
        games.retain(|game| game.collection != 2);
        check(&games);
    }
}

#[test]
fn moves_are_turned_to_the_board_asked_about_and_named_as_they_were_played() {
    let fixture = Fixture::new();
    fixture.import("a.txt", "h8 g7 f6 a1\nh8 i9 j10\nh8 h9 i10 j11 g6 k4");
    assert_eq!(fixture.next_moves("h8"), ["i9 2", "h9 1"]);
    assert_eq!(fixture.next_moves("h8 g9"), ["f10 2"]);
    // The third game's stones, mirrored and in another order.
    assert_eq!(fixture.next_moves("i6 f11 g10 h9 h8"), ["e4 1"]);
    assert_eq!(fixture.explore("h8 i9 j10").total.games, 2);
}

#[test]
fn stones_that_were_set_up_match_those_that_were_played() {
    let fixture = Fixture::new();
    fixture.import("a.sgf", "(;AB[hh][ji]AW[ig];W[aa])(;B[hh];AW[ig]AB[ji]PL[W])(;SZ[19];B[hl])");
    assert_eq!(fixture.next_moves("h8 i9 j7"), ["a15 1"]);
    assert_eq!((fixture.explore("h8 i9 j7").total.games, fixture.explore("").total.games), (2, 1));
}

#[test]
fn a_five_on_the_board_is_a_win_though_the_record_has_no_result() {
    let fixture = Fixture::new();
    fixture.import("a.txt", "h8 a1 h9 a2 h10 a3 h11 a5 h12");
    assert_eq!(fixture.explore("h8").total, Score { games: 1, black_wins: 1, ..Score::default() });
}
