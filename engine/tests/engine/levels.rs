//! What each level promises.

use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::{Level, Player, PlayerOptions, Style};
use gomoku_rules::{
    Answer, Board, Color, Direction, Game, Move, Opening, Rule, Seat, Settings, Size, Symmetry,
};

use crate::{choose, game, play_out, player};

/// Holds `levels` to one of `answers`, in every style and under many seeds.
#[track_caller]
fn assert_plays(levels: &[Level], game: &Game, answers: &str) {
    for (&level, seed) in levels.iter().flat_map(|level| (0..18).map(move |seed| (level, seed))) {
        let style = Style::ALL[seed as usize % Style::ALL.len()];
        let mut player = Player::new(player(level, seed).options().with_style(style));
        let action = choose(&mut player, game).to_string();
        let is_right = answers.split(' ').any(|answer| answer == action);
        assert!(is_right, "{style} {level} played {action}, not {answers}: {:?}", game.board());
    }
}

#[test]
fn every_level_completes_its_five_before_blocking_a_four() {
    for &rule in Rule::ALL {
        assert_plays(Level::ALL, &game(rule, "e8 a1 f8 a2 h8 a3 i8 a4"), "g8");
    }
}

#[test]
fn every_level_blocks_a_four_solid_or_broken() {
    for &rule in Rule::ALL {
        assert_plays(Level::ALL, &game(rule, "e8 a1 f8 a15 h8 o1 i8"), "g8");
        assert_plays(Level::ALL, &game(rule, "a1 h8 a2 i9 a3 o1 a4"), "a5");
    }
}

#[test]
fn an_overline_counts_only_where_the_rule_says_so() {
    let moves = "c8 a1 d8 a2 e8 a3 g8 o15 h8 a4";
    assert_plays(Level::ALL, &game(Rule::Freestyle, moves), "f8");
    for rule in [Rule::Standard, Rule::Renju, Rule::Caro] {
        assert_plays(Level::ALL, &game(rule, moves), "a5");
    }
}

#[test]
fn medium_and_above_block_an_open_three_and_turn_their_own_into_an_open_four() {
    let levels = &Level::ALL[1..];
    assert_plays(levels, &game(Rule::Freestyle, "g8 a1 h8 a15 i8"), "f8 j8");
    assert_plays(levels, &game(Rule::Freestyle, "f8 a1 g8 a15 i8"), "e8 h8 j8");
    assert_plays(levels, &game(Rule::Freestyle, "f8 c2 g8 d2 i8 e2"), "h8");
}

#[test]
fn medium_makes_an_open_three() {
    assert_plays(&[Level::Medium], &game(Rule::Freestyle, "g8 a1 h8 a15"), "e8 f8 i8 j8");
}

#[test]
fn hard_makes_forks() {
    let hard = &[Level::Hard];
    assert_plays(hard, &game(Rule::Freestyle, "e8 d8 f8 a1 g8 a15 h10 o1 h11 o15"), "h8");
    assert_plays(hard, &game(Rule::Freestyle, "e8 a1 f8 a15 h10 o1 h11 o15"), "h8");
}

#[test]
fn hard_prevents_forks() {
    let hard = &[Level::Hard];
    let four_three = game(Rule::Freestyle, "e8 d8 f8 a1 g8 a15 h10 o1 h11");
    assert_plays(hard, &four_three, "h8 i8 h7 h9 h12");
    let double_three = game(Rule::Freestyle, "e8 a1 f8 a15 h10 o1 h11");
    assert_plays(hard, &double_three, "h8 d8 g8 i8 h7 h9 h12");
}

#[test]
fn easy_often_overlooks_an_open_three() {
    let game = game(Rule::Freestyle, "g8 g6 h8 h5 i8");
    let blocks = |&seed: &u64| {
        ["f8", "j8"].contains(&choose(&mut player(Level::Easy, seed), &game).to_string().as_str())
    };
    assert!((30..85).contains(&(0..100).filter(blocks).count()));
}

#[test]
fn black_whose_only_block_is_forbidden_still_moves() {
    let game = game(Rule::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for &level in Level::ALL {
        assert_eq!(game.allows(&choose(&mut player(level, 0), &game)), Ok(()));
    }
}

#[test]
fn black_passes_when_every_point_is_forbidden() {
    let board: Board = "X X . X X X
                        O O X O O X
                        X X O X X O
                        O O X O O X
                        X X O X X O
                        O O X O O X"
        .parse()
        .unwrap();
    let game = Game::from_position(Settings::default().with_rule(Rule::Renju), board, Color::Black);
    assert_plays(Level::ALL, &game, "pass");
}

#[test]
fn every_level_plays_whole_legal_games_on_any_terms() {
    for (&level, seed) in Level::ALL.iter().zip(0..) {
        for (&rule, lines) in Rule::ALL.iter().flat_map(|rule| [5, 6, 9, 15, 22].map(|n| (rule, n)))
        {
            let opening = [Opening::Free, Opening::Swap2][(usize::from(lines) + rule as usize) % 2];
            let settings = Settings::default().with_rule(rule).with_opening(opening);
            let start = Game::new(settings.with_size(Size::new(lines).unwrap()));
            let mut first = player(level, seed);
            let end = play_out(start, [&mut first, &mut player(level, seed + 10)]);
            assert_eq!(first.answer(&end, &AtomicBool::new(false)), None);
        }
    }
}

fn self_play(level: Level, seed: u64) -> Vec<(Color, Move)> {
    let start = Game::new(Settings::default());
    play_out(start, [&mut player(level, seed), &mut player(level, seed + 100)]).moves().collect()
}

#[test]
fn play_below_master_repeats_under_a_seed_and_varies_between_seeds() {
    for &level in &Level::ALL[..4] {
        assert_eq!(self_play(level, 1), self_play(level, 1), "{level}");
        let games: HashSet<_> = (0..5).map(|seed| self_play(level, seed)).collect();
        assert!(games.len() >= 4, "{level}");
    }
}

#[test]
fn each_level_below_master_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let wins = |&seed: &u64| {
            let seat = Seat::ALL[seed as usize % 2];
            let mut players = [&mut player(pair[1], seed), &mut player(pair[0], seed)];
            players.rotate_left(seat.index());
            play_out(Game::new(Settings::default()), players).outcome().unwrap().winner()
                == Some(seat)
        };
        let wins = (0..100).filter(wins).count();
        assert!(wins >= 75, "{} won {wins} of 100 against {}", pair[1], pair[0]);
    }
}

#[test]
fn a_lost_game_is_not_played_again_even_mirrored() {
    for &level in Level::ALL {
        // The position leaves few moves, so that chance alone would soon repeat one.
        let lost = game(Rule::Freestyle, "g8 a1 h8 a15 i8 f8 j8 o1 k8");
        let mirrored = Symmetry::ALL[5];
        let mut before = Game::new(Settings::default());
        for (_, played) in lost.moves().take(5) {
            before.play(mirrored.apply(Size::default(), played.point().unwrap()).into()).unwrap();
        }
        let other_block = Answer::from(mirrored.apply(Size::default(), "j8".parse().unwrap()));
        for seed in 0..12 {
            let mut player = player(level, seed);
            player.remember_loss(&lost);
            let repeated = Answer::from(mirrored.apply(Size::default(), "f8".parse().unwrap()));
            let action = choose(&mut player, &before);
            assert_ne!(action, repeated, "{level}");
            assert!(level == Level::Easy || action == other_block, "{level} played {action}");
        }
    }
}

/// Among the stones within two steps of the move along a line: own ones, less the opponent's.
fn lean(game: &Game, action: Answer) -> i32 {
    let Answer::Play(Move::Place(point)) = action else { return 0 };
    let steps = Direction::ALL.into_iter().flat_map(|line| [-2, -1, 1, 2].map(|n| (line, n)));
    let stones =
        steps.filter_map(|(line, n)| game.board().get(Size::default().step(point, line, n)?));
    stones.map(|stone| if stone == game.to_move() { 1 } else { -1 }).sum()
}

#[test]
fn style_shifts_moves_towards_own_stones_or_the_opponents() {
    let mut positions = Vec::new();
    for seed in 0..20 {
        let mut game = Game::new(Settings::default());
        for (_, played) in self_play(Level::Easy, seed).into_iter().take(8) {
            game.play(played).unwrap();
            positions.push(game.clone());
        }
    }
    for &level in &Level::ALL[..4] {
        let total_lean = |&style: &Style| -> i32 {
            let mut player = Player::new(player(level, 0).options().with_style(style));
            positions.iter().map(|game| lean(game, choose(&mut player, game))).sum()
        };
        let leans: Vec<_> = Style::ALL.iter().map(total_lean).collect();
        assert!(leans.is_sorted_by(|a, b| a > b), "{level}: {leans:?}");
    }
}

#[test]
fn master_with_endless_time_answers_when_stopped_or_short_of_clock() {
    let options = PlayerOptions::default().with_level(Level::Master).with_move_time(Duration::MAX);
    let mut master = Player::new(options.with_threads(2));
    let mut clocked = Game::new(Settings::default().with_clock(Some("0.01+0".parse().unwrap())));
    ["c3", "d5", "e4"].iter().for_each(|played| clocked.play(played.parse().unwrap()).unwrap());
    assert_eq!(clocked.allows(&choose(&mut master, &clocked)), Ok(()));
    let free = game(Rule::Freestyle, "c3 d5 e4");
    assert_eq!(free.allows(&master.answer(&free, &AtomicBool::new(true)).unwrap()), Ok(()));
}

#[test]
fn names_read_back_and_a_wrong_one_lists_the_right_ones() {
    Level::ALL.iter().for_each(|&level| assert_eq!(level.to_string().parse(), Ok(level)));
    Style::ALL.iter().for_each(|&style| assert_eq!(style.name().to_uppercase().parse(), Ok(style)));
    let message = "boss".parse::<Level>().unwrap_err().to_string();
    assert_eq!(message, "\"boss\" is not a level: use easy, medium, hard, expert or master");
}
