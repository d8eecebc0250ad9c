//! The parts that every screen is built from.

mod button;
mod choice;
mod dialog;
mod field;
mod file_picker;
mod icon;
mod input;
mod layout;
mod menu;
mod move_list;
mod notice;
mod save_as;
mod text;

pub(super) use self::{
    button::{Button, WARY_SECONDS, button_row, keyed_row, tile},
    choice::{choice, segmented, size_stepper, stepper, toggle},
    dialog::{cancel_or, confirm, dialog, report},
    field::{Field, submitted, with_browse},
    file_picker::FilePicker,
    icon::Icon,
    input::{
        ARROWS, ENDS, PAGES, announce, chord, default_action, focus_ring, shortcut, typed_in_order,
        typed_steps,
    },
    layout::{
        above_footer, board_and_panel, board_and_side, card, card_at, card_frame, fixed_page,
        header, labelled, line, more, note_card, page, region, remeasure, row, row_card, two_cards,
        two_columns,
    },
    menu::{MenuItem, menu, right_click_in},
    move_list::move_list,
    notice::{Notices, Tone, banner, progress, spinner, strip, waiting},
    save_as::{SaveAs, SaveStep, destination_form},
    text::{Text, body, caption, heading, muted},
};
