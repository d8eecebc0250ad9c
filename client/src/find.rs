//! `gomoku find`.

use std::{
    io::{self, Write},
    thread,
    time::Duration,
};

use gomoku_server::discovery::{Finder, FoundHost, Multicast};

use crate::terminal;

const LISTEN_FOR: Duration = Duration::from_secs(3);

/// Prints a line for each host that answers.
pub(crate) fn run(discovery: bool) -> io::Result<()> {
    if !discovery {
        terminal::warn("discovery is switched off by GOMOKU_DISCOVERY");
        return Ok(());
    }
    let finder = Finder::start(true, || {});
    thread::sleep(LISTEN_FOR);
    let hosts = finder.hosts();
    if hosts.is_empty() {
        terminal::warn(match finder.multicast() {
            Multicast::Available => {
                "no host answered; if this network blocks multicast, join by address"
            }
            _ => "no network here carries multicast; join by address",
        });
    }
    hosts.iter().try_for_each(|host| writeln!(io::stdout(), "{}", line(host)))
}

fn line(host: &FoundHost) -> String {
    let FoundHost { address, name, settings, .. } = host;
    let clock = settings.clock.map_or("none".into(), |clock| clock.to_string());
    let handicap = match settings.handicap.get() {
        0 => String::new(),
        stones => format!(" handicap={stones}"),
    };
    terminal::printable(&format!(
        "{address} {name} size={} rule={} opening={} clock={clock} seat={} passcode={} fouls={}{handicap}{}",
        settings.size,
        settings.rule,
        settings.opening,
        if host.seat_is_free { "free" } else { "taken" },
        if host.has_passcode { "yes" } else { "no" },
        settings.fouls,
        if host.is_club { " club=yes" } else { "" },
    ))
}
