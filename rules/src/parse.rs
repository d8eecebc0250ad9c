//! Errors from reading this crate's types as text.

/// Text that does not name a value of the wanted type. Each variant holds the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// Not a [`Point`](crate::Point).
    #[error("{0:?} is not a point: write a column letter and a row number, such as h8")]
    Point(String),
    /// Not a [`Size`](crate::Size).
    #[error("{0:?} is not a board size: use a number from 5 to 22")]
    Size(String),
    /// Not a [`Color`](crate::Color).
    #[error("{0:?} is not a colour: use black or white")]
    Color(String),
    /// Not a [`Seat`](crate::Seat).
    #[error("{0:?} is not a seat: use first or second")]
    Seat(String),
    /// Not a [`Rule`](crate::Rule).
    #[error("{0:?} is not a rule: use freestyle, standard, renju or caro")]
    Rule(String),
    /// Not an [`Opening`](crate::Opening).
    #[error(
        "{0:?} is not an opening: use free, swap2, pro, long-pro, swap-first, swap, rif, \
         yamaguchi, soosorv8 or taraguchi10"
    )]
    Opening(String),
    /// Not a [`Pick`](crate::Pick).
    #[error("{0:?} cannot be taken: use black, white, two or ten")]
    Pick(String),
    /// Not the number of an [`Answer::Declare`](crate::Answer::Declare).
    #[error("{0:?} is not a number of proposals: write one such as 2")]
    Number(String),
    /// Not a [`Fouls`](crate::Fouls).
    #[error("{0:?} is not a way to treat fouls: use refused or lose")]
    Fouls(String),
    /// Not a [`Handicap`](crate::Handicap).
    #[error("{0:?} is not a handicap: use 1 to 4 stones")]
    Handicap(String),
    /// Not a [`NamedOpening`](crate::NamedOpening).
    #[error("{0:?} is not a named opening: use D1 to D13 or I1 to I13")]
    NamedOpening(String),
    /// Not a [`TimeControl`](crate::TimeControl).
    #[error(
        "{0:?} is not a clock: write MINUTES+SECONDS, such as 5+3, with at most 1440 minutes \
         and 3600 seconds, and not both zero; or one for each seat, such as 10+5/3+2"
    )]
    TimeControl(String),
    /// Not a [`Board`](crate::Board) diagram.
    #[error("{0:?} is not a board: draw a square of 5 to 22 rows with X, O and .")]
    Board(String),
}

/// What follows `verb`, if `text` starts with it in any case.
pub(crate) fn after_verb<'a>(text: &'a str, verb: &str) -> Option<&'a str> {
    let (start, rest) = text.trim().split_at_checked(verb.len())?;
    start.eq_ignore_ascii_case(verb).then_some(rest.trim())
}

/// Implements `Display` and `FromStr` for a type that has a list of its values, and a name for
/// each. Parsing ignores case and surrounding space.
macro_rules! text_by_name {
    ($type:ident) => {
        text_by_name!($type, ALL, name);
    };
    ($type:ident, $all:ident, $name:ident) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.$name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found =
                    Self::$all.iter().find(|value| value.$name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| $crate::ParseError::$type(text.to_owned()))
            }
        }
    };
}
pub(crate) use text_by_name;

/// Gives an enum the list and the names that strum derives, so that callers need none of its traits.
macro_rules! variant_names {
    ($type:ident) => {
        impl $type {
            /// Every variant, in the order of their declaration.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The word for this variant on the command line and in files.
            pub fn name(self) -> &'static str {
                self.into()
            }
        }
    };
}
pub(crate) use variant_names;
