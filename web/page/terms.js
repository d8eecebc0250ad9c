// The first screen's form for the terms of a game against the computer.

import { byId, redraw } from "./dom.js";
import { guardButtons } from "./taps.js";

/** @param {string} name */
export const choice = (name) => byId(`solo-${name}`, HTMLSelectElement);

/**
 * @param {string} name
 * @param {[string, string][]} options
 * @param {string} value
 */
export function offer(name, options, value) {
  redraw(choice(name), [options, value], () =>
    options.map(([option, label]) => new Option(label, option, false, option === value)),
  );
}

/** The form's values, as the command line has them. */
export function chosenTerms() {
  const names = ["strength", "seat", "rule", "size", "opening", "clock"];
  const [strength, seat, rule, size, opening, clock] = names.map((name) => choice(name).value);
  return { strength, seat, rule, size, opening, clock };
}

/** @param {boolean} isOpen */
export function openTerms(isOpen) {
  byId("solo").hidden = !isOpen;
  byId("solo").scrollIntoView({ block: "nearest" });
  guardButtons();
}
