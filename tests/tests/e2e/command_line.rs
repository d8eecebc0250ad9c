//! Bad command lines.

use crate::program::Home;

#[test]
fn a_bad_value_is_named_with_what_would_do() {
    for (args, hint) in [
        ("local --text --size 23", "5 to 22"),
        ("local --text --rule go", "freestyle, standard, renju or caro"),
        ("local --text --opening tarannikov", "soosorv8 or taraguchi10"),
        ("local --text --clock 0+0", "MINUTES+SECONDS"),
        ("solo --text --level god", "master"),
        ("solo --text --play red", "black or white"),
        ("host --text --port 70000", "70000"),
    ] {
        let exit = Home::new().run(args, "");
        assert!(
            !exit.success && exit.lines.is_empty() && exit.stderr.contains(hint),
            "{args}: {exit:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_points_to_text_mode() {
    let exit = Home::new().run("", "");
    assert!(!exit.success && exit.stderr.contains("--text"), "{exit:?}");
}
