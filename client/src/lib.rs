//! Five in a row, on a LAN or against the computer.
