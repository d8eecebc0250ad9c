// Looking back: the list of moves, the review of them, and the record to take away.

import { button, byId, element, labels, redraw, shape } from "./dom.js";

const list = byId("move-list");
const graph = byId("graph", SVGSVGElement);

export class Moves {
  /**
   * @param {() => void} onChange
   * @param {(described: Button<Press>) => void} press
   */
  constructor(onChange, press) {
    this.onChange = onChange;
    this.press = press;
    /** Whether the player has asked to see the answers to the mistakes. */
    this.showsAnswers = false;
    /** @type {Game | null} */
    this.game = null;
    /** @type {number | null} How many moves are on the board while the player looks back. */
    this.browsing = null;
    /** @type {ReviewNews | null} */
    this.review = null;
    /** From the player's asking for a review until it is closed. */
    this.wantsReview = false;
    byId("first").addEventListener("click", () => this.goTo(0));
    byId("previous").addEventListener("click", () => this.goTo(this.count() - 1));
    byId("next").addEventListener("click", () => this.goTo(this.count() + 1));
    byId("last").addEventListener("click", () => this.goTo(Infinity));
    byId("end-review").addEventListener("click", () => {
      this.stop();
      onChange();
    });
    byId("moves").addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") this.goTo(this.count() + (key === "ArrowLeft" ? -1 : 1));
    });
    list.addEventListener("click", ({ target }) => {
      const item = target instanceof Element && target.closest("li");
      if (item) this.goTo([...list.children].indexOf(item) + 1);
    });
    graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      this.goTo(Math.round(((clientX - left) / width) * this.played().length));
    });
  }

  played() {
    return this.game?.board.moves ?? [];
  }

  count() {
    return this.browsing ?? this.played().length;
  }

  isLookingBack() {
    return this.browsing !== null || this.review !== null;
  }

  /** A mistake that can be tried again keeps its answer to itself, until the player asks why. */
  comment() {
    const comment = this.review?.moves[this.count() - 1];
    if (!comment?.riddle || this.showsAnswers) return comment;
    return { ...comment, text: comment.riddle[0], better: null, better_point: null, steps: [], lesson: null };
  }

  /** @param {number} count */
  goTo(count) {
    this.browsing = count < this.played().length ? Math.max(count, 0) : null;
    this.onChange();
  }

  stop() {
    [this.browsing, this.review, this.wantsReview, this.showsAnswers] = [null, null, false, false];
  }

  /**
   * @param {Game | null} game
   * @param {boolean} hasMoved
   */
  follow(game, hasMoved) {
    if (hasMoved) this.stop();
    this.game = game;
    const played = this.played();
    // Only the end of the list changes, and a long game must not slow a move down.
    const differs = (/** @type {Element} */ item, /** @type {number} */ index) =>
      item.firstElementChild?.getAttribute("aria-label") !== played[index]?.label;
    const first = [...list.children].findIndex(differs);
    while (first >= 0 && list.childElementCount > first) list.lastElementChild?.remove();
    list.append(...played.slice(list.childElementCount).map(listItem));
  }

  /** @param {ToPage} message */
  hear(message) {
    if (message.is === "no_review") this.stop();
    this.wantsReview ||= message.is === "back_to_review";
    if (!this.wantsReview || (message.is !== "review" && message.is !== "back_to_review")) return;
    this.review = message;
    if (message.first && this.browsing === null) this.goTo(message.first);
  }

  /** @param {ReviewNews} review */
  reviewLines({ working, accuracy, again }) {
    if (working) return [element("p", "title", working)];
    const comment = this.comment();
    const offer = (/** @type {Button<Press> | null | undefined} */ way) =>
      way && button(way.label, () => this.press(way), { look: way.is_primary ? "primary" : "", icon: way.icon });
    const showAnswers = () => {
      this.showsAnswers = true;
      this.onChange();
    };
    const buttons = element(
      "div",
      "buttons",
      offer(comment?.riddle?.[1] ?? again),
      comment?.riddle && !this.showsAnswers && button(labels.why, showAnswers),
    );
    const lesson = comment?.lesson && element("div", "buttons", offer(comment.lesson));
    return [...(comment ? commentLines(comment) : []), buttons, lesson, element("p", "muted", accuracy)];
  }

  /** @param {boolean} hasRecord An exercise has no moves to look back at. */
  draw(hasRecord) {
    const [count, { review }, comment] = [this.count(), this, this.comment()];
    byId("moves").hidden = !hasRecord || this.played().length === 0;
    byId("end-review").hidden = !review;
    markCurrent(list.children[count - 1]);
    redraw(byId("comment"), [review?.working, review?.accuracy, comment], () =>
      review ? this.reviewLines(review) : [],
    );
    const chances = review?.chances ?? [];
    graph.toggleAttribute("hidden", chances.length < 2);
    redraw(graph, chances.length > 1 && [chances, count], () => (chances.length > 1 ? plot(chances, count) : []));
  }
}

/** @param {Element | undefined} item */
function markCurrent(item) {
  const before = list.querySelector("[aria-current]");
  if (before === (item ?? null)) return;
  before?.removeAttribute("aria-current");
  item?.setAttribute("aria-current", "true");
  // `scrollIntoView` would move the whole page, and the board with it.
  requestAnimationFrame(() => {
    if (item instanceof HTMLElement) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  });
}

/** @param {Played} played */
function listItem({ color, short, label }) {
  const entry = element("button", "", element("span", `token ${color}`), short);
  [entry.type, entry.tabIndex] = ["button", -1];
  entry.setAttribute("aria-label", label);
  return element("li", "", entry);
}

/** @param {MoveComment} comment */
function commentLines({ title, verdict, sign, change, text, steps, better, lesson }) {
  const judgement = element("span", sign || lesson ? "fault" : "accent", `${verdict} ${sign ?? ""}`);
  return [
    element("p", "title", `${title} `, judgement),
    change && element("p", "muted", change),
    element("p", "", text),
    better && element("p", "muted", better),
    ...steps.map((step) => element("p", "muted", step)),
  ];
}

/**
 * Black's chance in black, and a line at the move on show.
 * @param {number[]} chances
 * @param {number} count
 */
function plot(chances, count) {
  const x = (/** @type {number} */ index) => index / (chances.length - 1);
  const outline = chances.map((chance, index) => `L${x(index)} ${1 - chance}`).join("");
  return [
    shape("path", { class: "chance", d: `M0 1${outline}L1 1z` }),
    shape("path", { class: "even", d: "M0 .5H1" }),
    shape("path", { class: "here", d: `M${x(count)} 0V1` }),
  ];
}
