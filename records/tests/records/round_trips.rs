use std::time::Duration;

use gomoku_records::{Key, Output, Record, export, read};
use gomoku_rules::{Color, Fouls, Game, Handicap, Move, Opening, Rule, Seat, Settings, Size};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::{config, reading, record, renlib::library, text_of};

const PRIVATE: Key = Key::new("GKTEST");

fn text() -> impl Strategy<Value = String> {
    let pieces = ["[", "]", "\\", ";", "(", ")", ":", "\n", " ", "a", "B[hh]", "连", "é", "🙂"];
    vec(select(pieces.to_vec()), 0..8).prop_map(|pieces| format!("x{}", pieces.concat()))
}

fn settings() -> impl Strategy<Value = Settings> {
    let clock =
        select(vec![None, "5+3".parse().ok(), "0+0.5".parse().ok(), "0.25/3+2".parse().ok()]);
    let handicap = select(Handicap::ALL.to_vec());
    (5..=22_u8, select(Rule::ALL), select(Opening::ALL), select(Fouls::ALL), clock, handicap)
        .prop_map(|(size, rule, opening, fouls, clock, handicap)| {
            let size = Size::new(size).expect("the size is in range").max(opening.smallest_board());
            Settings::default()
                .with_size(size)
                .with_rule(rule)
                .with_opening(opening)
                .with_fouls(fouls)
                .with_clock(clock)
                .with_handicap(if opening == Opening::Free { handicap } else { Handicap::NONE })
        })
}

fn game() -> impl Strategy<Value = Game> {
    let steps = vec((any::<Index>(), 0..600_000_000_u64), 0..60);
    (settings(), steps, 0..8).prop_map(|(settings, steps, ending)| {
        let mut game = Game::new(settings);
        for (pick, nanos) in steps {
            let passes = pick.index(40) == 0 && game.allows(&Move::Pass.into()).is_ok();
            let answer = game.legal_answer(|count| pick.index(count));
            let Some(answer) = passes.then(|| Move::Pass.into()).or(answer) else { break };
            game.answer(answer, Duration::from_nanos(nanos)).ok();
        }
        match ending {
            0 => game.stop().ok(),
            1 => game.agree_draw().ok(),
            2 => game.time_out().ok(),
            3 => game.claim(Seat::Second).ok(),
            4 => game.resign(Seat::Second).ok(),
            _ => None,
        };
        game
    })
}

pub(crate) fn annotated_tree() -> impl Strategy<Value = Record> {
    let edits = vec((any::<Index>(), any::<Index>(), text()), 0..30);
    (game(), edits).prop_map(|(game, edits)| {
        let mut record = Record::from_game(&game, ["", ""]);
        let points: Vec<_> = record.size().points().collect();
        let mut nodes: Vec<_> = record.main_line().collect();
        for (node, point, text) in edits {
            let node = *node.get(&nodes);
            nodes.extend(record.play(node, Move::Place(*point.get(&points))));
            record.set_comment(node, &text);
            record.set_values(node, PRIVATE, [&text, ""]);
        }
        record
    })
}

/// Everything about each node, in an order that fixes the tree's shape.
fn outline(record: &Record) -> Vec<impl PartialEq + std::fmt::Debug> {
    let describe = |node| {
        let private: Vec<_> = record.values(node, PRIVATE).collect();
        (record.children(node).count(), record.played(node), record.comment(node), private)
    };
    record.subtree(record.root()).map(describe).collect()
}

fn scrap() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "(;",
        "(",
        ")",
        ";",
        "B[hh]",
        "W[ig]",
        "W[]",
        "AB[aa:cc]",
        "AE[hh]",
        "PL[W]",
        "C[",
        "]",
        "\\",
        "[",
        "SZ[9]",
        "RU[renju]",
        "h8",
        "i9",
        " ",
        "\n",
        "1.",
        "--",
        "black",
        "{",
        "é",
        "Piskvorky 15x15,\n",
        "8,8,1\n",
        "-1\n",
        "1,Caro\n",
        "[Black \"a\"]\n",
        "<database>",
        "<game bresult='1' rule='24' swap='R-' alt='g7,2'>",
        "<move>",
        ",=[,,+,8899",
        "{[C5]",
        ";B(H,8)",
        "15\n15\n2\n7 7\n",
        "a.com/?mvs=77",
        ". X . O .\n. . . . .\n",
    ];
    let text = vec(select(pieces.to_vec()), 0..30).prop_map(|pieces| pieces.concat().into_bytes());
    prop_oneof![4 => text, 1 => vec(any::<u8>(), 0..60).prop_map(|nodes| library(&nodes))]
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_game_comes_back_from_sgf_exactly(game in game(), names in [text(), text()]) {
        let back = record(Record::from_game(&game, [&names[0], &names[1]]).to_sgf());
        prop_assert_eq!(back.player(game.color_of(Seat::First)).unwrap(), names[0].as_str());
        prop_assert_eq!(back.to_game(), Ok(game));
    }

    #[test]
    fn a_game_is_resumed_at_every_step_of_its_opening(mut game in game()) {
        let mut saved = Record::from_game(&game, ["A", "B"]);
        for steps in (0..game.history().len().min(14)).rev() {
            game.rewind(steps);
            saved.update(&game, ["A", "B"]);
            prop_assert_eq!(record(saved.to_sgf()).to_game(), Ok(game.clone()));
        }
    }

    #[test]
    fn a_tree_comes_back_from_sgf(tree in annotated_tree()) {
        let back = reading(tree.to_sgf());
        prop_assert_eq!(outline(&back.records[0]), outline(&tree));
        prop_assert_eq!(&back.warnings, &[]);
    }

    #[test]
    fn main_lines_come_back_from_psq_and_move_lists(games in vec(game(), 1..3)) {
        let records: Vec<_> = games.iter().map(|game| Record::from_game(game, ["A", "B"])).collect();
        let psq = reading(text_of(&records, Output::Psq)).records;
        prop_assert_eq!(psq.len(), games.len());
        for (back, game) in psq.iter().zip(&games) {
            prop_assert!(back.moves().eq(game.moves().take_while(|step| step.1 != Move::Pass)));
            prop_assert_eq!(back.named_rule(), Some(game.settings().rule));
            prop_assert_eq!(back.player(game.color_of(Seat::First)).unwrap(), "A");
        }
        let played: Vec<Vec<(Color, Move)>> = games.iter().map(|game| game.moves().collect()).collect();
        prop_assume!(played.iter().all(|moves| !moves.is_empty()));
        let list = reading(text_of(&records, Output::Moves)).records;
        prop_assert_eq!(list.iter().map(|back| back.moves().collect()).collect::<Vec<Vec<_>>>(), played);
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn whatever_is_read_is_written_as_sgf_that_reads_the_same(content in scrap()) {
        if let Ok(first) = read(&content) {
            let sgf = text_of(&first.records, Output::Sgf);
            prop_assert_eq!(&text_of(&reading(&sgf).records, Output::Sgf), &sgf);
            if let Ok(library) = export(&first.records, Output::RenLib) {
                let moves = |record: &Record| record.subtree(record.root()).filter(|&node| record.played(node).is_some()).count();
                let opened = record(library.bytes);
                let again = record(export([&opened], Output::RenLib).unwrap().bytes);
                prop_assert_eq!(moves(&again), moves(&opened), "{}", sgf);
            }
        }
    }
}
