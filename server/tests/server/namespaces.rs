//! The live list of hosts. These tests send multicast, so `.ci/namespaces` runs them in a network
//! namespace.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use gomoku_protocol::{Host, HostOptions, SecretKey};
use gomoku_server::{
    Driver, Listener,
    discovery::{Announcer, Finder, Multicast},
};
use tokio::{sync::Notify, time::timeout};

/// Far less than mDNS takes to forget a host by itself.
const PATIENCE: Duration = Duration::from_secs(45);

/// Waits until `finder` lists this many hosts, and says how long that took.
async fn listed(finder: &Finder, changed: &Notify, hosts: usize) -> Duration {
    let start = Instant::now();
    let listing = async {
        while finder.hosts().len() != hosts {
            changed.notified().await;
        }
    };
    timeout(PATIENCE, listing).await.expect("the list changes");
    start.elapsed()
}

async fn serve(driver: &mut Driver<Host>) -> Duration {
    loop {
        driver.wait().await.expect("a host does not dial");
        driver.flush(|_, _| {});
    }
}

#[tokio::test]
#[ignore = "needs a network namespace"]
async fn a_host_that_dies_or_hangs_leaves_the_list_while_mdns_still_announces_it() {
    assert!(std::env::var_os("GOMOKU_ISOLATED").is_some(), "run this through .ci/namespaces");
    for fate in ["hangs", "dies"] {
        let (listener, mut options) = (Listener::bind(None, 0).unwrap(), HostOptions::default());
        options.id = u64::from(listener.address().port());
        let announcer = Announcer::start(options.id, listener.address()).unwrap();
        let mut driver =
            Driver::host(Host::new("Ann", options, Instant::now()), listener, SecretKey([7; 32]));
        let changed = Arc::new(Notify::new());
        let notifier = Arc::clone(&changed);
        let finder = Finder::start(true, move || notifier.notify_one());
        let appeared = tokio::select! {
            after = listed(&finder, &changed, 1) => after,
            never = serve(&mut driver) => never,
        };
        assert!(announcer.reaches_a_network().await && finder.multicast() == Multicast::Available);
        assert_eq!(finder.hosts()[0].name, "Ann");
        let _hanging = (fate == "hangs").then_some(driver);
        let left = listed(&finder, &changed, 0).await;
        println!(
            "a host was listed after {appeared:.1?}; when it {fate} it leaves after {left:.1?}"
        );
    }
}
