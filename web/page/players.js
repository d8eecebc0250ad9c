// The two players, and their clocks: the only thing on the page that moves by itself.

import { byId, element, redraw, setText } from "./dom.js";

/** Below this a clock shows tenths, and warns. */
const LOW_TIME = 10_000;

const root = byId("players");
let timer = 0;

/** @param {number} left In milliseconds. */
function reading(left) {
  const seconds = Math.floor(left / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}${left < LOW_TIME ? `.${Math.floor((left % 1000) / 100)}` : ""}`;
}

/**
 * @param {Player[]} players
 * @param {number} heardAt When their clocks were read, by `performance.now()`.
 */
export function showPlayers(players, heardAt) {
  redraw(
    root,
    players.map((player) => ({ ...player, clock: typeof player.clock })),
    () =>
      players.map(({ name, role, color, is_acting, clock }) =>
        element(
          "div",
          is_acting ? "player acting" : "player",
          element("span", `token ${color ?? "unsettled"}`),
          element("div", "", element("p", "name", element("bdi", "", name)), element("p", "muted", role)),
          typeof clock === "number" && element("span", "clock"),
        ),
      ),
  );
  const tick = () => {
    stopClocks();
    root.querySelectorAll(".clock").forEach((face, index) => {
      const { clock, clock_runs } = players[index];
      const left = Math.max((clock ?? 0) - (clock_runs ? performance.now() - heardAt : 0), 0);
      setText(face, reading(left));
      face.classList.toggle("low", left < LOW_TIME);
      if (clock_runs && left > 0) timer = window.setTimeout(tick, (left % (left < LOW_TIME ? 100 : 1000)) + 5);
    });
  };
  tick();
}

export function stopClocks() {
  clearTimeout(timer);
}
