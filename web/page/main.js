// Keeps one visit going through reloads, gaps and other tabs, and shows the screen that it is on.

import { byId, labels } from "./dom.js";
import { Home } from "./home.js";
import { Line } from "./line.js";
import { proposals } from "./looks.js";
import { keepName, keepVisit, keptVisit, lastName, randomKey } from "./memory.js";
import { Table } from "./table.js";

const TAB = randomKey().join("");
const CHAT_LINES = 100;
/** A stone is drawn as unconfirmed only after this many milliseconds. Sooner would delay the real one. */
const USUAL_REPLY = 100;

let name = "";
/** @type {Visit | null} What to ask of the host whenever the line comes up. */
let visit = null;
/** Whether the browser has stored `visit`, which it does once the host has admitted it. */
let isKept = false;
/** Whether the host runs a session for it now. */
let isSeated = false;
/** Whether a seat that the host has forgotten should be asked for anew. */
let joinsAtOnce = false;
/** @type {Trouble | null} Why the last visit ended. */
let ending = null;
/** @type {string | null} Why the host closed the line, if it said. */
let dismissal = null;
/** Before its first failure, a line that is not up is only being dialled. */
let hasFailed = false;

const home = new Home(enter);
const table = new Table(act);
const line = new Line(hear, (isUp) => {
  isSeated = false;
  if (isUp) {
    dismissal = null;
    if (visit && !yieldToOtherTab()) line.send(visit.enter);
  } else hasFailed = true;
  draw();
});

/**
 * @param {string} asWhom
 * @param {Enter} how
 */
function enter(asWhom, how) {
  [name, isKept] = [asWhom, false];
  begin({ tab: TAB, enter: how, step: null, chat: [] });
}

/** Goes on with the visit that is stored under `name`. Any other tab lets go of it. */
function takeOver() {
  const kept = keptVisit(name);
  if (!kept) return goHome();
  isKept = true;
  keepVisit(name, { ...kept, tab: TAB });
  begin({ ...kept, tab: TAB });
}

/** @param {Visit} next */
function begin(next) {
  [visit, ending, isSeated] = [next, null, false];
  keepName(name);
  table.chat.reset(next.chat);
  line.send(next.enter);
  draw();
}

function isInOtherTab() {
  return isKept && (keptVisit(name)?.tab ?? TAB) !== TAB;
}

function yieldToOtherTab() {
  if (!visit || !isInOtherTab()) return false;
  end({ is: "ended", why: labels.replaced, way_back: "take_over" });
  return true;
}

function save() {
  if (isKept && !isInOtherTab()) keepVisit(name, visit);
}

function goHome() {
  ending = null;
  table.close();
  draw();
}

/** @param {Act} message */
function act(message) {
  if (message.do === "leave") {
    if (visit) line.send(message);
    [visit, isSeated] = [null, false];
    if (!ending) save();
    return goHome();
  }
  if (visit && (message.do === "answer" || message.do === "draft")) visit.step = message;
  if (isSeated) line.send(message);
  save();
  if (isSeated && message.do === "answer") setTimeout(draw, USUAL_REPLY);
  else draw();
}

/** @param {FromHost} message */
function hear(message) {
  if (message.is === "beat") return;
  if (message.is === "poster") home.post(message);
  else if (message.is === "dismissed") dismissal = message.why;
  else if (!visit) return;
  else if (message.is === "table") follow(visit, message);
  else if (message.is === "review") table.moves.hearReview(message);
  else if (message.is === "unsaid") table.chat.takeBack(message.text);
  else if (message.is === "ended") end(message);
  else {
    visit.chat = [...visit.chat, message].slice(-CHAT_LINES);
    table.chat.hear(message);
    save();
  }
  draw();
}

/**
 * @param {Visit} current
 * @param {TableNews} news
 */
function follow(current, { scene, solo, is_refused }) {
  if (current.enter.do === "sit") current.enter = { do: "return", key: current.enter.key };
  if (current.enter.do === "solo" && solo) current.enter.game = solo;
  const { step } = current;
  if (!scene.game || step?.at !== scene.game.at) current.step = null;
  else if (is_refused) current.step = step.do === "draft" ? { ...step, points: proposals(scene.game.board) } : null;
  if (!isSeated && current.step) line.send(current.step);
  if (scene.game?.kept_as) current.games = { ...current.games, [scene.game.kept_as]: scene.game.sgf };
  table.ownGames = Object.values(current.games ?? {}).join("");
  if (!isKept) keepVisit(name, current);
  [isSeated, isKept, joinsAtOnce] = [true, true, false];
  save();
  table.follow(scene);
}

/** @param {Ended} ended */
function end({ why, way_back }) {
  // The answer to a Leave, which may come when the next visit has begun.
  if (why === null) return;
  const mayGoOn = isKept && (way_back === "retry" || way_back === "take_over");
  [visit, isSeated] = [null, false];
  if (!mayGoOn) save();
  if (way_back === "join" && joinsAtOnce) return home.join();
  /** @type {[string, () => void][]} */
  const actions = [];
  if (mayGoOn) actions.push([way_back === "retry" ? labels.tryAgain : labels.playHere, takeOver]);
  else if (table.scene) actions.push([labels.backToMenu, goHome]);
  ending = table.scene && !mayGoOn ? { title: labels.closed, detail: why, actions } : { title: why, actions };
}

/** @returns {Trouble | null} */
function outage() {
  if (dismissal) return { title: labels.closed, detail: dismissal };
  if (line.isUp || !hasFailed) return null;
  return { title: labels.linkLost, detail: table.scene ? labels.reconnecting : labels.unreachable };
}

function draw() {
  const trouble = ending ?? outage();
  byId("home").hidden = table.scene !== null;
  byId("table").hidden = table.scene === null;
  if (table.scene) table.draw({ step: visit?.step ?? null, isSeated, isOpen: visit !== null, trouble });
  else home.draw(trouble, visit !== null && line.isUp);
}

/** A link on another site must not take the seat in the name of whoever follows it. */
function wasSentByOtherSite() {
  const referrer = document.referrer && new URL(document.referrer).origin;
  return referrer ? referrer !== location.origin : window.opener !== null;
}

window.addEventListener("storage", () => {
  if (yieldToOtherTab()) line.dial();
});

const invited = new URLSearchParams(location.search).get("name")?.trim();
history.replaceState(null, "", location.pathname);
name = invited || lastName();
joinsAtOnce = Boolean(invited) && !wasSentByOtherSite();
home.setName(name);
const kind = keptVisit(name)?.enter.do;
if (joinsAtOnce && kind !== "return") home.join();
else if (kind) takeOver();
else draw();
