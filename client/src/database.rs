//! `gomoku import`, `gomoku explore` and `gomoku games`.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    sync::atomic::AtomicBool,
};

use gomoku_app::store::{
    Home,
    database::{
        self, Candidates, Completeness, Database, DatabaseError, Filter, Headway, Import,
        NotAPosition, Notice, Query, Report, Score,
    },
    library::Summary,
};
use gomoku_records::Ending;

use crate::{cli, terminal};

/// Ctrl+C ends these commands, and leaves the database whole.
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    #[error(transparent)]
    Database(#[from] DatabaseError),
    #[error(transparent)]
    Position(#[from] NotAPosition),
    #[error("the import ended early: {0}; import again to add the rest")]
    Unfinished(DatabaseError),
    #[error("{0} of the files could not be read")]
    Unread(usize),
    #[error("your latest games are left out: {0}")]
    Outdated(DatabaseError),
    #[error("imported games are left out, so this is not the whole answer")]
    Partial,
    #[error("cannot write to standard output: {0}")]
    Write(#[from] io::Error),
}

pub(crate) fn import(
    cli::Import { files, rule }: cli::Import,
    home: Home,
) -> Result<(), CommandError> {
    printing(home, |database, output| {
        let show = |line: &str| {
            if io::stderr().is_terminal() {
                write!(io::stderr(), "\r{line:30}\r").ok();
            }
        };
        let tell =
            |Headway { games, fraction }| show(&format!("{:.0}%, {games} games", 100.0 * fraction));
        let report = database.import(&Import { paths: files, rule, answer: None }, &NEVER, &tell);
        show("");
        warn_of(&report);
        writeln!(
            output,
            "added {}, already there {}, bad {}",
            report.added, report.known, report.bad
        )?;
        match (report.error, report.failed) {
            (Some(error), _) => Err(CommandError::Unfinished(error)),
            (None, 0) => Ok(()),
            (None, failed) => Err(CommandError::Unread(failed)),
        }
    })
}

fn warn_of(report: &Report) {
    report.flaws.iter().for_each(terminal::warn);
    let counts = [
        (report.more_flaws, "more warnings"),
        (report.updated, "games that were there, and are brought up to date"),
        (report.removed, "games removed, as the source no longer has them"),
        (report.without_rule, "games of unknown rule (to name it, import again with --rule)"),
        (report.passed_over, "files passed over, as they are no records"),
    ];
    for (count, what) in counts.into_iter().filter(|&(count, _)| count > 0) {
        terminal::warn(format_args!("{what}: {count}"));
    }
}

pub(crate) fn explore(explore: cli::Explore, home: Home) -> Result<(), CommandError> {
    let (board, to_move) = database::position_after(&explore.moves.join(" "), explore.among.size)?;
    let filter = filter(explore.among);
    answering(home, &filter, |database, output| {
        for next in database.explore(&board, to_move, &filter)?.moves {
            let Score { games, black_wins, draws, white_wins } = next.score;
            writeln!(output, "{} {games} {black_wins} {draws} {white_wins}", next.played)?;
        }
        Ok(())
    })
}

pub(crate) fn games(games: cli::Games, home: Home) -> Result<(), CommandError> {
    let after = |moves: Vec<String>| database::position_after(&moves.join(" "), games.among.size);
    let position = games.position.map(after).transpose()?;
    let query = Query { position, filter: filter(games.among), ..Query::default() };
    answering(home, &query.filter, |database, output| {
        for line in database.describe_all(&query, line)? {
            writeln!(output, "{}", terminal::printable(&line))?;
        }
        Ok(())
    })
}

/// Players' text comes last, so that the fields before it can be split at spaces.
fn line(game: &Summary) -> String {
    let winner = match game.ending {
        Some(Ending::Won(color, _)) => color.name(),
        Some(Ending::Drawn(_)) => "draw",
        Some(Ending::Stopped) | None => "none",
    };
    let known = |text: &str| if text.trim().is_empty() { "?".to_owned() } else { text.to_owned() };
    let (rule, opening) = (
        game.rule.map_or("?", |rule| rule.name()),
        game.opening.map_or("?", |opening| opening.code()),
    );
    let (date, [black, white]) =
        (known(&game.date).replace(' ', "_"), game.players.each_ref().map(|name| known(name)));
    let event = if game.title.is_empty() { String::new() } else { format!(" ({})", game.title) };
    let (size, moves) = (game.size, game.moves);
    format!("{winner} {rule} {size} {moves} {opening} {date} {black} - {white}{event}")
}

fn filter(among: cli::Among) -> Filter {
    Filter { player: among.player.unwrap_or_default(), rule: among.rule, ..Filter::default() }
}

/// Prints an answer about the games that pass `filter`. If games are missing from it, the command
/// prints what there is and then fails.
fn answering(
    home: Home,
    filter: &Filter,
    answer: impl FnOnce(&Database, &mut dyn Write) -> Result<(), CommandError>,
) -> Result<(), CommandError> {
    printing(home, |database, output| {
        // On a full disk the games that were indexed before can still be searched.
        let refreshed = database.refresh(&NEVER);
        answer(database, output)?;
        let Candidates { matched, offered } = database.candidates(&filter.player)?;
        if matched > 1 {
            let names = offered[..matched.min(offered.len())].join("; ");
            terminal::warn(format_args!("{matched} players are taken together, such as {names}"));
        }
        let mut is_partial = false;
        for collection in database.collections()? {
            let (fault, lacks_games) = match collection.state {
                Completeness::Whole => continue,
                Completeness::CutOff => ("a part of it could not be read", false),
                Completeness::Importing => ("it is still being imported", false),
                Completeness::Unfinished => ("its import ended early", true),
                Completeness::Damaged => ("damage took some of its games", true),
            };
            let advice =
                if lacks_games { "; import it again, or remove it in My games" } else { "" };
            terminal::warn(format_args!("{}: {fault}{advice}", collection.source.display()));
            is_partial |= lacks_games;
        }
        let notices = database.take_notices();
        notices.iter().for_each(terminal::warn);
        refreshed.map_err(CommandError::Outdated)?;
        if is_partial || notices.iter().any(Notice::leaves_games_out) {
            Err(CommandError::Partial)
        } else {
            Ok(())
        }
    })
}

fn printing(
    home: Home,
    work: impl FnOnce(&Database, &mut dyn Write) -> Result<(), CommandError>,
) -> Result<(), CommandError> {
    let (database, mut output) = (Database::new(home), BufWriter::new(io::stdout().lock()));
    let done = work(&database, &mut output);
    database.take_notices().iter().for_each(terminal::warn);
    match done.and(output.flush().map_err(CommandError::from)) {
        // A reader such as `head` has had enough.
        Err(CommandError::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        done => done,
    }
}
