// A link between a phone and its host that can fall silent, as Wi-Fi does.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { ADDRESS } from "./host.js";

/** @param {number} port The host's. */
export async function relayTo(port) {
  /** @type {import("node:net").Socket[]} */
  const sockets = [];
  /** @type {Buffer[]} */
  const captured = [];
  let isUp = true;
  const server = createServer((near) => {
    const far = connect(port, ADDRESS);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from);
      from.on("data", (bytes) => captured.push(bytes));
      from.on("data", (bytes) => isUp && to.write(bytes));
      from.on("close", () => isUp && to.end());
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, ADDRESS), "listening");
  const dropAll = () => {
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  return {
    url: `http://${ADDRESS}:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`,
    /** Every byte that has passed. */
    captured: () => Buffer.concat(captured),
    /** Nothing more gets through, and neither end is told. */
    cut() {
      isUp = false;
    },
    mend() {
      dropAll();
      isUp = true;
    },
    close() {
      dropAll();
      server.close();
    },
  };
}
