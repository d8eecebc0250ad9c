// What the browser keeps between loads. Where it refuses to keep anything, the page still plays.

/** The public key of the host that served this page. */
export const HOST_KEY = document.documentElement.dataset.hostKey;

/** @param {() => Storage} open */
function store(open) {
  /** @type {Map<string, unknown>} What the browser has refused to keep. */
  const refused = new Map();
  return {
    /**
     * @param {string} key
     * @returns {unknown}
     */
    get(key) {
      if (refused.has(key)) return refused.get(key);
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
        refused.delete(key);
      } catch {
        // The window is private, or the store is full.
        refused.set(key, value);
      }
    },
  };
}

export const everyTab = store(() => localStorage);
export const thisTab = store(() => sessionStorage);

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
  return visit?.enter && Array.isArray(visit.chat) ? { ...visit, id: visit.id ?? name } : null;
}

/**
 * @param {string} name
 * @param {Visit | null} visit
 */
export function keepVisit(name, visit) {
  everyTab.set(`visit:${name}`, visit && { ...visit, host: HOST_KEY });
}

/**
 * The key that holds the seat of `name` at this host. It stays the same from one visit to the next,
 * so that asking twice gets one seat, and a club knows the phone again.
 * @param {string} name
 */
export function seatKey(name) {
  const held = keptVisit(name)?.enter;
  const stored = held && "key" in held ? held.key : everyTab.get(`key:${HOST_KEY}:${name}`);
  const key = Array.isArray(stored) ? stored : randomKey();
  everyTab.set(`key:${HOST_KEY}:${name}`, key);
  return key;
}

/** @param {string} name */
export function forgetKey(name) {
  everyTab.set(`key:${HOST_KEY}:${name}`, null);
}

/** @returns {number[][]} The keys of the seats that were left, until the host has heard so. */
export function farewells() {
  const stored = everyTab.get(`left:${HOST_KEY}`);
  return Array.isArray(stored) ? stored : [];
}

/** @param {number[][]} keys */
export function keepFarewells(keys) {
  everyTab.set(`left:${HOST_KEY}`, keys.length > 0 ? keys : null);
}

/** The unfinished game against the computer, which outlasts any other visit. */
export function keptSolo() {
  return /** @type {Visit | null} */ (everyTab.get("solo"));
}

/** @param {Visit | null} visit */
export function keepSolo(visit) {
  everyTab.set("solo", visit);
}
