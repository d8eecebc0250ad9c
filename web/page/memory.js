// What the browser keeps between loads. Where it refuses to keep anything, the page still plays.

/** The public key of the host that served this page. */
export const HOST_KEY = document.documentElement.dataset.hostKey;

/** @param {() => Storage} open */
function store(open) {
  return {
    /**
     * @param {string} key
     * @returns {unknown}
     */
    get(key) {
      try {
        return JSON.parse(open().getItem(`gomoku:${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value `null` forgets it.
     */
    set(key, value) {
      try {
        if (value === null) open().removeItem(`gomoku:${key}`);
        else open().setItem(`gomoku:${key}`, JSON.stringify(value));
      } catch {
        // Private browsing, or a full store.
      }
    },
  };
}

export const everyTab = store(() => localStorage);
const thisTab = store(() => sessionStorage);

/** `crypto.randomUUID` would need a secure context. */
export function randomKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))];
}

export function lastName() {
  return String(thisTab.get("name") ?? everyTab.get("name") ?? "");
}

/** @param {string} name */
export function keepName(name) {
  thisTab.set("name", name);
  everyTab.set("name", name);
}

/**
 * Visits are kept by name, so that two people can share a browser.
 * @param {string} name
 */
export function keptVisit(name) {
  const visit = /** @type {(Visit & { host?: string }) | null} */ (everyTab.get(`visit:${name}`));
  // A seat's token is shown to no other host that has come to have this address.
  if (visit?.host && visit.host !== HOST_KEY && visit.enter?.do !== "solo") return null;
  return visit?.enter && Array.isArray(visit.chat) ? visit : null;
}

/**
 * @param {string} name
 * @param {Visit | null} visit
 */
export function keepVisit(name, visit) {
  everyTab.set(`visit:${name}`, visit && { ...visit, host: HOST_KEY });
}
