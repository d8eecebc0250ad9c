//! Gomoku's computer player and analysis.
