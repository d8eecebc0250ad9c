//! On Windows the program starts without a console, so that a double click opens none. This finds
//! one where it is wanted, and shows errors in a box where there is none to read them in.

#![expect(unsafe_code, reason = "the standard library has no calls for consoles")]

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    process,
    sync::OnceLock,
};

use gomoku_app::{locale::Language, tr};
use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::{
    Foundation::{CloseHandle, HANDLE},
    Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, FreeConsole, GetConsoleMode,
        GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    },
    System::Diagnostics::ToolHelp::{
        CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW,
        TH32CS_SNAPPROCESS,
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
        let mut given = given.map(|handle| Some(handle).filter(is_open));
        if wants_own_console(given[0]) {
            given = given.map(|handle| handle.filter(|&handle| !is_console(handle)));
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

/// A shell does not wait for this program, and would take every other line typed for it.
fn wants_own_console(input: Option<HANDLE>) -> bool {
    let is_shell = |name: String| ["cmd.exe", "powershell.exe", "pwsh.exe"].contains(&&*name);
    env::args_os().any(|argument| argument == "--text")
        && input.is_none_or(|input| is_console(input) && parent_program().is_some_and(is_shell))
}

fn is_console(handle: HANDLE) -> bool {
    // SAFETY: the mode is written to a temporary, and a bad handle only makes the call fail.
    unsafe { GetConsoleMode(handle, &mut 0) != 0 }
}

/// The file name, in lower case, of the program that started this one.
fn parent_program() -> Option<String> {
    let mut processes = Vec::new();
    let mut entry =
        PROCESSENTRY32W { dwSize: size_of::<PROCESSENTRY32W>() as u32, ..Default::default() };
    // SAFETY: `entry` states its own size, and the snapshot is closed once, after its last use.
    unsafe {
        let snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
        let mut is_found = Process32FirstW(snapshot, &mut entry);
        while is_found != 0 {
            processes.push(entry);
            is_found = Process32NextW(snapshot, &mut entry);
        }
        CloseHandle(snapshot);
    }
    let find = |id| processes.iter().find(|process| process.th32ProcessID == id);
    let parent = find(find(process::id())?.th32ParentProcessID)?;
    let name = parent.szExeFile.split(|&unit| unit == 0).next()?;
    Some(String::from_utf16_lossy(name).to_lowercase())
}

/// Shows why the program ends, unless somebody can read that on standard error.
pub(crate) fn show_if_unread(error: &str) {
    if ARE_ERRORS_READ.get() == Some(&false) {
        let (title, lead) = Language::of_system().say(|| (tr!("app-name"), tr!("cannot-run")));
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(title);
        dialog.set_description(format!("{lead}\n\n{error}")).show();
    }
}

/// Without this, a panic in a driver or a library would close the window without a word.
pub(crate) fn showing_panics<T>(work: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let written = panic.downcast_ref::<String>().map(String::as_str);
        show_if_unread(written.or(panic.downcast_ref().copied()).unwrap_or_default());
        panic::resume_unwind(panic)
    })
}
