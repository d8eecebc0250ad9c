//! The ways of being at a table.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    Host,
    #[default]
    Guest,
    Watcher,
    Solo,
    Local,
    /// In a club's room. At one of its tables, even the organiser is a guest or a watcher.
    Club,
}

impl Mode {
    pub fn is_offline(self) -> bool {
        matches!(self, Self::Solo | Self::Local)
    }
}
