//! Proposed moves, and the symmetry of the stones that makes two of them the same move.

use crate::{Board, Color, IllegalAction, Point, Size, Symmetry};

/// The reflections and rotations that map some stones onto themselves, colour for colour.
/// Their axes and centres lie wherever the stones put them, so each comes with a shift.
pub(crate) struct StoneSymmetries {
    size: Size,
    maps: Vec<(Symmetry, (i32, i32))>,
}

impl StoneSymmetries {
    pub(crate) fn of(board: &Board) -> Self {
        Self::of_stones(board.size(), &board.stones().collect::<Vec<_>>())
    }

    fn of_stones(size: Size, stones: &[(Point, Color)]) -> Self {
        // A map that keeps the stones keeps the corner of the box around them.
        let corner = |symmetry: Symmetry| {
            let turned = stones.iter().map(|&(point, _)| symmetry.apply(size, point));
            let column = turned.clone().map(Point::column).min().unwrap_or(0);
            (i32::from(column), i32::from(turned.map(Point::row).min().unwrap_or(0)))
        };
        let home = corner(Symmetry::IDENTITY);
        let keeps_stones = |&map: &(Symmetry, (i32, i32))| {
            stones.iter().all(|&(point, color)| {
                image(size, map, point).is_some_and(|image| stones.contains(&(image, color)))
            })
        };
        let shifted = Symmetry::ALL[1..].iter().map(|&symmetry| {
            let moved = corner(symmetry);
            (symmetry, (home.0 - moved.0, home.1 - moved.1))
        });
        Self { size, maps: shifted.filter(keeps_stones).collect() }
    }

    /// The other points of the board that are the same move as `point`, perhaps with repeats.
    pub(crate) fn twins(&self, point: Point) -> impl Iterator<Item = Point> + '_ {
        let maps = self.maps.iter().filter(move |_| self.size.contains(point));
        maps.filter_map(move |&map| image(self.size, map, point)).filter(move |&twin| twin != point)
    }

    /// Whether `point` is the one that stands for its twins.
    pub(crate) fn leads(&self, point: Point) -> bool {
        self.twins(point).all(|twin| point < twin)
    }
}

fn image(size: Size, (symmetry, shift): (Symmetry, (i32, i32)), point: Point) -> Option<Point> {
    let turned = symmetry.apply(size, point);
    size.point(i32::from(turned.column()) + shift.0, i32::from(turned.row()) + shift.1)
}

/// Whether no two of `points` are the same move.
pub(crate) fn check_distinct(board: &Board, points: &[Point]) -> Result<(), IllegalAction> {
    let symmetries = StoneSymmetries::of(board);
    for (index, &point) in points.iter().enumerate() {
        let earlier = &points[..index];
        if earlier.contains(&point) {
            return Err(IllegalAction::ProposedTwice(point));
        }
        if let Some(twin) = symmetries.twins(point).find(|twin| earlier.contains(twin)) {
            return Err(IllegalAction::Symmetrical(twin, point));
        }
    }
    Ok(())
}

/// How many distinct moves can be proposed on `board`. If a stone of the colour `due` comes
/// first, this is how many there are wherever it goes.
pub(crate) fn most(board: &Board, due: Option<Color>) -> u16 {
    let size = board.size();
    let count = |stones: &[(Point, Color)]| {
        let symmetries = StoneSymmetries::of_stones(size, stones);
        if symmetries.maps.is_empty() {
            return size.area() - stones.len();
        }
        let vacant = size.points().filter(|point| stones.iter().all(|(stone, _)| stone != point));
        vacant.filter(|&point| symmetries.leads(point)).count()
    };
    let stones: Vec<_> = board.stones().collect();
    let Some(color) = due else { return count(&stones) as u16 };
    let after = |point| count(&[&stones[..], &[(point, color)]].concat());
    board.vacant_points().map(after).min().unwrap_or(0) as u16
}
