// Serves one build of the site from the browser's cache. A newer build waits until a page starts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The release script fills these in.
const BUILD = "{{build}}";
const FILES = ["{{files}}"];

/** Another folder of the same host may have a copy of the site. */
const PREFIX = `gomoku ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

const fill = () => caches.open(CACHE).then((cache) => cache.addAll(FILES));

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => event.respondWith(serve(event)));

/** @param {FetchEvent} event */
async function serve(event) {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const isPage = path === worker.registration.scope;
  const kept = await caches.match(isPage ? `${BUILD}/index.html` : request, { cacheName: CACHE, ignoreVary: true });
  // Another site on this host may have cleared the cache.
  if (isPage && !kept) event.waitUntil(fill());
  // A browser refuses a page that came by a redirect, as `index.html` does on some hosts.
  return kept && isPage ? new Response(kept.body, kept) : (kept ?? fetch(request));
}
