//! A whole proof: finding it with what is kept, keeping it, and putting its tree into a record.

use std::{sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::coach::{self, Aim, Effort, Outlook, Proof, ProofStep, Topic};
use gomoku_records::{NodeId, Record};
use gomoku_rules::Game;

use super::{cursor::continuations, edits::keep_game, words};
use crate::store::database::{DatabaseError, Kept};

/// A win that the checker has confirmed.
pub struct Proved {
    pub proof: Proof,
    pub tree: Vec<ProofStep>,
    /// Why it is not in the store, if it is not.
    pub failure: Option<DatabaseError>,
}

/// Proves a win for the colour to move, in ordinary play.
pub fn prove(kept: &Kept, game: &Game, time: Duration, stop: &AtomicBool) -> Option<Proved> {
    let topic = Topic { game: game.clone(), aim: Aim::Strongest };
    // A store that cannot be read cannot be written either, and that is told.
    let known = kept.look_up(&topic).unwrap_or_default();
    let proven = kept.proven(game, &known.found).unwrap_or_default();
    let proof = coach::prove(game, game.to_move(), Effort::Time(time), &proven, stop)?;
    let tree = proof.tree(game);
    Some(Proved { failure: kept.keep_proof(game, &tree).err(), proof, tree })
}

/// Adds the moves of `tree` that `record` lacks after `top`, and returns their number. A comment
/// says what the tree shows, and another names each forbidden point that it rests on.
pub fn add_tree(record: &mut Record, top: NodeId, tree: &[ProofStep]) -> usize {
    let end = record.end_of_line(record.root());
    let (attacker, mut path, mut added) = (record.game_at(top).to_move(), vec![top], 0);
    for step in tree {
        path.truncate(step.depth + 1);
        let color = if step.depth % 2 == 0 { attacker } else { attacker.other() };
        let holds_move = |&next: &NodeId| record.played(next) == Some((color, step.played));
        let known = continuations(record, path[step.depth]).into_iter().find(holds_move);
        added += usize::from(known.is_none());
        if known.is_none() && path[step.depth] == end {
            keep_game(record, end);
        }
        let node =
            known.unwrap_or_else(|| record.append(path[step.depth], Some((color, step.played))));
        if let (0, Outlook::Wins(moves)) = (step.depth, step.outlook) {
            remark(record, node, &words::proved(attacker, moves));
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
