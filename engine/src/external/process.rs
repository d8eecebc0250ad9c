//! An engine's process, whose pipes never block the caller.

use std::{
    fs::File,
    io::{self, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::error::{ExternalError, Interruption};
use crate::gomocup;

/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(5);
/// Lines that wait to be read. An engine that writes more is made to wait.
const BACKLOG: usize = 1024;
/// The time after END in which an engine may save what it has learned.
const FAREWELL: Duration = Duration::from_secs(1);
/// Some engines drop a command that arrives before they have wound up their search.
const BREATHER: Duration = Duration::from_millis(10);

pub(super) struct Process {
    child: Child,
    /// None once END has been sent.
    to_engine: Option<Sender<String>>,
    from_engine: Receiver<String>,
    /// The last line of standard error, once that has closed.
    last_words: Receiver<String>,
    /// Nothing is sent before this.
    ready_at: Instant,
}

impl Process {
    pub(super) fn spawn(program: &Path, arguments: &[String]) -> Result<Self, ExternalError> {
        if is_archive(program) {
            return Err(ExternalError::Archive);
        }
        Self::run(program, arguments).map_err(ExternalError::CannotStart)
    }

    fn run(program: &Path, arguments: &[String]) -> io::Result<Self> {
        // Engines look for their data beside themselves. A bare name is looked up in PATH.
        let program =
            if program.is_file() { std::path::absolute(program)? } else { program.to_owned() };
        let mut command = Command::new(&program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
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
        let (complaints, last_words) = mpsc::channel();
        let (child, to_engine) = (command.spawn()?, Some(to_engine));
        let mut process =
            Self { child, to_engine, from_engine, last_words, ready_at: Instant::now() };
        let Child { stdin, stdout, stderr, .. } = &mut process.child;
        if let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (stdin.take(), stdout.take(), stderr.take())
        {
            let write =
                move || outgoing.iter().try_for_each(|text| stdin.write_all(text.as_bytes()));
            let read = move || {
                gomocup::lines(BufReader::new(stdout)).try_for_each(|line| incoming.send(line))
            };
            thread::Builder::new().spawn(write)?;
            thread::Builder::new().spawn(read)?;
            thread::Builder::new().spawn(move || {
                gomocup::lines(BufReader::new(stderr)).last().map(|line| complaints.send(line))
            })?;
        }
        Ok(process)
    }

    /// Sends a line. If the engine has gone, the next read says so.
    pub(super) fn send(&self, line: &str) {
        let ending = if cfg!(windows) { "\r\n" } else { "\n" };
        thread::sleep(self.ready_at.saturating_duration_since(Instant::now()));
        if let Some(to_engine) = &self.to_engine {
            to_engine.send(format!("{line}{ending}")).ok();
        }
    }

    /// Leaves the engine alone for a moment, after its move.
    pub(super) fn rest(&mut self) {
        self.ready_at = Instant::now() + BREATHER;
    }

    /// The last that an engine which has ended wrote to standard error.
    pub(super) fn last_words(&self) -> Option<String> {
        self.last_words.recv_timeout(FAREWELL).ok()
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
    /// Asks the engine to end, and kills it unless it does so in time.
    fn drop(&mut self) {
        self.send("END");
        self.to_engine = None;
        let deadline = Instant::now() + FAREWELL;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            // An engine whose output is not read may never come to its end.
            self.from_engine.try_iter().take(BACKLOG).for_each(drop);
            thread::sleep(POLL);
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// A Java archive is a zip too, but some systems can run it.
fn is_archive(file: &Path) -> bool {
    const SIGNATURES: [&[u8]; 5] = [b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zX"];
    let mut start = [0; 4];
    file.is_file()
        && file.extension().is_none_or(|extension| extension != "jar")
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && SIGNATURES.iter().any(|signature| start.starts_with(signature))
}
