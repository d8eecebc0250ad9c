//! The parts that every screen is built from.

mod button;
mod choice;
mod dialog;
mod field;
mod file_picker;
mod icon;
mod input;
mod layout;
mod move_list;
mod notice;
mod text;

pub(super) use self::{
    button::{Button, button_row, keyed_row, tile},
    choice::{choice, segmented, size_stepper, stepper, toggle},
    dialog::{confirm, dialog, report},
    field::{Field, submitted},
    file_picker::FilePicker,
    icon::Icon,
    input::{
        ARROWS, ENDS, PAGES, announce, chord, default_action, focus_ring, shortcut, typed_steps,
    },
    layout::{
        above_footer, board_and_panel, card, card_at, card_frame, fixed_page, header, labelled,
        line, note_card, page, region, remeasure, row, row_card, two_cards, two_columns,
    },
    move_list::move_list,
    notice::{Notices, Tone, banner, spinner, waiting},
    text::{Text, body, caption, heading, muted},
};
