//! An answer that takes more than one click: some proposals, or the stones of a named opening.

use gomoku_rules::{Answer, Game, IllegalAction, NamedOpening, Point, Prompt, Zone};

/// The number of proposals that is suggested to whoever must declare one.
const USUAL_NUMBER: u16 = 2;

/// What the player has prepared in one position. Call [`Draft::follow`] when the game changes.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The steps that lead to the position.
    after: Vec<Answer>,
    points: Vec<Point>,
    refusal: Option<IllegalAction>,
    /// The number to declare, once the player has changed it.
    pub number: Option<u16>,
    /// Stones to send, the next one last. A guest may have only one step on its way.
    queued: Vec<Point>,
    /// The stone that must be on the board before the next is sent.
    sent: Option<Point>,
}

impl Draft {
    /// Forgets what was prepared for another position.
    pub fn follow(&mut self, game: &Game) {
        let steps = || game.history().iter().map(|step| &step.answer);
        if steps().eq(&self.after) && game.outcome().is_none() {
            return;
        }
        self.after.extend(self.sent.map(Answer::from));
        let is_expected = steps().eq(&self.after) && game.outcome().is_none();
        let queued = if is_expected { std::mem::take(&mut self.queued) } else { Vec::new() };
        *self = Self { after: steps().cloned().collect(), queued, ..Self::default() };
    }

    /// The proposals so far, in the order picked.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The number to declare, where `most` is the greatest that is allowed.
    pub fn number(&self, most: u16) -> u16 {
        self.number.unwrap_or(USUAL_NUMBER).min(most)
    }

    /// Why the latest point was not added.
    pub fn refusal(&self) -> Option<IllegalAction> {
        self.refusal
    }

    /// Takes a point picked on the board, and gives the answer if that completes one. Among
    /// proposals, it adds the point or takes it off again.
    pub fn pick(&mut self, game: &Game, point: Point) -> Option<Answer> {
        match game.prompt()? {
            Prompt::Proposals { count } => {
                self.refusal = self.toggle(game, point, count).err();
                None
            }
            Prompt::Keep => Some(Answer::Keep(point)),
            Prompt::Move | Prompt::Stone { .. } | Prompt::Choice(_) | Prompt::Number { .. } => {
                Some(point.into())
            }
        }
    }

    fn toggle(&mut self, game: &Game, point: Point, wanted: u16) -> Result<(), IllegalAction> {
        if self.points.contains(&point) {
            self.points.retain(|&other| other != point);
            return Ok(());
        }
        game.allows_proposals(&[&self.points[..], &[point]].concat())?;
        if self.points.len() >= wanted.into() {
            return Err(IllegalAction::WrongCount { wanted });
        }
        self.points.push(point);
        Ok(())
    }

    /// The proposals, once there are as many as `game` wants.
    pub fn proposal(&self, game: &Game) -> Option<Answer> {
        Some(Answer::Propose(self.points.clone())).filter(|answer| game.allows(answer).is_ok())
    }

    /// Has [`Draft::next_stone`] give these, one for each position.
    pub fn lay(&mut self, stones: Vec<Point>) {
        (self.queued, self.sent) = (stones.into_iter().rev().collect(), None);
    }

    /// The stone to send now, if there is one.
    pub fn next_stone(&mut self) -> Option<Answer> {
        if self.sent.is_some() {
            return None;
        }
        self.sent = self.queued.pop();
        self.sent.map(Answer::from)
    }
}

/// The named openings that the seat to act can complete before its turn ends, each with the stones
/// that it lacks. None outside an opening rule.
pub fn named_choices(game: &Game) -> Vec<(NamedOpening, Vec<Point>)> {
    let size = game.settings().size;
    let laid: Vec<Point> = game.moves().take(3).filter_map(|(_, stone)| stone.point()).collect();
    let Some(Prompt::Stone { zone, number, of }) = game.prompt() else { return Vec::new() };
    if laid.len() + usize::from(of - number) != 2 {
        return Vec::new();
    }
    let shapes: Vec<[Point; 3]> = match laid[..] {
        [first, second] => {
            let is_open =
                |&at: &Point| zone.contains(size, at) && Zone::Within(5).contains(size, at);
            size.points().filter(is_open).map(|third| [first, second, third]).collect()
        }
        _ => NamedOpening::ALL.map(|named| named.stones(size)).into(),
    };
    let choice = |shape: [Point; 3]| {
        Some((NamedOpening::of(size, shape)?, shape.strip_prefix(&laid[..])?.to_vec()))
    };
    let mut choices: Vec<_> = shapes.into_iter().filter_map(choice).collect();
    choices.sort();
    choices.dedup_by_key(|(named, _)| *named);
    choices
}
