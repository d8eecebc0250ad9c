// What each point of the board shows.

import { labels } from "./dom.js";

/** @typedef {import("./board.js").Look} Look */

/** @param {string} color */
function stone(color) {
  return { classes: `stone ${color}`, label: color === "black" ? labels.blackStone : labels.whiteStone };
}

/**
 * The position after `count` moves, with what the review says of the last of them.
 * @param {Board} board
 * @param {number} count
 * @param {MoveComment} [comment]
 */
export function position(board, count, comment) {
  /** @type {Map<string, Look>} */
  const looks = new Map(Object.entries(board.set_up).map(([point, color]) => [point, stone(color)]));
  board.moves.slice(0, count).forEach(({ point, color }, index) => {
    if (!point) return;
    /** @type {Look} */
    const look = stone(color);
    if (index === count - 1) {
      look.classes += comment?.sign ? " judged" : " latest";
      look.text = comment?.sign ?? "";
    }
    if (count === board.moves.length && board.winning.includes(point)) look.classes += " winning";
    looks.set(point, look);
  });
  if (comment?.better_point && !looks.has(comment.better_point)) {
    looks.set(comment.better_point, { classes: "better", label: `${labels.empty}, ${comment.better}` });
  }
  return looks;
}

/**
 * The game as it stands, with its prompt's marks and what the player is about to do.
 * @param {Board} board
 * @param {string | undefined} sent A point that the host has yet to confirm.
 * @param {string | null} aim
 */
export function present(board, sent, aim) {
  const looks = position(board, board.moves.length);
  for (const [point, look] of looks) if (board.foul.includes(point)) look.classes += " foul";
  for (const [point, { look, label, text }] of Object.entries(board.marks)) {
    const under = looks.get(point);
    looks.set(
      point,
      under
        ? { classes: `${under.classes} ${look}`, label: `${under.label}, ${label}` }
        : { classes: look, label, text },
    );
  }
  // Its name changes only once the stone is really there.
  const empty = { classes: "", label: labels.empty };
  if (sent) looks.set(sent, { ...empty, classes: `stone ${board.color} sent` });
  if (aim) {
    const under = looks.get(aim) ?? empty;
    looks.set(aim, { ...under, classes: `${under.classes || board.color} aimed` });
  }
  return looks;
}
