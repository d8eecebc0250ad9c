// A seeded player with clumsy fingers and a bad link, against a program whose lines are the truth.

import assert from "node:assert/strict";
import { PATIENCE } from "./host.js";

/** No two of these touch, so no game on them has a five or a foul. */
const APART = [..."bdfhjln"].flatMap((column) => [2, 4, 6, 8, 10].map((row) => `${column}${row}`));
const FIVE = ["c14", "d14", "e14", "f14", "g14"];

/**
 * Each game that `program` has printed, as its opponent should see it.
 * @param {import("./host.js").Host} program
 */
export function gamesOf(program) {
  /** @type {{ color: string, moves: string[], result: string | null }[]} */
  const games = [];
  for (const [word, first, second] of program.log.map((line) => line.split(" "))) {
    const game = games[games.length - 1];
    if (word === "start") games.push({ color: first === "black" ? "white" : "black", moves: [], result: null });
    else if (word === "move") game.moves.push(second);
    else if (word === "undone") game.moves.length = Number(first);
    else if (word === "stopped") game.result = "Game stopped";
    else if (word === "over") game.result = first === "draw" ? "Draw" : first === game.color ? "You won" : "You lost";
  }
  return games;
}

/** @param {string[]} moves */
function stonesOf(moves) {
  const stones = moves.map((point, index) => `${point}, ${index % 2 ? "white" : "black"} stone`);
  return stones.sort().join();
}

/** Runs in the page. It reports each result that is ever shown, with the stones beside it. */
function spy() {
  const look = () => {
    const points = [...document.querySelectorAll('#board [aria-label$=" stone"]')];
    const stones = points.map((point) => point.getAttribute("aria-label")).sort();
    const titles = [...document.querySelectorAll("#cards .title")].map((title) => title.textContent ?? "");
    return {
      stones: stones.join(),
      result: titles.find((title) => /^(You won|You lost|Draw|Game stopped)$/.test(title)) ?? null,
    };
  };
  Object.assign(window, { look });
  const report = () => look().result && Reflect.get(window, "reportResult")(look());
  new MutationObserver(report).observe(document, { childList: true, subtree: true });
}

export class Monkey {
  /**
   * @param {number} seed
   * @param {Awaited<ReturnType<typeof import("./relay.js").relayTo>>} relay
   * @param {import("./phone.js").Phone} phone It has yet to join.
   * @param {(context: import("playwright-core").BrowserContext, url: string) => Promise<import("./phone.js").Phone>} openTab
   */
  constructor(seed, relay, phone, openTab) {
    this.state = seed;
    this.relay = relay;
    this.phone = phone;
    this.openTab = openTab;
    /** @type {{ stones: string, result: string }[]} */
    this.shown = [];
    /** @type {string[]} What it has done, to tell of a failure. */
    this.trail = [];
  }

  /** @param {number} bound */
  below(bound) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }

  async join() {
    const context = this.phone.page.context();
    await context.exposeFunction("reportResult", (/** @type {{ stones: string, result: string }} */ seen) =>
      this.shown.push(seen),
    );
    await context.addInitScript(spy);
    await this.phone.page.reload();
    await this.phone.page.getByLabel("Your name").fill("Monkey");
    await this.tap("Play");
  }

  /** @param {string} name A button, which gets a double tap. */
  tap(name) {
    return this.phone.doubleTap(name, 20 + this.below(250));
  }

  /** Fidgets in a club's room, where one Back too many must not cost the place. */
  async waitForRound() {
    if (this.below(2) === 0) await this.phone.page.reload();
    await this.phone.page.locator("#room:visible").waitFor();
    await this.phone.goBack();
    await this.tap("Cancel");
  }

  /**
   * Plays the game that `rival` has just begun to its end.
   * @param {import("./host.js").Host} rival
   * @param {boolean} isInClub
   */
  async play(rival, isInClub) {
    const game = () => gamesOf(rival).slice(-1)[0];
    const goesForFive = this.below(10) === 0;
    /** @type {string[]} The moves that were meant. */
    const moves = [];
    const isOwnTurn = () => (moves.length % 2 === 0) === (game().color === "black");
    const move = async () => {
      const free = (goesForFive && isOwnTurn() ? FIVE : APART).filter((point) => !moves.includes(point));
      const point = free[this.below(free.length)];
      if (isOwnTurn()) await this.phone.play(point);
      else rival.type(point);
      moves.push(point);
      return () => rival.expect(`move ${moves.length % 2 ? "black" : "white"} ${point}`);
    };
    const takeBack = async () => {
      moves.length = Number((await rival.expect("undone")).split(" ")[1]);
    };
    /** @type {Record<string, () => Promise<unknown>>} */
    const mishaps = {
      reload: () => this.phone.page.reload(),
      slow: async () => this.relay.slow(this.below(2) * 120),
      cut: async () => {
        this.relay.cut();
        const arrived = await move();
        this.relay.mend();
        await arrived();
      },
      closeInGap: async () => {
        this.relay.cut();
        const arrived = await move();
        await this.phone.goBack();
        const { page } = this.phone;
        await page.close();
        this.relay.mend();
        this.phone = await this.openTab(page.context(), this.relay.url);
        await arrived();
      },
      tab: async () => {
        const before = this.phone;
        this.phone = await this.openTab(before.page.context(), this.relay.url);
        await before.sees("another tab");
        await before.page.close();
      },
      back: async () => {
        await this.phone.goBack();
        await this.tap(isInClub ? "Back to your game" : "Cancel");
      },
      offered: async () => {
        const isUndo = moves.length > 1 && this.below(2) === 0;
        rival.type(isUndo ? "undo" : "draw");
        await this.tap(isUndo ? "Accept" : "Decline");
        await (isUndo ? takeBack() : rival.expect("declined draw"));
      },
      undo: async () => {
        if (moves.length < 2) return;
        await this.tap("Undo");
        await rival.expect("offer undo");
        rival.type("accept");
        await takeBack();
      },
    };
    /** @type {Record<string, () => Promise<unknown>>} */
    const endings = {
      resigned: async () => rival.type("resign"),
      resign: async () => {
        await this.tap("Resign");
        await this.tap("Resign");
      },
      draw: async () => {
        rival.type("draw");
        await this.tap("Accept");
      },
    };
    const pick = (/** @type {Record<string, () => Promise<unknown>>} */ steps) => {
      const name = Object.keys(steps)[this.below(Object.keys(steps).length)];
      this.trail.push(name);
      return steps[name]();
    };

    await this.check(rival, moves);
    let hasFive = false;
    while (!hasFive) {
      const roll = this.below(10);
      if (roll < 2 && (!goesForFive || moves.length > 20)) break;
      if (roll < 6 && !(goesForFive && roll > 2)) await pick(mishaps);
      else await (await move())();
      hasFive = FIVE.every((point) => moves.includes(point));
      if (!hasFive) await this.check(rival, moves);
    }
    if (!hasFive) await pick(endings);
    await rival.expect("over");
    await this.check(rival, moves);
  }

  /**
   * The seat is held, both boards have the moves that were meant, and no false result was shown.
   * @param {import("./host.js").Host} rival
   * @param {string[]} meant
   */
  async check(rival, meant) {
    const games = gamesOf(rival);
    const { moves, result } = games[games.length - 1];
    const trail = `after ${this.trail.slice(-8)}`;
    const isSeated = (/** @type {string} */ wanted) =>
      JSON.stringify(Reflect.get(window, "look")()) === wanted &&
      document.querySelector("#chat-send:enabled") &&
      document.querySelector("#table:not([hidden]) #board:not([hidden])");
    const wanted = JSON.stringify({ stones: stonesOf(moves), result });
    await this.phone.page.waitForFunction(isSeated, wanted, { timeout: PATIENCE, polling: 30 }).catch(async () => {
      assert.fail(`${trail}, the page never showed ${wanted}, but:\n${await this.phone.page.innerText("body")}`);
    });
    assert.deepEqual(moves, meant, trail);
    assert.deepEqual(
      rival.log.filter((line) => /^(disconnected|withdrawn|stopped)/.test(line)),
      [],
      trail,
    );
    for (const seen of this.shown.splice(0)) {
      const isTrue = games
        .slice(-2)
        .some((game) => game.result === seen.result && stonesOf(game.moves) === seen.stones);
      assert.ok(isTrue, `${trail}, the page said ${JSON.stringify(seen)}`);
    }
  }
}
