// The player's own games, which the browser keeps and the first screen lists.

import { button, element, labels } from "./dom.js";
import { everyTab } from "./memory.js";
import { showToCopy } from "./sheet.js";

/** The browser's storage is small. It keeps the games of so many visits and tournaments. */
const MOST_KEPT = 100;
/** WeChat's browser ignores downloads without a word. */
export const CAN_DOWNLOAD = !/MicroMessenger/i.test(navigator.userAgent);

/** @returns {string[]} The latest comes first. */
function ids() {
  const stored = everyTab.get("kept");
  return Array.isArray(stored) ? stored : [];
}

/** @param {string | undefined} id */
export function kept(id) {
  return /** @type {Kept | null} */ (everyTab.get(`kept:${id}`));
}

/**
 * Adds `games` to what is kept under `id`, each in place of any earlier record of it.
 * @param {string} id
 * @param {string} title
 * @param {Record<string, KeptGame | undefined>} games
 * @param {string[] | null} [standings]
 */
export function keep(id, title, games, standings) {
  const before = kept(id);
  if (!before) {
    const all = [id, ...ids()];
    for (const old of all.splice(MOST_KEPT)) everyTab.set(`kept:${old}`, null);
    everyTab.set("kept", all);
  }
  everyTab.set(`kept:${id}`, {
    time: before?.time ?? Date.now(),
    title,
    games: { ...before?.games, ...games },
    standings,
  });
}

export function allKept() {
  return ids().flatMap((id) => kept(id) ?? []);
}

/** @param {Kept} entry */
export function keptCard(entry) {
  const day = new Date(entry.time).toLocaleDateString(document.documentElement.lang);
  const games = Object.values(entry.games).map(({ title }) => element("p", "", title));
  const standings = entry.standings?.map((line) => element("p", "muted", line)) ?? [];
  const save = button(labels.ownGames, () => downloadGames(entry), { look: "steady", icon: "export" });
  const heading = standings.length > 0 && element("p", "title", labels.finalStandings);
  const content = element("div", "stack", ...games, games.length > 0 && save, heading, ...standings);
  return element("details", "", element("summary", "", `${entry.title} · ${day}`), content);
}

/** @param {Kept | null} entry */
export function downloadGames(entry) {
  const games = Object.values(entry?.games ?? {});
  download(games.map(({ sgf }) => sgf).join(""));
}

/** @param {string} sgf */
export function download(sgf) {
  if (!CAN_DOWNLOAD) return showToCopy(labels.copyRecord, sgf);
  saveFile(new Blob([sgf], { type: "application/x-go-sgf" }), "sgf");
}

/**
 * @param {Blob} content
 * @param {string} extension
 */
export function saveFile(content, extension) {
  const link = element("a", "");
  link.href = URL.createObjectURL(content);
  link.download = `gomoku-${new Date().toISOString().slice(0, 10)}.${extension}`;
  document.body.append(link);
  link.click();
  link.remove();
}
