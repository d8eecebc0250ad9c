//! The site as a browser runs it: every message, job and thought goes through JSON.

mod browser;
mod carrying;
mod learning;
mod playing;
