//! What each request gets.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use gomoku_app::{locale::Language, tr};

use super::{browser, files, guard, limits, proxy, shared::Shared};

/// Who has sent a request.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub(crate) address: IpAddr,
    pub(crate) is_last_request: bool,
}

pub(crate) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(page))
        .route("/{*file}", get(file))
        .route("/socket/{language}", get(socket))
        .layer(middleware::from_fn_with_state(Arc::clone(&shared), check))
        .with_state(shared)
}

/// Every request passes here, and so does every response.
async fn check(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Response {
    let url = shared.url();
    let host = guard::own_host(request.headers(), &shared.machine, url.as_ref());
    let policy =
        HeaderValue::try_from(guard::content_policy(host, url.as_ref(), request.headers()));
    let refusal = language(request.headers()).say(|| match host {
        None => Some((StatusCode::FORBIDDEN, tr!("web-unknown-host"))),
        _ if !shared.admits_browsers() => Some((StatusCode::FORBIDDEN, tr!("web-off"))),
        _ => None,
    });
    let mut response = match refusal {
        Some((status, why)) => refuse(status, why),
        None => next.run(request).await,
    };
    let headers = response.headers_mut();
    headers.extend(policy.map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    // A proxy uses one connection for many visitors, so its last request is still answered.
    if caller.is_last_request && !headers.contains_key(header::UPGRADE) {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        // The next host at this address may be another release.
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refuse(status: StatusCode, why: String) -> Response {
    (status, [(header::CONNECTION, "close")], why).into_response()
}

async fn page(State(shared): State<Arc<Shared>>, headers: HeaderMap) -> Response {
    let (key, url) = (shared.handle.key.public(), shared.url());
    let page = files::page(language(&headers), key, proxy::base(url.as_ref(), &headers));
    content("text/html; charset=utf-8", page.as_bytes(), &headers)
}

async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    match files::find(&name) {
        Some((kind, bytes)) => content(kind, &bytes, &headers),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Packs `bytes` if the `request` says that it takes gzip, as every browser's does.
fn content(kind: &'static str, bytes: &[u8], request: &HeaderMap) -> Response {
    let taken = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let kind = [(header::CONTENT_TYPE, kind)];
    match taken.filter(|taken| taken.contains("gzip")).and_then(|_| files::gzip(bytes)) {
        Some(packed) => (kind, [(header::CONTENT_ENCODING, "gzip")], packed).into_response(),
        None => (kind, bytes.to_vec()).into_response(),
    }
}

/// The page names its language, since not every browser does so when it opens a socket.
async fn socket(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    Path(language): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let language = Language::matching(&language).unwrap_or_else(Language::english);
    if !guard::is_from_own_page(&headers, shared.url().as_ref()) {
        return refuse(StatusCode::FORBIDDEN, language.say(|| tr!("web-other-site")));
    }
    upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| browser::serve(socket, shared, caller.address, language))
}

/// The first of the browser's languages that has a translation. It lists them by preference.
fn language(headers: &HeaderMap) -> Language {
    let listed = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let mut tags = listed.unwrap_or_default().split(',').filter_map(|item| item.split(';').next());
    tags.find_map(|tag| Language::matching(tag.trim())).unwrap_or_else(Language::english)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_the_browsers_first_that_is_translated() {
        let tag = |listed: &str| {
            language(&HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, listed.parse().unwrap())]))
                .tag()
        };
        let listed = ["tlh, zh-TW;q=0.9, en;q=0.8", "en-GB,zh;q=0.9", "tlh", ";,"];
        assert_eq!(listed.map(tag), ["zh-CN", "en", "en", "en"]);
    }
}
