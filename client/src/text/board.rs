//! What a person at a terminal sees besides the event lines.

use std::time::Instant;

use gomoku_app::play::{Event, GameView, Name, News, Score, View};
use gomoku_rules::{Color, Game, Point, Prompt, Seat, Zone};

use crate::terminal;

/// The picture that `news` calls for, if any.
pub(super) fn picture(news: &[News], view: &View) -> Option<String> {
    let mut events = news.iter().filter_map(News::event);
    if events.any(|event| matches!(event, Event::Game(..) | Event::Paused(_) | Event::Restored)) {
        let shown = view.game.as_ref()?;
        // Scrolling the board away is as near as a terminal comes to hiding it.
        let hidden = || format!("{}Paused. Type pause to go on.", "\n".repeat(60));
        Some(if shown.paused {
            hidden()
        } else {
            let lines = [grid(&shown.game)].into_iter().chain(notes(&shown.game));
            format!("\n{}\n{}", lines.collect::<Vec<_>>().join("\n"), status(shown))
        })
    } else if view.lan.as_ref()?.is_aside
        && news.iter().any(|news| news.event() == Some(&Event::Lost))
    {
        Some(
            "The game is put aside, and the clocks stand. It goes on when both players are back."
                .into(),
        )
    } else if news.iter().any(|news| matches!(news, News::Listening(_))) {
        let hosting = view.lan.as_ref()?.hosting.as_ref()?;
        let addresses: Vec<String> = hosting.addresses.iter().map(ToString::to_string).collect();
        Some(format!(
            "Tell the other player to join {}: {}",
            hosting.machine,
            addresses.join(" or ")
        ))
    } else {
        None
    }
}

/// The last move stands in brackets, and the shape of a foul in round ones. `#` marks a forbidden
/// point, a number a proposal, and `:` the zone that the next stone must keep to.
fn grid(game: &Game) -> String {
    let size = game.settings().size;
    let (stars, forbidden) = (size.star_points(), game.forbidden_points());
    let last = game.last_move().and_then(|(_, played)| played.point());
    let foul = game.foul().map(|foul| foul.stones).unwrap_or_default();
    let (zone, proposals) = match game.prompt() {
        Some(Prompt::Stone { zone, .. }) if zone != Zone::Anywhere => (Some(zone), &[][..]),
        Some(Prompt::Keep) => (None, game.proposals()),
        _ => (None, &[][..]),
    };
    let cell = |point: Point| {
        if let Some(index) = proposals.iter().position(|&proposed| proposed == point) {
            return format!("{:^3}", index + 1);
        }
        let symbol = match game.board().get(point) {
            Some(color) => symbol(color),
            None if forbidden.iter().any(|&(barred, _)| barred == point) => '#',
            None if zone.is_some_and(|zone| zone.contains(size, point)) => ':',
            None if stars.contains(&point) => '+',
            None => '.',
        };
        match point {
            _ if Some(point) == last => format!("[{symbol}]"),
            _ if foul.contains(&point) => format!("({symbol})"),
            _ => format!(" {symbol} "),
        }
    };
    let row = |row| (0..size.get()).filter_map(move |column| size.point(column, row));
    let mut lines: Vec<String> = (0..size.get())
        .rev()
        .map(|number| format!("{:>2} {}", number + 1, row(number).map(cell).collect::<String>()))
        .collect();
    lines.push(format!(
        "   {}",
        row(0).map(|point| format!(" {} ", point.letter())).collect::<String>()
    ));
    lines.join("\n")
}

/// The opening's name, and what a foul made.
fn notes(game: &Game) -> impl Iterator<Item = String> {
    let named = game.named_opening().map(|named| format!("Opening {named}, {}.", named.romaji()));
    let foul = game.foul().map(|foul| {
        let stones: Vec<_> = foul.stones.iter().map(Point::to_string).collect();
        format!("{} is a foul: {}, with {}.", foul.point, foul.kind, stones.join(" "))
    });
    named.into_iter().chain(foul)
}

fn symbol(color: Color) -> char {
    match color {
        Color::Black => 'X',
        Color::White => 'O',
    }
}

fn status(shown: &GameView) -> String {
    let game = &shown.game;
    let player = |seat: Seat| {
        let stone = game.colors_settled().then(|| format!("{} ", symbol(game.color_of(seat))));
        let clock = shown
            .clock(seat, Instant::now())
            .map(|left| format!(" {}:{:02}", left.as_secs() / 60, left.as_secs() % 60));
        let name = &shown.names[seat.index()];
        format!("{}{name}{}", stone.unwrap_or_default(), clock.unwrap_or_default())
    };
    let next = match game.seat_to_act().map(|seat| &shown.names[seat.index()]) {
        Some(name) if shown.is_own_turn() => instruction(game, name),
        Some(name) => format!("Waiting for {name}."),
        None => {
            let wins = Seat::ALL.map(|seat| shown.wins(seat));
            format!("{} Type start for a new game.", score(&shown.names, wins, shown.score))
        }
    };
    terminal::printable(&format!("{}   {}   {next}", player(Seat::First), player(Seat::Second)))
}

fn score([first, second]: &[Name; 2], wins: [u32; 2], games: Score) -> String {
    let Score { draws, stopped, .. } = games;
    format!("Score: {first} {}, {second} {}, drawn {draws}, stopped {stopped}.", wins[0], wins[1])
}

/// What `name`, who is to act, should type.
fn instruction(game: &Game, name: &Name) -> String {
    match game.prompt() {
        Some(Prompt::Choice([others @ .., last])) => {
            let others: Vec<_> = others.iter().map(|pick| format!("take {pick}")).collect();
            format!("Type {} or take {last}.", others.join(", "))
        }
        Some(Prompt::Number { most }) => {
            format!("Type declare and how many fifth moves Black must propose, 1 to {most}.")
        }
        Some(Prompt::Proposals { count }) => {
            format!("Type propose and {count} of the vacant points, no two symmetrical.")
        }
        Some(Prompt::Keep) => {
            let points: Vec<_> = game.proposals().iter().map(Point::to_string).collect();
            format!("Type keep and Black's fifth move, one of {}.", points.join(" "))
        }
        Some(Prompt::Stone { zone, .. }) => {
            format!("{name}, place a {} stone {zone}.", game.to_move())
        }
        _ => format!("{name}, place a {} stone.", game.to_move()),
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Fouls, Opening, Rule, Settings, Size};

    use super::*;

    #[test]
    fn the_score_counts_drawn_and_stopped_games() {
        let names = ["Ann", "Bo"].map(|name| Name::Given(name.into()));
        let mut games = Score::default();
        (games.draws, games.stopped) = (2, 1);
        let shown = score(&names, [4, 3], games);
        assert_eq!(shown, "Score: Ann 4, Bo 3, drawn 2, stopped 1.");
    }

    #[test]
    fn the_grid_shows_stones_the_last_move_and_forbidden_points() {
        let size = Size::new(7).unwrap();
        let mut game = Game::new(Settings::default().with_size(size).with_rule(Rule::Renju));
        for point in "c4 a1 e4 g1 d3 a7 d5 g7".split(' ') {
            game.play(point.parse().unwrap()).unwrap();
        }
        let expected = [
            " 7  O  .  .  .  .  . [O]",
            " 6  .  .  .  .  .  .  . ",
            " 5  .  .  .  X  .  .  . ",
            " 4  .  .  X  #  X  .  . ",
            " 3  .  .  .  X  .  .  . ",
            " 2  .  .  .  .  .  .  . ",
            " 1  O  .  .  .  .  .  O ",
            "    a  b  c  d  e  f  g ",
        ];
        assert_eq!(grid(&game), expected.join("\n"));
    }

    #[test]
    fn the_grid_shows_a_zone_the_proposals_and_a_foul() {
        let after = |opening, steps: &str| {
            let settings = Settings::default().with_size(Size::MIN).with_rule(Rule::Renju);
            let mut game = Game::new(settings.with_opening(opening).with_fouls(Fouls::Lose));
            for step in steps.split(',') {
                game.answer(step.parse().unwrap(), std::time::Duration::ZERO).unwrap();
            }
            game
        };
        let row = |game: &Game| grid(game).lines().nth(2).unwrap().to_owned();
        assert_eq!(row(&after(Opening::Rif, "c3")), " 3  .  : [X] :  . ");
        let proposed = after(Opening::Rif, "c3,c4,c5,take white,c2,propose e3 b3");
        assert_eq!(row(&proposed), " 3  .  2  X  .  1 ");
        assert_eq!(notes(&proposed).collect::<Vec<_>>(), ["Opening D1, Kansei."]);
        let foul = after(Opening::Free, "a3,a1,b3,a2,d3,e1,c1,e2,c2,a5,c4,e5,c3");
        assert_eq!(row(&foul), " 3 (X)(X)[X](X) . ");
        assert!(notes(&foul).last().unwrap().starts_with("c3 is a foul: double four, with "));
    }
}
