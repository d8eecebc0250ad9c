//! Against the computer, in text mode.

use crate::program::{Home, Program};

/// Black works along the edges, out of the computer's way.
const IDLE_MOVES: &str = "a1,o1,a15,o15,a4,o4,a12,o12,d1,l1,d15,l15,a8,o8,h1,h15";

#[test]
fn every_level_beats_a_player_who_does_not_defend() {
    for level in ["easy", "medium", "hard", "expert", "master"] {
        let exit = Home::new()
            .run(&format!("solo --text --seed 1 --move-time 30 --level {level}"), IDLE_MOVES);
        assert!(exit.lines.contains(&"over white five".into()), "{level}: {exit:?}");
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_does_not() {
    let game = |seed: u32| Home::new().run(&format!("solo --text --seed {seed}"), IDLE_MOVES).lines;
    assert_eq!(game(7), game(7));
    assert!((8..12).any(|seed| game(seed) != game(7)));
}

#[test]
fn undo_takes_back_the_pair_but_not_the_computers_first_stone() {
    let home = Home::new();
    let mut game = home.start("solo --text --play white --seed 1");
    game.expect("start white");
    let first = game.expect("move black");
    game.ask("undo", "refused undo");
    game.ask("a1", "move black");
    game.ask("undo", "undone 1");
    assert_eq!(game.ask("position", "position"), first);
}

#[test]
fn undo_interrupts_the_computer() {
    let input = "h8, ,help,udno,undo,position";
    let exit = Home::new().run("solo --text --level master --move-time 600000", input);
    assert_eq!(exit.lines.last().unwrap(), "position");
    assert!(exit.lines.contains(&"undone 0".into()), "{exit:?}");
}

#[test]
fn the_computer_plays_either_swap2_seat() {
    let home = Home::new();
    let mut second = home.start("solo --text --opening swap2 --play white --seed 1");
    second.expect("start second");
    second.expect("choose");
    second.ask("take black", "colour black");
    second.expect("move white");

    let first = home.run("solo --text --opening swap2 --seed 1", "h8,h9,h10");
    assert!(first.lines.iter().any(|line| line.starts_with("took ")), "{first:?}");
}

fn against_script(home: &Home, answers: &str) -> Program {
    let mut command = home.command("solo --text --move-time 100 --engine");
    Program::spawn(
        command.arg(env!("CARGO_BIN_EXE_scripted-engine")).env("SCRIPTED_ANSWERS", answers),
    )
}

#[test]
fn an_external_engine_that_fails_loses_nothing() {
    for failure in ["crash", "hang", "7,7", "40,40"] {
        let home = Home::new();
        let mut game = against_script(&home, &format!("0,0 {failure}"));
        game.ask("h8", "move white a15");
        game.send("h9");
        assert_eq!(game.ask("position", "position"), "h8 a15 h9");
        let exit = game.finish();
        assert!(exit.success && exit.stderr.contains("engine"), "{failure}: {exit:?}");

        let mut resumed =
            Program::spawn(home.command("resume --text").env("SCRIPTED_ANSWERS", "1,0"));
        resumed.expect("move white b15");
    }
}
