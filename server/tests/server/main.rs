//! Drivers on real sockets. Only the tests in `namespaces` go beyond loopback.

mod address;
mod driver;
mod namespaces;
