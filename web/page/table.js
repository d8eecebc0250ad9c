// The screen of a table. It draws the host's scene, and turns taps into steps.

import { BoardView } from "./board.js";
import { aimCard, hostButton, hostCard, troubleCard } from "./cards.js";
import { Chat, chatLine } from "./chat.js";
import { answerOf, button, byId, element, fill, labels, redraw, setText } from "./dom.js";
import { download, downloadGames, kept } from "./kept.js";
import { position, present } from "./looks.js";
import { Moves } from "./moves.js";
import { showPlayers, stopClocks } from "./players.js";
import { drawRoom } from "./room.js";
import { ask, closeSheet } from "./sheet.js";
import { click } from "./sound.js";

/**
 * @typedef {object} Standing How the page stands with its host.
 * @property {Step | null} step Sent, or to be sent, and not yet taken.
 * @property {boolean} isSeated The host hears the page now.
 * @property {boolean} isOpen It will again, if it does not now.
 * @property {Trouble | null} trouble
 * @property {string} [tournament] The player's games in it are kept under this.
 */

/** A small screen shows no more than two cards, so what needs an answer comes first. */
const urgency = (/** @type {Card<Press>} */ { kind, tone }) =>
  kind === "remark" && tone === "warning" ? -1 : ["call", "state", "notice", "remark"].indexOf(kind);

export class Table {
  /**
   * @param {(message: Step) => void} send
   * @param {() => void} leave Gives up the visit.
   * @param {() => void} goHome Shows the first screen, and gives up nothing.
   * @param {() => void} onChange Draws the page.
   */
  constructor(send, leave, goHome, onChange) {
    this.send = send;
    this.leave = leave;
    this.goHome = goHome;
    this.onChange = onChange;
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Standing} */
    this.standing = { step: null, isSeated: false, isOpen: false, trouble: null };
    /** @type {string | null} Where the first tap was. */
    this.aim = null;
    /** @type {{ number?: number }} What the player has changed on the cards, in this position. */
    this.chosen = {};
    this.areCardsInSight = true;
    this.board = new BoardView((point, isAiming) => this.tap(point, isAiming));
    this.moves = new Moves(onChange, (described) => this.press(described));
    this.chat = new Chat((say) => this.act({ send: { say } }), onChange);
    byId("own-games").addEventListener("click", () => downloadGames(kept(this.standing.tournament)));
    byId("download").addEventListener("click", () => download(this.scene?.record?.sgf ?? ""));
    byId("leave").addEventListener("click", () => this.goBack());
    const watch = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      this.areCardsInSight = entries[entries.length - 1].isIntersecting;
      if (this.scene) onChange();
    };
    new IntersectionObserver(watch).observe(byId("cards-top"));
  }

  /**
   * @param {Press} action
   * @param {Moment} [at] What the player saw, if that was before now.
   */
  act(action, at = this.scene?.at) {
    this.aim = null;
    this.moves.wantsReview ||= action === "review";
    if (action === "leave") this.leave();
    else if (at) this.send({ do: "press", action, at });
  }

  /** @param {Button<Press>} described */
  press({ action, question }) {
    const at = this.scene?.at;
    if (!question) return this.act(action);
    const isUnheard = action === "leave" && !this.standing.isSeated && !this.scene?.solo;
    const detail = isUnheard ? `${labels.leaveLater} ${question.detail}` : question.detail;
    ask({ ...question, detail }, () => this.act(action, at));
  }

  /** Goes back one step, and says whether there was one. */
  goBack() {
    const { isSeated, isOpen } = this.standing;
    if (!this.scene) return false;
    if (this.moves.isLookingBack()) this.showPresent();
    else if (isSeated || (isOpen && this.scene.back.action === "leave")) this.press(this.scene.back);
    else this.goHome();
    return true;
  }

  showPresent() {
    this.moves.stop();
    window.scrollTo(0, 0);
    this.onChange();
  }

  /** @param {Scene} scene */
  follow(scene) {
    const [before, { at, game }] = [this.scene, scene];
    const hasMoved = at.steps !== before?.at.steps || Boolean(game) !== Boolean(before.game);
    const isOther = at.game !== before?.at.game || Boolean(game) !== Boolean(before.game);
    this.scene = scene;
    this.moves.follow(game ?? null, hasMoved);
    if (game?.players !== before?.game?.players || !this.standing.isSeated) {
      showPlayers(game?.players ?? [], performance.now());
    }
    if (hasMoved) [this.aim, this.chosen] = [null, {}];
    if (isOther) window.scrollTo(0, 0);
    if (isOther || game?.is_over !== before?.game?.is_over) closeSheet();
    const moves = game?.board.moves ?? [];
    if (!isOther && moves.length > (before?.game?.board.moves.length ?? 0)) {
      setText(byId("said"), moves[moves.length - 1].label);
      this.chat.latest = null;
      click();
    }
  }

  close() {
    [this.scene, this.aim] = [null, null];
    this.moves.follow(null, true);
    stopClocks();
    closeSheet();
    window.scrollTo(0, 0);
  }

  /** The board, if the player may tap it now. */
  liveBoard() {
    const { step, isOpen } = this.standing;
    const board = this.scene?.game?.board;
    return board?.tap && isOpen && !answerOf(step) && this.moves.browsing === null ? board : null;
  }

  /**
   * @param {string} point
   * @param {boolean} isAiming
   */
  tap(point, isAiming) {
    const [board, at, { step }] = [this.liveBoard(), this.scene?.at, this.standing];
    if (!board || !at) return;
    if (isAiming && point !== this.aim) return this.aimAt(point);
    if (board.tap !== "draft") return this.act({ send: { answer: point } });
    const before = step?.do === "draft" ? step.points : board.proposals;
    const points = before.includes(point) ? before.filter((other) => other !== point) : [...before, point];
    this.aim = null;
    this.send({ do: "draft", points, at });
  }

  /** @param {string} point */
  aimAt(point) {
    this.aim = point;
    setText(byId("said"), fill(labels.aim, point));
    this.onChange();
  }

  /** @param {Standing} standing */
  draw(standing) {
    this.standing = standing;
    if (!this.scene) return;
    const { title, terms, game, room, cards, call, back, has_chat } = this.scene;
    if (!standing.isSeated && this.moves.review?.working) this.moves.stop();
    if (!this.liveBoard()) this.aim = null;
    const tabTitle = `${call ?? cards.find((card) => card.kind === "state")?.title ?? title} · ${labels.appName}`;
    if (document.title !== tabTitle) document.title = tabTitle;
    setText(byId("title"), title);
    setText(byId("terms"), game ? terms : "");
    setText(byId("score"), game?.score ?? terms);
    const ownLabel = this.moves.isLookingBack() ? labels.back : !standing.isOpen && labels.leave;
    byId("leave").setAttribute("aria-label", ownLabel || back.label);
    drawRoom(room, (described) => this.press(described), standing.isSeated);
    byId("own-games").hidden = !room || !Object.keys(kept(standing.tournament)?.games ?? {}).length;
    byId("players").hidden = !game?.players.length;
    byId("board").hidden = !game;
    byId("table").classList.toggle("exercise", Boolean(game) && !this.scene.record);
    if (game) this.drawBoard(game.board);
    this.drawCards(this.scene);
    this.drawCall(this.scene);
    this.moves.draw(Boolean(this.scene.record));
    this.chat.draw(has_chat, standing.isSeated);
  }

  /**
   * Draws only the stone of a step that is on its way.
   * @param {Step} step
   */
  showStep(step) {
    this.standing.step = step;
    if (this.scene?.game) this.preview(this.scene.game.board, answerOf(step));
  }

  /**
   * Draws only the stones, which is quick. Even the crosshair stays until the rest is drawn.
   * @param {Board} board
   * @param {string} [sent]
   */
  preview(board, sent) {
    this.board.draw(board, present(board, sent, null), this.board.aim);
    this.board.setPlayable(null);
  }

  /** @param {Board} board */
  drawBoard(board) {
    const looks = this.moves.isLookingBack()
      ? position(board, this.moves.count(), this.moves.comment())
      : present(board, answerOf(this.standing.step), this.aim);
    this.board.draw(board, looks, this.aim);
    this.board.setPlayable(this.liveBoard() && (board.tap === "keep" ? "proposal" : board.color));
  }

  /** @param {Scene} scene */
  drawCards({ at, cards, controls, call, game }) {
    const [{ step, isSeated, isOpen, trouble }, { aim }, { browsing, review }] = [this.standing, this, this.moves];
    /** @type {import("./cards.js").Presser} */
    const presser = {
      press: (described) => this.press(described),
      // A step waits for the link. Anything else would come too late.
      canSend: (action) => (answerOf({ do: "press", action, at }) ? isOpen && !answerOf(step) : isSeated),
    };
    const isShown = (/** @type {Card<Press>} */ { kind, buttons }) => {
      if (kind !== "state") return isOpen;
      const givesWay = aim ? buttons.length === 0 : this.moves.isLookingBack() && !call;
      return !givesWay && (isOpen || !game || game.is_over);
    };
    const shown = cards.filter(isShown).sort((one, other) => urgency(one) - urgency(other));
    const heard = this.chat.latest;
    const looksBack = browsing !== null && !review;
    const nudge = (/** @type {number} */ across, /** @type {number} */ down) =>
      this.aimAt(this.board.beside(aim ?? "", across, down));
    const state = [isSeated, isOpen, answerOf(step)];
    redraw(byId("cards"), [trouble, aim, shown, heard, looksBack && browsing, state], () => [
      aim && aimCard(aim, nudge, () => this.tap(aim, false)),
      trouble && troubleCard(trouble),
      ...shown.map((card) => hostCard(card, presser, this.chosen)),
      looksBack &&
        button(fill(labels.backToGame, browsing), () => this.showPresent(), { look: "steady", icon: "last" }),
      heard && element("div", "card note", chatLine(heard)),
    ]);
    const offered = review || !isOpen ? [] : controls;
    redraw(byId("controls"), [offered, state], () => offered.map((described) => hostButton(described, presser)));
  }

  /**
   * Keeps what waits for the player in sight, when the cards are not.
   * @param {Scene} scene
   */
  drawCall({ call, cards }) {
    const isOnlyTurn = !cards.some((card) => card.kind === "call");
    const isSeen = this.areCardsInSight || (isOnlyTurn && window.scrollY === 0);
    const text = this.standing.isSeated && !isSeen && call;
    const show = () => {
      this.showPresent();
      byId("cards").scrollIntoView({ block: "nearest" });
    };
    redraw(byId("call"), text, () => [text && button(text, show, { look: "primary", icon: "up" })]);
  }
}
