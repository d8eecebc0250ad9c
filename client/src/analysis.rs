//! `gomoku analyse` and `gomoku prove`.

use std::{
    io::{self, IsTerminal},
    sync::atomic::AtomicBool,
    time::Duration,
};

use gomoku_app::{
    store::{
        Home, Preferences,
        database::{self, DatabaseError, Kept, NotAPosition},
    },
    study::{self, words},
};
use gomoku_engine::coach::{AnalysisOptions, Candidate, Effort, Findings, Outlook, Topic};
use gomoku_records::{Output, Problem, Record};
use gomoku_rules::{Color, Game, IllegalAction, Opening, Prompt, Rule};

use crate::{
    cli,
    convert::{self, ConvertError},
    terminal,
};

/// Ctrl+C ends these commands. What they had found is kept.
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
pub(crate) enum AnalysisError {
    #[error(transparent)]
    Position(#[from] NotAPosition),
    #[error("move {0} breaks the opening rule: {1}")]
    Opening(usize, IllegalAction),
    #[error("the game is over after these moves")]
    Over,
    #[error("no win for {0} was proved; there may be none, or it may need more than {1:?}")]
    NoProof(Color, Duration),
    #[error("kept analysis cannot be read: {0}")]
    Unread(DatabaseError),
    #[error(transparent)]
    Output(#[from] ConvertError),
}

pub(crate) fn analyse(asked: &cli::Analyse, home: Home) -> Result<(), AnalysisError> {
    let (_, game) = position(&asked.moves, asked.rule, asked.opening)?;
    let is_pair = matches!(Topic::of(&game).game.prompt(), Some(Prompt::Stone { number, of, .. }) if number + 1 == of);
    let topic = if asked.balance { Topic::balance(&game, is_pair) } else { Topic::of(&game) };
    let usual = study::options_for(&topic, &Preferences::default());
    let options = AnalysisOptions {
        effort: Some(Effort::Time(asked.seconds)),
        lines: asked.lines.map_or(usual.lines, usize::from),
        threads: study::cores(),
        scans_points: false,
        ..usual
    };
    let (kept, lines, mut found) = (Kept::new(home), options.lines, Findings::default());
    match topic.is_lasting().then(|| kept.look_up(&topic)) {
        Some(Ok(known)) => found = known.found,
        Some(Err(error)) if asked.seconds.is_zero() => return Err(AnalysisError::Unread(error)),
        // The failure to keep what is found will say why.
        Some(Err(_)) | None => {}
    }
    let mut failure = None;
    if !asked.seconds.is_zero() {
        let known = found.clone();
        failure =
            study::analyse(&kept, &topic, known, options, &NEVER, &mut |new| found = new.found)
                .err();
    }
    warn_of(&kept, failure);
    let text: String = topic.best_of(&found, &[], lines).iter().map(line).collect();
    Ok(convert::print(text.as_bytes())?)
}

/// `POINT VALUE LINE...`, where the line begins with the point.
fn line(Candidate { point, outlook, line, .. }: &Candidate) -> String {
    let value = match outlook {
        Outlook::Wins(moves) => format!("win-{moves}"),
        Outlook::Loses(moves) => format!("loss-{moves}"),
        Outlook::Chance(_) => words::review_chance(*outlook),
    };
    line.iter().fold(format!("{point} {value}"), |text, played| format!("{text} {played}")) + "\n"
}

pub(crate) fn prove(asked: &cli::Prove, home: Home) -> Result<(), AnalysisError> {
    let (mut record, game) = position(&asked.moves, asked.rule, Opening::Free)?;
    if asked.to == Output::RenLib && io::stdout().is_terminal() {
        return Err(ConvertError::NotText.into());
    }
    let kept = Kept::new(home);
    let proved = study::prove(&kept, &game, Some(game.to_move()), asked.seconds, &NEVER);
    let proved = proved.ok_or(AnalysisError::NoProof(game.to_move(), asked.seconds))?;
    warn_of(&kept, proved.failure);
    let end = record.end_of_line(record.root());
    study::add_tree(&mut record, end, &proved.tree);
    let file = gomoku_records::export(&[record], asked.to).map_err(ConvertError::from)?;
    file.warnings.iter().for_each(terminal::warn);
    Ok(convert::print(&file.bytes)?)
}

/// A problem's stones need not come in an order that could be played, so a foul is only warned of.
fn position(
    moves: &[String],
    rule: Rule,
    opening: Opening,
) -> Result<(Record, Game), AnalysisError> {
    let mut record = database::record_of(&moves.join(" "))?;
    record.set_rule(rule);
    if opening != Opening::Free {
        record.set_opening(opening);
    }
    for problem in record.moves_against_rule() {
        match problem {
            Problem::AgainstRule {
                number,
                reason: reason @ IllegalAction::OutsideZone(..),
                ..
            } => {
                return Err(AnalysisError::Opening(number, reason));
            }
            Problem::AgainstRule { reason: IllegalAction::GameOver, .. } => {
                return Err(AnalysisError::Over);
            }
            other => terminal::warn(other),
        }
    }
    let game = record.game_at(record.end_of_line(record.root()));
    if game.outcome().is_some() { Err(AnalysisError::Over) } else { Ok((record, game)) }
}

pub(crate) fn warn_of(kept: &Kept, failure: Option<DatabaseError>) {
    kept.take_salvage().iter().for_each(|damaged| terminal::warn(words::salvaged(damaged)));
    failure
        .iter()
        .for_each(|error| terminal::warn(format_args!("this analysis is not kept: {error}")));
}
