//! An engine's process, whose pipes never block the caller.

use std::{
    io::{BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{ExternalError, Interruption};
use crate::gomocup;

/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(5);
/// Lines that wait to be read. An engine that writes more is made to wait.
const BACKLOG: usize = 1024;

pub(super) struct Process {
    child: Child,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(program: &Path, arguments: &[String]) -> std::io::Result<Self> {
        // Engines look for their data beside themselves. A bare name is looked up in PATH.
        let program =
            if program.is_file() { std::path::absolute(program)? } else { program.to_owned() };
        let mut command = Command::new(&program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        if let Some(folder) = program.parent().filter(|folder| folder.is_dir()) {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let (to_engine, outgoing) = mpsc::channel::<String>();
        let (incoming, from_engine) = mpsc::sync_channel(BACKLOG);
        let mut process = Self { child: command.spawn()?, to_engine, from_engine };
        if let (Some(mut stdin), Some(stdout)) =
            (process.child.stdin.take(), process.child.stdout.take())
        {
            let write =
                move || outgoing.iter().try_for_each(|text| stdin.write_all(text.as_bytes()));
            let read = move || {
                gomocup::lines(BufReader::new(stdout)).try_for_each(|line| incoming.send(line))
            };
            thread::Builder::new().spawn(write)?;
            thread::Builder::new().spawn(read)?;
        }
        Ok(process)
    }

    /// Sends a line. If the engine has gone, the next read says so.
    pub(super) fn send(&self, line: &str) {
        let ending = if cfg!(windows) { "\r\n" } else { "\n" };
        self.to_engine.send(format!("{line}{ending}")).ok();
    }

    /// The next line from the engine.
    pub(super) fn read(
        &self,
        deadline: Instant,
        stop: &AtomicBool,
    ) -> Result<String, Interruption> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if stop.load(Relaxed) {
                return Err(Interruption::Stopped);
            } else if left.is_zero() {
                return Err(ExternalError::NoAnswer.into());
            }
            match self.from_engine.recv_timeout(left.min(POLL)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(ExternalError::Crashed.into()),
            }
        }
    }
}

impl Drop for Process {
    /// Asks the engine to end, and kills it unless it does so promptly.
    fn drop(&mut self) {
        self.send("END");
        let deadline = Instant::now() + 2 * POLL;
        while self.read(deadline, &AtomicBool::new(false)).is_ok() {}
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
