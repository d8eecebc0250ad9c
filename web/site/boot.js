// Starts the core, which gives the page its words, and only then the scripts that draw.

import { everyTab, randomKey, thisTab } from "../page/memory.js";

/** Only the tab that started last may change what is kept. */
const TAB = randomKey().join("");
everyTab.set("site-tab", TAB);

const core = new Worker(new URL("core-worker.js", import.meta.url), { type: "module" });
const notLoaded = /** @type {HTMLElement} */ (document.getElementById("not-loaded"));
const fail = () => notLoaded.classList.add("now");
core.onerror = fail;
core.onmessage = async (/** @type {MessageEvent<FromWorker[]>} */ { data: messages }) => {
  core.onmessage = ({ data }) => messages.push(...data);
  const markup = messages.find((message) => message.is === "markup");
  if (!markup) return fail();
  showMarkup(markup.html);
  const main = await import("./main.js").catch(fail);
  if (!main) return;
  notLoaded.remove();
  // A reload must not start the game, or open the link, a second time.
  history.replaceState(history.state, "", location.pathname);
  main.run(core, messages, () => everyTab.get("site-tab") === TAB);
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
};

/** @param {string} html */
function showMarkup(html) {
  const page = new DOMParser().parseFromString(html.replace(/<(base|link) .*>/g, ""), "text/html");
  document.documentElement.lang = page.documentElement.lang;
  document.body.replaceChildren(notLoaded, ...page.querySelectorAll("#labels, body > :not(noscript)"));
}

/** Lets a newer build take over, which reloads the page. It does so only now, before any game is on the board. */
async function update() {
  const waiting = navigator.serviceWorker?.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("now");
  // If it is slow to come, this build plays meanwhile.
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/** Whether the page is reloaded, or reached by Back or Forward. */
function isReturn() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate";
}

update().finally(() => {
  const chosen = everyTab.get("site-language");
  /** @type {Start} */
  const start = {
    languages: [...(typeof chosen === "string" ? [chosen] : []), ...navigator.languages],
    address: location.origin + location.pathname,
    fragment: location.hash,
    computer: new URLSearchParams(location.search).get("computer"),
    // The bare address goes back to an unfinished game, and a reload to what was on show.
    bookmark: isReturn() ? thisTab.get("site-bookmark") : null,
    is_hidden: document.hidden,
  };
  core.postMessage({ do: "start", start });
});
