//! On Windows the program starts without a console, so that a double click opens none. This finds
//! one where it is wanted, and shows errors in a box where there is none to read them in.

#![expect(unsafe_code, reason = "the standard library has no calls for consoles")]

use std::{env, sync::OnceLock};

use gomoku_app::{locale::Language, tr};
use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::{
    Foundation::HANDLE,
    Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, FreeConsole, GetStdHandle,
        STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    },
};

const STREAMS: [u32; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// Whether standard error leads somewhere that outlasts the program.
static ARE_ERRORS_READ: OnceLock<bool> = OnceLock::new();

/// Joins the console of whoever started the program. Pipes and files stay as they were given.
pub(crate) fn join() {
    // SAFETY: none of these calls takes a pointer, and each fails cleanly on a bad handle.
    unsafe {
        let given = STREAMS.map(|stream| GetStdHandle(stream));
        let mut is_shared = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
        let is_open = |handle: &HANDLE| GetFileType(*handle) != FILE_TYPE_UNKNOWN;
        let given = given.map(|handle| Some(handle).filter(is_open));
        // A shell that gives no input does not wait either, and would take every other line typed.
        if given[0].is_none() && env::args_os().any(|argument| argument == "--text") {
            FreeConsole();
            AllocConsole();
            is_shared = false;
        }
        for (stream, handle) in STREAMS.into_iter().zip(given) {
            if let Some(handle) = handle {
                SetStdHandle(stream, handle);
            }
        }
        ARE_ERRORS_READ.get_or_init(|| is_shared || given[2].is_some());
    }
}

/// Shows why the program ends, unless somebody can read that on standard error.
pub(crate) fn show_if_unread(error: &str) {
    if ARE_ERRORS_READ.get() == Some(&false) {
        let (title, lead) = Language::of_system().say(|| (tr!("app-name"), tr!("cannot-run")));
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(title);
        dialog.set_description(format!("{lead}\n\n{error}")).show();
    }
}
