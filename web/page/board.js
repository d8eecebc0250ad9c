// The board: a button on each point, over a drawing of the lines.

import { byId, element, fill, labels, shape } from "./dom.js";

/**
 * @typedef {object} Look What one point shows.
 * @property {string} classes
 * @property {string} label Read out after the point's name.
 * @property {string} [text]
 */

/** The wood beyond the points, in points' widths, where there are no coordinates. */
const RIM = 0.15;
const STEPS = /** @type {Record<string, [number, number] | undefined>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
  PageUp: [0, -99],
  PageDown: [0, 99],
});

const root = byId("board");

export class BoardView {
  /** @param {(point: string, isAiming: boolean) => void} onPoint A finger aims; a mouse or a key does not. */
  constructor(onPoint) {
    this.size = 0;
    /** @type {Map<string, { button: HTMLButtonElement, drawn: string }>} */
    this.points = new Map();
    /** @type {Map<string, unknown>} The points that may not be drawn as empty. */
    this.looks = new Map();
    this.crosshair = shape("g", { class: "crosshair" });
    /** @type {string | null} */
    this.aim = null;
    /** The one point that Tab stops at. */
    this.cursor = "";
    let pointer = "mouse";
    root.addEventListener("pointerdown", (event) => {
      pointer = event.pointerType;
    });
    root.addEventListener("click", (event) => {
      const point = pointAt(event.target);
      if (!point) return;
      this.moveCursor(point);
      onPoint(point, event.detail > 0 && pointer !== "mouse");
    });
    root.addEventListener("keydown", (event) => {
      const [step, from] = [STEPS[event.key], pointAt(event.target)];
      if (!step || !from) return;
      event.preventDefault();
      this.moveCursor(this.beside(from, ...step))?.focus();
    });
  }

  /**
   * @param {Board} board
   * @param {Map<string, Look>} looks Of the points that are not plainly empty.
   * @param {string | null} aim
   */
  draw(board, looks, aim) {
    if (board.size !== this.size) this.build(board);
    for (const point of [...this.looks.keys(), ...looks.keys()]) {
      const cell = this.points.get(point);
      const { classes = "", label = labels.empty, text = "" } = looks.get(point) ?? {};
      const drawn = `${classes}/${label}/${text}`;
      if (!cell || drawn === cell.drawn) continue;
      cell.drawn = drawn;
      cell.button.className = classes;
      cell.button.dataset.text = text;
      cell.button.setAttribute("aria-label", `${point}, ${label}`);
    }
    this.looks = looks;
    if (aim !== this.aim) this.drawCrosshair(aim);
  }

  /** @param {string | null} what What a tap would choose: a colour, or `proposal`. A mouse shows a stone under itself. */
  setPlayable(what) {
    if (root.dataset.playable !== (what ?? "")) root.dataset.playable = what ?? "";
  }

  /**
   * @param {string} point
   * @param {number} across
   * @param {number} down
   */
  beside(point, across, down) {
    const [x, y] = this.place(point);
    const inside = (/** @type {number} */ line) => Math.min(Math.max(line, 0), this.size - 1);
    return this.name(inside(x + across), inside(y + down));
  }

  /**
   * @param {number} x From the left.
   * @param {number} y From the top.
   */
  name(x, y) {
    return `${String.fromCharCode(97 + x)}${this.size - y}`;
  }

  /** @param {string} point */
  place(point) {
    return [point.charCodeAt(0) - 97, this.size - Number(point.slice(1))];
  }

  /** @param {string} point */
  moveCursor(point) {
    const [from, to] = [this.cursor, point].map((name) => this.points.get(name)?.button);
    if (from) from.tabIndex = -1;
    if (to) to.tabIndex = 0;
    this.cursor = point;
    return to;
  }

  /** The band for the coordinates, on the left and below. */
  band() {
    return this.size * 0.042;
  }

  /** @param {Board} board */
  build({ size, stars }) {
    [this.size, this.aim] = [size, null];
    const [band, last] = [this.band(), size - 1];
    const side = size + band + RIM;
    const lines = [...Array(size).keys()];
    this.crosshair.textContent = "";
    const drawing = shape(
      "svg",
      { viewBox: `${-0.5 - band} ${-0.5 - RIM} ${side} ${side}`, "font-size": band * 0.76, "aria-hidden": "true" },
      shape("path", { class: "lines", d: gridPath(size) }),
      shape("rect", { class: "lines edge", width: last, height: last }),
      ...stars.map((star) => this.place(star)).map(([cx, cy]) => shape("circle", { cx, cy, r: 0.1 })),
      ...lines.flatMap((at) => this.coordinates(at, at)),
      this.crosshair,
    );
    const grid = element("div", "points");
    const percent = (/** @type {number} */ part) => `${(100 * part) / side}%`;
    Object.assign(grid.style, { top: percent(RIM), right: percent(RIM), bottom: percent(band), left: percent(band) });
    root.style.setProperty("--lines", String(size));
    root.setAttribute("aria-label", fill(fill(labels.board, size), size));
    this.points.clear();
    const cell = (/** @type {string} */ point) => {
      const button = element("button", "");
      [button.type, button.tabIndex, button.dataset.point] = ["button", -1, point];
      this.points.set(point, { button, drawn: "" });
      return button;
    };
    grid.append(...lines.map((y) => element("div", "", ...lines.map((x) => cell(this.name(x, y))))));
    this.looks = new Map(this.points);
    root.textContent = "";
    root.append(drawing, grid);
    this.moveCursor(this.name(size >> 1, last - (size >> 1)));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  coordinates(x, y) {
    const [point, out] = [this.name(x, y), 0.42 + this.band() / 2];
    return [
      shape("text", { x, y: this.size - 1 + out, dy: "0.3em" }, point[0]),
      shape("text", { x: -out, y, dy: "0.35em" }, point.slice(1)),
    ];
  }

  /**
   * It runs to the edges, since the finger hides the point itself.
   * @param {string | null} aim
   */
  drawCrosshair(aim) {
    this.aim = aim;
    this.crosshair.textContent = "";
    if (!aim) return;
    const [[x, y], last, r] = [this.place(aim), this.size - 1, this.band() * 0.56];
    const out = 0.42 + this.band() / 2;
    this.crosshair.append(
      shape("path", { d: `M${-out} ${y}H${last + 0.5}M${x} -0.5V${last + out}` }),
      shape("circle", { cx: x, cy: last + out, r }),
      shape("circle", { cx: -out, cy: y, r }),
      ...this.coordinates(x, y),
    );
  }
}

/**
 * The lines of a board, a unit apart.
 * @param {number} size
 */
export function gridPath(size) {
  return [...Array(size).keys()].map((at) => `M0 ${at}H${size - 1}M${at} 0V${size - 1}`).join("");
}

/** @param {EventTarget | null} target */
function pointAt(target) {
  return target instanceof HTMLElement ? target.dataset.point : undefined;
}
