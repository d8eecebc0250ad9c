//! Gomoku game trees and their file formats.
