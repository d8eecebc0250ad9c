//! The icon, which is made without a window.

use std::{fs, io::Cursor, path::Path};

use crate::window::art;

/// `UPDATE_ICON=1 cargo test -p gomoku icon` writes the file anew.
#[test]
fn the_packaged_icon_is_the_one_that_the_window_draws() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/icon.png");
    let drawn = art::png(&art::icon(256)).unwrap();
    if std::env::var_os("UPDATE_ICON").is_some() {
        fs::write(&path, &drawn).unwrap();
    }
    let [drawn, packaged] = [drawn, fs::read(path).unwrap()].map(|file| {
        let mut pixels = vec![0_u8; 256 * 256 * 4];
        png::Decoder::new(Cursor::new(file)).read_info().unwrap().next_frame(&mut pixels).unwrap();
        pixels
    });
    // Platforms round the last digit of a sine or an exponential differently.
    let error: u32 = drawn.iter().zip(&packaged).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
    assert!(error < 1000, "the icon has changed by {error}");
}
