// The cards of news under the board, and the buttons that the host describes.

import { button, element, fill, labels, setText } from "./dom.js";
import { ask } from "./sheet.js";

/** Characters that fit on one line of a phone, in any language. */
const SHORT_DETAIL = 24;

/**
 * Sends what `described` sends, after its question if it has one.
 * @param {Button} described
 * @param {(message: Act) => void} act
 */
export function press({ label, sends, question }, act) {
  if (question) ask(question[0], question[1], label, () => act(sends));
  else act(sends);
}

/**
 * @param {Button} described
 * @param {(message: Act) => void} act
 * @param {(message: Act) => boolean} canSend
 */
export function hostButton(described, act, canSend) {
  const look = described.is_primary ? "primary" : "";
  const made = button(described.label, () => press(described, act), { look, icon: described.icon });
  made.disabled = !described.is_enabled || !canSend(described.sends);
  return made;
}

/**
 * @param {string} tone
 * @param {string} title
 * @param {string | null | undefined} detail
 * @param {HTMLElement[]} buttons
 */
function card(tone, title, detail, buttons) {
  return element(
    "div",
    `card ${tone}`,
    element("p", "title", title),
    detail && element("p", detail.length > SHORT_DETAIL ? "muted long" : "muted", detail),
    buttons.length > 0 && element("div", "buttons", ...buttons),
  );
}

/**
 * @param {Card} described
 * @param {(message: Act) => void} act
 * @param {(message: Act) => boolean} canSend
 */
export function hostCard({ title, detail, tone, buttons, most, is_state }, act, canSend) {
  const made = most ? numberPicker(buttons[0], most, act) : buttons.map((it) => hostButton(it, act, canSend));
  return card(is_state ? `${tone} state` : tone, title, detail, made);
}

/** @param {Trouble} trouble */
export function troubleCard({ title, detail, actions = [] }) {
  const buttons = actions.map(([label, action]) => button(label, action, { look: "primary" }));
  return card("warning", title, detail, buttons);
}

/**
 * `described` answers 1. The player steps that up and down.
 * @param {Button} described
 * @param {number} most
 * @param {(message: Act) => void} act
 */
function numberPicker({ label, sends }, most, act) {
  let number = 1;
  const withNumber = (/** @type {string} */ text) => text.replace(/\b1\b/, String(number));
  const answer = () => sends.do === "answer" && act({ ...sends, answer: withNumber(sends.answer) });
  const confirm = button(label, answer, { look: "primary" });
  const stepper = (/** @type {number} */ by) => () => {
    number = Math.min(Math.max(number + by, 1), most);
    setText(confirm, withNumber(label));
  };
  return [
    button(labels.fewer, stepper(-1), { look: "glyph filled", icon: "minus" }),
    confirm,
    button(labels.more, stepper(1), { look: "glyph filled", icon: "plus" }),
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
  return element("div", "card success aim buttons", ...arrows, choose);
}
