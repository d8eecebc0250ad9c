//! Text mode: play over SSH, with a screen reader, or from a script.

mod board;
mod classwork;
mod club_input;
mod club_lines;
mod input;
mod lines;
mod rescue;

use std::{
    collections::VecDeque,
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::{Arc, mpsc},
    thread,
};

use gomoku_app::{
    play::{ClubCommand, Command, Controller, News, Plan, Problem, Update, View},
    store::Home,
};
use gomoku_server::PageUrl;
use input::Input;

use crate::terminal;

/// Bytes of an input line that are read; the rest of a longer line is skipped.
const LINE_LIMIT: u64 = 8192;
/// Lines that are read before they are acted on, so that endless input takes bounded memory.
const READ_AHEAD: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum TextError {
    #[error(transparent)]
    Table(Arc<Problem>),
    #[error("text mode cannot go on: {0}")]
    Io(#[from] io::Error),
}

enum Arrival {
    Typed(String),
    Table(Update),
}

/// Plays at the table of `plan` on standard input and output, until either ends.
pub(crate) fn play(plan: Plan, home: Home) -> Result<(), TextError> {
    let (sender, arrivals) = mpsc::channel();
    let to_console = sender.clone();
    let controller = Controller::open(plan, home.clone(), gomoku_web::serve, move |update| {
        drop(to_console.send(Arrival::Table(update)))
    })?;
    let (take_place, places) = mpsc::sync_channel(READ_AHEAD);
    // The thread blocks on standard input, and ends with the process.
    thread::Builder::new().name("input".into()).spawn(move || read_lines(&sender, &take_place))?;
    let mut console = Console::new(controller, home.clone(), places);
    let mut outcome = Ok(());
    for item in &arrivals {
        match item {
            Arrival::Typed(line) => console.waiting.push_back(line),
            Arrival::Table(Update::Changed { news, view, commands_handled }) => {
                console.show(&news, *view, commands_handled)?;
            }
            Arrival::Table(Update::Closed(problem)) => {
                outcome = problem.map_or(Ok(()), |problem| Err(TextError::Table(problem)));
                break;
            }
        }
        console.take_input()?;
    }
    drop(console);
    // A script is not asked, since it would not answer.
    if io::stdin().is_terminal() {
        let typed = arrivals.iter().filter_map(|arrival| match arrival {
            Arrival::Typed(line) => Some(line),
            Arrival::Table(_) => None,
        });
        rescue::offer(&home, typed, io::stdout())?;
    }
    outcome
}

fn read_lines(sender: &mpsc::Sender<Arrival>, take_place: &mpsc::SyncSender<()>) {
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    while let Ok(1..) = stdin.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line) {
        if line.len() as u64 == LINE_LIMIT && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n').ok();
        }
        take_place.send(()).ok();
        sender.send(Arrival::Typed(String::from_utf8_lossy(&line).into_owned())).ok();
        line.clear();
    }
    sender.send(Arrival::Typed("quit".into())).ok();
}

struct Console {
    controller: Controller,
    home: Home,
    view: Option<View>,
    /// Lines that are read and not yet acted on.
    waiting: VecDeque<String>,
    /// One for each waiting line. Taking it out lets another be read.
    places: mpsc::Receiver<()>,
    commands_sent: u64,
    commands_handled: u64,
    /// The latest command as it was typed, to quote in a refusal.
    last_typed: Option<(Command, String)>,
    draws_board: bool,
}

impl Console {
    fn new(controller: Controller, home: Home, places: mpsc::Receiver<()>) -> Self {
        Self {
            controller,
            home,
            view: None,
            waiting: VecDeque::new(),
            places,
            commands_sent: 0,
            commands_handled: 0,
            last_typed: None,
            draws_board: io::stdout().is_terminal(),
        }
    }

    fn show(&mut self, news: &[News], view: View, commands_handled: u64) -> io::Result<()> {
        let is_first = self.view.is_none();
        if is_first && self.draws_board {
            print("Type help for the commands.")?;
        }
        for item in news {
            match item {
                News::Warning(problem) => terminal::warn(problem),
                News::Refused(command, refusal) => {
                    print(&lines::refused(&self.as_typed(command), refusal))?;
                }
                News::Objected(order, objection) => {
                    let command = Command::Club(ClubCommand::Order(order.clone()));
                    print(&lines::refused(&self.as_typed(&command), objection))?;
                }
                item => lines::news(item, &view).iter().try_for_each(|line| print(line))?,
            }
        }
        let has_begun = news.iter().any(|news| matches!(news, News::Listening(_)));
        match view.hosting().filter(|_| has_begun).and_then(|hosting| hosting.page()) {
            Some(Ok(page)) if self.draws_board => {
                invitation(&page).as_deref().map_or(Ok(()), print)?
            }
            Some(Err(why)) => terminal::warn(why),
            Some(Ok(_)) | None => {}
        }
        if self.draws_board {
            board::picture(news, &view).as_deref().map_or(Ok(()), print)?;
        }
        (self.view, self.commands_handled) = (Some(view), commands_handled);
        Ok(())
    }

    fn as_typed(&self, command: &Command) -> String {
        let typed = self.last_typed.as_ref().filter(|(last, _)| last == command);
        typed.map_or_else(|| input::spell(command), |(_, text)| text.clone())
    }

    /// Acts on waiting lines, each once the table has answered the one before, so that a script
    /// may send a whole game at once.
    fn take_input(&mut self) -> io::Result<()> {
        while let (Some(line), Some(view)) = (self.waiting.front(), &self.view) {
            // A command is read only in its turn, since it may name a file or a table to come.
            if self.commands_handled < self.commands_sent {
                break;
            }
            let in_club = view.club.as_ref().and_then(|club| club_input::parse(line, club));
            let input = in_club.unwrap_or_else(|| input::parse(line));
            // Until there is a game, there is nothing to interrupt.
            let waits = view.game.is_none() || input.as_ref().is_ok_and(Input::waits_for_answers);
            if view.busy && waits {
                break;
            }
            match input {
                Ok(Input::Blank) => {}
                Ok(Input::Help) => {
                    print(input::HELP)?;
                    view.club.iter().flat_map(club_input::help).try_for_each(|it| print(&it))?;
                }
                Ok(Input::List(list)) => {
                    let lines = view.club.iter().flat_map(|club| club_lines::list(list, club));
                    lines.map(|line| terminal::printable(&line)).try_for_each(|it| print(&it))?;
                }
                Ok(Input::Classwork(work)) => {
                    match view.club.as_ref().map(|club| work.run(&self.home, club)) {
                        Some(Ok(lines)) => {
                            self.commands_sent += 1;
                            self.controller.send(Command::Club(ClubCommand::ReadMembers));
                            lines.iter().try_for_each(|line| print(&terminal::printable(line)))?;
                        }
                        Some(Err(error)) => print(&lines::refused(line, error))?,
                        None => {}
                    }
                }
                Ok(Input::Position) => print(&lines::position(view))?,
                Ok(Input::Command(command)) => {
                    self.last_typed = Some((command.clone(), line.clone()));
                    self.commands_sent += 1;
                    self.controller.send(command);
                }
                Err(error) => print(&lines::refused(line, error))?,
            }
            self.places.try_recv().ok();
            let was_last = matches!(self.last_typed, Some((Command::Leave, _)));
            self.waiting.drain(..if was_last { self.waiting.len() } else { 1 });
        }
        Ok(())
    }
}

/// The page's address and its QR code.
fn invitation(page: &PageUrl) -> Option<String> {
    // The code is drawn in colours, which a Windows console shows only once it is asked to.
    if anstyle_query::windows::enable_ansi_colors() == Some(false) {
        return Some(format!("From a phone, open {page}"));
    }
    let code = gomoku_web::QrCode::new(&page.to_string())?.for_terminal();
    Some(format!("{code}\nFrom a phone, scan this or open {page}"))
}

fn print(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{text}").and_then(|()| stdout.flush())
}
