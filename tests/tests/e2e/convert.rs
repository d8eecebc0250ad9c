//! `gomoku convert`.
