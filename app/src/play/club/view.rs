//! A club as it stands.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use gomoku_club::{Assignment, Breach, Number, Options, Pairing, Round, Tournament};
use gomoku_protocol::club::{Device, Pair, Part, Person, Place, Room, TableId};

use gomoku_rules::{Board, Point};

use super::FinishedGames;
use crate::play::game_view::GameView;

/// The game at each of a room's tables, but for the wooden ones.
pub type Boards = Arc<BTreeMap<TableId, Arc<GameView>>>;

#[derive(Clone, Debug)]
pub struct ClubView {
    pub room: Arc<Room>,
    /// Where the viewer is.
    pub place: Place,
    /// Only the organiser has this.
    pub organising: Option<OrganiserView>,
}

#[derive(Clone, Debug)]
pub struct OrganiserView {
    pub options: Options,
    /// The club's name, which is empty unless there are several.
    pub club: String,
    pub assignment: Option<Assignment>,
    pub tournament: Arc<Tournament>,
    /// The next round before it starts, and the rules of pairing that it breaks.
    pub draft: Option<Arc<(Round, Vec<Breach>)>>,
    pub boards: Boards,
    pub finished_games: Arc<FinishedGames>,
    /// The folder with the cross table and the games, once they are written.
    pub results: Option<PathBuf>,
    /// The file with the games so far, once a round is over.
    pub games: Option<PathBuf>,
}

impl ClubView {
    /// The viewer, unless only looking on.
    pub fn own(&self) -> Option<(Number, &Person)> {
        let you = self.place.you?;
        Some((you, self.room.people.get(&you)?))
    }

    /// The table that the viewer plays at or watches.
    pub fn pair(&self) -> Option<&Pair> {
        self.room.tables.get(&self.place.table?)
    }

    /// Whether the viewer has a game to play, here or on a wooden board.
    pub fn is_busy(&self) -> bool {
        self.place.you.is_some_and(|you| self.room.busy_at(you).is_some())
    }

    /// Whether to leave would be to withdraw from a tournament.
    pub fn takes_part(&self) -> bool {
        !self.room.heading.is_finished
            && self.own().is_some_and(|(_, own)| own.part == Part::Entered)
    }

    pub fn may_challenge(&self, other: Number) -> bool {
        self.place.you.is_some_and(|you| self.room.may_challenge(you, other))
    }

    pub fn plays_in(&self, pair: &Pair) -> bool {
        self.place.you.is_some_and(|you| pair.players.contains(&you))
    }

    /// The organiser can look at any board, even with a game of their own.
    pub fn may_watch(&self, pair: &Pair) -> bool {
        !pair.is_wooden && (self.organising.is_some() || !self.is_busy())
    }

    /// Who has asked the viewer for a casual game.
    pub fn challengers(&self) -> impl Iterator<Item = Number> {
        self.place.you.into_iter().flat_map(|you| self.room.challengers(you))
    }

    /// Everybody who has `part`.
    pub fn people(&self, part: Part) -> impl Iterator<Item = (Number, &Person)> {
        let people = self.room.people.iter().map(|(&number, person)| (number, person));
        people.filter(move |(_, person)| person.part == part)
    }

    /// The tables of `round` with their results, and its bye. Only the organiser has earlier rounds,
    /// and the games that the end left without a result. Neither can be watched.
    pub fn round(&self, round: u16) -> (Vec<(Option<TableId>, Pair)>, Option<Number>) {
        let recorded = self.organising.as_ref().zip(round.checked_sub(1));
        let recorded = recorded
            .and_then(|(organising, index)| organising.tournament.rounds.get(usize::from(index)));
        let pair = |(&Pairing { players, result }, number)| {
            (number, (None, Pair { number, players, counts: true, is_wooden: false, result }))
        };
        let mut tables: BTreeMap<_, _> =
            recorded.iter().flat_map(|round| &round.pairings).zip(1..).map(pair).collect();
        if round == self.room.heading.round {
            tables.extend(
                self.room.tables.iter().map(|(&id, &pair)| (pair.number, (Some(id), pair))),
            );
        }
        (tables.into_values().collect(), recorded.map_or(self.room.heading.bye, |round| round.bye))
    }

    /// For the organiser: the players who are not here, and whose place `newcomer` could take.
    pub fn places_for(&self, newcomer: Number) -> Vec<Number> {
        let is_new = self
            .organising
            .as_ref()
            .is_some_and(|organising| !organising.tournament.has_had(newcomer));
        let has_device =
            self.room.people.get(&newcomer).is_some_and(|one| one.device == Device::Here);
        let may_take = is_new && has_device && self.place.you != Some(newcomer);
        self.room.absent_players().filter(|_| may_take).collect()
    }

    /// Whether the viewer may say that they are the player `other`.
    pub fn may_claim(&self, other: Number) -> bool {
        self.own().is_some_and(|(_, own)| own.claims != Some(other))
            && self.place.you.is_some_and(|you| self.room.may_claim(you, other))
    }

    /// The position that the organiser shows and its latest stone, unless the viewer has a game.
    pub fn shown(&self) -> Option<(Board, Option<Point>)> {
        self.room.shown.as_ref().filter(|_| !self.is_busy())?.board()
    }

    /// For the organiser: the player with the bye, if `latecomer` could play them in this round.
    pub fn bye_for(&self, latecomer: Number) -> Option<Number> {
        let round = self.organising.as_ref()?.tournament.rounds.last()?;
        let is_entered =
            |number| self.room.people.get(&number).is_some_and(|one| one.part == Part::Entered);
        let is_free = is_entered(latecomer) && !round.seats(latecomer) && self.games_left() > 0;
        round.bye.filter(|&bye| is_free && is_entered(bye))
    }

    pub fn has_round_to_come(&self) -> bool {
        let heading = &self.room.heading;
        !heading.is_finished && (heading.round == 0 || heading.round < heading.rounds)
    }

    /// Whether the organiser can start another round now.
    pub fn may_start_round(&self) -> bool {
        self.games_left() == 0 && self.people(Part::Entered).next().is_some()
    }

    /// How many games of the round have no result yet.
    pub fn games_left(&self) -> usize {
        self.room.games_left()
    }
}
