//! Reads what is typed only in a club.

use std::{path::Path, time::Duration};

use gomoku_app::{
    play::{
        ClubCommand, ClubView, Command,
        room::{Ask, TableId},
    },
    store::read_class_list,
};
use gomoku_club::{GameResult, Options, Order, RoundOff, Seeding};
use gomoku_engine::Strength;
use gomoku_protocol::ClockMode;
use gomoku_rules::Seat;

use super::{
    classwork::Classwork,
    club_lines::List,
    input::{Input, InputError, first_word, plain},
};
use crate::terminal;

/// How each command is typed, and what it does.
const FOR_ALL: &[(&str, &str)] = &[
    ("standings", "list the ranks and points"),
    ("players", "list who is in the room"),
    ("tables", "list the games"),
    ("challenge NUMBER", "ask a player for a casual game, or agree to theirs"),
    ("refuse NUMBER", "turn a challenge down"),
    ("cancel", "take back your own challenge"),
    ("watch TABLE", "watch a game"),
    ("room", "go back to the room"),
];
const FOR_ORGANISER: &[(&str, &str)] = &[
    ("next [anyway]", "start a round; anyway takes the nearest pairing"),
    ("draft", "show the next round, and start nothing"),
    ("exchange NUMBER NUMBER", "let two players change places in the draft"),
    ("unpair", "take the latest round back"),
    ("pair NUMBER", "let a latecomer play whoever has the bye"),
    ("skip NUMBER 0.5|0|off", "leave a player out of the next round, for that score"),
    ("seed rating|lot", "how the first round is ordered"),
    ("result TABLE 1|0.5|0 [ROUND]", "set or correct the first seat's score"),
    ("result TABLE 0-0|+-|-+|none", "both absent; first or second wins by forfeit; play on"),
    ("time TABLE SECONDS [first|second]", "add time, for both or for one seat"),
    ("pause [on|off]", "stop every game of the round, or let them go on"),
    ("wood TABLE on|off", "move a game to a wooden board, or back"),
    ("admit NUMBER", "enter a player who waits or has withdrawn"),
    ("withdraw NUMBER", "take a player out"),
    ("rename NUMBER NAME", "change a name"),
    ("add NAME", "enter a player who has no device"),
    ("import FILE", "enter everybody on a class list"),
    ("give NUMBER NUMBER", "give the newcomer named first the other's place"),
    ("play", "enter yourself"),
    ("computer 1..20|off", "let the computer stand in for the bye"),
    ("allow undo|chat|entry", "entry admits newcomers without asking"),
    ("forbid undo|chat|entry", "the opposite"),
    ("assign NAME|NUMBER|off", "set a problem set or a lesson for those who wait"),
    ("class", "list who has solved what of it"),
    ("rounds N", "change the number of rounds"),
    ("end", "end the tournament as it stands"),
    ("save", "write the cross table and the games"),
];

pub(super) fn help(club: &ClubView) -> impl Iterator<Item = String> {
    let commands = FOR_ALL.iter().chain(FOR_ORGANISER.iter().filter(|_| club.organising.is_some()));
    commands.map(|(usage, purpose)| format!("help {usage:<13} {purpose}"))
}

/// `None` for what is no command of a club's.
pub(super) fn parse(line: &str, club: &ClubView) -> Option<Result<Input, InputError>> {
    let plain = plain(line);
    let words: Vec<_> = plain.split(' ').collect();
    // On its own, that word takes back an offer.
    if words == ["withdraw"] {
        return None;
    }
    let mut commands = FOR_ALL.iter().chain(FOR_ORGANISER);
    let (usage, _) = commands.find(|(usage, _)| first_word(usage).0 == words[0])?;
    let options = club.organising.as_ref().map(|organising| organising.options).unwrap_or_default();
    let command = match words[..] {
        ["standings"] => return Some(Ok(Input::List(List::Standings))),
        ["players"] => return Some(Ok(Input::List(List::Players))),
        ["tables"] => return Some(Ok(Input::List(List::Tables))),
        ["import", _, ..] if club.organising.is_some() => return Some(import(first_word(line).1)),
        ["class"] if club.organising.is_some() => {
            return Some(Ok(Input::Classwork(Classwork::Report)));
        }
        ["assign", _, ..] if club.organising.is_some() => {
            let name = (words != ["assign", "off"]).then(|| first_word(line).1.to_owned());
            return Some(Ok(Input::Classwork(Classwork::Assign(name))));
        }
        ["pause"] => {
            Some(ClubCommand::Order(Order::Pause(club.room.heading.clocks == ClockMode::Running)))
        }
        ["save"] => Some(ClubCommand::SaveResults),
        _ => ask(&words, club)
            .map(ClubCommand::Ask)
            .or_else(|| order(&words, first_word(line).1, options).map(ClubCommand::Order)),
    };
    if matches!(command, Some(ClubCommand::Ask(_)))
        && club.organising.is_some()
        && club.own().is_none()
    {
        return Some(Err(InputError::NotEntered));
    }
    Some(command.map(Command::Club).map(Input::Command).ok_or(InputError::Usage(usage)))
}

/// A terminal puts quotes around the path of a file that is dropped on it.
fn import(path: &str) -> Result<Input, InputError> {
    let path = Path::new(path.trim().trim_matches(['"', '\'']));
    let list = read_class_list(path).map_err(|error| InputError::ClassList(error.to_string()))?;
    list.passed_over.iter().for_each(|row| terminal::report("not a name", row));
    Ok(Input::Command(Command::Club(ClubCommand::Order(Order::AddAll(list.names)))))
}

fn ask(words: &[&str], club: &ClubView) -> Option<Ask> {
    Some(match *words {
        ["challenge", player] => Ask::Challenge(player.parse().ok()?),
        ["refuse", player] => Ask::Decline(player.parse().ok()?),
        ["cancel"] => Ask::Cancel,
        ["watch", table] => {
            let number: u16 = table.parse().ok()?;
            let found = club.room.tables.iter().find(|(_, pair)| pair.number == number);
            // The club says that there is no such table.
            Ask::Watch(found.map_or(TableId(0), |(&id, _)| id))
        }
        ["room"] => Ask::Return,
        _ => return None,
    })
}

/// `rest` is what follows the first word, as it was typed.
fn order(words: &[&str], rest: &str, mut options: Options) -> Option<Order> {
    let number = |word: &str| word.parse::<u16>().ok();
    Some(match *words {
        ["next"] => Order::NextRound { anyway: false },
        ["next", "anyway"] => Order::NextRound { anyway: true },
        ["result", table, score, ref round @ ..] => Order::SetResult {
            round: optional(round, number)?,
            table: number(table)?,
            result: if score == "none" { None } else { Some(score.parse::<GameResult>().ok()?) },
        },
        ["pause", switch @ ("on" | "off")] => Order::Pause(switch == "on"),
        ["draft"] => Order::Draft,
        ["exchange", one, other] => Order::Exchange([number(one)?, number(other)?]),
        ["unpair"] => Order::Unpair,
        ["pair", player] => Order::PairWithBye(number(player)?),
        ["skip", player, "0.5"] => Order::SitOut(number(player)?, Some(RoundOff::HalfPoint)),
        ["skip", player, "0"] => Order::SitOut(number(player)?, Some(RoundOff::NoPoint)),
        ["skip", player, "off"] => Order::SitOut(number(player)?, None),
        ["seed", "rating"] => Order::Configure(Options { seeding: Seeding::Rating, ..options }),
        ["seed", "lot"] => Order::Configure(Options { seeding: Seeding::Lot, ..options }),
        ["time", table, seconds, ref seat @ ..] => Order::AddTime {
            table: number(table)?,
            seat: optional(seat, |seat| seat.parse::<Seat>().ok())?,
            time: Duration::from_secs(number(seconds)?.into()),
        },
        ["wood", table, switch @ ("on" | "off")] => {
            Order::UseWood { table: number(table)?, is_wooden: switch == "on" }
        }
        ["admit", player] => Order::Admit(number(player)?),
        ["withdraw", player] => Order::Withdraw(number(player)?),
        ["rename", player, _, ..] => Order::Rename(number(player)?, first_word(rest).1.into()),
        ["add", _, ..] => Order::Add(rest.into()),
        ["give", from, to] => Order::GiveSeat { from: number(from)?, to: number(to)? },
        ["play"] => Order::Play,
        ["computer", "off"] => Order::Configure(Options { stand_in: None, ..options }),
        ["computer", strength] => {
            let stand_in = Some(strength.parse::<Strength>().ok()?.get());
            Order::Configure(Options { stand_in, ..options })
        }
        [verb @ ("allow" | "forbid"), what] => {
            *match what {
                "undo" => &mut options.allows_undo,
                "chat" => &mut options.allows_chat,
                "entry" => &mut options.admits_at_once,
                _ => return None,
            } = verb == "allow";
            Order::Configure(options)
        }
        ["rounds", rounds] => Order::SetRounds(Some(number(rounds)?)),
        ["end"] => Order::End,
        _ => return None,
    })
}

/// No word, or one that `read` understands.
fn optional<T>(words: &[&str], read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    match words {
        [] => Some(None),
        [word] => read(word).map(Some),
        _ => None,
    }
}
