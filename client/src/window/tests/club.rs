//! An evening at a club, as its organiser and a player click through it.

use eframe::egui::Key;
use gomoku_app::{locale::Language, tr};

use super::{
    driver::Driver,
    layout::{LONG_NAMES, SIZES, window},
};

impl Driver {
    /// The organiser opens a room, and `player` comes in.
    fn open_club_for(&mut self, player: &mut Self) {
        let address = self.listen(&tr!("club"));
        player.join(&address, &tr!("connect"));
        player.wait_for(&tr!("club-not-begun"));
        self.wait_for(&tr!("club-player-count", count = 1));
    }

    fn add_player(&mut self, name: &str) {
        self.click("Add a player");
        self.fill("Name", name);
        self.press(Key::Enter);
        self.wait_until(name, |window| window.control(&format!("Manage {name}")).is_some());
    }
}

fn named(name: &str) -> Driver {
    Driver::with(|preferences| preferences.name = name.into())
}

#[test]
fn an_organiser_who_plays_too_runs_a_round_and_corrects_its_result() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    ann.click("Play too");
    ann.wait_for("2 players");
    ann.click("Start round 1");
    ann.wait_for("Resign");
    if ann.shows("Your turn") {
        ann.play("a1");
    }
    bo.wait_for("Your turn");
    assert!(bo.env().in_lan_game, "the coach is off");
    assert!(["Stop", "Undo", "Disconnect"].iter().all(|label| bo.control(label).is_none()));
    bo.play("h8");
    ann.wait_for("Your turn");
    ann.click("Resign");
    ann.click("Resign");
    bo.wait_for("You won");
    bo.click("Back to the room");
    bo.wait_for("First place: Bo");

    ann.click("Back to the room");
    ann.wait_for("Open the cross table");
    ann.click("Manage table 1");
    ann.click("Ann wins");
    bo.wait_for("First place: Ann");
}

#[test]
fn leaving_a_tournament_is_asked_about_and_a_closed_room_is_resumed() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    ann.add_player("Grandma");
    ann.click("Start round 1");
    bo.wait_for("You play Grandma at table 1");
    bo.click("Back");
    bo.wait_for("Leave the tournament?");
    bo.click("Cancel");

    ann.click("Back");
    ann.click("Close the room");
    bo.wait_for("when it opens again, choose Resume");
    ann.click("Resume");
    ann.wait_for("Manage table 1");
    assert!(!ann.shows("Start round"), "two players have one round");
    bo.click("Back");
    bo.click("Resume");
    bo.wait_for("You play Grandma at table 1");
}

#[test]
fn a_new_round_calls_a_player_back_from_the_review_of_a_casual_game() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    ann.click("Play too");
    ann.click("Options");
    ann.click(&tr!("increase", what = "Rounds"));
    ann.click("Close");
    ann.click("Start round 1");
    ann.click("Resign");
    ann.click("Resign");
    ann.click("Back to the room");
    bo.click("Back to the room");
    bo.click("Challenge");
    ann.click("Accept");
    bo.wait_for("Your turn");
    bo.play("h8");
    ann.wait_for("Your turn");
    ann.click("Resign");
    ann.click("Resign");
    bo.click("Review");
    assert!(!bo.env().in_lan_game, "the coach is on between games");

    ann.click("Back to the room");
    ann.click("Start round 2");
    ann.click("Use this pairing");
    bo.wait_until("the new game", |window| window.control("Resign").is_some());
}

#[test]
fn the_nearest_pairing_is_offered_only_for_the_field_that_it_was_made_of() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    ann.add_player("Grandma");
    ann.click(&tr!("increase", what = "Rounds"));
    ann.click("Start round 1");
    ann.click("Manage table 1");
    ann.click("Bo wins");
    ann.click("Start round 2");
    ann.wait_for("Use this pairing");
    ann.add_player("Grandpa");
    assert!(!ann.shows("Use this pairing"));
}

#[test]
fn a_game_that_the_end_cut_short_can_still_be_decided() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    ann.add_player("Grandma");
    ann.click("Start round 1");
    ann.click("Options");
    ann.click("End the tournament now");
    ann.click("End the tournament now");
    ann.wait_for("The tournament is over");
    ann.wait_for("no result");
    ann.click("Manage table 1");
    ann.click("Grandma wins");
    bo.wait_for("First place: Grandma");
}

#[test]
fn a_pasted_class_is_paired_by_hand_and_kept_as_members() {
    let mut ann = named("Ann");
    ann.listen(&tr!("club"));
    ann.wait_for("Auto");
    ann.click("Add a player");
    ann.harness.event(eframe::egui::Event::Paste("Class 5B\nBo\nCy\nDi\nEd".into()));
    ann.wait_for("Not taken for names (1): Class 5B");
    ann.click("Ed");
    ann.click("Enter 3 players");
    ann.click("See the pairings");
    ann.wait_for("Pairings for round 1");
    ann.click("Start round 1");
    ann.wait_for("(Black) – ");
    ann.click("Manage table 1");
    ann.click("Both absent");
    ann.wait_for("0–0");

    ann.click("Back");
    ann.click("Close the room");
    ann.listen(&tr!("club"));
    ann.click("Members");
    ann.wait_for("3 members");
    ann.wait_for("Ann’s tournament");
    ann.click("Manage Di");
    ann.click("Cy");
    ann.click("Merge");
    ann.wait_for("2 members");
    ann.click("Manage Bo");
    ann.click("Remove with all their data");
    ann.click("Remove");
    ann.wait_for("1 member");
    ann.click("Back");
    ann.click("Add a player");
    ann.click("Cy");
    ann.wait_for("1 player");
}

#[test]
fn a_pupil_picks_their_name_and_is_shown_a_position() {
    let [mut ann, mut bo] = ["Ann", "Bobby"].map(named);
    ann.open_club_for(&mut bo);
    ann.add_player("Bo Lee");
    bo.click("That is me");
    ann.click("This is Bo Lee");
    ann.wait_for("1 player");

    ann.click("Play too");
    ann.click("Start round 1");
    bo.click("Resign");
    bo.click("Resign");
    ann.wait_for("You won");
    ann.click("Back to the room");
    ann.click("Study");
    ann.click("An empty board");
    ann.click("Show in the room");
    ann.play("h8 i9");
    bo.wait_until("the position", |bo| {
        bo.shows(&tr!("board-label", size = 15)) && bo.has_stone("i9")
    });
    ann.click("Back");
    ann.click("Stop showing");
    bo.wait_for("Watch table 1");
}

#[test]
fn a_result_on_a_live_game_asks_first_and_can_be_cleared() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    ann.click("Play too");
    ann.click("Start round 1");
    ann.click("Back to the room");
    ann.click("Pause");
    bo.wait_for("The organiser has paused the round.");
    ann.click("Go on");
    ann.click("Manage table 1");
    ann.click("Bo wins");
    ann.wait_for("End this game?");
    ann.click("Bo wins");
    bo.wait_for("You won");
    ann.click("Manage table 1");
    ann.click("Clear the result, and play on");
    bo.wait_for("Resign");
}

#[test]
fn an_organiser_sees_who_watches_and_sends_them_away() {
    let [mut ann, mut eve] = ["Ann", "Eve"].map(named);
    let address = ann.listen(&tr!("club"));
    eve.join(&address, &tr!("watch"));
    eve.wait_for(&tr!("club-not-begun"));
    ann.click("Options");
    ann.click(&tr!("remove-person", name = "Eve"));
    eve.wait_for("removed");
}

#[test]
fn a_club_fits() {
    for language in Language::all() {
        let [mut organiser, mut player] = LONG_NAMES.map(|name| window(SIZES[0], language, name));
        organiser.open_club_for(&mut player);
        player.assert_readable();
        organiser.tour(&[
            tr!("club-hall"),
            tr!("back"),
            tr!("club-play-too"),
            tr!("club-challenge"),
        ]);
        player.wait_for(&tr!("accept"));
        player.assert_readable();
        organiser.tour(&[tr!("club-options"), tr!("club-stand-in"), tr!("close")]);
        organiser.tour(&[tr!("club-start-round", round = 1), tr!("club-back")]);
        organiser.tour(&[tr!("club-edit-table", table = 1), tr!("club-to-wood"), tr!("cancel")]);
        organiser.tour(&[tr!("club-edit-player", name = LONG_NAMES[1]), tr!("club-withdraw")]);
        organiser.tour(&[
            tr!("club-hall"),
            tr!("club-enlarge", table = 1),
            tr!("back"),
            tr!("back"),
        ]);
        organiser.wait_for(&tr!("club-open-table"));
        organiser.tour(&[tr!("club-options"), tr!("close")]);
        player.tour(&[tr!("club-back")]);
    }
}

#[test]
fn a_teacher_sets_a_lesson_and_sees_who_is_there_to_do_it() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(named);
    ann.open_club_for(&mut bo);
    for label in ["Classwork", "The open three"] {
        ann.click(label);
    }
    ann.wait_for("Bo: 0 of ");
    ann.assert_tidy();
    for label in ["Set something else", "Nothing"] {
        ann.click(label);
    }
    ann.wait_until("the choices", |window| {
        window.shows("Set for the class") && window.control("Nothing").is_none()
    });
}
