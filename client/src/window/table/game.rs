//! The game screen: the board, and the panel beside it.

use std::time::Instant;

use eframe::egui::{
    Align2, Color32, Key, Label, PointerButton, Rect, RichText, ScrollArea, Ui, vec2,
};
use gomoku_app::{
    play::{
        Command, Connection, GameView,
        panel::{Guide, Tap},
        words,
    },
    study::Cursor,
    tr,
};
use gomoku_rules::{Board, Opening, Prompt, Rule};

use super::{
    Dialog, Intent, chat::Chat, controls, feed::Feed, players, scene::Scene, status, timing,
};
use crate::window::{
    board::{BoardView, Geometry},
    coach::Aids,
    material::DepartureNote,
    screen::Env,
    theme::{CARD_RADIUS, Type, palette, space},
    widgets::{self, Button, Icon},
};

/// With less room than this, the moves and the chat take turns.
const ROOM_FOR_BOTH: f32 = 250.0;
const LEAST_LIST: f32 = 52.0;

/// What the game screen keeps between frames.
#[derive(Default)]
pub(super) struct GamePanel {
    pub(super) aids: Aids,
    pub(super) chat: Chat,
    departure: DepartureNote,
    controls_height: f32,
}

impl GamePanel {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        feed: &Feed,
        env: &mut Env,
        intents: &mut Vec<Intent>,
    ) {
        let Some((view, game)) = feed.view.as_deref().zip(feed.game()) else { return };
        let scene =
            Scene { feed, view, game, now: Instant::now(), has_draft: self.chat.has_draft() };
        let (square, mut panel) = widgets::board_and_panel(ui);
        let mut aids = (view.mode.is_offline() && !env.in_lan_game).then_some(&mut self.aids);
        if game.paused {
            paused_board(ui, square, game, intents);
        } else {
            let geometry = board(ui, square, scene, env, intents);
            if let Some(aids) = aids.as_mut().filter(|_| feed.browsing.is_none()) {
                aids.paint(ui, env, game, geometry);
            }
        }

        let ui = &mut panel;
        header(ui, scene, env, intents);
        players::show(ui, scene);
        let room = ui.available_rect_before_wrap();
        let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - self.controls_height);
        let upper = &mut widgets::region(ui, "news", upper.with_max_y(upper.bottom() - space::S));
        let news = ScrollArea::vertical().min_scrolled_height(0.0);
        news.show(upper, |ui| {
            status::show(ui, scene, intents);
            self.departure.show(ui, env, game);
        });

        let lower = &mut widgets::region(ui, "controls", lower);
        if let Some(aids) = aids.filter(|_| scene.feed.is_running()) {
            aids.controls(lower, env, game);
        }
        controls::show(lower, scene, intents);
        widgets::remeasure(ui, &mut self.controls_height, lower.min_rect().height());
        lists(ui, upper.available_rect_before_wrap(), scene, &mut self.chat, intents);

        let claim_from = match feed.connection() {
            Some(Connection::Lost { claim_from }) => Some(claim_from),
            Some(_) | None => None,
        };
        if let Some(tick) =
            timing::next_tick(game, claim_from, scene.now).filter(|_| scene.feed.is_running())
        {
            ui.request_repaint_after(tick);
        }
    }
}

fn board(
    ui: &mut Ui,
    square: Rect,
    scene: Scene<'_>,
    env: &Env,
    intents: &mut Vec<Intent>,
) -> Geometry {
    let Scene { feed, game, .. } = scene;
    let earlier = feed.browsing.map(|number| {
        let mut cursor = Cursor::of_game(&game.game);
        cursor.go_to_move(number);
        cursor
    });
    let shown = earlier.as_ref().map_or(&game.game, Cursor::game);
    let is_live = feed.browsing.is_none();
    let color = game.game.to_move();
    let pending = game.pending.as_ref().and_then(|answer| answer.played()?.point());
    let pending = pending.filter(|_| is_live).map(|point| (point, color));
    let tap = feed.tap().filter(|_| is_live);
    let mut view = BoardView::of(shown).pending(pending).playable(tap.map(|_| color));
    if is_live {
        view = view.guide(Guide::leading(&game.game, feed.draft.points()));
    }
    // Proposals have numbers of their own.
    let has_proposals = matches!(shown.prompt(), Some(Prompt::Proposals { .. } | Prompt::Keep));
    if env.preferences.move_numbers || (game.game.in_opening() && !has_proposals) {
        view = view.numbered(shown);
    }
    // A proposal can be taken off again, and so needs no second click.
    let confirm = env.preferences.confirm_moves && tap != Some(Tap::Draft);
    let shown = view.confirm(confirm).autofocus().show(ui, square);
    // The second half of a double click on a dialog lands on the board.
    let is_stray = shown.response.clicked_by(PointerButton::Primary)
        && ui.time() < feed.dialog_seen_at + widgets::WARY_SECONDS;
    intents.extend(shown.picked.filter(|_| !is_stray).map(Intent::Pick));

    let played = game.game.moves().count();
    let at = feed.browsing.unwrap_or(played);
    let steps = widgets::typed_steps(ui, &[widgets::PAGES, widgets::ENDS]);
    intents.extend(steps.map(|steps| Intent::Browse(at.saturating_add_signed(steps))));
    if !is_live && shown.response.clicked() {
        intents.push(Intent::Browse(played));
    }
    shown.geometry
}

fn paused_board(ui: &mut Ui, square: Rect, game: &GameView, intents: &mut Vec<Intent>) {
    let empty = Board::new(game.game.board().size());
    let wood = BoardView::new(&empty).display(ui, square).rect();
    let painter = ui.painter();
    painter.rect_filled(wood, CARD_RADIUS / 2, Color32::from_black_alpha(150));
    Icon::Pause.paint(painter, wood.center() - vec2(0.0, 72.0), 64.0, Color32::WHITE);
    let (at, font) = (wood.center() - vec2(0.0, 16.0), Type::Title.font());
    painter.text(at, Align2::CENTER_CENTER, tr!("paused"), font, Color32::WHITE);
    let place = Rect::from_center_size(wood.center() + vec2(0.0, 40.0), vec2(180.0, 36.0));
    let go_on = Button::primary(tr!("unpause")).icon(Icon::Play).wide();
    if go_on.clicked(&mut widgets::region(ui, "pause", place)) {
        intents.push(Command::TogglePause.into());
    }
}

fn header(ui: &mut Ui, scene: Scene<'_>, env: &mut Env, intents: &mut Vec<Intent>) {
    let leaving = widgets::header(ui, &words::table_title(scene.view), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if Button::glyph(Icon::Settings, tr!("settings")).clicked(ui) {
            intents.push(Intent::Preferences);
        }
        let (icon, label) = if env.preferences.muted {
            (Icon::Muted, tr!("unmute"))
        } else {
            (Icon::Sound, tr!("mute"))
        };
        env.preferences.muted ^= Button::glyph(icon, label).clicked(ui);
    });
    intents.extend(leaving.then(|| Intent::Act(scene.feed.back().action)));

    ui.add_space(-space::S);
    let settings = scene.game.game.settings();
    let terms = |ui: &mut Ui| {
        ui.add_space(space::S);
        widgets::caption(ui, words::terms(settings));
    };
    widgets::row(ui, terms, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if scene.view.may.configure && Button::glyph(Icon::Edit, tr!("game-settings")).clicked(ui) {
            intents.push(Intent::Open(Dialog::Terms(scene.view.next_settings)));
        }
        if Button::glyph(Icon::Book, tr!("how-to-play")).clicked(ui) {
            intents.push(Intent::Help(settings));
        }
    });
    ui.add_space(-space::XS);
}

/// The moves, and at a LAN table the chat, in whatever room is left.
fn lists(
    ui: &mut Ui,
    mut room: Rect,
    scene: Scene<'_>,
    chat: &mut Chat,
    intents: &mut Vec<Intent>,
) {
    let has_chat = scene.view.has_chat();
    if has_chat && widgets::shortcut(ui, Key::T) {
        chat.begin_typing();
    }
    if has_chat && room.height() >= ROOM_FOR_BOTH {
        let (moves, talk) = room.split_top_bottom_at_fraction(0.42);
        move_list(ui, moves, scene, intents);
        return chat.show(
            ui,
            talk.with_min_y(talk.top().round() + space::S),
            scene.view.may.chat,
            intents,
        );
    }
    if has_chat && room.height() >= 2.0 * LEAST_LIST {
        let tabs = &mut widgets::region(ui, "tabs", room);
        chat.tabs(tabs);
        room = tabs.available_rect_before_wrap();
    }
    if room.height() < LEAST_LIST {
        return;
    }
    if has_chat && chat.is_open() {
        chat.show(ui, room, scene.view.may.chat, intents);
    } else {
        move_list(ui, room, scene, intents);
    }
}

fn move_list(ui: &mut Ui, room: Rect, scene: Scene<'_>, intents: &mut Vec<Intent>) {
    let inside = &mut widgets::card_at(ui, "moves", room);
    let moves: Vec<_> = scene.game.game.moves().filter(|_| !scene.game.paused).collect();
    if moves.is_empty() {
        let text = if scene.game.paused { tr!("moves-hidden") } else { tr!("moves-none") };
        let label =
            Label::new(RichText::new(text).font(Type::Caption.font()).color(palette(ui).muted));
        inside.place(inside.max_rect(), label);
    }
    let settings = scene.game.game.settings();
    let is_casual = settings.opening == Opening::Free && settings.rule != Rule::Renju;
    if let Some(named) = scene.game.game.named_opening().filter(|_| !moves.is_empty() && !is_casual)
    {
        inside.spacing_mut().item_spacing.y = 0.0;
        inside.vertical_centered(|ui| widgets::caption(ui, words::named_opening(named)));
    }
    let current = scene.feed.browsing.unwrap_or(moves.len());
    intents.extend(widgets::move_list(inside, &moves, current, |_| None).map(Intent::Browse));
}
