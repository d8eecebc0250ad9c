//! The organiser's dialogs.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Ui};
use gomoku_app::{
    play::{
        ClubView,
        panel::Question,
        room::{Device, Pair, Part, TableId},
        words,
    },
    tr,
};
use gomoku_club::{GameResult, Number, Order, RoundOff, System};
use gomoku_rules::{Game, Seat};

use super::{ClubDialog, name_form, options};
use crate::window::{
    panel,
    screen::{Env, Go},
    study::{MyGames, StudyBoard},
    table::{Intent, feed::Feed, hosting::HostForm},
    widgets::{self, Button},
};

const WIDTH: f32 = 440.0;
const WIDE: f32 = 560.0;

impl ClubDialog {
    /// Tells whether the dialog is over.
    pub(in crate::window::table) fn show(
        &mut self,
        ctx: &Context,
        feed: &Feed,
        form: &mut HostForm,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) -> bool {
        let Some(club) = feed.club() else { return true };
        let mut last_intent = None;
        let is_closed = match self {
            Self::Options(title) => {
                let contents = |ui: &mut Ui| options::all(ui, feed, form, title, env, intents);
                return widgets::report(ctx, &tr!("club-options"), 780.0, contents);
            }
            Self::Study => widgets::report(ctx, &tr!("study"), WIDTH, |ui| {
                last_intent = study(ui, club, env).map(Intent::Go);
            }),
            Self::Add(adding) => widgets::report(ctx, &tr!("club-add"), WIDE, |ui| {
                last_intent = adding.show(ui, club, intents).map(Intent::from);
            }),
            Self::Player(number, _) if !club.room.people.contains_key(number) => true,
            Self::Player(number, name) => {
                widgets::report(ctx, club.room.name(*number), WIDTH, |ui| {
                    last_intent = player(ui, club, *number, name).map(Intent::from);
                })
            }
            &mut Self::Table { round, table } => {
                let found = club.round(round).0.into_iter().find(|(_, pair)| pair.number == table);
                let Some((id, pair)) = found else { return true };
                let title = [tr!("club-round", round = round), tr!("club-table", table = table)];
                widgets::report(ctx, &title.join(" · "), WIDTH, |ui| {
                    last_intent = result(ui, club, round, &pair);
                    if let Some(id) = id.filter(|_| pair.result.is_none()) {
                        intents.extend(running_game(ui, club, id, &pair));
                    }
                    let board = id.and_then(|id| club.organising.as_ref()?.boards.get(&id));
                    if let Some(board) = board
                        && Button::secondary(tr!("club-study-game")).wide().clicked(ui)
                    {
                        last_intent = Some(Intent::Go(Go::to(StudyBoard::of_game(&board.game))));
                    }
                })
            }
            Self::Confirm(question, order) => {
                let answer = panel::ask(ctx, question.clone());
                last_intent = (answer == Some(true)).then(|| order.clone().into());
                answer.is_some()
            }
        };
        let is_done = last_intent.is_some();
        intents.extend(last_intent);
        is_closed || is_done
    }

    /// Asks before `order` is given. The button that goes ahead says `yes`.
    pub(super) fn confirm(title: String, detail: String, yes: String, order: Order) -> Intent {
        Self::Confirm(Question { title, detail, yes, is_grave: true }, order).into()
    }
}

fn study(ui: &mut Ui, club: &ClubView, env: &Env) -> Option<Go> {
    widgets::muted(ui, tr!("club-study-detail"));
    let games = club.organising.as_ref()?.games.as_ref();
    let button = |ui: &mut Ui, label| Button::secondary(label).wide().clicked(ui);
    let tonight = games.filter(|_| button(ui, tr!("club-study-tonight"))).cloned().map(Go::File);
    let own = button(ui, tr!("my-games")).then(|| Go::to(MyGames::new(env)));
    let empty = || Go::to(StudyBoard::of_game(&Game::new(club.room.settings())));
    tonight.or(own).or(button(ui, tr!("club-empty-board")).then(empty))
}

fn player(ui: &mut Ui, club: &ClubView, number: Number, name: &mut String) -> Option<Order> {
    let mut order =
        name_form(ui, name, tr!("club-rename"), false).map(|name| Order::Rename(number, name));
    let places = club.places_for(number);
    if !places.is_empty() {
        widgets::muted(ui, tr!("club-give-detail"));
        let buttons = places.into_iter().map(|to| (Button::secondary(club.room.name(to)), to));
        let chosen = widgets::button_row(ui, buttons);
        order = order.or(chosen.map(|to| Order::GiveSeat { from: number, to }));
    }
    let person = club.room.people.get(&number)?;
    if let Some(bye) = club.bye_for(number)
        && Button::secondary(tr!("club-pair-with", name = club.room.name(bye))).wide().clicked(ui)
    {
        order = Some(Order::PairWithBye(number));
    }
    let mut round_off = person.round_off;
    let mut choices =
        vec![(None, tr!("club-plays")), (Some(RoundOff::NoPoint), tr!("cross-round-off"))];
    if club.room.heading.system == System::Swiss {
        choices.push((Some(RoundOff::HalfPoint), tr!("cross-half-bye")));
    }
    let may_sit_out = person.part == Part::Entered && club.has_round_to_come();
    if may_sit_out && widgets::choice(ui, &tr!("club-next-round"), &mut round_off, choices) {
        order = Some(Order::SitOut(number, round_off));
    }
    let (button, change) = match person.part {
        Part::Entered => (Button::danger(tr!("club-withdraw")), Order::Withdraw(number)),
        Part::Waiting | Part::Withdrawn | Part::StandIn => {
            (Button::primary(tr!("club-admit")), Order::Admit(number))
        }
    };
    let is_pressed = button.wide().clicked(ui);
    if club.room.busy_at(number).is_some_and(|(_, pair)| pair.counts) {
        widgets::caption(ui, tr!("club-withdraw-detail"));
    }
    order.or(is_pressed.then_some(change))
}

fn result(ui: &mut Ui, club: &ClubView, round: u16, pair: &Pair) -> Option<Intent> {
    let names = pair.players.map(|player| club.room.name(player));
    let played = [
        (tr!("club-wins", name = names[0]), GameResult::FirstWins),
        (tr!("drawn"), GameResult::Draw),
        (tr!("club-wins", name = names[1]), GameResult::SecondWins),
    ];
    let forfeited = [
        (tr!("club-absent", name = names[0]), GameResult::SecondByForfeit),
        (tr!("cross-both-absent"), GameResult::BothAbsent),
        (tr!("club-absent", name = names[1]), GameResult::FirstByForfeit),
    ];
    widgets::heading(ui, words::pair_names(&club.room, pair));
    let mut chosen = None;
    for (heading, results) in [(tr!("club-result"), played), (tr!("club-no-game"), forfeited)] {
        let buttons = results.map(|(label, result)| {
            (Button::secondary(&label).selected(pair.result == Some(result)), (label, result))
        });
        chosen = chosen.or(widgets::labelled(ui, &heading, |ui| widgets::button_row(ui, buttons)));
    }
    let order = |result| Order::SetResult { round: Some(round), table: pair.number, result };
    let is_latest = round == club.room.heading.round;
    if is_latest && pair.result.is_some() && Button::secondary(tr!("club-clear")).wide().clicked(ui)
    {
        return Some(order(None).into());
    }
    let (label, result) = chosen?;
    let is_live = pair.result.is_none() && !pair.is_wooden && !club.room.heading.is_finished;
    Some(match is_live {
        true => ClubDialog::confirm(
            tr!("club-live-title"),
            tr!("club-live-detail"),
            label,
            order(Some(result)),
        ),
        false => order(Some(result)).into(),
    })
}

fn running_game(ui: &mut Ui, club: &ClubView, id: TableId, pair: &Pair) -> Option<Intent> {
    let (table, mut order, now) = (pair.number, None, Instant::now());
    let board = club.organising.as_ref()?.boards.get(&id);
    if let Some(board) = board.filter(|board| board.game.settings().clock.is_some()) {
        let button = |seat: Seat| {
            let left = board.clock(seat, now).map(words::duration).unwrap_or_default();
            let name = club.room.name(pair.players[seat.index()]);
            (Button::secondary(format!("{name} · {left}")), Some(seat))
        };
        let buttons =
            Seat::ALL.map(button).into_iter().chain([(Button::secondary(tr!("club-both")), None)]);
        let chosen =
            widgets::labelled(ui, &tr!("club-add-minute"), |ui| widgets::button_row(ui, buttons));
        order = chosen.map(|seat| Order::AddTime { table, seat, time: Duration::from_mins(1) });
        ui.request_repaint_after(Duration::from_secs(1));
    }
    let (label, change) = match pair.is_wooden {
        true => (tr!("club-to-screens"), Order::UseWood { table, is_wooden: false }.into()),
        false => (
            tr!("club-to-wood"),
            ClubDialog::confirm(
                tr!("club-table", table = table),
                tr!("club-use-wood-detail"),
                tr!("club-to-wood"),
                Order::UseWood { table, is_wooden: true },
            ),
        ),
    };
    let has_device =
        |player| club.room.people.get(player).is_some_and(|one| one.device != Device::None);
    let button = Button::secondary(label).wide().enabled(pair.players.iter().all(has_device));
    button.clicked(ui).then_some(change).or(order.map(Intent::from))
}
