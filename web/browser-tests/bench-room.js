// Measures a club of 256 pages and a hall view on a slow link, with a result every second.
// It shapes the loopback device, so run it as root with `unshare --net`.
/// <reference path="../page/messages.d.ts" />

import { execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { changed } from "../page/changes.js";
import { Handshake, initSync } from "../page/channel/channel.js";
import { Host } from "./support/host.js";
import { point, summary } from "./support/timing.js";

const PLAYERS = 256;
/** Nearly a whole round, so that most pages end up looking at the room. */
const RESULTS = 120;
/** The mean milliseconds that a player thinks. */
const THINKING = 1000;

/** @type {number[]} From each move's sending to the scene that has it. */
const times = [];
let linksLost = 0;

/** Speaks as the page does, and draws nothing. */
class Page {
  /**
   * @param {Host} host
   * @param {number} number
   * @param {Enter} enter
   */
  constructor(host, number, enter) {
    const [origin, localAddress] = [new URL(host.url).origin, `127.0.${1 + (number >> 7)}.${1 + (number % 128)}`];
    this.socket = new WebSocket(`${host.url}socket/en`, { origin, localAddress });
    /** @type {import("../page/channel/channel.js").Channel | null} */
    this.channel = null;
    /** @type {Scene | null} */
    this.scene = null;
    this.bytes = 0;
    this.sentAt = 0;
    const handshake = new Handshake();
    this.socket.on("open", () => this.socket.send(handshake.request()));
    this.socket.on("close", () => linksLost++);
    this.socket.on("message", (/** @type {Buffer} */ bytes) => {
      this.bytes += bytes.length;
      if (this.channel) return this.hear(JSON.parse(Buffer.from(this.channel.open(bytes)).toString()));
      this.channel = handshake.finish(bytes);
      this.send(enter);
    });
  }

  /** @param {FromPage} message */
  send(message) {
    if (this.channel) this.socket.send(this.channel.seal(Buffer.from(JSON.stringify(message))));
  }

  /** @param {ToPage} message */
  hear(message) {
    const before = this.scene;
    if (message.is === "scene") this.scene = message.scene;
    else if (message.is === "changes" && before) this.scene = changed(before, message.changes);
    else if (message.is === "ended" || message.is === "dismissed") linksLost++;
    if (!this.scene || this.scene.at.steps === before?.at.steps) return;
    const { at, game, back } = this.scene;
    if (this.sentAt && !game?.is_over) times.push(performance.now() - this.sentAt);
    this.sentAt = 0;
    if (game?.is_over) this.send({ do: "press", action: back.action, at });
    else if (game?.board.tap) setTimeout(() => this.move(at, game.board.moves.length), 2 * THINKING * Math.random());
  }

  /**
   * @param {Moment} at
   * @param {number} moves
   */
  move(at, moves) {
    if (at.steps !== this.scene?.at.steps) return;
    this.sentAt = performance.now();
    this.send({ do: "press", action: { send: { answer: point(moves >> 1, moves % 2) } }, at });
  }
}

if (Object.keys(networkInterfaces()).length > 0) throw new Error("run this with `unshare --net`");
execSync("ip link set lo up mtu 1500 && tc qdisc add dev lo root tbf rate 20mbit burst 16kb latency 400ms");
initSync({ module: readFileSync(new URL("../page/channel/channel_bg.wasm", import.meta.url)) });
const host = await Host.start("club --clock 30+0");
try {
  const hall = new Page(host, PLAYERS, { do: "watch", name: "Hall", passcode: null });
  /** @type {Page[]} */
  const pages = [];
  for (let number = 0; number < PLAYERS; number++) {
    pages.push(new Page(host, number, { do: "sit", name: `P${number}`, passcode: null, key: [...randomBytes(16)] }));
    await host.expect("joined");
    await sleep(100);
  }
  const bytes = () => pages.reduce((sum, page) => sum + page.bytes, 0);
  console.log(`seating: ${(bytes() / 1e6).toFixed(1)} MB; ${Math.round(pages[0].bytes / PLAYERS)} bytes an arrival`);
  host.type("next");
  const first = pages[Number((await host.expect("pair 1 ")).split(" ")[2]) - 1];
  let bytesBefore = 0;
  for (let table = 1; table <= RESULTS; table++) {
    await sleep(1000);
    if (table === 3) bytesBefore = first.bytes;
    host.type(`result ${table} 1`);
  }
  await sleep(1000);
  console.log(`a page in the room: ${Math.round((first.bytes - bytesBefore) / (RESULTS - 2))} bytes a result`);
  console.log(`the hall view: ${(hall.bytes / 1e6).toFixed(1)} MB; links lost: ${linksLost}`);
  console.log(`${times.length} moves confirmed: ${summary(times, 99)}`);
} finally {
  await host.close();
}
process.exit();
