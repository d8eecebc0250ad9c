//! How to play: each rule with a diagram that the referee itself marks.

use eframe::egui::Ui;
use gomoku_rules::{Board, Color, Opening, Point, Rule, Settings, Size};

use super::{
    board::BoardView,
    locale::tr,
    screen::{Env, Go, Screen},
    theme::space,
    widgets, words,
};

const DIAGRAM_LINES: u8 = 9;

#[derive(Default)]
pub(super) struct Help {
    topic: Topic,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Basics,
    Rules,
    Renju,
    Swap2,
    Network,
}

struct Lesson {
    title: String,
    text: String,
    diagram: Option<Diagram>,
}

/// Black's stones, the last of them just played, and White's.
struct Diagram {
    rule: Rule,
    black: &'static str,
    white: &'static str,
    is_numbered: bool,
}

impl Help {
    /// Opens at what is least familiar in a game on these terms.
    pub(super) fn about(settings: Settings) -> Self {
        let topic = match (settings.opening, settings.rule) {
            (Opening::Swap2, _) => Topic::Swap2,
            (_, Rule::Renju) => Topic::Renju,
            (_, Rule::Freestyle) => Topic::Basics,
            _ => Topic::Rules,
        };
        Self { topic }
    }
}

impl Screen for Help {
    fn ui(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Go> {
        let topics = [
            (Topic::Basics, tr!("help-basics")),
            (Topic::Rules, tr!("help-rules")),
            (Topic::Renju, words::rule(Rule::Renju)),
            (Topic::Swap2, words::opening(Opening::Swap2)),
            (Topic::Network, tr!("help-network")),
        ];
        let back = widgets::page(ui, &tr!("how-to-play"), 880.0, |ui| {
            widgets::segmented(ui, &tr!("how-to-play"), &mut self.topic, topics);
            let (introduction, lessons) = self.topic.lessons();
            ui.add_space(space::XS);
            widgets::body(ui, introduction);
            ui.add_space(space::XS);
            widgets::card(ui, |ui| {
                ui.spacing_mut().item_spacing.x = space::XL;
                ui.columns(lessons.len(), |columns| {
                    for (ui, lesson) in columns.iter_mut().zip(lessons) {
                        ui.vertical(|ui| lesson.show(ui));
                    }
                });
            });
        });
        back.then_some(Go::Back)
    }
}

impl Topic {
    fn lessons(self) -> (String, [Lesson; 3]) {
        use Rule::{Caro, Freestyle, Renju, Standard};
        let plain = |title, text| Lesson { title, text, diagram: None };
        let drawn = |title, text, rule, black, white| {
            let diagram = Diagram { rule, black, white, is_numbered: self == Self::Swap2 };
            Lesson { title, text, diagram: Some(diagram) }
        };
        let six = ("b5 c5 d5 f5 g5 e5", "c6 d4 e6 f3 g7");
        let (introduction, lessons) = match self {
            Self::Basics => (
                tr!("help-basics-intro"),
                [
                    drawn(
                        tr!("help-five"),
                        tr!("help-five-text"),
                        Freestyle,
                        "c3 d4 e5 f6 g7",
                        "d5 e4 f5 f4",
                    ),
                    drawn(
                        tr!("help-three"),
                        tr!("help-three-text"),
                        Freestyle,
                        "d5 e5 f5",
                        "e6 d3",
                    ),
                    drawn(
                        tr!("help-fork"),
                        tr!("help-fork-text"),
                        Freestyle,
                        "c5 d5 e5 f6 f7 f5",
                        "b5 d6 e4 e7 g8",
                    ),
                ],
            ),
            Self::Rules => (
                tr!("help-rules-intro"),
                [
                    drawn(
                        words::rule(Freestyle),
                        tr!("help-freestyle-text"),
                        Freestyle,
                        six.0,
                        six.1,
                    ),
                    drawn(words::rule(Standard), tr!("help-standard-text"), Standard, six.0, six.1),
                    drawn(
                        words::rule(Caro),
                        tr!("help-caro-text"),
                        Caro,
                        "c5 d5 f5 g5 e5",
                        "b5 h5 e6 d3",
                    ),
                ],
            ),
            Self::Renju => (
                tr!("help-renju-intro"),
                [
                    drawn(
                        tr!("help-double-three"),
                        tr!("help-double-three-text"),
                        Renju,
                        "c5 d5 e6 e7",
                        "c7 f3 g6 g4",
                    ),
                    drawn(
                        tr!("help-double-four"),
                        tr!("help-double-four-text"),
                        Renju,
                        "b5 c5 d5 e6 e7 e8",
                        "a5 e9 d6 c7 g4 f3",
                    ),
                    drawn(
                        tr!("help-overline"),
                        tr!("help-overline-text"),
                        Renju,
                        "b5 c5 d5 f5 g5",
                        six.1,
                    ),
                ],
            ),
            Self::Swap2 => (
                tr!("help-swap2-intro"),
                [
                    drawn(
                        tr!("help-swap2-three"),
                        tr!("help-swap2-three-text"),
                        Freestyle,
                        "e5 g7",
                        "e6",
                    ),
                    drawn(
                        tr!("help-swap2-choose"),
                        tr!("help-swap2-choose-text"),
                        Freestyle,
                        "e5 g7",
                        "e6 f6",
                    ),
                    drawn(
                        tr!("help-swap2-two"),
                        tr!("help-swap2-two-text"),
                        Freestyle,
                        "e5 g7 c6",
                        "e6 d4",
                    ),
                ],
            ),
            Self::Network => (
                tr!("help-network-intro"),
                [
                    plain(tr!("help-meet"), tr!("help-meet-text")),
                    plain(tr!("help-offers"), tr!("help-offers-text")),
                    plain(tr!("help-drop"), tr!("help-drop-text")),
                ],
            ),
        };
        (introduction, lessons)
    }
}

impl Lesson {
    fn show(self, ui: &mut Ui) {
        if let Some(diagram) = &self.diagram {
            diagram.show(ui);
            ui.add_space(space::XS);
        }
        widgets::heading(ui, self.title);
        widgets::muted(ui, self.text);
    }
}

impl Diagram {
    fn stones(&self, color: Color) -> impl Iterator<Item = Point> {
        let points = if color == Color::Black { self.black } else { self.white };
        points.split(' ').filter_map(|point| point.parse().ok())
    }

    fn board(&self) -> Board {
        let mut board = Board::new(Size::new(DIAGRAM_LINES).unwrap_or_default());
        for color in Color::ALL {
            self.stones(color).for_each(|point| board.set(point, Some(color)));
        }
        board
    }

    fn last_move(&self) -> Option<Point> {
        self.stones(Color::Black).last().filter(|_| self.rule != Rule::Renju && !self.is_numbered)
    }

    fn winning_lines(&self, board: &Board) -> Vec<Vec<Point>> {
        self.last_move()
            .map(|point| self.rule.winning_lines(board, point, Color::Black))
            .unwrap_or_default()
    }

    fn show(&self, ui: &mut Ui) {
        let board = self.board();
        let forbidden = self.rule.forbidden_points(&board, Color::Black);
        let numbers = self.stones(Color::Black).zip((1..).step_by(2));
        let numbers = numbers.chain(self.stones(Color::White).zip((2..).step_by(2)));
        BoardView::new(&board)
            .last_move(self.last_move())
            .winning_lines(self.winning_lines(&board))
            .forbidden(forbidden.into_iter().map(|(point, _)| point))
            .numbers(numbers.filter(|_| self.is_numbered))
            .thumbnail(ui, ui.available_width());
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Forbidden::{DoubleFour, DoubleThree, Overline};

    use super::*;

    fn diagrams(topic: Topic) -> [Diagram; 3] {
        topic.lessons().1.map(|lesson| lesson.diagram.unwrap())
    }

    #[test]
    fn the_referee_agrees_with_each_caption() {
        let wins = |diagram: Diagram| !diagram.winning_lines(&diagram.board()).is_empty();
        assert_eq!(diagrams(Topic::Basics).map(wins), [true, false, false]);
        assert_eq!(diagrams(Topic::Rules).map(wins), [true, false, false]);

        let forbidden =
            |diagram: Diagram| diagram.rule.forbidden_points(&diagram.board(), Color::Black);
        let e5 = "e5".parse().unwrap();
        let expected = [DoubleThree, DoubleFour, Overline].map(|reason| vec![(e5, reason)]);
        assert_eq!(diagrams(Topic::Renju).map(forbidden), expected);
    }
}
