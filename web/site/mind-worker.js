// Does the engine's thinking. It is given the module, and then one job at a time.

import load, { Mind } from "./gomoku.js";

/** @type {Promise<Mind>} */
let mind;

addEventListener("message", async ({ data }) => {
  if (typeof data !== "string") {
    mind = load({ module_or_path: data }).then(() => new Mind());
    return;
  }
  try {
    (await mind).think(data);
    postMessage(true);
  } catch (error) {
    console.error(error);
    postMessage(false);
  }
});
