//! Where the game at a table stands, as its viewer sees it.

use gomoku_rules::{Move, Outcome, Ply, Prompt, Seat, Win};

use super::{club, table};
use crate::words;
use crate::{
    play::{
        Change, ClubView, Event, GameView, Mode, News, Offer, Score, View, Viewer, room::RoomChange,
    },
    tr,
};

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Solo => tr!("table-solo"),
        Mode::Local => tr!("local"),
        Mode::Host | Mode::Guest => tr!("table-lan"),
        Mode::Watcher => tr!("table-watching"),
        Mode::Club => tr!("club"),
    }
}

/// What kind of table it is, or in a club which.
pub fn table_title(view: &View) -> String {
    match view.club.as_ref().filter(|_| view.mode != Mode::Club).map(ClubView::pair) {
        Some(Some(pair)) if pair.counts => tr!("club-table", table = pair.number),
        Some(Some(_)) => tr!("club-casual"),
        Some(None) => mode(Mode::Club),
        None => mode(view.mode),
    }
}

/// Two people of one name, such as two who gave none, are told apart by their sides.
fn name(view: &GameView, seat: Seat) -> String {
    let [own, other] = [seat, seat.other()].map(|seat| table::name(&view.names[seat.index()]));
    if own == other { side(view, seat) } else { own }
}

fn side(view: &GameView, seat: Seat) -> String {
    match seat {
        _ if view.game.colors_settled() => words::color(view.game.color_of(seat)),
        Seat::First => tr!("side-first"),
        Seat::Second => tr!("side-second"),
    }
}

/// `Black · you`.
pub fn role(view: &GameView, seat: Seat) -> String {
    let side = side(view, seat);
    if view.viewer == Viewer::Player(seat) { tr!("side-you", side = side) } else { side }
}

/// `Score 2–1 · 1 drawn`, a player's own wins first. In a tournament, the round.
pub fn table_score(table: &View, view: &GameView) -> String {
    let watchers = table.lan.as_ref().map_or(0, |lan| lan.watcher_count);
    let Score { draws, stopped, .. } = view.score;
    let own = view.viewer.seat().unwrap_or(Seat::First);
    let parts = [
        Some(match table.club.as_ref().filter(|club| club.place.counts) {
            Some(club) => club::club_progress(&club.room),
            None => tr!("score", own = view.wins(own), other = view.wins(own.other())),
        }),
        (draws > 0 && !table.counts()).then(|| tr!("score-draws", count = draws)),
        (stopped > 0).then(|| tr!("score-stopped", count = stopped)),
        (watchers > 0).then(|| tr!("watcher-count", count = watchers)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Whose turn it is and, in an opening, what is wanted.
pub fn turn(view: &GameView, mode: Mode) -> (String, Option<String>) {
    let Some((seat, prompt)) = view.game.seat_to_act().zip(view.game.prompt()) else {
        return (tr!("stopped"), None);
    };
    let title = match view.viewer {
        _ if view.paused => tr!("paused"),
        _ if view.game.in_opening() => {
            let (title, detail) = opening_turn(view, seat, prompt);
            return (title, Some(detail));
        }
        Viewer::Player(own) if own == seat && view.pending.is_none() => tr!("your-turn"),
        Viewer::Player(_) if mode == Mode::Solo => tr!("computer-thinking"),
        Viewer::Player(_) => tr!("their-turn"),
        Viewer::BothSeats | Viewer::Watcher => {
            tr!("color-to-move", color = words::color(view.game.to_move()))
        }
    };
    (title, None)
}

fn opening_turn(view: &GameView, seat: Seat, prompt: Prompt) -> (String, String) {
    let name = name(view, seat);
    if !view.viewer.plays(seat) {
        let title = tr!("opening-title", opening = words::opening(view.game.settings().opening));
        return (title, words::awaited(&view.game, prompt, &name));
    }
    let (task, detail) = words::wanted(&view.game, prompt);
    let is_shared = view.viewer == Viewer::BothSeats;
    (if is_shared { tr!("prompt-addressed", name = name, task = task) } else { task }, detail)
}

/// A title, and how it came about.
pub fn outcome(view: &GameView, outcome: Outcome, stopped_by: Option<Seat>) -> (String, String) {
    match outcome {
        Outcome::Won(winner, how) => {
            let title = match view.viewer {
                Viewer::Player(own) if own == winner => tr!("you-won"),
                Viewer::Player(_) => tr!("you-lost"),
                Viewer::BothSeats | Viewer::Watcher => {
                    tr!("color-won", color = words::color(view.game.color_of(winner)))
                }
            };
            let has_lost = view.viewer == Viewer::Player(winner.other());
            let detail = match view.game.foul() {
                Some(foul) => words::foul(&foul),
                None if has_lost && how == Win::Resignation => tr!("you-resigned"),
                None if has_lost && how == Win::Time => tr!("you-ran-out"),
                None => words::win(how, &name(view, winner.other())),
            };
            (title, detail)
        }
        Outcome::Drawn(how) => (tr!("drawn"), words::draw(how)),
        Outcome::Stopped => (
            tr!("stopped"),
            match stopped_by {
                Some(seat) if view.viewer == Viewer::Player(seat) => tr!("stopped-by-you"),
                Some(seat) => tr!("stopped-by", name = name(view, seat)),
                None => tr!("stopped-no-result"),
            },
        ),
    }
}

/// What the other side asks for.
pub fn offer(offer: Offer, view: &GameView) -> String {
    let name = name(view, view.opponent());
    match offer {
        Offer::Draw if view.viewer == Viewer::BothSeats => tr!("offer-draw-local"),
        Offer::Start => tr!("offer-start", name = name),
        Offer::Undo => tr!("offer-undo", name = name),
        Offer::Draw => tr!("offer-draw", name = name),
    }
}

/// Whose link is down.
pub fn link_lost(view: &View) -> String {
    let is_players = view.lan.as_ref().is_some_and(|lan| lan.player_is_away);
    if is_players { tr!("link-player-away") } else { tr!("link-lost") }
}

pub fn own_offer(offer: Offer) -> String {
    match offer {
        Offer::Start => tr!("offered-start"),
        Offer::Undo => tr!("offered-undo"),
        Offer::Draw => tr!("offered-draw"),
    }
}

/// A line about `news` that the board does not tell by itself, if it deserves one.
pub fn remark(news: &News, view: &View) -> Option<String> {
    let event = match news {
        News::Refused(_, refusal) => return Some(table::refusal(*refusal)),
        News::Warning(problem) => return Some(table::problem(problem)),
        News::Objected(_, why) => return Some(club::objection(why, &view.club.as_ref()?.room)),
        News::Results(folder) => {
            return Some(tr!("club-saved", folder = folder.display().to_string()));
        }
        News::Table(event) => event,
        News::Prompt(_) | News::Drafted | News::Listening(_) => return None,
    };
    Some(match event {
        Event::Restored if view.lan.is_some() && view.mode != Mode::Club => tr!("remark-restored"),
        Event::Declined(_, Offer::Start) => tr!("remark-declined-start"),
        Event::Declined(_, Offer::Undo) => tr!("remark-declined-undo"),
        Event::Declined(..) => tr!("remark-declined-draw"),
        Event::Withdrawn(..) => tr!("remark-withdrawn"),
        Event::Game(Change::Stepped, round) if round.is_running() => {
            let (last, earlier) = round.game.history().split_last()?;
            if last.answer == Move::Pass.into() {
                return Some(tr!("remark-passed", color = words::color(last.color)));
            }
            // A stone may follow at once, before the other side has read of the step that led to it.
            let is_others = !view.viewer(round).plays(last.seat);
            let before = earlier.last().filter(|step| is_others && step.seat == last.seat);
            let name = name(view.game.as_ref()?, last.seat);
            let said = |step: &Ply| words::step_taken(&name, &step.answer);
            said(last).or_else(|| said(before?))?
        }
        Event::Game(Change::Undone, _) if view.lan.is_some() => tr!("remark-undone"),
        Event::Room(RoomChange::Unchallenged(by, other)) => {
            let club = view.club.as_ref().filter(|club| club.place.you == Some(*by))?;
            let has_moved_on = club.is_busy() || club.own()?.1.challenges.is_some();
            (!has_moved_on).then(|| tr!("remark-no-game", name = club.room.name(*other)))?
        }
        Event::Disconnected(_) if view.mode == Mode::Host => tr!("remark-guest-left"),
        Event::Connected(_)
        | Event::NotJoined(_)
        | Event::Game(..)
        | Event::Offered(..)
        | Event::Refused(..)
        | Event::Chat(_)
        | Event::Lost
        | Event::Claimable
        | Event::Restored
        | Event::LogRejected
        | Event::Disconnected(_)
        | Event::Refreshed
        | Event::AnswerRefused(..)
        | Event::Paused(_)
        | Event::OtherVersion { .. }
        | Event::WrongHost
        | Event::Room(_) => return None,
    })
}
