//! The explorer: what was played here and how it went, the engine's book, and the games.

mod bar;

use eframe::egui::{Align2, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use gomoku_app::{
    store::database::{Book, Exploration, GameId, Listed, NextMove},
    study::{games::Explorer, words},
    tr,
};
use gomoku_engine::coach::Outlook;
use gomoku_rules::{Game, Move, NamedOpening, Point};

use super::panel::{Kind, Panel, Sight, Workspace};
use crate::window::{
    coach::marks::{BLUE, Marks},
    screen::Go,
    study::filters::{self, FilterDialog},
    theme::{Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

pub(crate) const KIND: Kind = Kind {
    icon: Icon::Book,
    key: Key::Q,
    words: || (tr!("explorer"), tr!("explorer-about")),
    open: |work| {
        let explorer = Explorer::new(work.env.home.clone(), work.env.kept.clone());
        Box::new(Openings {
            explorer,
            dialog: None,
            shows_all: false,
            has_rested: false,
            height: 0.0,
        })
    },
};

const ROW_HEIGHT: f32 = 24.0;
/// How many moves are listed until the player asks for all.
const FEW: usize = 5;
/// Where the count of a row ends.
const COUNT_END: f32 = 116.0;

struct Openings {
    explorer: Explorer,
    dialog: Option<FilterDialog>,
    shows_all: bool,
    /// Another screen was open, where games may have been played or imported.
    has_rested: bool,
    /// Kept while an answer is on its way, so that nothing below jumps.
    height: f32,
}

impl Panel for Openings {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        if std::mem::take(&mut self.has_rested) {
            self.explorer.session.refresh();
        }
        let warnings = self.explorer.follow(work.cursor.game());
        warnings.into_iter().for_each(|warning| work.env.notices.warn(warning));
    }

    fn rest(&mut self) {
        self.has_rested = true;
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        self.title(ui, work.cursor.game());
        let body = ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let Some(found) = &self.explorer.found else {
                ui.add_space(self.height);
                return (None, None);
            };
            let mut played = moves(ui, found, work.cursor.game(), &mut self.shows_all);
            for habit in words::habits(&self.explorer.habits, self.explorer.filter.player.trim()) {
                widgets::caption(ui, habit);
            }
            if found.total.games == 0 && self.explorer.book.moves.is_empty() {
                let is_empty = self.explorer.is_empty();
                widgets::caption(
                    ui,
                    if is_empty { tr!("explorer-empty") } else { tr!("explorer-none") },
                );
            }
            played = book(ui, &self.explorer.book, work.cursor.game(), found.moves.is_empty())
                .or(played);
            let query = self.explorer.query();
            let database = self.explorer.session.database();
            let mut go = games(ui, &found.games)
                .map(|id| Go::Stored(database.clone(), id, query.position.clone().map(Box::new)));
            let all = Button::quiet(tr!("explorer-all-games", count = found.total.games));
            if found.total.games as usize > found.games.len() && all.wide().clicked(ui) {
                go = Some(Go::Games(query.into()));
            }
            self.height = ui.min_rect().height();
            (played, go)
        });
        let (played, go) = body.inner;
        if let Some(played) = played {
            work.env.moved(work.cursor.try_move(played));
        }
        let Explorer { filter, session, .. } = &mut self.explorer;
        self.dialog.take_if(|dialog| !dialog.show(ui.ctx(), filter, session));
        go
    }

    fn paint(&self, marks: Marks<'_>, Sight { sheet, .. }: Sight<'_>) {
        let Some(found) = &self.explorer.found else { return };
        for NextMove { played, score, .. } in &found.moves {
            played
                .point()
                .into_iter()
                .for_each(|at| bar::mark(marks, at, *score, sheet.writes_on(at)));
        }
        // Two kinds of number would be taken for one another.
        for &(at, value) in self.explorer.book.moves.iter().filter(|_| found.moves.is_empty()) {
            match value {
                Some(value) => {
                    marks.score(at, BLUE, &words::short_outlook(value), sheet.writes_on(at))
                }
                None => marks.icon(at, BLUE, Icon::Book),
            }
        }
    }
}

impl Openings {
    fn title(&mut self, ui: &mut Ui, game: &Game) {
        let explorer = &self.explorer;
        let leading = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name =
                    game.named_opening().map_or_else(|| tr!("explorer"), words::named_opening);
                Text::new(Type::Strong, name).truncate().show(ui);
                match &explorer.found {
                    Some(Exploration { total, .. }) => {
                        widgets::caption(ui, tr!("collection-games", count = total.games))
                            .on_hover_text(words::games_score(*total))
                    }
                    None if explorer.is_waiting() => widgets::caption(ui, "…"),
                    None => widgets::caption(ui, "–"),
                };
            });
        };
        if widgets::row(ui, leading, |ui| filters::button(&explorer.filter).clicked(ui)).1 {
            self.dialog = Some(FilterDialog::new(&explorer.filter));
        }
    }
}

/// A row that can be clicked, and the room for its contents.
fn row(ui: &mut Ui, name: &str) -> (Response, Rect) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, space::XS, palette(ui).wash);
    }
    widgets::focus_ring(ui, &response, space::XS as u8);
    (response.on_hover_text(name), rect.shrink2(vec2(space::XS, 0.0)))
}

/// The move in words, and the opening that it makes if it is the third.
fn named(game: &Game, played: Move) -> (String, Option<NamedOpening>) {
    let stones: Vec<_> = game.moves().map(|(_, stone)| stone).chain([played]).take(4).collect();
    let points: Option<Vec<_>> = stones.into_iter().map(Move::point).collect();
    let three = points.and_then(|points| points.try_into().ok());
    let opening = three.and_then(|three| NamedOpening::of(game.board().size(), three));
    (words::played(played), opening)
}

/// Returns the move that was clicked.
fn moves(ui: &mut Ui, found: &Exploration, game: &Game, shows_all: &mut bool) -> Option<Move> {
    let mut clicked = None;
    for next in found.moves.iter().take(if *shows_all { usize::MAX } else { FEW }) {
        let (point, opening) = named(game, next.played);
        let opening_name = opening.map(|opening| format!(" ({})", words::named_opening(opening)));
        let score = words::games_score(next.score);
        let mut name = format!("{point}{}: {score}", opening_name.unwrap_or_default());
        let twins: Vec<_> =
            next.alike.iter().copied().filter(|&twin| twin != next.played).collect();
        if !twins.is_empty() {
            name += &format!("\n{}", tr!("explorer-alike", points = words::line(&twins)));
        }
        let (response, rect) = row(ui, &name);
        let (painter, ink) = (ui.painter(), palette(ui));
        let write = |x: f32, side, text: &str, style: Type, color| {
            painter.text(rect.left_center() + vec2(x, 0.0), side, text, style.font(), color);
        };
        write(0.0, Align2::LEFT_CENTER, &point, Type::Strong, ink.text);
        write(
            34.0,
            Align2::LEFT_CENTER,
            opening.map_or("", |opening| opening.code()),
            Type::Caption,
            ink.muted,
        );
        write(
            COUNT_END,
            Align2::RIGHT_CENTER,
            &next.score.games.to_string(),
            Type::Caption,
            ink.text,
        );
        let bar = rect.with_min_x(rect.left() + COUNT_END + space::S).shrink2(vec2(0.0, space::XS));
        bar::paint(painter, bar, next.score);
        clicked = response.clicked().then_some(next.played).or(clicked);
    }
    if found.moves.len() > FEW {
        let more = tr!("explorer-more", count = found.moves.len() - FEW);
        *shows_all ^=
            Button::quiet(if *shows_all { tr!("explorer-fewer") } else { more }).wide().clicked(ui);
    }
    clicked
}

/// Returns the move that was clicked. Beside the players' moves, only the best few are listed.
fn book(ui: &mut Ui, book: &Book, game: &Game, is_alone: bool) -> Option<Move> {
    book.moves.first()?;
    ui.add_space(space::XS);
    let title = tr!("explorer-book", rule = words::rule(book.rule));
    widgets::caption(ui, title).on_hover_text(tr!("explorer-book-tip"));
    let clicked = |&(at, value): &(Point, Option<Outlook>)| {
        let (point, opening) = named(game, at.into());
        let name = opening.map(words::named_opening).unwrap_or_default();
        let value = value.map(words::outlook).unwrap_or_default();
        pair(ui, format!("{point}  {name}").trim(), &value).then_some(at.into())
    };
    book.moves.iter().take(if is_alone { usize::MAX } else { 3 }).filter_map(clicked).last()
}

/// Returns the game that was clicked.
fn games(ui: &mut Ui, games: &[Listed]) -> Option<GameId> {
    games.first()?;
    ui.separator();
    let clicked = |Listed { id, summary, .. }: &Listed| {
        pair(ui, &words::title(summary), &words::result(summary, summary.own_color)).then_some(*id)
    };
    games.iter().filter_map(clicked).last()
}

/// A row with a text at each end. Tells whether it was clicked.
fn pair(ui: &mut Ui, left: &str, right: &str) -> bool {
    let (response, rect) = row(ui, format!("{left}, {right}").trim_end_matches(", "));
    let (painter, ink) = (ui.painter(), palette(ui));
    let end = painter.text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        right,
        Type::Caption.font(),
        ink.muted,
    );
    let text =
        Text::new(Type::Body, left).truncate().galley(ui, end.left() - space::S - rect.left());
    painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, ink.text);
    response.clicked()
}
