// Keeps one visit going through reloads, gaps and other tabs, and shows the screen that it is on.

import { catchBack, onBack } from "./back.js";
import { changed } from "./changes.js";
import { answerOf, byId, labels } from "./dom.js";
import { Home } from "./home.js";
import { keep } from "./kept.js";
import { Line } from "./line.js";
import {
  farewells,
  forgetKey,
  keepFarewells,
  keepName,
  keepSolo,
  keepVisit,
  keptVisit,
  lastName,
  randomKey,
} from "./memory.js";
import { stopClocks } from "./players.js";
import { closeSheet } from "./sheet.js";
import { Stopwatch } from "./stopwatch.js";
import { Table } from "./table.js";
import { guardButtons } from "./taps.js";

const TAB = randomKey().join("");
const CHAT_LINES = 100;
/** A stone is drawn as unconfirmed only after this many milliseconds. Sooner would delay the real one. */
const USUAL_REPLY = 100;
/** A line that is down for this many milliseconds is more than a hiccup. */
const LONG_GAP = 10_000;

let name = "";
/** @type {Visit | null} What to ask of the host whenever the line comes up. */
let visit = null;
/** Whether the browser has stored `visit`. */
let isKept = false;
/** @type {Scene | null} The latest scene of the session that the host runs for the visit now. */
let scene = null;
/** @type {{ leave: number[] | null } | null} A goodbye on this line, until the host has answered it. */
let goodbye = null;
/** Whether a seat that the host has forgotten should be asked for anew. */
let joinsAtOnce = false;
/** @type {Trouble | null} Why the last visit ended. */
let ending = null;
/** @type {string | null} Why the host closed the line, if it said. */
let dismissal = null;
/** @type {"short" | "long" | null} Before its first failure, a line that is not up is only being dialled. */
let gap = null;
let gapTimer = 0;

const stopwatch = new Stopwatch(save);
const home = new Home(enter, resume);
const table = new Table(act, leave, goHome, draw);
const line = new Line(hear, (isUp) => {
  [scene, goodbye] = [null, null];
  if (isUp) {
    [dismissal, gap] = [null, null];
    clearTimeout(gapTimer);
    if (!yieldToOtherTab()) speak();
  } else if (!gap) {
    gap = "short";
    gapTimer = window.setTimeout(() => {
      gap = "long";
      draw();
    }, LONG_GAP);
  }
  draw();
});

/** Delivers each goodbye that the host has yet to hear, and only then asks for the visit. */
function speak() {
  if (!line.isUp || goodbye) return;
  const [key] = farewells();
  goodbye = key ? { leave: key } : null;
  const message = goodbye ?? visit?.enter;
  if (message) line.send(message);
}

/**
 * @param {string} asWhom
 * @param {Enter} how
 */
function enter(asWhom, how) {
  const before = keptVisit(asWhom);
  const isBack = how.do === "sit" && before?.enter.do === "return";
  /** @type {Visit} */
  const next = { ...(isBack ? before : { id: randomKey().join(""), step: null, chat: [] }), tab: TAB, enter: how };
  // The host may give the seat just as the page is reloaded.
  [name, isKept] = [asWhom, how.do === "sit"];
  if (isKept) keepVisit(name, next);
  begin(next);
}

/**
 * @param {string} asWhom
 * @param {Visit} solo A game against the computer that was left.
 */
function resume(asWhom, solo) {
  [name, isKept] = [asWhom, false];
  begin({ ...solo, tab: TAB });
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
  [visit, ending, scene] = [next, null, null];
  stopwatch.restore(next.timing ?? null);
  keepName(name);
  table.chat.reset(next.chat);
  speak();
  draw();
}

function isInOtherTab() {
  return isKept && (keptVisit(name)?.tab ?? TAB) !== TAB;
}

function yieldToOtherTab() {
  if (!visit || !isInOtherTab()) return false;
  end(labels.replaced, "take_over");
  return true;
}

function save() {
  if (visit) visit.timing = stopwatch.timing;
  if (isKept && !isInOtherTab()) keepVisit(name, visit);
}

/** A visit that has only lost its line comes back with it. */
function goHome() {
  ending = null;
  table.close();
  draw();
}

function leave() {
  if (visit) {
    const key = "key" in visit.enter ? visit.enter.key : null;
    if (key) keepFarewells([...farewells(), key]);
    [visit, scene] = [null, null];
    stopwatch.restore(null);
    save();
    if (line.isUp && !goodbye) {
      goodbye = { leave: key };
      line.send(goodbye);
    }
  }
  goHome();
}

function tellTime() {
  const reading = stopwatch.reading();
  if (reading) line.send(reading);
}

/** @param {Step} message */
function act(message) {
  const isAnswer = answerOf(message) !== undefined;
  if (visit && (isAnswer || message.do === "draft")) visit.step = message;
  if (isAnswer) stopwatch.run(false);
  if (scene && isAnswer) tellTime();
  if (scene) line.send(message);
  save();
  if (scene && isAnswer) setTimeout(draw, USUAL_REPLY);
  else draw();
}

/** @param {ToPage} message */
function hear(message) {
  if (message.is === "beat") return;
  if (message.is === "invitation") home.invite(message);
  else if (message.is === "dismissed") dismissal = message.why;
  else if (message.is === "left") {
    keepFarewells(farewells().filter((key) => String(key) !== String(goodbye?.leave)));
    goodbye = null;
    speak();
    // Until the goodbye is answered, whatever the host says is about the session that it ends.
  } else if (visit && !goodbye) hearOfVisit(visit, message);
  draw();
}

/**
 * @param {Visit} current
 * @param {ToPage} message
 */
function hearOfVisit(current, message) {
  if (message.is === "scene") follow(current, message.scene, false);
  else if (message.is === "changes" && scene) follow(current, changed(scene, message.changes), message.is_refused);
  else if (message.is === "unsaid") table.chat.takeBack(message.text);
  else if (message.is === "ended") end(message.why, message.way_back);
  else if (message.is === "tournament") {
    keep(message.id, message.title, message.games, message.standings);
    current.tournament = message.id;
    save();
  } else if (message.is === "chat") {
    current.chat = [...current.chat, message].slice(-CHAT_LINES);
    table.chat.hear(message);
    save();
  } else table.moves.hear(message);
}

/**
 * @param {Visit} current
 * @param {Scene} next
 * @param {boolean} isRefused
 */
function follow(current, next, isRefused) {
  const [{ step }, { at, game, record, solo }] = [current, next];
  if (current.enter.do === "sit") current.enter = { do: "return", key: current.enter.key };
  if (!game || step?.at.steps !== at.steps) current.step = null;
  else if (isRefused) current.step = step.do === "draft" ? { ...step, points: game.board.proposals } : null;
  stopwatch.follow(next, !scene);
  if (isRefused) stopwatch.run(true);
  if (!scene) tellTime();
  if (!scene && current.step) line.send(current.step);
  if (!scene && current.bookmark?.length) line.send({ do: "reopen", bookmark: current.bookmark });
  current.bookmark = next.bookmark;
  if (current.enter.do === "solo" && solo) {
    current.enter.game = solo;
    keepSolo(record?.kept_as && !game?.is_over ? current : null);
  }
  if (record?.kept_as && record.sgf !== scene?.record?.sgf) {
    keep(current.id, next.title, { [at.game]: { title: record.kept_as, sgf: record.sgf } });
  }
  if (!isKept) keepVisit(name, current);
  [scene, isKept, joinsAtOnce] = [next, true, false];
  save();
  table.follow(next);
}

/**
 * @param {string} why
 * @param {WayBack | null} wayBack
 */
function end(why, wayBack) {
  const mayGoOn = isKept && (wayBack === "take_over" || (wayBack === "retry" && visit?.enter.do !== "sit"));
  [visit, scene] = [null, null];
  stopwatch.restore(null);
  if (!mayGoOn) save();
  if (wayBack === "as_newcomer") forgetKey(name);
  if (wayBack === "join" && joinsAtOnce) return home.join();
  /** @type {[string, () => void][]} */
  const actions = [];
  if (mayGoOn) actions.push([wayBack === "retry" ? labels.tryAgain : labels.playHere, takeOver]);
  else if (table.scene) actions.push([labels.backToMenu, goHome]);
  ending = table.scene && !mayGoOn ? { title: labels.closed, detail: why, actions } : { title: why, actions };
  closeSheet();
}

/** @returns {Trouble | null} */
function outage() {
  if (!dismissal && !gap) return null;
  const mayMove = stopwatch.isRunning && visit && table.liveBoard();
  if (!dismissal && table.scene && (mayMove || gap === "short")) {
    return { title: labels.linkLost, detail: mayMove ? labels.moveOnClock : labels.reconnecting };
  }
  const outlook = visit ? labels.placeKept : farewells().length > 0 ? labels.leftUnheard : labels.awaitsHost;
  return {
    title: dismissal ? labels.closed : labels.linkLost,
    detail: `${dismissal ?? labels.unreachable} ${outlook}`,
    actions: table.scene ? [[labels.backToMenu, goHome]] : [],
  };
}

function draw() {
  byId("home").hidden = table.scene !== null;
  byId("table").hidden = table.scene === null;
  if (table.scene) {
    const standing = { step: visit?.step ?? null, isSeated: scene !== null, isOpen: visit !== null };
    if (!scene && !(visit && stopwatch.isRunning)) stopClocks();
    table.draw({ ...standing, trouble: ending ?? outage(), tournament: visit?.tournament });
    catchBack();
  } else home.draw([ending, outage()], line.isUp && !dismissal, visit !== null);
  guardButtons();
}

/** A link on another site must not take the seat in the name of whoever follows it. */
function wasSentByOtherSite() {
  const referrer = document.referrer && new URL(document.referrer).origin;
  return referrer ? referrer !== location.origin : window.opener !== null;
}

window.addEventListener("storage", () => {
  if (yieldToOtherTab()) line.dial();
});

onBack(() => {
  const isInside = closeSheet() || table.goBack();
  draw();
  return isInside;
});

const invited = new URLSearchParams(location.search).get("name")?.trim();
history.replaceState(history.state, "", location.pathname);
name = invited || lastName();
joinsAtOnce = Boolean(invited) && !wasSentByOtherSite();
home.setName(name);
const kind = keptVisit(name)?.enter.do;
if (joinsAtOnce && kind !== "return") home.join();
else if (kind) takeOver();
else draw();
