//! LAN play between real processes. Only the tests in `namespaces` go beyond loopback.

mod bad_peers;
mod joining;
mod moving;
#[cfg(target_os = "linux")]
mod namespaces;
mod openings;
mod outages;
mod pair;
mod peer;
mod playing;
mod privacy;
mod relay;
mod resuming;
#[cfg(target_os = "linux")]
mod wine;
