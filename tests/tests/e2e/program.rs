//! Starts the game, types to it, and waits for its lines.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::Duration,
};

use tempfile::TempDir;

/// Reached only by a test that has failed.
const PATIENCE: Duration = Duration::from_secs(90);

/// A player's program and data folder. The folder is removed at the end of the test.
pub(crate) struct Home {
    folder: TempDir,
    program: PathBuf,
}

impl Home {
    pub(crate) fn new() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        Self { folder, program: env!("CARGO_BIN_EXE_gomoku-under-test").into() }
    }

    /// The home of a player with another build, which a script in `.ci` names in this variable.
    #[cfg(target_os = "linux")]
    pub(crate) fn of_program_in(variable: &str) -> Self {
        let program = std::env::var_os(variable).expect("a script in `.ci` runs this test");
        Self { program: program.into(), ..Self::new() }
    }

    /// A home with the record and the resume file of this table from `samples/v1`. A LAN table's
    /// host is on `port`.
    pub(crate) fn with_sample(table: &str, port: u16) -> Self {
        let home = Self::new();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/v1");
        for (folder, extension) in [("games", "sgf"), ("resume", "json")] {
            let file = format!("{table}.{extension}");
            let text = fs::read_to_string(samples.join(&file)).expect("a sample");
            let folder = home.path().join(folder);
            fs::create_dir(&folder).expect("a new folder");
            fs::write(folder.join(file), text.replace("10000", &port.to_string())).expect("space");
        }
        home
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The game with `args`, which are separated by spaces. It has no display and no multicast.
    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(args.split_whitespace()).env("GOMOKU_HOME", self.path());
        command.env("GOMOKU_DISCOVERY", "off").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub(crate) fn start(&self, args: &str) -> Program {
        Program::spawn(&mut self.command(args))
    }

    /// Runs the game to its end on `input`, whose lines are separated by commas.
    pub(crate) fn run(&self, args: &str, input: &str) -> Exit {
        let mut program = self.start(args);
        input.split(',').filter(|line| !line.is_empty()).for_each(|line| program.send(line.trim()));
        program.finish()
    }

    /// Every file in this home, by its path from there.
    pub(crate) fn all_files(&self) -> Vec<PathBuf> {
        let (mut files, mut paths) = (Vec::new(), self.files(""));
        while let Some(path) = paths.pop() {
            paths.extend(self.files(&path.to_string_lossy()));
            files.extend(
                path.strip_prefix(self.path()).ok().filter(|_| path.is_file()).map(Path::to_owned),
            );
        }
        files
    }

    /// The files in a folder of this home, in order of name.
    pub(crate) fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path().join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }
}

/// A running game. Dropping it kills it.
pub(crate) struct Program {
    child: Child,
    stdin: Option<ChildStdin>,
    lines: Receiver<String>,
    warnings: Receiver<String>,
    stderr: Option<JoinHandle<String>>,
    seen: Vec<String>,
}

/// What a program left behind.
#[derive(Debug)]
pub(crate) struct Exit {
    pub(crate) success: bool,
    /// All of standard output.
    pub(crate) lines: Vec<String>,
    pub(crate) stderr: String,
}

impl Program {
    pub(crate) fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the program starts");
        let stdout = BufReader::new(child.stdout.take().expect("piped"));
        let stderr = BufReader::new(child.stderr.take().expect("piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let (sender, warnings) = mpsc::channel();
        let stderr = thread::spawn(move || {
            let lines = stderr.lines().map(|line| line.expect("errors are UTF-8") + "\n");
            lines.inspect(|line| drop(sender.send(line.clone()))).collect()
        });
        let (stdin, stderr) = (child.stdin.take(), Some(stderr));
        Self { stdin, child, lines, warnings, stderr, seen: Vec::new() }
    }

    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux is asked"))]
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    /// Types a line. A program that has ended shows that in its output, not here.
    pub(crate) fn send(&mut self, line: &str) {
        writeln!(self.stdin.as_mut().expect("input is open"), "{line}").ok();
    }

    /// The next line, or `None` once the program has ended.
    #[track_caller]
    pub(crate) fn next_line(&mut self) -> Option<String> {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => {
                self.seen.push(line.clone());
                Some(line)
            }
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => panic!("no more output after {:#?}", self.seen),
        }
    }

    /// Skips to the next line that begins with the words `start`, and returns the rest of it.
    #[track_caller]
    pub(crate) fn expect(&mut self, start: &str) -> String {
        while let Some(line) = self.next_line() {
            if let Some(rest) = format!("{line} ").strip_prefix(&format!("{start} ")) {
                return rest.trim_end().to_owned();
            }
        }
        panic!("the program ended without {start:?}: {:#?}", self.wait());
    }

    /// Skips to the next line of standard error that contains `text`.
    #[track_caller]
    pub(crate) fn expect_warning(&self, text: &str) {
        while !self.warnings.recv_timeout(PATIENCE).expect("a warning").contains(text) {}
    }

    /// Types `line`, then expects `start`.
    #[track_caller]
    pub(crate) fn ask(&mut self, line: &str, start: &str) -> String {
        self.send(line);
        self.expect(start)
    }

    /// Ends the input, and waits for the program to end.
    #[track_caller]
    pub(crate) fn finish(mut self) -> Exit {
        self.stdin = None;
        self.wait()
    }

    /// Ends the program as a crash would.
    #[track_caller]
    pub(crate) fn kill(mut self) -> Exit {
        self.child.kill().expect("our own child");
        self.wait()
    }

    /// Waits for the program to end by itself.
    #[track_caller]
    pub(crate) fn wait(&mut self) -> Exit {
        while self.next_line().is_some() {}
        let success = self.child.wait().expect("our own child").success();
        let stderr = self.stderr.take().and_then(|reader| reader.join().ok()).unwrap_or_default();
        assert!(!stderr.contains("panicked"), "{stderr}");
        Exit { success, lines: self.seen.clone(), stderr }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Until it is dropped, nothing can be written in the home, as on a full disk.
pub(crate) struct FullDisk<'a>(&'a Home);

impl<'a> FullDisk<'a> {
    pub(crate) fn of(home: &'a Home) -> Self {
        fs::remove_dir_all(home.path().join("drafts")).expect("a move has been saved");
        fs::write(home.path().join("drafts"), "").expect("the folder is writable");
        Self(home)
    }
}

impl Drop for FullDisk<'_> {
    fn drop(&mut self) {
        fs::remove_file(self.0.path().join("drafts")).expect("it is still there");
    }
}
