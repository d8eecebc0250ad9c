//! The pictures that are made without a window.

use std::{fs, io::Cursor, path::Path};

use eframe::egui::Rect;
use gomoku_rules::{Board, Color, Size};

use crate::window::{art, board::BoardView};

#[test]
fn a_picture_has_each_stone_in_its_place_on_the_wood() {
    let mut board = Board::new(Size::MIN);
    board.set("a5".parse().unwrap(), Some(Color::Black));
    board.set("e1".parse().unwrap(), Some(Color::White));
    let picture = BoardView::new(&board).picture(236);
    // Five cells of 40 pixels inside a band of 18.
    let [top_left, bottom_right, between] = [(38, 38), (198, 198), (58, 138)].map(|at| picture[at]);
    assert!(top_left.r() < 70 && bottom_right.b() > 200, "{top_left:?} {bottom_right:?}");
    assert!(between.r() > 190 && between.b() < 150, "{between:?}");
    let inside = picture.region(&Rect::from_min_max([8.0; 2].into(), [228.0; 2].into()), None);
    assert!(inside.pixels().iter().all(|pixel| pixel.is_opaque()));
}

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
