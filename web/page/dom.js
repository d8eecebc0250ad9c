// Builds elements. Text only ever goes in as text.

/** @type {Record<string, string> & { options: Record<string, [string, string][]> }} */
export const labels = JSON.parse(byId("labels").textContent ?? "");

/** The window's line icons, on a grid of 24 by 24. */
const ICONS = /** @type {Record<string, string>} */ ({
  back: "M11 5l-7 7 7 7M4 12h16",
  book: "M12 6v14M12 6C9 4 6 4 3 4v14c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2",
  bulb: "M9 18h6M10 22h4M9 15c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z",
  chart: "M3 3v18h18M7 15l4-5 4 3 6-7",
  chat: "M3 4h18v13H10l-5 4v-4H3z",
  check: "M4 13l6 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M3 4h18v12H3zM12 16v4M7 20h10M9 10h.1M15 10h.1",
  down: "M5 9l7 7 7-7",
  export: "M12 3v12M7 10l5 5 5-5M4 16v5h16v-5",
  eye: "M2 12a11 11 0 0 1 20 0 11 11 0 0 1-20 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M5 22V3M5 4h15l-4 5 4 5H5",
  half: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 10h8M8 14h8",
  import: "M12 15V3M7 8l5-5 5 5M4 16v5h16v-5",
  last: "M18 5v14M6 5l7 7-7 7",
  left: "M15 5l-7 7 7 7",
  minus: "M5 12h14",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  next: "M9 5l7 7-7 7",
  people: "M5 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21a7 7 0 0 1 14 0M16 3a4 4 0 0 1 0 8M22 21a7 7 0 0 0-3-6",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  right: "M9 5l7 7-7 7",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  share:
    "M16 5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M3 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M16 19a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M8 11l8-5M8 13l8 5",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a5 5 0 0 1 0 6M18.5 5.5a9 9 0 0 1 0 13",
  stop: "M6 6h12v12H6z",
  undo: "M9 3L4 8l5 5M4 8h10a6 6 0 0 1 0 12H9",
  up: "M5 15l7-7 7 7",
});

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | null | undefined | false)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} name */
export function icon(name) {
  return shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {{ look?: string, icon?: string | null }} [options] A `glyph` shows only its icon.
 */
export function button(label, onClick, { look = "", icon: iconName } = {}) {
  const isGlyph = look.includes("glyph");
  const made = element("button", look, iconName && icon(iconName), !isGlyph && element("span", "", label));
  made.type = "button";
  if (isGlyph) made.setAttribute("aria-label", label);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * A label with its one `{name}` filled in.
 * @param {string} label
 * @param {string | number} value
 */
export function fill(label, value) {
  return label.replace(/\{\w+\}/, () => String(value));
}

/**
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Builds the children of `parent` anew only if `source` has changed, and keeps the keyboard's place.
 * @param {Element} parent
 * @param {unknown} source
 * @param {() => (Node | null | undefined | false | "")[]} build
 */
export function redraw(parent, source, build) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  const buttons = () => [...parent.querySelectorAll("button")];
  const nameOf = (/** @type {Element} */ target) => target.getAttribute("aria-label") ?? target.textContent;
  const focused = buttons().find((target) => target === document.activeElement);
  parent.textContent = "";
  for (const child of build()) if (child) parent.append(child);
  if (focused) focusInPlace(buttons().find((target) => nameOf(target) === nameOf(focused)));
}

/**
 * Android scrolls to the focus whatever it is told.
 * @param {Element | null | undefined} target
 */
export function focusInPlace(target) {
  const { scrollX, scrollY } = window;
  if (target instanceof HTMLElement) target.focus();
  window.scrollTo(scrollX, scrollY);
}

/**
 * The step of the game that `act` takes, if it takes one.
 * @param {Act | null} act
 */
export function answerOf(act) {
  return act?.do === "press" && typeof act.action === "object" && "send" in act.action
    ? act.action.send.answer
    : undefined;
}

// `100vh` counts the room under a browser's bar as well.
const fitHeight = () =>
  document.documentElement.style.setProperty("--height", `${document.documentElement.clientHeight}px`);
window.addEventListener("resize", fitHeight);
fitHeight();

for (const target of document.querySelectorAll("[data-icon]")) {
  target.prepend(icon(target.getAttribute("data-icon") ?? ""));
}
