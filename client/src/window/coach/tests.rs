//! The coach, as a learner uses it.

use std::{fs, sync::atomic::AtomicBool};

use eframe::egui::{Key, vec2};
use gomoku_app::{
    learn::review,
    locale::Language,
    play::{OfflinePlan, Plan},
    store::library::Notebook,
    tr,
};
use gomoku_engine::coach;
use gomoku_records::Record;
use gomoku_rules::{Board, Color, Game, Move, Settings, Size};

use crate::window::{screen::Go, study::StudyBoard, tests::driver::Driver};

/// White's a1 lets Black win by the four-three at h8.
const LOSS: &str = "a1 h8 i8 h11 h12 h7";

fn position(black: &str, white: &str, to_move: Color) -> Game {
    let mut board = Board::new(Size::default());
    for (points, color) in [(black, Color::Black), (white, Color::White)] {
        points.split_whitespace().for_each(|at| board.set(at.parse().unwrap(), Some(color)));
    }
    Game::from_position(Settings::default(), board, to_move)
}

fn four_three(to_move: Color) -> Game {
    position("e8 f8 g8 h9 h10", "d8 g9 i10", to_move)
}

fn record(mut game: Game, moves: &str) -> Record {
    moves.split(' ').for_each(|played| game.play(played.parse().unwrap()).unwrap());
    Record::from_game(&game, ["Ada", "Bob"])
}

impl Driver {
    fn review(&mut self, record: Record) {
        let notebook = Notebook::unsaved(Some(self.env().home.clone()), record);
        let board = StudyBoard::reviewing(notebook, self.env());
        self.go(Go::to(board));
    }

    /// Waits until a saved game holds a review of its moves, and returns both.
    fn saved_review(&mut self) -> (std::path::PathBuf, coach::Review) {
        let find = |window: &Self| {
            let mut files = fs::read_dir(window.folder().join("games")).ok()?.flatten();
            files.find_map(|file| {
                let record = gomoku_records::read_file(file.path()).ok()?.records.pop()?;
                Some((file.path(), review::load(&record, &review::turns(&record))?))
            })
        };
        self.wait_until("a saved review", |window| find(window).is_some());
        find(self).unwrap()
    }

    /// Plays the win in `game` out, taking each defence from the board.
    fn win_from(&mut self, game: Game) {
        self.win_by(None, game);
    }

    /// Plays the win in `game` out, beginning with `first` if that is given.
    pub(crate) fn win_by(&mut self, mut first: Option<Move>, mut game: Game) {
        loop {
            let found =
                || coach::advise(&game, &AtomicBool::new(false)).unwrap().answer.played().unwrap();
            let attack = first.take().unwrap_or_else(found);
            game.play(attack).unwrap();
            self.click_point(&attack.to_string());
            self.wait_until("the judgement", |window| !window.shows(&tr!("drill-judging")));
            if game.outcome().is_some() {
                return;
            }
            let defense = game.board().vacant_points().find(|at| self.has_stone(&at.to_string()));
            game.play(defense.map_or(Move::Pass, Move::from)).unwrap();
        }
    }

    fn comes_to_rest(&mut self) {
        self.wait_until("the window at rest", Self::is_at_rest);
    }
}

#[test]
fn a_lost_game_leads_to_its_review_and_to_a_solved_retry() {
    let mut window =
        Driver::with(|preferences| preferences.strength = gomoku_engine::Level::Hard.into());
    let go = Go::table(window.env().preferences.play_on(four_three(Color::White)));
    window.go(go);
    for careless in ["a1", "o1", "o15", "a15", "a8", "o8"] {
        window.wait_until("my turn", |window| {
            window.control("Hint").is_some() || window.shows("You lost")
        });
        if !window.shows("You lost") {
            window.play(careless);
        }
    }
    window.click("Review");
    window.wait_for("Can you find a better move?");
    window.settle();
    assert!(!window.shows("four-three at") && !window.shows("Better:"), "the answer waits");
    assert!(window.shows("1. White a1") && window.has_stone("a1") && !window.has_stone("h8"));
    let (path, review) = window.saved_review();
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1, "saved with the game");

    window.click("Try again (1)");
    assert!(window.shows("Find a better move for White") && !window.shows("four-three"));
    window.click_point("o1");
    window.wait_for("o1 is not enough: Black answers h8");
    assert!(!window.has_stone("o1"));
    window.click_point(&review.moves()[0].1.better[0].to_string());
    window.wait_for("Solved!");
    assert!(window.shows("four-three"));
    window.click("Finish");
    window.wait_for("Turning point: White had to stop the four-three at h8.");
    assert!(window.shows(", and play goes on "));
    window.comes_to_rest();
}

#[test]
fn a_missed_win_is_played_out_and_the_answer_waits_to_be_asked_for() {
    let mut window = Driver::new();
    window.review(record(four_three(Color::Black), "a1 h8"));
    window.click("Try again (1)");
    assert!(window.shows("Black to play and win in 3") && !window.shows("The answer"));
    window.click("Show answer");
    window.wait_for("The answer: h8, and play goes on i8");
    window.click("Start over");
    window.win_from(four_three(Color::Black));
    window.wait_for("Solved!");
}

#[test]
fn the_graph_and_the_keys_move_through_the_review() {
    let mut window = Driver::new();
    window.review(record(four_three(Color::White), LOSS));
    window.wait_for("1. White a1");
    // The middle of the graph.
    window.click("Graph of the win chance");
    assert!(window.shows("3. White i8") && window.shows("White was already lost"));
    window.press(Key::ArrowRight);
    assert!(window.shows("4. Black h11") && window.has_stone("h11"));
    window.press(Key::Home);
    assert!(window.shows("Missed win") && !window.has_stone("a1"));
    window.press(Key::T);
    window.click("Why?");
    window.press(Key::B);
    assert!(window.is_chosen("Better line") && !window.has_stone("a1"));
}

#[test]
fn an_opened_record_is_reviewed_once_and_left_as_it_was() {
    let mut window = Driver::new();
    let (path, sgf) =
        (window.folder().join("theirs.sgf"), record(four_three(Color::White), LOSS).to_sgf());
    fs::write(&path, &sgf).unwrap();
    window.go(Go::File(path.clone()));
    window.click("Review");
    let (saved, _) = window.saved_review();
    assert_eq!(fs::read_to_string(path).unwrap(), sgf);

    let marked =
        fs::read_to_string(&saved).unwrap().replacen("GKREVIEW[best", "GKREVIEW[inaccuracy", 1);
    fs::write(&saved, marked).unwrap();
    let mut window = window.restart();
    window.go(Go::File(saved));
    window.click("Review");
    window.click("Next move");
    assert!(window.shows("Inaccuracy"), "the saved review is the one shown");
}

#[test]
fn a_review_can_be_cancelled_and_then_saves_nothing() {
    let mut window = Driver::new();
    // Far more work than can be done before the click.
    let size = Size::MAX;
    let mut long = Record::new(size);
    let points = size.points().filter(|point| point.column() % 3 != 2 && point.row() % 3 != 2);
    points.fold(long.root(), |node, point| long.play(node, point.into()).unwrap_or(node));
    window.review(long);
    window.click("Cancel");
    assert!(window.shows("The review was cancelled") && !window.shows("Try again"));
    window.comes_to_rest();
    window.click("Start again");
    assert!(window.shows("Reviewing…"));
    window.click("Back");
    assert_eq!(fs::read_dir(window.folder().join("games")).into_iter().flatten().count(), 0);
}

#[test]
fn a_hint_gives_its_reason_and_goes_with_its_position() {
    let mut window = Driver::new();
    let plan = OfflinePlan::new(four_three(Color::Black), "Ada".into(), None);
    window.go(Go::table(Plan::Offline(Box::new(plan))));
    window.click("Hint");
    window.wait_for("h8 starts a forced win in 3.");
    window.play("h8");
    assert!(!window.shows("forced win"));
    window.press(Key::H);
    window.wait_for("i8 blocks a four.");
    window.press(Key::M);
    assert!(window.is_chosen("Threats") && window.env().preferences.threat_marks);
}

#[test]
fn every_aid_is_off_while_a_lan_game_runs() {
    let (mut host, mut guest) = (Driver::new(), Driver::new());
    guest.join(&host.host(), "Connect");
    host.wait_until("the game", |host| host.control("Resign").is_some());
    assert!(!host.shows("Hint") && !host.shows("Threats"));

    let path = host.folder().join("theirs.sgf");
    fs::write(&path, record(four_three(Color::White), LOSS).to_sgf()).unwrap();
    host.go(Go::File(path));
    host.wait_for("Analyse");
    assert!(host.control("Analyse").is_none() && host.control("Review").is_none());
    host.press(Key::A);
    assert!(host.shows("The coach is off") && !host.shows("best moves"));
}

#[test]
fn a_position_is_set_up_analysed_solved_and_defended() {
    let mut window = Driver::new();
    window.click("Analysis");
    window.click("Set up");
    window.play("f8 g8 h9 h10 a1");
    window.click("Erase");
    window.click_point("a1");
    assert!(!window.has_stone("a1"));
    window.click("Set up");
    window.wait_for("h8: Win in 3");

    window.click("Analyse");
    window.click("Solve");
    window.wait_for("Black wins in 3");
    window.click("Fours");
    window.wait_for("None exists of this kind");
    window.click("Threes and fours");
    window.click("Play it");
    assert!(window.has_stone("h8"));
    // Whichever three White blocks, Black extends the other.
    for (defense, column_or_row) in [("i8", "Black plays h"), ("h7", "8, and wins in 2")] {
        window.play(defense);
        assert!(window.shows(column_or_row), "{:?}", window.texts());
        window.click("Previous move");
    }
    (0..4).for_each(|_| window.press(Key::D));
    assert!(window.shows(&tr!("color-won", color = "Black")));
    window.comes_to_rest();
}

#[test]
fn every_screen_fits_in_every_language() {
    let mut lost = record(four_three(Color::White), LOSS);
    let found = coach::review(&review::turns(&lost), &AtomicBool::new(false), &mut |_| {});
    review::save(&mut lost, &found.unwrap());
    let sizes = [vec2(800.0, 600.0), vec2(3840.0, 2160.0)];
    for (language, size) in Language::all().flat_map(|language| sizes.map(|size| (language, size)))
    {
        let mut window =
            Driver::sized(size, |preferences| preferences.language = Some(language.tag().into()));
        window.review(lost.clone());
        for label in [
            tr!("step-back"),
            tr!("turning-point"),
            tr!("retry-count", count = 1),
            tr!("drill-answer"),
            tr!("back"),
            tr!("step-forward"),
            tr!("analyse"),
            tr!("solve"),
            tr!("set-up"),
            tr!("study-menu"),
            tr!("duel"),
            tr!("back"),
            tr!("puzzles"),
            tr!("puzzles-next"),
        ] {
            window.click(&label);
            window.assert_tidy();
            assert_eq!(window.shortened_texts(), [""; 0], "after {label}");
        }
    }
}
