//! A club's room: a player's, the organiser's controls in it, and the hall view for a projector.

mod adding;
mod dialogs;
mod draft;
mod hall;
mod news;
mod options;
mod people;
mod tables;

use eframe::egui::{Rect, ScrollArea, Ui};
use gomoku_app::{
    play::{
        ClubView,
        panel::{Action, ClubPage},
        room::TableId,
        words,
    },
    tr,
};
use gomoku_club::Number;

pub(super) use self::adding::Adding;
pub(in crate::window) use self::{adding::name_form, people::cell};
use super::{
    feed::Feed,
    intent::{ClubDialog, Intent},
};
use crate::window::{
    board::BoardView,
    classwork::Classwork,
    members::MembersScreen,
    screen::{Env, Go},
    theme::space,
    widgets::{self, Button, Icon},
};

const WIDEST: f32 = 1120.0;
/// With less, a button with a word on it would crowd out the title.
const ROOM_FOR_WORDS: f32 = 760.0;

#[derive(Default)]
pub(super) struct ClubPanel {
    /// The viewer's table, as last heard.
    table: Option<TableId>,
    /// An earlier round that the organiser looks at, and the round that was the latest then.
    looking_back: Option<[u16; 2]>,
    /// The player in the draft who is to change places with the next one clicked.
    picked: Option<Number>,
}

impl ClubPanel {
    /// Tells whether the viewer has been led to a new table, to play there.
    pub(super) fn follow(&mut self, club: &ClubView) -> bool {
        let table = club.place.table;
        let is_new = std::mem::replace(&mut self.table, table) != table && table.is_some();
        is_new && club.place.side.is_some()
    }

    /// Tells whether there was anything to show but the viewer's table.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        feed: &Feed,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) -> bool {
        let Some(club) = feed.room() else { return false };
        match feed.page {
            ClubPage::Hall(enlarged) => hall::show(ui, feed, club, enlarged, intents),
            ClubPage::Own | ClubPage::Room => self.room(ui, feed, club, env, intents),
        }
        true
    }

    fn room(
        &mut self,
        ui: &mut Ui,
        feed: &Feed,
        club: &ClubView,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) {
        let whole = ui.available_rect_before_wrap().shrink(space::L);
        let margin = ((whole.width() - WIDEST) / 2.0).max(0.0).floor();
        let ui = &mut widgets::region(ui, "room", whole.shrink2([margin, 0.0].into()));
        let is_organiser = club.organising.is_some() && !feed.is_closed;
        let leaving = widgets::header(ui, &words::club_title(&club.room), |ui| {
            if Button::glyph(Icon::Settings, tr!("settings")).clicked(ui) {
                intents.push(Intent::Preferences);
            }
            if is_organiser && Button::secondary(tr!("club-options")).icon(Icon::Edit).clicked(ui) {
                intents.push(ClubDialog::Options(club.room.heading.title.clone()).into());
            }
            if is_organiser && Button::secondary(tr!("club-hall")).icon(Icon::Eye).clicked(ui) {
                intents.push(Intent::from(ClubPage::Hall(None)));
            }
            let has_room = ui.available_width() >= ROOM_FOR_WORDS;
            let button = |icon, label| match has_room {
                true => Button::secondary(label).icon(icon),
                false => Button::glyph(icon, label),
            };
            if is_organiser && button(Icon::Search, tr!("study")).clicked(ui) {
                intents.push(ClubDialog::Study.into());
            }
            let Some(organising) = club.organising.as_ref().filter(|_| is_organiser) else {
                return;
            };
            let in_room = || club.room.people.values().map(|person| person.name.clone()).collect();
            if button(Icon::People, tr!("term-members")).clicked(ui) {
                intents.push(Intent::Go(Go::to(MembersScreen::new(
                    organising.club.clone(),
                    in_room(),
                    env,
                ))));
            }
            if button(Icon::Book, tr!("class")).clicked(ui) {
                intents
                    .push(Intent::Go(Go::to(Classwork::new(organising.club.clone(), in_room()))));
            }
        });
        intents.extend(leaving.then_some(Intent::Act(Action::Leave)));
        let news = ScrollArea::vertical().max_height(whole.height() / 2.0).min_scrolled_height(0.0);
        news.show(ui, |ui| news::show(ui, feed, club, env, intents));

        let (left, right) = halves(ui.available_rect_before_wrap());
        if let Some(draft) =
            club.organising.as_ref().and_then(|organising| organising.draft.as_deref())
        {
            draft::show(&mut card(ui, "draft", left), club, draft, &mut self.picked, intents);
        } else if let Some((board, latest)) = club.shown().filter(|_| !is_organiser) {
            BoardView::new(&board).last_move(latest).show(ui, left);
        } else if is_organiser && club.room.heading.round == 0 {
            let ui = &mut widgets::region(ui, "preparation", left);
            widgets::note_card(ui, left, |ui| options::preparation(ui, feed, club, env, intents));
        } else {
            let latest = club.room.heading.round;
            let looking_back = self.looking_back.filter(|&[_, then]| then == latest);
            let round = looking_back.map_or(latest, |[round, _]| round);
            let round = tables::show(&mut card(ui, "tables", left), club, round, intents);
            self.looking_back = Some([round, latest]);
        }
        people::show(&mut card(ui, "people", right), club, env, intents);
    }
}

fn halves(room: Rect) -> (Rect, Rect) {
    let middle = room.center().x.round();
    (room.with_max_x(middle - space::S), room.with_min_x(middle + space::S))
}

pub(in crate::window) fn card(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let inside = widgets::card_at(ui, name, rect).max_rect();
    widgets::region(ui, &format!("inside {name}"), inside.shrink(space::S))
}
