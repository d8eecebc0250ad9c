//! A club's room: where the tournament stands, what wants an answer, the tables and the players.

use gomoku_club::{GameResult, Number, Order};
use gomoku_protocol::{
    ClockMode,
    club::{Ask, Device, Pair, Part, Person, TableId},
};
use gomoku_rules::Outcome;

use super::{Action, Button, Card, ClubPage, Icon, Kind, List, Panel, Row, Surface, Tone, cards};
use crate::{
    play::{ClubView, News, View, words},
    tr,
};

impl Panel {
    pub(super) fn room_cards(&self, view: &View, club: &ClubView) -> Vec<Card> {
        let (title, detail) = words::club_status(club);
        let state = Card::new(Kind::State, title).detail(detail);
        let mut cards = vec![state.button(self.side_step(club)).button(self.next_step(club))];
        // A page speaks of its own link by itself.
        let is_own_link =
            self.surface == Surface::Window && view.lan.iter().all(|lan| !lan.player_is_away);
        let link = || words::club_link(view).filter(|_| is_own_link);
        if let Some(trouble) = self.problem.as_deref().map(words::problem).or_else(link) {
            let card = Card::new(Kind::Notice, trouble).tone(Tone::Warning);
            cards.push(card.button(self.way_to_host(view).filter(|_| club.organising.is_none())));
        }
        let is_shown_by_buttons =
            club.room.heading.is_finished && matches!(self.remark, Some(News::Results(_)));
        // Good news is of the viewer's own game, and is shown there.
        if let Some(remark) =
            self.remark().filter(|remark| remark.tone != Tone::Success && !is_shown_by_buttons)
        {
            let anyway = Button::new(tr!("club-start-anyway"), Order::NextRound { anyway: true });
            cards.push(remark.button(self.offers_nearest_pairing().then(|| anyway.primary(true))));
        }
        if !self.is_closed {
            let call = |title| Card::new(Kind::Call, title).tone(Tone::Success);
            let waiting = club.people(Part::Waiting).filter(|_| club.organising.is_some());
            cards.extend(self.call_to_game().map(call));
            cards.extend(challenges(club));
            cards.extend(
                club.people(Part::Entered)
                    .filter_map(|(number, _)| latecomer(club, number))
                    .take(3),
            );
            cards.extend(notice_of_list(club));
            cards.extend(notice_of_showing(club));
            cards.extend(waiting.map(|(number, _)| newcomer(club, number)));
        }
        cards
    }

    fn next_step(&self, club: &ClubView) -> Option<Button> {
        let button = if self.game().is_some() && club.is_busy() {
            Button::new(tr!("club-to-game"), Action::Turn(ClubPage::Own))
        } else if club.organising.is_some() && club.has_round_to_come() {
            let label = tr!("club-start-round", round = club.room.heading.round + 1);
            Button::new(label, Order::NextRound { anyway: false }).enabled(club.may_start_round())
        } else {
            return None;
        };
        Some(button.icon(Icon::Play).primary(true))
    }

    /// What the organiser may do beside the next step: look at it first, or stop the clocks.
    fn side_step(&self, club: &ClubView) -> Option<Button> {
        let organising = club.organising.as_ref().filter(|_| !self.is_closed)?;
        let is_on_screens = |pair: &Pair| pair.counts && pair.result.is_none() && !pair.is_wooden;
        if club.room.heading.clocks != ClockMode::Running {
            Some(Button::new(tr!("club-go-on"), Order::Pause(false)).icon(Icon::Next))
        } else if club.room.tables.values().any(is_on_screens) {
            Some(Button::new(tr!("pause"), Order::Pause(true)).icon(Icon::Pause))
        } else {
            let may_draft =
                club.has_round_to_come() && club.may_start_round() && organising.draft.is_none();
            may_draft.then(|| Button::new(tr!("club-see-pairings"), Order::Draft).icon(Icon::Eye))
        }
    }
}

impl List {
    pub fn of_tables(club: &ClubView, round: u16) -> Self {
        let (tables, bye) = club.round(round);
        let bye = bye.map(|bye| tr!("club-bye", name = club.room.name(bye)));
        Self {
            title: tr!("club-tables"),
            note: bye.or_else(|| tables.is_empty().then(|| tr!("club-no-tables"))),
            rows: tables.iter().map(|(id, pair)| table(club, *id, pair)).collect(),
        }
    }

    /// The players, in the order of the standings.
    pub fn of_players(club: &ClubView) -> Self {
        let standings = club.room.standings();
        let nobody = standings.is_empty().then(|| tr!("club-no-players"));
        Self {
            title: words::standings_title(&club.room),
            note: nobody.or_else(|| words::figures_legend(&club.room)),
            rows: standings.into_iter().map(|standing| player(club, standing)).collect(),
        }
    }
}

fn table(club: &ClubView, id: Option<TableId>, pair: &Pair) -> Row {
    let watch = |id| {
        let action = match club.organising {
            Some(_) => Action::Turn(ClubPage::Hall(Some(id))),
            None => Ask::Watch(id).into(),
        };
        Button::new(tr!("club-watch", table = pair.number), action).icon(Icon::Eye)
    };
    let (state, is_over) = (words::pair_state(&club.room, pair), pair.result.is_some());
    let (remark, figures) = if is_over { (String::new(), vec![state]) } else { (state, vec![]) };
    Row {
        key: pair.number,
        number: Some(pair.number),
        merit: None,
        text: words::pair_names(&club.room, pair),
        remark,
        is_amiss: !is_over && club.room.lacks_a_player(pair),
        figures,
        is_own: club.plays_in(pair),
        button: id.filter(|_| club.may_watch(pair)).map(watch),
    }
}

fn player(club: &ClubView, (rank, number, person): (u16, Number, &Person)) -> Row {
    let has_begun = club.room.heading.round > 0;
    let challenge = || {
        let label = tr!("club-challenge-name", name = person.name.as_str());
        Button::new(label, Ask::Challenge(number)).icon(Icon::Play)
    };
    let claim = || {
        let label = tr!("club-claim", name = person.name.as_str());
        Button::new(label, Ask::Claim(number)).icon(Icon::Check)
    };
    let merit = u32::from(person.halves) << 20 | person.tie_break_quarters;
    Row {
        key: number,
        number: has_begun.then_some(rank),
        merit: has_begun.then_some(merit),
        text: person.name.clone(),
        remark: words::about_person(club, number),
        is_amiss: person.device == Device::Away,
        figures: if has_begun { words::figures(person).into() } else { Vec::new() },
        is_own: club.place.you == Some(number),
        button: club
            .may_challenge(number)
            .then(challenge)
            .or_else(|| club.may_claim(number).then(claim)),
    }
}

/// The challenges to the viewer, and the viewer's own.
pub(super) fn challenges(club: &ClubView) -> impl Iterator<Item = Card> {
    let challenged = club.challengers().map(|by| {
        let title = tr!("club-challenged", name = club.room.name(by));
        cards::call(title, Ask::Challenge(by), Ask::Decline(by))
    });
    let challenging = club.own().and_then(|(_, own)| own.challenges).map(|other| {
        cards::own_offer(tr!("club-challenging", name = club.room.name(other)), Ask::Cancel)
    });
    challenged.chain(challenging)
}

/// What somebody at one of the club's tables must hear of its room.
pub(super) fn news_for_table(club: &ClubView) -> impl Iterator<Item = Card> {
    let is_last = club.room.heading.is_finished && club.place.counts;
    let end = is_last.then(|| words::club_status(club));
    end.map(|(title, detail)| Card::new(Kind::Notice, title).detail(detail))
        .into_iter()
        .chain(
            words::club_clocks(&club.room)
                .filter(|_| club.place.counts)
                .map(|text| Card::new(Kind::Notice, text)),
        )
        .chain(challenges(club))
}

/// The result that the organiser has entered for the viewer's table, if it is not the `outcome`.
pub(super) fn correction(club: &ClubView, outcome: Outcome) -> Option<Card> {
    let pair = club.pair().filter(|pair| pair.counts)?;
    let result = [words::pair_names(&club.room, pair), words::pair_state(&club.room, pair)];
    (Some(pair.result?) != GameResult::of(outcome))
        .then(|| Card::new(Kind::State, tr!("by-ruling")).detail(result.join(": ")))
}

/// Offers the organiser to let somebody who has come since the round began play the bye.
fn latecomer(club: &ClubView, number: Number) -> Option<Card> {
    let bye = club.bye_for(number).filter(|_| {
        club.organising.iter().all(|organising| !organising.tournament.has_had(number))
    })?;
    let pair =
        Button::new(tr!("club-pair-with", name = club.room.name(bye)), Order::PairWithBye(number));
    Some(Card::new(Kind::Call, tr!("club-is-late", name = club.room.name(number))).button(pair))
}

fn notice_of_list(club: &ClubView) -> Option<Card> {
    let is_listed = |&(number, person): &(Number, &Person)| {
        person.device == Device::None && club.may_claim(number)
    };
    club.people(Part::Entered)
        .find(is_listed)
        .filter(|_| club.own().is_some_and(|(_, own)| own.claims.is_none()))?;
    Some(Card::new(Kind::Notice, tr!("club-pick-name")))
}

fn notice_of_showing(club: &ClubView) -> Option<Card> {
    club.organising.as_ref().and(club.room.shown.as_ref())?;
    let stop = Button::new(tr!("club-stop-showing"), Order::Show(None));
    Some(Card::new(Kind::Notice, tr!("club-showing")).button(stop))
}

/// Somebody who waits may be a player on another device.
fn newcomer(club: &ClubView, number: Number) -> Card {
    let namesake = club.room.people.get(&number).and_then(|person| person.claims);
    let give = |to| {
        let label = tr!("club-give-place", name = club.room.name(to));
        Button::new(label, Order::GiveSeat { from: number, to }).primary(true)
    };
    Card::new(Kind::Call, tr!("club-waits", name = club.room.name(number)))
        .button(namesake.map(give))
        .button(Button::new(tr!("club-admit"), Order::Admit(number)).primary(namesake.is_none()))
        .button(Button::new(tr!("club-send-away"), Order::Withdraw(number)))
}
