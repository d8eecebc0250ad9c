// The cards of news under the board, and the buttons that the host describes.

import { button, element, fill, labels, setText, shape } from "./dom.js";

/** Characters that fit on one line of a phone, in any language. */
const SHORT_DETAIL = 24;

/**
 * @typedef {object} Presser
 * @property {(described: Button<Press>) => void} press
 * @property {(action: Press) => boolean} canSend
 */

/**
 * @param {Button<Press>} described
 * @param {Presser} presser
 */
export function hostButton(described, { press, canSend }) {
  const look = described.is_primary ? "primary" : "";
  const made = button(described.label, () => press(described), { look, icon: described.icon });
  made.disabled = !described.is_enabled || !canSend(described.action);
  return made;
}

/**
 * @param {string} tone
 * @param {string} title
 * @param {string | null | undefined} detail
 * @param {...HTMLElement[]} rows
 */
function card(tone, title, detail, ...rows) {
  return element(
    "div",
    `card ${tone}`,
    element("p", "title", title),
    detail && element("p", detail.length > SHORT_DETAIL ? "muted long" : "muted", detail),
    ...rows.map((buttons) => buttons.length > 0 && element("div", "buttons", ...buttons)),
  );
}

/**
 * @param {Card<Press>} described
 * @param {Presser} presser
 * @param {{ number?: number }} chosen It outlives the card, which is built anew for any news.
 */
export function hostCard({ kind, title, detail, tone, buttons, more, most }, presser, chosen) {
  const row = (/** @type {Button<Press>[]} */ all) => all.map((described) => hostButton(described, presser));
  const look = kind === "remark" && tone !== "warning" && more.length === 0 ? "note" : `${tone} ${kind}`;
  return card(look, title, detail, most ? numberPicker(buttons[0], most, presser, chosen) : row(buttons), row(more));
}

/** @param {Trouble} trouble */
export function troubleCard({ title, detail, actions = [] }) {
  const buttons = actions.map(([label, action]) => button(label, action, { look: "primary" }));
  return card("warning", title, detail, buttons);
}

/**
 * `described` declares a number, which the player steps up and down.
 * @param {Button<Press>} described
 * @param {number} most
 * @param {Presser} presser
 * @param {{ number?: number }} chosen
 */
function numberPicker(described, most, presser, chosen) {
  const number = () => chosen.number ?? Number(described.label.match(/\d+/));
  const withNumber = (/** @type {string} */ text) => text.replace(/\d+/, String(number()));
  const press = () => presser.press({ ...described, action: JSON.parse(withNumber(JSON.stringify(described.action))) });
  const confirm = hostButton({ ...described, label: withNumber(described.label) }, { ...presser, press });
  confirm.dataset.name = described.label;
  const stepper = (/** @type {number} */ by) => () => {
    chosen.number = Math.min(Math.max(number() + by, 1), most);
    setText(confirm, withNumber(described.label));
  };
  return [
    button(labels.fewer, stepper(-1), { look: "glyph filled steady", icon: "minus" }),
    confirm,
    button(labels.more, stepper(1), { look: "glyph filled steady", icon: "plus" }),
  ];
}

/**
 * For fingers that are larger than the points: moves the aim by one, or confirms it.
 * @param {string} point
 * @param {(across: number, down: number) => void} nudge
 * @param {() => void} confirm
 */
export function aimCard(point, nudge, confirm) {
  /** @type {[string, string, number, number][]} */
  const ways = [
    [labels.left, "left", -1, 0],
    [labels.up, "up", 0, -1],
    [labels.down, "down", 0, 1],
    [labels.right, "right", 1, 0],
  ];
  const arrows = ways.map(([label, icon, across, down]) =>
    button(label, () => nudge(across, down), { look: "glyph filled", icon }),
  );
  const choose = button(fill(labels.aimHere, point), confirm, { look: "primary" });
  return element("div", "card success aim steady buttons", ...arrows, choose);
}

/** @param {Code} code */
export function qrCode({ label, side, dark }) {
  return shape("svg", { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label }, shape("path", { d: dark }));
}
