//! Gomoku's wire messages and the session that host and guest both run.
