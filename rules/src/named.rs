//! The 26 ways to lay the centre, a white stone inside 3×3 and a black one inside 5×5.

use crate::{Point, Size, Symmetry, parse::text_by_name};

/// The code, the third stone as steps right and up from the centre, and the Japanese and Chinese
/// names. White's stone is above the centre in a direct opening (D), and to the right of that
/// in an indirect one (I).
const TABLE: [(&str, (i8, i8), &str, &str); 26] = [
    ("I1", (2, 2), "Chōsei", "长星"),
    ("I2", (2, 1), "Kyōgetsu", "峡月"),
    ("I3", (2, 0), "Kōsei", "恒星"),
    ("I4", (2, -1), "Suigetsu", "水月"),
    ("I5", (2, -2), "Ryūsei", "流星"),
    ("I6", (1, 0), "Ungetsu", "云月"),
    ("I7", (1, -1), "Hogetsu", "浦月"),
    ("I8", (1, -2), "Rangetsu", "岚月"),
    ("I9", (0, -1), "Gingetsu", "银月"),
    ("I10", (0, -2), "Myōjō", "明星"),
    ("I11", (-1, -1), "Shagetsu", "斜月"),
    ("I12", (-1, -2), "Meigetsu", "名月"),
    ("I13", (-2, -2), "Suisei", "彗星"),
    ("D1", (0, 2), "Kansei", "寒星"),
    ("D2", (1, 2), "Keigetsu", "溪月"),
    ("D3", (2, 2), "Sosei", "疏星"),
    ("D4", (1, 1), "Kagetsu", "花月"),
    ("D5", (2, 1), "Zangetsu", "残月"),
    ("D6", (1, 0), "Ugetsu", "雨月"),
    ("D7", (2, 0), "Kinsei", "金星"),
    ("D8", (0, -1), "Shōgetsu", "松月"),
    ("D9", (1, -1), "Kyūgetsu", "丘月"),
    ("D10", (2, -1), "Shingetsu", "新月"),
    ("D11", (0, -2), "Zuisei", "瑞星"),
    ("D12", (1, -2), "Sangetsu", "山月"),
    ("D13", (2, -2), "Yūsei", "游星"),
];

/// One of Renju's 26 named openings, written by its code: `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// I1 to I13, then D1 to D13: the order in which RenjuNet numbers them.
    pub const ALL: [Self; 26] = {
        let (mut all, mut index) = ([Self(0); 26], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The opening that these first three moves make, in any orientation.
    pub fn of(size: Size, moves: [Point; 3]) -> Option<Self> {
        // An even board's centre is off its middle, so turn the stones on an odd one.
        let (odd, center) = (Size::default(), size.center());
        let carry =
            |line: u8, from: u8| i32::from(line) - i32::from(from) + i32::from(odd.get() / 2);
        let carried = moves.map(|point| {
            odd.point(carry(point.column(), center.column()), carry(point.row(), center.row()))
        });
        let turned = Symmetry::ALL.map(|turn| carried.map(|point| Some(turn.apply(odd, point?))));
        Self::ALL.into_iter().find(|named| turned.contains(&named.stones(odd).map(Some)))
    }

    /// The three moves, in the orientation that books use.
    pub fn stones(self, size: Size) -> [Point; 3] {
        let center = size.center();
        let second = (i8::from(!self.is_direct()), 1);
        [(0, 0), second, TABLE[usize::from(self.0)].1].map(|(right, up)| {
            let column = center.column().saturating_add_signed(right);
            // The smallest board has two lines on each side of its centre.
            size.point(column, center.row().saturating_add_signed(up)).unwrap_or(center)
        })
    }

    /// Whether White's stone is beside the centre, rather than diagonal to it.
    pub fn is_direct(self) -> bool {
        self.code().starts_with('D')
    }

    /// `D1` to `D13`, or `I1` to `I13`.
    pub const fn code(self) -> &'static str {
        TABLE[self.0 as usize].0
    }

    /// The Japanese name in Latin letters, which English uses: `Kagetsu`.
    pub const fn romaji(self) -> &'static str {
        TABLE[self.0 as usize].2
    }

    /// The name in simplified Chinese.
    pub const fn chinese(self) -> &'static str {
        TABLE[self.0 as usize].3
    }
}

text_by_name!(NamedOpening, ALL, code);
