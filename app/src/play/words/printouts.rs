//! The words of a club's printouts, and of its class lists.

use gomoku_club::{ClassListError, MOST_NAMES, System, Verdict, Word};

use super::club::tie_break;
use crate::{store::ListFileError, tr};

pub fn printed(word: Word, system: System) -> String {
    match word {
        Word::Rank => tr!("club-rank"),
        Word::Name => tr!("club-name"),
        Word::Round(round) => tr!("club-round", round = round),
        Word::Points => tr!("club-points"),
        Word::TieBreak => tie_break(system),
        Word::Evenings => tr!("term-evenings"),
        Word::Games => tr!("term-games"),
        Word::Rating => tr!("term-rating"),
        Word::Computer => tr!("club-computer"),
        Word::Bye => tr!("cross-bye"),
        Word::HalfBye => tr!("cross-half-bye"),
        Word::RoundOff => tr!("cross-round-off"),
        Word::NotCounted => tr!("cross-not-counted"),
        Word::Verdict(verdict) => match verdict {
            Verdict::Won => tr!("cross-won"),
            Verdict::Drew => tr!("cross-drew"),
            Verdict::Lost => tr!("cross-lost"),
            Verdict::WonByForfeit => tr!("cross-won-by-forfeit"),
            Verdict::LostByForfeit => tr!("cross-lost-by-forfeit"),
            Verdict::BothAbsent => tr!("cross-both-absent"),
            Verdict::NoResult => tr!("cross-no-result"),
        },
        Word::Against(verdict) => match verdict {
            Verdict::Won => tr!("cross-won-against"),
            Verdict::Drew => tr!("cross-drew-with"),
            Verdict::Lost => tr!("cross-lost-to"),
            Verdict::WonByForfeit => tr!("cross-won-by-forfeit-against"),
            Verdict::LostByForfeit => tr!("cross-lost-by-forfeit-to"),
            Verdict::BothAbsent => tr!("cross-both-absent-with"),
            Verdict::NoResult => tr!("cross-no-result-against"),
        },
    }
}

pub fn class_list_error(error: &ClassListError) -> String {
    match error {
        ClassListError::NoNames => tr!("list-no-names"),
        ClassListError::TooLarge => tr!("list-too-large", most = MOST_NAMES),
        ClassListError::Unreadable => tr!("list-unreadable"),
    }
}

pub fn list_file_error(error: &ListFileError) -> String {
    match error {
        ListFileError::Read(path, error) => {
            tr!("cannot-launch", path = path.display().to_string(), reason = super::io_error(error))
        }
        ListFileError::List(_, error) => class_list_error(error),
    }
}
