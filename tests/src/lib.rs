//! End-to-end tests of Gomoku: real processes, real sockets.
