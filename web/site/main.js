// Shows what the core says, and tells it what the player does.

import { catchBack, onBack } from "../page/back.js";
import { changed } from "../page/changes.js";
import { answerOf, byId, labels } from "../page/dom.js";
import { CAN_DOWNLOAD, saveFile } from "../page/kept.js";
import { thisTab } from "../page/memory.js";
import { closeSheet, tell } from "../page/sheet.js";
import { Table } from "../page/table.js";
import { guardButtons } from "../page/taps.js";
import { FirstScreen } from "./first-screen.js";
import { MindHandle } from "./mind-handle.js";
import { showLink } from "./share.js";

/** @type {Worker | null} There is none once this tab has stopped. */
let core = null;
/** @type {MindHandle | undefined} */
let thinker;
/** @type {Extract<FromSite, { is: "home" }> | null} */
let home = null;
/** @type {Step | null} The player's step, until the core has taken or refused it. */
let step = null;
/** @type {Trouble | null} */
let trouble = null;
/** @type {FromWorker[]} What the core has said, while the player's stone is being painted. */
const held = [];

const send = (/** @type {ToWorker} */ message) => core?.postMessage(message);
const leave = () => send({ do: "leave" });
const exportAll = () => (CAN_DOWNLOAD ? send({ do: "export" }) : tell(labels.noDownload));
const firstScreen = new FirstScreen(send, exportAll);
const table = new Table(act, leave, leave, draw);

/**
 * @param {Worker} worker
 * @param {FromWorker[]} said What it has said so far.
 * @param {() => boolean} isLatestTab
 */
export function run(worker, said, isLatestTab) {
  core = worker;
  core.onmessage = ({ data }) => receive(data);
  hear(said);
  const check = () => {
    // A hidden page paints nothing.
    release();
    if (core && !isLatestTab()) stop(labels.otherTab, labels.playHere);
    send({ do: "hidden", is_hidden: document.hidden });
  };
  window.addEventListener("storage", check);
  // A page that the browser has frozen for Back may hold an earlier state than the one that is stored.
  window.addEventListener("pagehide", () => core?.terminate());
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  document.addEventListener("visibilitychange", check);
  check();
  window.addEventListener("hashchange", () => {
    if (location.hash.length > 1) send({ do: "link", text: location.href });
    history.replaceState(history.state, "", location.pathname);
  });
  onBack(() => {
    const isInside = closeSheet() || table.goBack();
    draw();
    return isInside;
  });
  // A browser that runs short of room then clears other sites first.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  // The second worker starts after the first picture, which it would slow down.
  requestAnimationFrame(() => setTimeout(() => core && thinker?.prepare()));
}

/** @param {Step} message */
function act(message) {
  const isAnswer = answerOf(message) !== undefined;
  if (isAnswer || message.do === "draft") step = message;
  send({ do: "act", act: message });
  if (isAnswer) table.showStep(message);
  else draw();
}

/**
 * The player's stone is painted first, since all else that a move changes takes several times as long.
 * @param {FromWorker[]} messages
 */
function receive(messages) {
  if (held.length > 0) return held.push(...messages);
  const reply = answerOf(step) && messages.find((message) => message.is === "page")?.message;
  const board = reply && reply.is === "changes" && changed(table.scene, reply.changes)?.game?.board;
  if (!board || document.hidden) return hear(messages);
  table.preview(board);
  held.push(...messages);
  requestAnimationFrame(() => requestAnimationFrame(release));
}

function release() {
  if (core) hear(held.splice(0));
}

/** @param {FromWorker[]} messages */
function hear(messages) {
  for (const message of messages) {
    if (message.is === "page") follow(message.message);
    else if (message.is === "think") thinker?.think(message.job);
    else if (message.is === "share") showLink(message.link, message.code);
    else if (message.is === "export") saveFile(new Blob([message.zip], { type: "application/zip" }), "zip");
    else if (message.is === "crashed") stop(labels.crashed, labels.tryAgain);
    else if (message.is === "unread")
      trouble = { title: labels.notRead, actions: [[labels.tryAgain, () => location.reload()]] };
    else if (message.is === "stored") {
      trouble = message.isStored ? null : { title: labels.notStored, actions: [[labels.exportAll, exportAll]] };
    } else if (message.is === "module") {
      thinker = new MindHandle(message.module, (number, thought) => send({ do: "thought", number, thought }));
    } else if (message.is === "home") {
      if (table.scene) table.close();
      [home, step] = [message, null];
      thisTab.set("site-bookmark", [{ own: "home" }]);
    }
  }
  draw();
}

/** @param {ToPage} message */
function follow(message) {
  if (message.is !== "scene" && message.is !== "changes") return table.moves.hear(message);
  const scene = message.is === "scene" ? message.scene : changed(table.scene, message.changes);
  if (!scene) return;
  if (step?.at.steps !== scene.at.steps || (message.is === "changes" && message.is_refused)) step = null;
  if (scene.bookmark !== table.scene?.bookmark) thisTab.set("site-bookmark", scene.bookmark);
  table.follow(scene);
}

/**
 * Ends both workers. All that was done is stored, so a reload goes on from there.
 * @param {string} title
 * @param {string} onward
 */
function stop(title, onward) {
  core?.terminate();
  thinker?.stop();
  [core, home] = [null, null];
  thisTab.set("site-bookmark", null);
  trouble = { title, actions: [[onward, () => location.reload()]] };
  table.close();
  draw();
}

function draw() {
  byId("home").hidden = table.scene !== null;
  byId("table").hidden = table.scene === null;
  if (table.scene) {
    table.draw({ step, isSeated: true, isOpen: true, trouble });
    catchBack();
  } else firstScreen.draw(home, trouble);
  guardButtons();
}
