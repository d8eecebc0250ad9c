//! Gomoku on a LAN: hosting, dialling and discovery.
