//! Serves HTTP on a thread of its own, so that no browser can hold up the host's table.

use std::{cell::Cell, net::IpAddr, sync::Arc, thread};

use axum::Router;
use gomoku_app::play::{HostHandle, HttpConnections};
use gomoku_server::Transport;
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::time::{Instant, sleep};

use super::{
    crowd::{Crowd, Slot},
    limits, proxy,
    routes::{self, Caller},
    shared::Shared,
};

/// Serves `http_connections` until their table closes: a [`ServeBrowsers`](gomoku_app::play::ServeBrowsers).
pub fn serve(http_connections: HttpConnections, handle: HostHandle) {
    let run = move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
        runtime.map(|runtime| runtime.block_on(accept(http_connections, handle)))
    };
    // If the system has no thread to spare, browsers are hung up on and the table goes on.
    thread::Builder::new().name("browsers".into()).spawn(run).ok();
}

async fn accept(mut http_connections: HttpConnections, handle: HostHandle) {
    let shared = Arc::new(Shared::new(handle));
    let (router, crowd) = (routes::router(Arc::clone(&shared)), Crowd::default());
    while let Some((transport, address)) = http_connections.recv().await {
        tokio::spawn(converse(
            transport,
            address,
            Arc::clone(&shared),
            router.clone(),
            crowd.enter(address),
        ));
        // Lets a new connection be heard before a crowd behind it can push it out.
        tokio::task::yield_now().await;
    }
    shared.pages.closed().await;
    // The members' progress is written before the table hears that all is over.
    gomoku_app::task::finish();
}

async fn converse(
    transport: Box<dyn Transport>,
    peer: IpAddr,
    shared: Arc<Shared>,
    router: Router,
    slot: Slot,
) {
    let (router, requests, opened) =
        (TowerToHyperService::new(router), Cell::new(0), Instant::now());
    let service = service_fn(move |mut request: Request<_>| {
        requests.set(requests.get() + 1);
        let is_last_request = requests.get() >= limits::REQUESTS_PER_CONNECTION
            || opened.elapsed() > limits::CONNECTION_TIME / 2;
        let host = shared.handle.info.borrow();
        let address = proxy::visitor(peer, request.headers(), &host);
        if let Some(below) = host.url.as_ref().and_then(|url| proxy::below(url, request.uri())) {
            *request.uri_mut() = below;
        }
        request.extensions_mut().insert(Caller { address, is_last_request });
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::REQUEST_TIME)
        .max_buf_size(limits::REQUEST_BYTES)
        .serve_connection(TokioIo::new(transport), service)
        .with_upgrades();
    tokio::select! {
        _ = connection => {}
        _ = slot => {}
        () = sleep(limits::CONNECTION_TIME) => {}
    }
}
