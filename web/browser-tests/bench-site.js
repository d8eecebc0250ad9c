// Measures the site in Chromium: its size, a second visit, a tap, and the engine against the native one.
// Chromium slows only the page's own thread, so the time that the first worker takes is printed apart.
// Usage: PBRAIN=../target/release/pbrain-gomoku node browser-tests/bench-site.js

import { statSync } from "node:fs";
import { launch, PHONE, Phone } from "./support/phone.js";
import { benchInWorker, benchNatively, serveSite, siteZip } from "./support/site.js";
import { point, summary } from "./support/timing.js";

const SLOWDOWN = 4;
const VISITS = 10;
const TAPS = 60;

/** @type {(() => Promise<void>)[]} */
const endings = [];
const [site, browser] = [await serveSite({ after: (end) => endings.push(end) }), await launch()];
const phone = new Phone(await (await browser.newContext(PHONE)).newPage());
const { page } = phone;
console.log(`packed: ${statSync(siteZip()).size} bytes`);

await page.goto(site.url);
await page.waitForFunction(() => navigator.serviceWorker.controller);
const rate = (/** @type {string} */ text) => Number(text.match(/nodes\/s (\d+)/)?.[1]);
for (let run = 0; run < 5; run++) {
  const [own, native] = [rate(await benchInWorker(page)), rate(benchNatively())];
  console.log(`nodes a second: ${own} against ${native} natively, ${(own / native).toFixed(2)}`);
}

await page.addInitScript(() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const [name, start] = [`worker ${message.act?.action?.send?.answer ? "tap" : message.do}`, performance.now()];
    this.addEventListener("message", () => performance.measure(name, { start }), { once: true, capture: true });
    post.call(this, message);
  };
});
const durations = (/** @type {string} */ name) =>
  page.evaluate((name) => performance.getEntriesByName(name).map((entry) => entry.duration), name);
await page.goto(`${site.url}?computer=1`);
for (let index = 0; index < 5; index++) await phone.play(point(7 * index, 0));
console.log(`the first worker, not slowed: a start ${summary(await durations("worker start"))}`);
console.log(`the first worker, not slowed: a tap ${summary(await durations("worker tap"))}`);

await page.addInitScript(() => {
  /** Calls `done` once the frame that shows `selector` is painted. */
  const whenShown = (/** @type {string} */ selector, /** @type {() => void} */ done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(done));
    });
    observer.observe(document, { subtree: true, attributes: true });
  };
  whenShown('[data-playable="black"]', () => performance.mark("playable"));
  addEventListener(
    "click",
    ({ target, timeStamp: start }) => {
      const isAimed = target instanceof HTMLElement && target.classList.contains("aimed");
      if (isAimed)
        whenShown(`[data-point="${target.dataset.point}"].stone`, () => performance.measure("tap", { start }));
      if (isAimed)
        whenShown(`[data-point="${target.dataset.point}"][aria-label$="stone"]`, () =>
          performance.measure("stored", { start }),
        );
    },
    { capture: true },
  );
});
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
const visits = [];
for (let visit = 0; visit < VISITS; visit++) {
  await page.goto("about:blank");
  await page.goto(`${site.url}?computer=10`);
  visits.push(
    await (await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime)).jsonValue(),
  );
}
console.log(`a second visit: ${summary(visits)}`);

/** @param {string} name */
async function tap(name) {
  const count = await page.evaluate(() => performance.getEntriesByName("stored").length);
  await page.locator('[data-playable]:not([data-playable=""])').waitFor();
  await phone.point(name).tap();
  // No finger taps twice within a frame or two.
  await page.waitForTimeout(150);
  await phone.point(name).tap();
  await page.waitForFunction((count) => performance.getEntriesByName("stored").length > count, count, { polling: 200 });
}

for (const [size, mode] of [
  ["15", "Two players"],
  ["19", "Two players"],
  ["19", "Play the computer"],
]) {
  await page.reload();
  await phone.pressEach("Leave", mode);
  await page.locator("#solo-size").selectOption(size);
  if (mode !== "Two players") await page.locator("#solo-strength").selectOption("12");
  await phone.press("Start game");
  for (let index = 0; index < TAPS; index++) {
    await tap(mode === "Two players" ? point(index >> 1, index % 2) : point(index, 0));
    if (mode === "Two players") continue;
    await page.locator('[aria-label*="white stone"]').waitFor();
    await phone.press("Undo");
  }
  console.log(`a tap, ${size}×${size}, ${mode}: ${summary(await durations("tap"))}`);
  console.log(`  until it is stored and confirmed: ${summary(await durations("stored"))}`);
}
await browser.close();
for (const end of endings) await end();
