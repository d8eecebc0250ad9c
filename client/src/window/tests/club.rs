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
    ann.click("Add a player");
    ann.fill("Name", "Grandma");
    ann.press(Key::Enter);
    ann.wait_for("2 players");
    ann.click("Start round 1");
    bo.wait_for("You play Grandma at table 1");
    bo.click("Back");
    bo.wait_for("Leave the tournament?");
    bo.click("Cancel");

    ann.click("Back");
    ann.click("Close the room");
    bo.wait_for("when it opens again, choose Resume");
    ann.click("Resume");
    ann.wait_for("Bo – Grandma");
    bo.click("Back");
    bo.click("Resume");
    bo.wait_for("You play Grandma at table 1");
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
