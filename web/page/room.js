// A club's room: lists of tables and players, and for a projector every board at once.

import { gridPath } from "./board.js";
import { qrCode } from "./cards.js";
import { button, byId, element, redraw, shape } from "./dom.js";

/** @typedef {(described: Button<Press>) => void} OnPress */

/** A board with the two lines under it is about this much higher than wide. */
const PICTURE_SHAPE = 1.2;
/** On a projector, standings that do not fit take turns of this many milliseconds. */
const TURN = 8000;
/** As in room.css. A narrower hall has the standings under the boards, and is scrolled. */
const sideBySide = matchMedia("(min-width: 800px)");

/**
 * @param {Room | null | undefined} room
 * @param {OnPress} press
 * @param {boolean} isSeated
 */
export function drawRoom(room, press, isSeated) {
  const hall = room?.hall;
  byId("room").hidden = !room;
  byId("table").classList.toggle("in-room", Boolean(room));
  byId("table").classList.toggle("in-hall", Boolean(hall));
  const [boards, code] = [Object.values(hall?.boards ?? {}), hall?.code];
  const lists = [room?.tables, room?.players];
  redraw(byId("lists"), [lists, hall?.news, boards.length > 0 && code, isSeated], () => [
    hall?.news && element("p", "card success title", hall.news),
    boards.length > 0 && code && invitation(code),
    ...lists.map((described) => described && list(described, described === room?.tables, press, isSeated)),
  ]);
  const shown = room?.shown;
  if (shown) redraw(byId("hall"), shown, () => [lesson(shown)]);
  else drawBoards(boards, code, press);
  turnStandings();
}

function turnStandings() {
  const rows = [...byId("lists").querySelectorAll("li")];
  const first = rows.find((row) => !row.hidden)?.getBoundingClientRect();
  if (!first?.height) return;
  const isProjected = sideBySide.matches && byId("table").classList.contains("in-hall");
  const height = window.innerHeight - window.scrollY - first.top - 24;
  const fitting = isProjected ? Math.max(1, Math.floor(height / first.height)) : rows.length;
  const turn = Math.floor(performance.now() / TURN) % Math.ceil(rows.length / fitting);
  for (const [index, row] of rows.entries()) row.hidden = Math.floor(index / fitting) !== turn;
}

/**
 * @param {Rows} described
 * @param {boolean} isOfTables
 * @param {OnPress} press
 * @param {boolean} isSeated
 */
function list({ title, note, rows: byKey }, isOfTables, press, isSeated) {
  /** @param {Button<Press>} described */
  const glyph = (described) => {
    const made = button(described.label, () => press(described), { look: "glyph", icon: described.icon });
    [made.title, made.disabled] = [described.label, !isSeated];
    return made;
  };
  const rows = Object.entries(byKey).sort(([, one], [, other]) => (other.merit ?? 0) - (one.merit ?? 0));
  const hasButtons = rows.some(([, row]) => row.button);
  const rank = (/** @type {Row["merit"]} */ merit) =>
    typeof merit === "number" && String(rows.findIndex(([, row]) => row.merit === merit) + 1);
  /** @param {[string, Row]} row */
  const line = ([key, { merit, text, remark, is_amiss, figures, is_own, button: action }]) =>
    element(
      "li",
      is_own ? "own" : "",
      (isOfTables || rank(merit)) && element("span", "number muted", isOfTables ? key : rank(merit)),
      element("span", isOfTables ? "text pair" : "text", text),
      element("span", is_amiss ? "remark fault" : "remark muted", remark),
      ...figures.map((figure, index) => element("span", index > 0 ? "figure muted" : "figure", figure)),
      action ? glyph(action) : hasButtons && element("span", "gap"),
    );
  const heading = element("div", "heading", element("h2", "", title), note && element("p", "muted", note));
  return element("section", "card", heading, element("ul", "", ...rows.map(line)));
}

/** @param {Code} code */
function invitation(code) {
  return element("div", "invitation", qrCode(code), element("p", "title", code.address));
}

/**
 * Each board keeps its button, so that a click is not lost to a move somewhere else.
 * @param {Picture[]} boards
 * @param {Code | null | undefined} code
 * @param {OnPress} press
 */
function drawBoards(boards, code, press) {
  const hall = byId("hall");
  const buttons = boards.map((board) => board.enlarge);
  /** @param {Button<Press>} enlarge */
  const frame = (enlarge) => {
    const made = button(enlarge.label, () => press(enlarge), { look: "picture" });
    made.setAttribute("aria-label", enlarge.label);
    made.disabled = !enlarge.is_enabled;
    return made;
  };
  redraw(hall, [buttons, code], () => (boards.length > 0 ? buttons.map(frame) : [code && invitation(code)]));
  for (const [index, board] of boards.entries()) redraw(hall.children[index], board, () => picture(board));
  fitBoards();
}

/** Chooses the number of columns at which all boards fit, and are the largest. */
function fitBoards() {
  const hall = byId("hall");
  const count = hall.children.length;
  if (count === 0) return;
  const [width, height] = [hall.clientWidth, window.innerHeight - hall.offsetTop - 12];
  const sideIn = (/** @type {number} */ columns) =>
    Math.min(width / columns, height / Math.ceil(count / columns) / PICTURE_SHAPE);
  const side = Math.max(...Array.from({ length: count }, (_, index) => sideIn(index + 1)));
  hall.style.setProperty("--picture", `${Math.floor(side)}px`);
}

/**
 * @param {Diagram} position
 * @param {number} margin The wood on the left and below, in points' widths.
 */
function diagram({ size, black, white, latest }, margin) {
  const side = size - 0.3 + margin;
  return shape(
    "svg",
    { class: "diagram", viewBox: `${-margin} -0.7 ${side} ${side}`, "aria-hidden": "true" },
    shape("path", { class: "grid", d: gridPath(size) }),
    shape("path", { class: "dots", d: black + white }),
    shape("path", { class: "dots light", d: white }),
    shape("path", { class: "dots latest", d: latest }),
  );
}

/**
 * The position that the organiser shows, with coordinates to talk about it by.
 * @param {Diagram} position
 */
function lesson(position) {
  const [drawing, { size }] = [diagram(position, 1.4), position];
  drawing.setAttribute("font-size", "0.55");
  for (let line = 0; line < size; line++) {
    drawing.append(
      shape("text", { x: line, y: size + 0.1 }, String.fromCharCode(97 + line)),
      shape("text", { x: -0.9, y: line + 0.2 }, String(size - line)),
    );
  }
  return element("div", "lesson", drawing);
}

/** @param {Picture} board */
function picture({ diagram: position, is_casual, captions }) {
  const drawing = diagram(position, 0.7);
  drawing.classList.toggle("casual", is_casual);
  const lines = captions.map(({ name, figure, is_acting, is_away }) =>
    element("span", `seat ${is_away ? "fault" : is_acting ? "accent" : ""}`, element("span", "text", name), figure),
  );
  return [drawing, ...lines];
}

window.addEventListener("resize", fitBoards);
setInterval(turnStandings, 1000);
