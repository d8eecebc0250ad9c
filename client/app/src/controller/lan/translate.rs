//! Between the protocol's words, which know sides, and the controller's, which know a viewer.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use gomoku_protocol::{self as protocol, Change, Presence, Request, Round, Side, TableView};
use gomoku_rules::{Game, Seat, Settings, Stopwatch};

use super::{Connection, Hosting, LanView};
use crate::controller::{
    Command, Event, GameView, Mode, Name, Offer, OpenOffer, Refusal, Score, View, Viewer,
};

/// The commands that are requests for the log, stones aside.
const REQUESTS: [(Command, Request); 8] = [
    (Command::Offer(Offer::Start), Request::Offer(protocol::Offer::Start)),
    (Command::Offer(Offer::Undo), Request::Offer(protocol::Offer::Undo)),
    (Command::Offer(Offer::Draw), Request::Offer(protocol::Offer::Draw)),
    (Command::Accept, Request::Accept),
    (Command::Decline, Request::Decline),
    (Command::Withdraw, Request::Withdraw),
    (Command::Stop, Request::Stop),
    (Command::Resign, Request::Resign),
];

pub(super) fn request(command: &Command) -> Result<Request, Refusal> {
    if let Command::Act(action) = command {
        return Ok(Request::Act(*action));
    }
    let found = REQUESTS.into_iter().find(|(known, _)| known == command);
    found.map(|(_, request)| request).ok_or(Refusal::OnlyOffline)
}

fn command(request: Request) -> Option<Command> {
    if let Request::Act(action) = request {
        return Some(Command::Act(action));
    }
    REQUESTS.into_iter().find(|(_, known)| *known == request).map(|(command, _)| command)
}

fn offer(offer: protocol::Offer) -> Option<Offer> {
    let Command::Offer(offer) = command(Request::Offer(offer))? else { return None };
    Some(offer)
}

pub(super) fn refusal(refusal: protocol::Refusal) -> Refusal {
    use protocol::Refusal as Lan;
    match refusal {
        Lan::Illegal(illegal) => Refusal::Illegal(illegal),
        Lan::NotYourTurn => Refusal::NotYourTurn,
        Lan::NoGame => Refusal::NoGame,
        Lan::NothingToUndo => Refusal::NothingToUndo,
        Lan::NoOffer => Refusal::NoOffer,
        Lan::OfferOpen => Refusal::OfferOpen,
        Lan::Watching => Refusal::Watching,
        Lan::NotConnected => Refusal::NotConnected,
        Lan::CannotClaim => Refusal::CannotClaim,
        Lan::ChatEmpty => Refusal::ChatEmpty,
        Lan::ChatTooLong => Refusal::ChatTooLong,
        Lan::TooFast => Refusal::TooFast,
        _ => Refusal::Overtaken,
    }
}

/// What the viewer of `table` is told of `event`.
pub(super) fn events(event: protocol::Event, table: &TableView) -> Vec<Event> {
    use protocol::Event as Lan;
    let is_own = |side: Side| table.side == Some(side);
    let event = match event {
        Lan::Game(change, round) => return game_events(change, &round, table),
        Lan::Connected(name) => Some(Event::Connected(name)),
        Lan::Offered(by, what) if is_own(by.other()) => offer(what).map(Event::Offered),
        Lan::Declined(by, what) if is_own(by) => offer(what).map(Event::Declined),
        Lan::Withdrawn(_, what) if table.side.is_some() => offer(what).map(Event::Withdrawn),
        Lan::Refused(request, why) => command(request).map(|c| Event::Refused(c, refusal(why))),
        Lan::Chat(text) => {
            let from = table.name(table.side.map_or(Side::Host, Side::other)).to_owned();
            Some(Event::Chat { from, text })
        }
        Lan::Lost => Some(Event::Lost),
        Lan::Claimable => Some(Event::Claimable),
        Lan::Restored => Some(Event::Restored),
        Lan::Disconnected(_) => Some(Event::Disconnected),
        _ => None,
    };
    event.into_iter().collect()
}

/// Reminds a player who resumes of the game, and of a choice or an answer that is due.
pub(super) fn resumed_game(table: &TableView) -> Vec<Event> {
    let Some(round) = &table.round else { return Vec::new() };
    let mut events = game_events(Change::Started, round, table);
    let choice = Event::choice_due(&round.game, viewer(round, table));
    events.extend(choice.filter(|_| table.pending.is_none()));
    events.extend(Event::ending(&round.game));
    let asked = table.offers.iter().filter(|(by, _)| table.side == Some(by.other()));
    events.extend(asked.filter_map(|&(_, what)| offer(what)).map(Event::Offered));
    events
}

fn game_events(change: Change, round: &Round, table: &TableView) -> Vec<Event> {
    let (game, viewer) = (&round.game, viewer(round, table));
    match change {
        Change::Started => vec![Event::Started { viewer, settings: game.settings() }],
        Change::Stepped => Event::after_step(game, viewer),
        Change::Undone => Event::after_undo(game, viewer),
        _ => Event::ending(game).into_iter().collect(),
    }
}

fn viewer(round: &Round, table: &TableView) -> Viewer {
    table.side.map_or(Viewer::Watcher, |side| Viewer::Player(round.seat(side)))
}

pub(super) fn view(
    table: TableView,
    hosting: Option<Hosting>,
    next_settings: Option<Settings>,
    record: Option<PathBuf>,
) -> View {
    let mode = match table.side {
        Some(Side::Host) => Mode::Host,
        Some(Side::Guest) => Mode::Guest,
        None => Mode::Watcher,
    };
    let connection = match table.presence {
        Presence::Awaited if mode == Mode::Host => Connection::Waiting,
        Presence::Awaited => Connection::Dialing,
        Presence::Here => Connection::Connected,
        Presence::Lost { claim_from } => Connection::Lost { claim_from },
        _ => Connection::Closed,
    };
    let open_offer =
        |&(by, what)| Some(OpenOffer { offer: offer(what)?, is_own: by == table.side? });
    let game = table.round.as_ref().map(|round| game_view(round, &table, record));
    let current_settings = game.as_ref().map(|shown| shown.game.settings());
    View {
        mode,
        game,
        next_settings: next_settings
            .or(table.offered_settings)
            .or(current_settings)
            .unwrap_or_default(),
        offers: table.offers.iter().filter_map(open_offer).collect(),
        busy: table.awaits_host,
        computer_stalled: false,
        lan: Some(LanView { connection, hosting, watcher_count: table.watchers }),
    }
}

fn game_view(round: &Round, table: &TableView, record: Option<PathBuf>) -> GameView {
    let (sides, score) = (Seat::ALL.map(|seat| round.side(seat)), round.score());
    let wins = sides.map(|side| score.wins(side));
    GameView {
        game: round.game.clone(),
        viewer: viewer(round, table),
        names: sides.map(|side| Name::Given(table.name(side).to_owned())),
        score: Score { wins, draws: score.draws, stopped: score.stopped },
        pending: table.pending,
        turn_time: table.turn_time,
        game_time: time_since_first_move(&round.game, table.turn_time),
        paused: false,
        stopped_by: round.stopped_by.map(|side| round.seat(side)),
        record,
    }
}

fn time_since_first_move(game: &Game, turn_time: Stopwatch) -> Stopwatch {
    let Some((_, later_steps)) = game.steps().split_first() else { return Stopwatch::default() };
    let now = Instant::now();
    let spent = later_steps.iter().map(|step| step.spent);
    let mut total =
        Stopwatch::stopped_at(spent.fold(turn_time.elapsed(now), Duration::saturating_add));
    total.set_running(turn_time.is_running(), now);
    total
}
