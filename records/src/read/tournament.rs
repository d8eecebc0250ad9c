//! Turns what databases say of an opening, a sign for each chance to swap and the fifth moves
//! that were turned down, into its steps.

use std::{collections::VecDeque, mem, time::Duration};

use gomoku_rules::{Answer, Game, Move, Opening, Pick, Point, Prompt};

use crate::{NodeId, Record};

/// The number of the move for which there are proposals.
const PROPOSED_MOVE: usize = 5;

pub(super) struct Steps {
    /// Whether each chance to swap was taken.
    swaps: VecDeque<bool>,
    turned_down: Vec<Point>,
}

impl Steps {
    /// `signs` has `R` or `+` for a swap and `-` for none. Any other leaves the rest unknown.
    pub(super) fn new(signs: &str, turned_down: Vec<Point>) -> Self {
        let swaps =
            signs.chars().filter(|sign| !" ,".contains(*sign)).map_while(|sign| match sign {
                'R' | 'r' | '+' => Some(true),
                '-' => Some(false),
                _ => None,
            });
        Self { swaps: swaps.collect(), turned_down }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.swaps.is_empty() && self.turned_down.is_empty()
    }

    /// The answer to a prompt for something other than a stone, if it is known.
    fn answer(&self, game: &Game, next_move: Option<Move>) -> Option<Answer> {
        let proposals = u16::try_from(self.turned_down.len() + 1).ok()?;
        match game.prompt()? {
            Prompt::Choice(picks) => {
                let leads_on = |pick: &&Pick| {
                    let mut game = game.clone();
                    game.answer((**pick).into(), Duration::ZERO).is_ok()
                        && if let Some(Prompt::Proposals { count }) = game.prompt() {
                            count == proposals
                        } else {
                            // It puts the choice off, so that a further sign is needed.
                            self.swaps == [false, true] || self.swaps == [false, false]
                        }
                };
                let mut detours = picks.iter().filter(|pick| !matches!(pick, Pick::Color(_)));
                let held = game.color_of(game.seat_to_act()?);
                let color =
                    self.swaps.front().map(|&swaps| if swaps { held.other() } else { held });
                detours.find(leads_on).copied().or(color.map(Pick::Color)).map(Answer::Take)
            }
            Prompt::Number { .. } => Some(Answer::Declare(proposals)),
            Prompt::Proposals { .. } => {
                let kept = next_move?.point()?;
                Some(Answer::Propose([kept].into_iter().chain(self.turned_down.clone()).collect()))
            }
            Prompt::Move | Prompt::Stone { .. } | Prompt::Keep => None,
        }
    }
}

/// Completes a record whose main line has been read. What does not fit `opening` is kept as labels
/// and as a note.
pub(super) fn describe(record: &mut Record, opening: Option<Opening>, mut steps: Steps) {
    if let Some(opening) = opening {
        record.set_opening(opening);
        if !steps.is_empty() {
            add_steps(record, &mut steps);
        }
    }
    if !steps.swaps.is_empty() {
        let signs: String =
            steps.swaps.iter().map(|&swaps| if swaps { 'R' } else { '-' }).collect();
        record.add_note(&format!("swap: {signs}"));
    }
    let before = record.main_line().take(PROPOSED_MOVE).last().unwrap_or(record.root());
    for point in steps.turned_down {
        record.set_label(before, point, &format!("{PROPOSED_MOVE}?"));
    }
    record.write_opening_name();
}

/// Records the steps for as long as they are known and legal, and takes them out of `steps`.
fn add_steps(record: &mut Record, steps: &mut Steps) {
    let mut game = Game::new(record.settings());
    let mut node: NodeId = record.root();
    while game.in_opening() {
        let next = record.children(node).next();
        let next_move = next.and_then(|next| record.played(next)).map(|(_, played)| played);
        let answer = match game.prompt() {
            Some(Prompt::Keep) => next_move.and_then(Move::point).map(Answer::Keep),
            Some(Prompt::Move | Prompt::Stone { .. }) => next_move.map(Answer::from),
            Some(Prompt::Choice(_) | Prompt::Number { .. } | Prompt::Proposals { .. }) | None => {
                steps.answer(&game, next_move)
            }
        };
        // An unknown swap is left unrecorded, and does not hide the proposals.
        let held = game.seat_to_act().map(|seat| Pick::Color(game.color_of(seat)).into());
        let Some(given) = answer.clone().or(held) else { return };
        if game.answer(given, Duration::ZERO).is_err() {
            return;
        }
        let Some(answer) = answer else { continue };
        match &answer {
            Answer::Take(_) => drop(steps.swaps.pop_front()),
            Answer::Propose(_) => drop(mem::take(&mut steps.turned_down)),
            Answer::Play(_) | Answer::Keep(_) | Answer::Declare(_) => {}
        }
        record.set_step(node, &answer, None);
        node = next.filter(|_| answer.played().is_some()).unwrap_or(node);
    }
}
