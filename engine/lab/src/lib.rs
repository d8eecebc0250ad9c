//! Match runner, self-play and training for the Gomoku engine.
