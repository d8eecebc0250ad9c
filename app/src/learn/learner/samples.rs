//! The settings and profiles that a release stored open whole.

use std::path::Path;

use gomoku_engine::coach::MistakeKind;
use gomoku_rules::{Fouls, Opening, Rule};

use super::{Learner, Shelf};
use crate::{
    learn::drill::Exercise,
    store::{Home, Preferences},
};

#[test]
fn settings_and_profiles_of_version_1_open_whole() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples/v1/homes/learner");
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("profiles")).unwrap();
    for file in ["settings.json", "puzzles.json", "profiles/1798917993023.json"] {
        std::fs::copy(sample.join(file), folder.path().join(file)).unwrap();
    }
    let home = Home::at(folder.path());
    let (preferences, warning) = Preferences::open(&home);
    assert!(warning.is_none(), "{warning:?}");
    let game = preferences.game;
    assert_eq!((game.rule, game.opening), (Rule::Renju, Opening::Taraguchi10));
    assert_eq!((game.fouls, game.clock), (Fouls::Lose, "30+30".parse().ok()));
    assert_eq!((preferences.name.as_str(), preferences.strength.get()), ("Mei", 7));
    assert_eq!(preferences.other_profiles(), [(0, "Player".to_owned())]);

    let [first, second] = [0, preferences.profile].map(|profile| {
        let (learner, warning) = Learner::open(&home, profile);
        assert!(warning.is_none(), "{warning:?}");
        learner
    });
    let due = |learner| Shelf::new(learner, Rule::Freestyle, None, 20821).due;
    assert_eq!((first.rating().get(), first.rating().count), (756, 1));
    assert_eq!((first.accuracy(), first.0.lessons.get("five")), (Some((16, 1)), Some(&20820)));
    assert!(first.mistakes().contains(&(MistakeKind::IgnoredThree, 1)));
    assert!(matches!(&due(&first)[..], [Exercise::Retry(retry)] if retry.number == 7));

    assert_eq!(second.puzzle_rating().history, [882, 586]);
    let shelf = Shelf::new(&second, Rule::Freestyle, None, 0);
    assert_eq!(shelf.solved.iter().filter(|&&is_solved| is_solved).count(), 1);
    assert!(matches!(due(&second)[..], [Exercise::Puzzle(_)]));
    assert_eq!(second.0.unaided_game.as_deref(), Some("20270102-192707-b2e290ab.sgf"));
}
