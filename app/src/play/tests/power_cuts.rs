//! A power cut after every step that a game or a club takes on the disk.

use std::{fs, sync::Arc};

use gomoku_club::{Order, System};
use gomoku_protocol::club::Ask;
use gomoku_rules::Answer;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    locale::Language,
    play::{plans::Network, resume::ResumeState},
    store::{Preferences, simulated_disk::SimulatedDisk},
};

const WON: [&str; 9] = ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"];

/// Counts the stages of a story, and notes which were on the device at which step of the disk.
struct Story {
    disk: Arc<SimulatedDisk>,
    home: Home,
    stage: usize,
    settled: Vec<(usize, usize)>,
}

impl Story {
    fn on((disk, home): (Arc<SimulatedDisk>, Home), stage: usize) -> Self {
        disk.hold_syncs(false);
        Self { disk, home, stage, settled: vec![(0, stage)] }
    }

    /// Does `act` while no sync can end, so it must not wait for one. Two stages in three are then
    /// given the time to reach the device, and the next comes on top of the third.
    fn stage(&mut self, act: impl FnOnce()) {
        self.disk.hold_syncs(true);
        act();
        self.stage += 1;
        if !self.stage.is_multiple_of(3) {
            self.settle();
        }
    }

    fn settle(&mut self) {
        self.disk.hold_syncs(false);
        self.home.flush().unwrap();
        self.settled.push((self.disk.steps(), self.stage));
    }

    /// Cuts the power after each step, and has `check` look at what is left, of which it is told
    /// the stage that may not be lost.
    fn cut_everywhere(&self, tries: u64, check: impl Fn((Arc<SimulatedDisk>, Home), usize)) {
        for steps in 0..=self.disk.steps() {
            let (_, stage) = self.settled.iter().rfind(|(settled, _)| *settled <= steps).unwrap();
            for seed in 0..tries {
                let mut random = StdRng::seed_from_u64(steps as u64 * tries + seed);
                check(self.disk.cut_after(steps, &mut random), *stage);
            }
        }
    }
}

fn moves_of(game: &Game) -> Vec<String> {
    game.moves().map(|(_, played)| played.to_string()).collect()
}

/// The moves in the saved game, which must be sound if any is to be expected.
fn recorded(home: &Home, least: usize) -> Vec<String> {
    let reading =
        home.list_games().unwrap().pop().map(|file| gomoku_records::read_file(file.path()));
    let Some(Ok(reading)) = reading else { return Vec::new() };
    assert!(least == 0 || reading.warnings.is_empty(), "{:?}", reading.warnings);
    moves_of(&reading.records[0].to_game().unwrap())
}

/// Returns the table that can be resumed.
fn check_game(home: &Home, least: usize) -> Option<Resumable> {
    let (found, problems) = Resumable::latest(home);
    let kept = recorded(home, least);
    assert!(kept.len() >= least && kept == WON[..kept.len()], "{kept:?} of {least}: {problems:?}");
    let resumed = found.as_ref().and_then(Resumable::game).map(|game| moves_of(&game));
    match resumed {
        Some(resumed) => assert_eq!(resumed, kept),
        // Only the game's end removes its resume file.
        None => assert!(least == 0 || least + 2 >= WON.len(), "{least} moves: {problems:?}"),
    }
    found
}

#[test]
fn a_game_keeps_every_move_that_reached_the_device_and_none_waits_for_it() {
    let mut story = Story::on(SimulatedDisk::new(), 0);
    let table = local(Settings::default(), &story.home);
    WON.into_iter().for_each(|point| story.stage(|| drop(table.play(point))));
    drop(table);
    crate::task::finish();
    story.settle();
    story.cut_everywhere(4, |(_disk, home), least| drop(check_game(&home, least)));
    assert_eq!(fs::read_dir(story.home.path("gomoku-backup/games").unwrap()).unwrap().count(), 0);
}

#[test]
fn a_second_cut_while_a_game_recovers_from_the_first_loses_no_more() {
    let mut story = Story::on(SimulatedDisk::new(), 0);
    let table = local(Settings::default(), &story.home);
    WON[..3].iter().for_each(|point| story.stage(|| drop(table.play(point))));
    let steps = story.disk.steps();
    for seed in 0..8 {
        let after = story.disk.cut_after(steps, &mut StdRng::seed_from_u64(seed));
        let mut again = Story::on(after, 2);
        let saved = Box::new(check_game(&again.home, 2).unwrap());
        let next = WON[saved.game().unwrap().history().len()];
        let table = Seated::at(Plan::Resume { saved, discovery: false }, &again.home);
        table.until(|_, _| true);
        again.stage(|| drop(table.play(next)));
        again.settle();
        again.cut_everywhere(2, |(_disk, home), least| drop(check_game(&home, least)));
    }
    story.settle();
}

#[test]
fn a_club_keeps_every_order_and_move_that_reached_the_device() {
    let mut story = Story::on(SimulatedDisk::new(), 0);
    let network = Network { discovery: false, bind: Some(Ipv4Addr::LOCALHOST.into()) };
    let host = HostPlan { port: 0, ..Preferences::default().host_plan(network) };
    let (system, language) = (System::DoubleRoundRobin, Language::english());
    let plan = Plan::Club(ClubPlan {
        club: String::new(),
        title: String::new(),
        seed: Some(1),
        host,
        system,
        rounds: None,
        language,
    });
    let organiser = Seated::at(plan, &story.home);
    let News::Listening(address) = organiser.until(|_, _| true).0[0] else { panic!("no address") };
    let order = |order| organiser.controller.send(Command::Club(ClubCommand::Order(order)));
    let players = ["Bo", "Cy"].map(|name| {
        let (address, name) = (address.to_string(), name.to_owned());
        let plan = JoinPlan { address, name, passcode: None, watch: false, discovery: false };
        let player = Seated::at(Plan::Join(plan), &Home::nowhere());
        story.stage(|| drop(player.until(|_, view| view.club.is_some())));
        player
    });
    let shown = |player: &Seated, moves| {
        let has_them = |shown: &GameView| shown.game.history().len() == moves;
        player.until(|_, view| view.game.as_ref().is_some_and(has_them)).1
    };
    let play = |story: &mut Story, begin: &dyn Fn(), points: &[&str]| {
        let mut first = 0;
        story.stage(|| {
            begin();
            let seats = players.each_ref().map(|one| shown(one, 0).game.unwrap().viewer.seat());
            first = usize::from(seats[1] == Some(gomoku_rules::Seat::First));
        });
        for (played, point) in points.iter().enumerate() {
            story.stage(|| {
                let answer = Command::Answer(point.parse::<Answer>().unwrap());
                players[(first + played) % 2].controller.send(answer);
                players.iter().for_each(|player| drop(shown(player, played + 1)));
            });
        }
    };
    // The first round closes this casual table.
    let challenge = || {
        let ask = |other| Command::Club(ClubCommand::Ask(Ask::Challenge(other)));
        players.iter().zip([2, 1]).for_each(|(player, other)| player.controller.send(ask(other)));
    };
    play(&mut story, &challenge, &WON[..1]);
    for _ in 0..2 {
        play(&mut story, &|| order(Order::NextRound { anyway: false }), &WON);
    }
    story.settle();
    drop(organiser);
    crate::task::finish();
    story.settle();
    story.cut_everywhere(2, |(_disk, home), least| {
        let reached = club_stage(&home);
        assert!(reached >= least, "stage {reached} of {least}");
    });
}

/// How many stages of that story the club in `home` has behind it.
fn club_stage(home: &Home) -> usize {
    let Some(Resumable { state: ResumeState::Club(saved), .. }) = Resumable::latest(home).0 else {
        let folder = fs::read_dir(home.path("clubs").unwrap()).ok().and_then(|mut all| all.next());
        let games = folder.map(|folder| folder.unwrap().path().join("games.sgf"));
        let Some(Ok(reading)) = games.map(gomoku_records::read_file) else { return 0 };
        let games = reading.records.iter().map(|record| moves_of(&record.to_game().unwrap()));
        assert_eq!(games.filter(|moves| *moves == WON).count(), 2);
        return usize::MAX;
    };
    let options = gomoku_protocol::HostOptions::default();
    let club = saved.reopen(options, home, &mut Vec::new());
    let Some(table) = club.evening().tables().pop() else { return club.room().people.len() };
    let moves = moves_of(&club.round_at(table.id).unwrap().game);
    assert_eq!(moves, WON[..moves.len()]);
    let rounds = &club.evening().tournament().rounds;
    assert!(rounds.len() < 2 || rounds[0].pairings[0].result.is_some());
    [3, 5, 6 + WON.len()][rounds.len()] + moves.len()
}
