//! A player's mistakes by kind, in the order in which that player can learn from them.

use std::cmp::Reverse;

use gomoku_rules::{Color, Game, Move};

use super::{Assessment, Explanation, Review, Turn};
use crate::{
    Level, Strength,
    coach::{Attack, Outlook, Reason, Shape},
};

/// A mistake of judgement is about as hard to see as a win of this length.
const JUDGEMENT: u8 = 5;

/// What went wrong with a move.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum MistakeKind {
    /// There was a five to make.
    MissedFive,
    /// The opponent's four was left open.
    IgnoredFour,
    /// There was an open four to make.
    MissedOpenFour,
    /// The opponent's open three was left open.
    IgnoredThree,
    /// An open three was blocked, but on the wrong point.
    WrongBlock,
    /// A four-three, a double three or a double four would have won.
    MissedFork,
    /// The opponent was left one of those.
    AllowedFork,
    /// A longer run of fours would have won.
    MissedFours,
    /// The opponent was left such a run.
    AllowedFours,
    /// Threes and fours would have won.
    MissedThrees,
    /// The opponent was left such a win.
    AllowedThrees,
    /// White could have made a four whose block is forbidden.
    MissedTrap,
    /// Black allowed such a four.
    AllowedTrap,
    /// The move is forbidden.
    Foul,
    /// Nothing was forced, but the position got worse.
    Judgement,
}

impl MistakeKind {
    /// Every kind.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// A word for it that is the same in every release.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The kinds for missing and for allowing `attack`, which runs along `line` from `game`.
    fn of_attack(attack: Attack, game: &Game, line: &[Move]) -> [Self; 2] {
        match attack.blow {
            Some((Shape::Five, _)) if attack.moves == 1 => [Self::MissedFive, Self::IgnoredFour],
            Some((Shape::Trap, _)) => [Self::MissedTrap, Self::AllowedTrap],
            Some((Shape::OpenFour, _)) if attack.moves == 2 => {
                [Self::MissedOpenFour, Self::IgnoredThree]
            }
            Some((_, at)) if at == attack.start => [Self::MissedFork, Self::AllowedFork],
            _ if is_by_fours(game, line) => [Self::MissedFours, Self::AllowedFours],
            _ => [Self::MissedThrees, Self::AllowedThrees],
        }
    }
}

/// One move to learn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place in [`Review::moves`].
    pub index: usize,
    /// What went wrong.
    pub kind: MistakeKind,
    /// What to tell the player.
    pub explanation: Explanation,
    /// Whether the player can be expected to see it. If not, it is for later.
    pub is_within_reach: bool,
}

impl Review {
    /// The mistakes of `color`, who plays at about `strength`: first those within the player's
    /// reach, costliest first, and then the others, easiest first.
    ///
    /// A threat within reach that was ignored counts even in a game that was already lost, if
    /// that loss was beyond reach.
    pub fn mistakes(&self, color: Color, strength: Strength) -> Vec<Mistake> {
        let reach = reach(strength);
        let own = self.moves().iter().enumerate().filter(|(_, (turn, _))| turn.color() == color);
        let mut found: Vec<_> = own
            .filter_map(|(index, (turn, assessment))| {
                let explanation = assessment.lesson(turn, reach)?;
                let (kind, depth) = assessment.classify(turn, explanation);
                let mistake = Mistake { index, kind, explanation, is_within_reach: depth <= reach };
                Some(((depth.max(reach), Reverse(assessment.weight())), mistake))
            })
            .collect();
        found.sort_by_key(|&(order, _)| order);
        found.into_iter().map(|(_, mistake)| mistake).collect()
    }
}

impl Assessment {
    fn lesson(&self, turn: &Turn, reach: u8) -> Option<Explanation> {
        let seemed_open = match self.before {
            Outlook::Loses(moves) => moves > reach,
            before => before == Outlook::HOPELESS,
        };
        match self.explain(turn) {
            fault if self.is_to_blame() => Some(fault),
            Explanation::AlreadyLost if seemed_open && !self.better.is_empty() => self
                .allowed(turn)
                .filter(|attack| attack.moves <= reach)
                .map(Explanation::HadToStop),
            _ => None,
        }
    }

    /// The kind of a mistake, and the length of the win that had to be seen.
    fn classify(&self, turn: &Turn, explanation: Explanation) -> (MistakeKind, u8) {
        match explanation {
            Explanation::Forbidden(_) => (MistakeKind::Foul, 1),
            Explanation::Missed(attack) => {
                (MistakeKind::of_attack(attack, turn.position(), &self.better)[0], attack.moves)
            }
            Explanation::HadToStop(attack) => {
                let blocked = Reason::of(turn.position(), turn.played(), Outlook::EVEN);
                let kind = match blocked == Reason::BlocksOpenThree
                    && attack.moves > 2
                    && !self.before.is_win()
                {
                    true => MistakeKind::WrongBlock,
                    false => MistakeKind::of_attack(attack, &turn.result(), &self.sequel)[1],
                };
                (kind, attack.moves)
            }
            _ => (MistakeKind::Judgement, JUDGEMENT),
        }
    }
}

/// The longest win that a player of this strength can be expected to see.
fn reach(strength: Strength) -> u8 {
    match strength.level() {
        Level::Easy => 2,
        Level::Medium => 3,
        Level::Hard => JUDGEMENT,
        Level::Expert => 8,
        Level::Master => u8::MAX,
    }
}

fn is_by_fours(game: &Game, line: &[Move]) -> bool {
    let (mut game, attacker) = (game.clone(), game.to_move());
    line.iter().all(|&played| {
        let made = || Shape::made_by(&game, attacker, played.point()?);
        (game.to_move() != attacker || made().is_some_and(Shape::holds_four))
            && game.play(played).is_ok()
    })
}
