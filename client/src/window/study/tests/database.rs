//! Importing, the explorer, and searching by position.

use super::*;

const GAMES: &str = "(;RU[Renju]PB[Cy]PW[Di]RE[W+R];B[hh];W[gi];B[fj];W[aa])\
                     (;RU[Renju]PB[Ed]PW[Flo]RE[0];B[hh];W[hg])(;B[hh];W[hh])";

fn import(driver: &mut Driver) {
    let path = driver.folder().join("club.sgf");
    fs::write(&path, GAMES).unwrap();
    driver.click(&tr!("page-collections"));
    driver.fill(&tr!("import-path"), path.to_str().unwrap());
    driver.press(Key::Enter);
    driver.wait_for(&tr!("collection-games", count = 2));
}

#[test]
fn an_imported_game_is_found_by_the_explorer_and_opens_at_that_position() {
    let mut driver = with_games(&[WON]);
    import(&mut driver);
    assert!(driver.shows("Games added: 2. Bad, and left out: 1."));
    assert!(driver.shows("club.sgf, game 3 (Untitled game): move 2 (h8) is on an occupied point"));
    driver.click("Explorer");
    driver.wait_for("h8: 3 games");
    driver.click("h8: 3 games: Black won 1, 1 drawn, White won 1");
    driver.click_point("i7");
    driver.wait_for("j6 (I1 Chōsei): 1 game: Black won 0, 0 drawn, White won 1");
    driver.click("Filters");
    driver.fill("Player", "cy");
    driver.click("Done");
    driver.wait_until("one game", |driver| !driver.shows("Bob, Won"));
    driver.click("Cy – Di, White wins");
    driver.wait_for("Move 2 of 4");
    assert_eq!(saved_games(driver.folder()), [WON], "exploring saves no game");

    driver.click("Back");
    driver.press(Key::E);
    driver.click_point("a1");
    driver.press(Key::Escape);
    driver.wait_until("the set-up to be saved", |driver| saved_games(driver.folder()).len() == 2);
}

#[test]
fn the_database_pages_are_tidy_and_a_position_narrows_the_list() {
    for language in ["en", "zh-CN"] {
        let mut driver =
            Driver::sized(vec2(800.0, 600.0), |settings| settings.language = Some(language.into()));
        driver.click(&tr!("my-games"));
        driver.wait_for(&tr!("games-none"));
        import(&mut driver);
        driver.assert_tidy();
        driver.wait_for(&tr!("page-games", count = 2));
        driver.click(&tr!("page-games", count = 2));
        driver.click(&tr!("position"));
        ["h8", "g8"].into_iter().for_each(|point| driver.click_point(point));
        driver.assert_tidy();
        driver.click(&tr!("filters-done"));
        driver.wait_for(&tr!("page-games", count = 1));
        driver.click(&tr!("filters"));
        driver.assert_tidy();
        driver.click(&tr!("filters-done"));
        driver.click(&tr!("explorer"));
        driver.wait_for(&tr!(
            "explorer-book",
            rule = gomoku_app::words::rule(gomoku_rules::Rule::Renju)
        ));
        driver.assert_tidy();
    }
}

#[test]
fn an_import_asks_once_for_a_rule_that_stays_open() {
    let mut driver = with_games(&[]);
    let path = driver.folder().join("club.sgf");
    fs::write(&path, "(;PB[Ann Lee]RE[B+R];B[hh];W[hg])(;PB[Cy Lee]RE[W+R];B[hh];W[gi])").unwrap();
    driver.click("Collections");
    driver.fill(&tr!("import-path"), path.to_str().unwrap());
    driver.press(Key::Enter);
    driver.wait_for("the moves leave it open in 2 of its games");
    driver.click("Renju");
    driver.wait_for("brought up to date: 2");
    driver.click("Import");
    driver.wait_until("the third import", |driver| {
        driver.shows("Already there: 2") && !driver.shows("brought up to date")
    });
    assert!(!driver.shows(&tr!("import-ask-rule")));
    driver.click(&tr!("page-games", count = 2));
    driver.wait_for("Ann Lee – White, Black wins, Renju");

    driver.click(&tr!("page-results"));
    driver.fill("Player", "lee");
    driver.wait_for("2 players have this name");
    driver.click("Cy Lee");
    driver.wait_for(&tr!("standing", wins = 0, draws = 0, losses = 1));
}
