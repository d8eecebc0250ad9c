//! Terms that go by a name, so that setting up a serious game takes one click.

use std::time::Duration;

use gomoku_rules::{Fouls, Opening, Rule, Settings, TimeControl};

use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Casual,
    Gomoku,
    Renju,
    /// China's rule book of 2013.
    China,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Casual, Self::Gomoku, Self::Renju, Self::China];

    /// The preset that `settings` follow. Each event has its own clock, so that may differ.
    pub fn of(settings: Settings) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|preset| preset.settings().with_clock(settings.clock) == settings)
    }

    pub fn settings(self) -> Settings {
        let tournament = Settings::default().with_clock(long_clocks().next());
        let renju = tournament.with_rule(Rule::Renju).with_fouls(Fouls::Lose);
        match self {
            Self::Casual => Settings::default(),
            Self::Gomoku => tournament.with_rule(Rule::Standard).with_opening(Opening::Swap2),
            Self::Renju => renju.with_opening(Opening::Taraguchi10),
            Self::China => renju.with_opening(Opening::Yamaguchi),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Casual => tr!("preset-casual"),
            Self::Gomoku => tr!("preset-gomoku"),
            Self::Renju => tr!("preset-renju"),
            Self::China => tr!("preset-china"),
        }
    }
}

/// The clocks of tournaments, which follow [`TimeControl::PRESETS`].
pub fn long_clocks() -> impl Iterator<Item = TimeControl> {
    let clock = |minutes| TimeControl::new(Duration::from_mins(minutes), Duration::from_secs(30));
    [30, 60, 120].into_iter().filter_map(clock)
}

/// The clock that a player has typed, or is about to finish typing. `None` if it is no clock, and
/// `Some(None)` if it is blank.
pub fn typed_clock(text: &str) -> Option<Option<TimeControl>> {
    match gomoku_rules::half_width(text).trim() {
        "" => Some(None),
        text => text.strip_suffix(['+', '/']).unwrap_or(text).parse().ok().map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words;

    #[test]
    fn each_preset_is_known_by_its_terms_on_any_clock() {
        assert_eq!(
            Preset::ALL.map(|preset| words::terms(preset.settings())),
            [
                "Freestyle · 15×15",
                "Standard · 15×15 · Swap2 · 30+30",
                "Renju · 15×15 · Taraguchi-10 · Fouls lose · 30+30",
                "Renju · 15×15 · Yamaguchi · Fouls lose · 30+30",
            ]
        );
        for preset in Preset::ALL {
            assert_eq!(Preset::of(preset.settings().with_clock("5+3".parse().ok())), Some(preset));
            assert_eq!(Preset::of(preset.settings().with_rule(Rule::Caro)), None);
        }
    }

    #[test]
    fn a_clock_is_typed_in_any_width() {
        let read = |text| typed_clock(text).map(|clock| clock.map(|clock| clock.to_string()));
        let clocks = [" 60 + 30", "６０＋３０", "60+", "0.5+1.5"].map(|text| read(text).flatten());
        assert_eq!(clocks.map(Option::unwrap), ["60+30", "60+30", "60+0", "0.5+1.5"]);
        assert_eq!(read(" "), Some(None));
        for text in ["+", "0+0", "5++", "5:00", "-1+3", "9999+1", "inf", "nan+nan"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
