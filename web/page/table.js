// The screen of a table. It draws the host's scene, and turns taps into steps.

import { BoardView } from "./board.js";
import { aimCard, hostButton, hostCard, press, troubleCard } from "./cards.js";
import { Chat, chatLine } from "./chat.js";
import { button, byId, element, fill, labels, redraw, setText } from "./dom.js";
import { position, present, proposals } from "./looks.js";
import { download, Moves } from "./moves.js";
import { showPlayers, stopClocks } from "./players.js";
import { drawRoom } from "./room.js";
import { closeSheet } from "./sheet.js";
import { click } from "./sound.js";

/**
 * @typedef {object} Standing How the page stands with its host.
 * @property {Step | null} step Sent, or to be sent, and not yet taken.
 * @property {boolean} isSeated The host hears the page now.
 * @property {boolean} isOpen It will again, if it does not now.
 * @property {Trouble | null} trouble
 */

export class Table {
  /** @param {(message: Act) => void} send */
  constructor(send) {
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Standing} */
    this.standing = { step: null, isSeated: false, isOpen: false, trouble: null };
    /** @type {string | null} Where the first tap was. */
    this.aim = null;
    /** The records of the player's games in a tournament. */
    this.ownGames = "";
    /** @param {Act} message */
    this.act = (message) => {
      this.aim = null;
      this.moves.wantsReview ||= message.do === "review";
      send(message);
    };
    this.board = new BoardView((point, isAiming) => this.tap(point, isAiming));
    this.moves = new Moves(() => this.draw(this.standing));
    this.chat = new Chat(send, () => this.draw(this.standing));
    byId("own-games").addEventListener("click", () => download(this.ownGames));
    byId("leave").addEventListener("click", () => {
      if (this.scene && this.standing.isOpen) press(this.scene.leave, send);
      else send({ do: "leave" });
    });
  }

  /** @param {Scene} scene */
  follow(scene) {
    const [before, { game }] = [this.scene?.game, scene];
    this.scene = scene;
    this.moves.follow(game);
    showPlayers(game?.players ?? [], performance.now());
    if (game?.at !== before?.at) this.aim = null;
    if (Boolean(game) !== Boolean(before)) window.scrollTo(0, 0);
    if (game?.is_over !== before?.is_over) closeSheet();
    const moves = game?.board.moves ?? [];
    if (before && moves.length > before.board.moves.length) {
      setText(byId("said"), moves[moves.length - 1].label);
      this.chat.unread = [];
      click();
    }
  }

  close() {
    [this.scene, this.aim] = [null, null];
    this.moves.follow(null);
    stopClocks();
    window.scrollTo(0, 0);
  }

  /** The board, if the player may tap it now. */
  liveBoard() {
    const { step, isOpen } = this.standing;
    const board = this.scene?.game?.board;
    return board?.tap && isOpen && step?.do !== "answer" && this.moves.browsing === null ? board : null;
  }

  /**
   * @param {string} point
   * @param {boolean} isAiming
   */
  tap(point, isAiming) {
    const [board, at] = [this.liveBoard(), this.scene?.game?.at ?? ""];
    if (!board) return;
    if (isAiming && point !== this.aim) return this.aimAt(point);
    if (board.tap !== "draft") return this.act({ do: "answer", answer: point, at });
    const { step } = this.standing;
    const before = step?.do === "draft" ? step.points : proposals(board);
    const points = before.includes(point) ? before.filter((other) => other !== point) : [...before, point];
    this.act({ do: "draft", points, at });
  }

  /** @param {string} point */
  aimAt(point) {
    this.aim = point;
    setText(byId("said"), fill(labels.aim, point));
    this.draw(this.standing);
  }

  /** @param {Standing} standing */
  draw(standing) {
    this.standing = standing;
    if (!this.scene) return;
    const { title, game, room, cards, leave, has_chat } = this.scene;
    if (!standing.isSeated) stopClocks();
    if (!standing.isSeated && this.moves.review?.working) this.moves.stop();
    if (!this.liveBoard()) this.aim = null;
    const tabTitle = `${cards.find((card) => card.is_state)?.title ?? title} · ${labels.appName}`;
    if (document.title !== tabTitle) document.title = tabTitle;
    setText(byId("title"), title);
    setText(byId("score"), game?.score ?? "");
    setText(byId("terms"), game?.terms ?? room?.progress ?? "");
    byId("leave").setAttribute("aria-label", standing.isOpen ? leave.label : labels.leave);
    drawRoom(room, this.act, standing.isSeated);
    byId("own-games").hidden = !room || !this.ownGames;
    byId("players").hidden = !game;
    byId("board").hidden = !game;
    if (game) this.drawBoard(game.board);
    this.drawCards(this.scene);
    this.moves.draw();
    this.chat.draw(has_chat, standing.isSeated);
  }

  /** @param {Board} board */
  drawBoard(board) {
    const [{ step }, { browsing, review }] = [this.standing, this.moves];
    const sent = step?.do === "answer" ? step.answer : null;
    const isPast = browsing !== null || review !== null;
    const looks = isPast ? position(board, this.moves.count(), this.moves.comment()) : present(board, sent, this.aim);
    this.board.draw(board, looks, this.aim);
    this.board.setPlayable(this.liveBoard() && (board.tap === "keep" ? "proposal" : board.color));
  }

  /** @param {Scene} scene */
  drawCards({ cards, controls }) {
    const [{ isSeated, isOpen, trouble }, { aim }, { browsing, review }] = [this.standing, this, this.moves];
    // A step waits for the link. Anything else would come too late.
    const canSend = (/** @type {Act} */ message) => isSeated || (isOpen && message.do === "answer");
    const givesWay = (/** @type {Card} */ card) => card.is_state && (review || (aim && card.buttons.length === 0));
    const shown = cards.filter((card) => !givesWay(card) && (isOpen || card.is_state || card.tone === "note"));
    const heard = this.chat.unread[this.chat.unread.length - 1];
    const looksBack = browsing !== null && !review;
    const nudge = (/** @type {number} */ across, /** @type {number} */ down) =>
      this.aimAt(this.board.beside(aim ?? "", across, down));
    redraw(byId("cards"), [trouble, aim, shown, heard, looksBack && browsing, isSeated, isOpen], () => [
      aim && aimCard(aim, nudge, () => this.tap(aim, false)),
      trouble && troubleCard(trouble),
      ...(looksBack ? [] : shown.map((card) => hostCard(card, this.act, canSend))),
      looksBack && button(fill(labels.backToGame, browsing), () => this.moves.goTo(Infinity), { icon: "last" }),
      heard && element("div", "card note", chatLine(heard)),
    ]);
    const offered = review || !isOpen ? [] : controls;
    redraw(byId("controls"), [offered, isSeated], () => offered.map((it) => hostButton(it, this.act, canSend)));
  }
}
