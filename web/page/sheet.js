// A question over the page. Safari 15 has no <dialog>.

import { button, byId, element, focusInPlace, labels } from "./dom.js";
import { guardButtons } from "./taps.js";

const sheet = byId("sheet");
/** @type {Element | null} */
let focusedBefore = null;

/**
 * @param {string} title
 * @param {HTMLElement} content
 * @param {HTMLButtonElement[]} buttons The first is the safe one.
 */
export function openSheet(title, content, buttons) {
  const box = element("div", "card stack", element("h2", "", title), content, element("div", "buttons", ...buttons));
  content.id = "sheet-content";
  box.setAttribute("role", "alertdialog");
  box.setAttribute("aria-modal", "true");
  box.setAttribute("aria-label", title);
  box.setAttribute("aria-describedby", content.id);
  focusedBefore = document.activeElement;
  sheet.textContent = "";
  sheet.append(box);
  sheet.hidden = false;
  focusInPlace(buttons[0]);
  guardButtons();
}

/** Says whether it was open. */
export function closeSheet() {
  if (sheet.hidden) return false;
  sheet.hidden = true;
  sheet.textContent = "";
  focusInPlace(focusedBefore);
  guardButtons();
  return true;
}

/**
 * @param {Question} question
 * @param {() => void} onYes
 */
export function ask({ title, detail, yes, is_grave }, onYes) {
  const goAhead = () => {
    closeSheet();
    onYes();
  };
  openSheet(title, element("p", "muted", detail), [
    button(labels.cancel, closeSheet),
    button(yes, goAhead, { look: is_grave ? "danger" : "primary" }),
  ]);
}

/**
 * @param {string} title
 * @param {string} text
 */
export function showToCopy(title, text) {
  const area = element("textarea", "", text);
  area.readOnly = true;
  area.setAttribute("aria-label", title);
  openSheet(title, area, [button(labels.close, closeSheet)]);
  area.select();
}

/** @param {string} text */
export function tell(text) {
  openSheet(labels.appName, element("p", "", text), [button(labels.close, closeSheet)]);
}

sheet.addEventListener("click", (event) => {
  // The second tap of a double tap on what opened it is no answer.
  if (event.target === sheet && !sheet.querySelector("[aria-disabled]")) closeSheet();
});

document.addEventListener("keydown", (event) => {
  if (sheet.hidden) return;
  if (event.key === "Escape") closeSheet();
  if (event.key !== "Tab") return;
  event.preventDefault();
  const stops = [...sheet.querySelectorAll("button, textarea")];
  const from = stops.indexOf(/** @type {Element} */ (document.activeElement));
  const next = stops[(from + (event.shiftKey ? stops.length - 1 : 1)) % stops.length];
  if (next instanceof HTMLElement) next.focus();
});
