// Measures the first load, the time from a tap to its confirmed stone, and an idle page.

import { setTimeout as sleep } from "node:timers/promises";
import { Host } from "./support/host.js";
import { launch, PHONE, Phone } from "./support/phone.js";
import { point, summary } from "./support/timing.js";

const SLOWDOWN = 4;
const MOVES = Number(process.argv[2] ?? 40);
const IDLE_SECONDS = 10;

/**
 * In the page: from the lifting of the finger until the host's stone is in the page, and until the
 * frame that shows it has been drawn.
 * @param {string} at
 */
function timeStone(at) {
  const target = /** @type {Element} */ (document.querySelector(`[data-point="${at}"]`));
  let lifted = 0;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), { once: true });
  const timing = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!target.getAttribute("aria-label")?.endsWith("stone")) return;
      observer.disconnect();
      const confirmed = performance.now() - lifted;
      requestAnimationFrame(() => setTimeout(() => resolve([confirmed, performance.now() - lifted])));
    }).observe(target, { attributes: true });
  });
  return { timing };
}

const browser = await launch();
for (const flags of ["", "--size 19 --clock 30+0"]) {
  const host = await Host.start(flags);
  try {
    const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 2 });
    const guest = new Phone(await context.newPage());
    const tools = await context.newCDPSession(guest.page);
    let bytes = 0;
    tools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await tools.send("Network.enable");
    await guest.page.goto(`${host.url}?name=Bo`);
    await guest.seesPoint("h8");
    await tools.send("Network.disable");
    console.log(`gomoku host ${flags}\n  first load: ${bytes} bytes, headers included`);

    await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    /** @type {number[][]} */
    const times = [];
    for (let move = 0; move < MOVES; move++) {
      host.type(point(move, 0));
      await guest.seesPoint(`${point(move, 0)}, black stone`);
      await guest.point(point(move, 1)).tap();
      const box = await guest.point(point(move, 1)).boundingBox();
      const timer = await guest.page.evaluateHandle(timeStone, point(move, 1));
      await sleep(150);
      if (box) await guest.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await sleep(150);
      times.push(await timer.evaluate(({ timing }) => timing));
    }
    console.log(`  tap to confirmed stone, CPU slowed ${SLOWDOWN} times: ${summary(times.map(([time]) => time))}`);
    console.log(`  tap to the end of the frame that shows it: ${summary(times.map(([, time]) => time))}`);

    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await tools.send("Performance.enable");
    await sleep(1000);
    const read = async () =>
      new Map((await tools.send("Performance.getMetrics")).metrics.map((m) => [m.name, m.value]));
    const before = await read();
    await sleep(1000 * IDLE_SECONDS);
    const after = await read();
    const rise = (/** @type {string} */ name) => (after.get(name) ?? NaN) - (before.get(name) ?? NaN);
    const script = (1000 * rise("ScriptDuration")).toFixed(1);
    console.log(`  idle for ${IDLE_SECONDS} s: ${script} ms of script, ${rise("LayoutCount")} layouts`);
    await context.close();
  } finally {
    await host.close();
  }
}
await browser.close();
