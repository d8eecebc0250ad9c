//! LAN games.
