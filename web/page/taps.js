// A tap on a button that has just appeared, moved or been pressed was meant for what was there before.

/** The two taps of a double tap are no more milliseconds apart than this. */
const WARY = 400;
const GUARDED = "#home button, #leave, #cards button, #controls button, #room button, #sheet button";

/** @type {Map<string, number>} Since when each button has been in its place. */
let places = new Map();
let timer = 0;
let wasOnBoard = true;

/** @param {HTMLElement} button */
function placeOf(button) {
  const { left, top, width } = button.getBoundingClientRect();
  const name = button.dataset.name ?? button.getAttribute("aria-label") ?? button.textContent;
  return `${name} ${[left, top + window.scrollY, width].map(Math.round)}`;
}

/** Call it whenever buttons may have changed. Those that are `steady` can be tapped again and again. */
export function guardButtons() {
  const [before, now] = [places, performance.now()];
  const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(GUARDED)]);
  const placed = buttons
    .filter((button) => !button.closest(".steady"))
    .map((button) => ({ button, place: placeOf(button) }));
  let wait = Infinity;
  places = new Map();
  for (const { button, place } of placed) {
    const since = before.get(place) ?? now;
    places.set(place, since);
    if (now - since >= WARY) button.removeAttribute("aria-disabled");
    else {
      button.setAttribute("aria-disabled", "true");
      wait = Math.min(wait, since + WARY - now);
    }
  }
  clearTimeout(timer);
  if (wait < Infinity) timer = window.setTimeout(guardButtons, wait + 1);
}

/** @param {MouseEvent} event */
function guard(event) {
  // A key presses the button that has the focus, wherever that is.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const [button, isOnBoard] = [event.target.closest("button"), event.target.closest("#board") !== null];
  const isStray = isOnBoard && !wasOnBoard && event.detail > 1;
  wasOnBoard = isOnBoard;
  if (isStray || button?.hasAttribute("aria-disabled")) {
    event.preventDefault();
    event.stopPropagation();
  } else if (button?.matches(GUARDED)) {
    places.delete(placeOf(button));
    guardButtons();
  }
}

document.addEventListener("click", guard, { capture: true });
