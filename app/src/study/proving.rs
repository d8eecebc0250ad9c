//! A whole proof: finding it with what is kept, keeping it, and putting its tree into a record.

use std::{sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::coach::{self, Aim, Effort, Outlook, Proof, ProofStep, Topic};
use gomoku_records::{NodeId, Record};
use gomoku_rules::{Color, Game};

use super::{cursor::continuations, edits::keep_game, words};
use crate::store::database::{DatabaseError, Kept};

/// A win that the checker has confirmed.
pub struct Proved {
    pub proof: Proof,
    pub tree: Vec<ProofStep>,
    /// Why it is not in the store, if it is not.
    pub failure: Option<DatabaseError>,
}

/// Proves a win in ordinary play for `attacker`. Without one, that is the colour to move, unless it
/// is known to lose.
pub fn prove(
    kept: &Kept,
    game: &Game,
    attacker: Option<Color>,
    time: Duration,
    stop: &AtomicBool,
) -> Option<Proved> {
    let topic = Topic { game: game.clone(), aim: Aim::Strongest };
    // A store that cannot be read cannot be written either, and that is told.
    let known = kept.look_up(&topic).unwrap_or_default().found;
    let proven = kept.proven(game, &known).unwrap_or_default();
    let is_lost = known.outlook().is_some_and(|outlook| outlook <= Outlook::Chance(0));
    let attacker =
        attacker.unwrap_or(if is_lost { game.to_move().other() } else { game.to_move() });
    let proof = coach::prove(game, attacker, Effort::Time(time), &proven, stop)?;
    let tree = proof.tree(game);
    Some(Proved { failure: kept.keep_proof(game, &tree).err(), proof, tree })
}

/// Adds the moves of `tree` that `record` lacks after `top`, and returns their number. A comment
/// says what the tree shows, and another names each forbidden point that it rests on.
pub fn add_tree(record: &mut Record, top: NodeId, tree: &[ProofStep]) -> usize {
    let end = record.end_of_line(record.root());
    let (mover, mut path, mut added) = (record.game_at(top).to_move(), vec![top], 0);
    for (index, step) in tree.iter().enumerate() {
        path.truncate(step.depth + 1);
        let color = if step.depth % 2 == 0 { mover } else { mover.other() };
        let holds_move = |&next: &NodeId| record.played(next) == Some((color, step.played));
        let known = continuations(record, path[step.depth]).into_iter().find(holds_move);
        added += usize::from(known.is_none());
        if known.is_none() && path[step.depth] == end {
            keep_game(record, end);
        }
        let node =
            known.unwrap_or_else(|| record.append(path[step.depth], Some((color, step.played))));
        match step.outlook {
            Outlook::Wins(moves) if index == 0 => {
                remark(record, node, &words::proved(mover, moves))
            }
            Outlook::Loses(moves) if index == 0 => {
                remark(record, top, &words::proved(mover.other(), moves))
            }
            Outlook::Wins(_) | Outlook::Loses(_) | Outlook::Chance(_) => {}
        }
        if let Some(trap) = step.is_trap.then(|| words::trap(&record.game_at(node), &[])).flatten()
        {
            remark(record, node, &trap);
        }
        path.push(node);
    }
    added
}

fn remark(record: &mut Record, node: NodeId, text: &str) {
    let comment = record.comment(node);
    if !comment.contains(text) {
        record.set_comment(node, format!("{comment}\n{text}").trim_start());
    }
}
