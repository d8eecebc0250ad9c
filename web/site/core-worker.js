// Runs the core, and stores what it changes before the page hears of it.

import { readAll, store } from "./database.js";
import load, { Core } from "./gomoku.js";

/** @type {Core} */
let core;
let alarm = 0;
/** Messages are dealt with one at a time. */
let turn = Promise.resolve();

/** @param {ToWorker} message */
function queue(message) {
  turn = turn
    .then(async () => pass(await answer(message)))
    .catch((error) => {
      console.error(error);
      postMessage([{ is: "crashed" }]);
    });
}

/**
 * @param {ToWorker} message
 * @returns {Promise<(FromSite | FromWorker)[]>}
 */
async function answer(message) {
  if (message.do === "export") return [{ is: "export", zip: core.export_all() }];
  if (message.do === "import") return JSON.parse(core.take_file(message.name, message.bytes));
  if (message.do !== "start") return JSON.parse(core.hear(JSON.stringify(message)));
  const [module, files] = await Promise.all([compile(), readAll()]);
  core = Core.create();
  const said = JSON.parse(core.start(JSON.stringify(message.start), ...(files ?? [[], []])));
  return [{ is: "module", module }, ...said, ...(files ? [] : [{ is: "unread" }])];
}

/** It does not stream, since not every host knows the file's type. */
async function compile() {
  const response = await fetch(new URL("gomoku_bg.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await load({ module_or_path: module });
  return module;
}

/** @param {(FromSite | FromWorker)[]} messages */
async function pass(messages) {
  /** @type {FromWorker[]} */
  const forPage = [];
  for (const message of messages) {
    if (message.is === "store") forPage.push({ is: "stored", isStored: await store(message.files) });
    else if (message.is === "wake") {
      clearTimeout(alarm);
      if (message.after !== null) alarm = setTimeout(() => queue({ do: "tick" }), message.after);
    } else forPage.push(message);
  }
  if (forPage.length > 0) postMessage(forPage);
}

addEventListener("message", ({ data }) => queue(data));
