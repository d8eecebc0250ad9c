//! LAN play between real processes, over loopback.

mod joining;
mod pair;
mod playing;
