//! The site's module. Link-time optimisation takes its level from the last crate, so this one is
//! built for speed, while the code of `gomoku-web` stays small.

pub use gomoku_web::Core;
