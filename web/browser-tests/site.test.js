import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import test from "node:test";
import { PROGRAM } from "./support/host.js";
import { PHONE, Phone } from "./support/phone.js";
import { browser } from "./support/setup.js";
import { benchInWorker, benchNatively, serveSite, siteZip } from "./support/site.js";

/** @param {import("node:test").TestContext} t */
async function visit(t, query = "") {
  const site = await serveSite(t);
  /** @type {Phone[]} */
  const phones = [];
  t.after(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(
      phones.flatMap((phone) => phone.faults),
      [],
    );
  });
  /**
   * @param {string} url
   * @param {import("playwright-core").BrowserContext} [context] Without one it is another phone.
   */
  const open = async (url, context) => {
    const phone = new Phone(await (context ?? (await browser.newContext(PHONE))).newPage());
    phones.push(phone);
    await phone.page.goto(url);
    return phone;
  };
  return { site, open, phone: await open(site.url + query) };
}

/** @param {Phone} phone */
function installed(phone) {
  return phone.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/**
 * Plays a point that is free, and waits until the computer has answered or won.
 * @param {Phone} phone
 */
async function playOn(phone) {
  const white = phone.page.locator('[aria-label*="white stone"]');
  await phone.page.locator('[data-playable="black"]').waitFor();
  const [count, free] = [await white.count(), phone.page.locator('[aria-label$=", empty"]')];
  await phone.play(String(await free.nth((37 * count) % (await free.count())).getAttribute("data-point")));
  await white.nth(count).waitFor();
}

/**
 * Plays `point`, and stops the computer as its turn begins, which ends its worker.
 * @param {Phone} phone
 * @param {string} point
 * @param {"hide" | "undo"} how
 */
async function interrupt(phone, point, how) {
  const mind = phone.page.workers().find((worker) => worker.url().endsWith("mind-worker.js"));
  assert.ok(mind);
  await phone.page.locator("#players").evaluate((players, how) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      if (how === "undo") return /** @type {HTMLElement} */ (document.querySelector("#controls button")).click();
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    observer.observe(players, { childList: true });
  }, how);
  await Promise.all([mind.waitForEvent("close"), phone.play(point)]);
}

test("once installed, it needs no server for a game, a lesson and a puzzle, and keeps all three", async (t) => {
  const { site, phone } = await visit(t);
  await installed(phone);
  const inspector = await phone.page.context().newCDPSession(phone.page);
  const { installabilityErrors } = await inspector.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await site.close();

  await phone.page.goto(`${site.url}?computer=14`);
  await playOn(phone);
  await phone.page.goto(site.url);
  await phone.seesPoint("a15, black stone");
  while ((await phone.button("Review").count()) === 0) await playOn(phone);
  await phone.sees("Your rating: ");

  await phone.pressEach("Leave", "Lessons", "Next lesson");
  while ((await phone.button("Next lesson").count()) === 0 || (await phone.button("Start over").count()) === 0) {
    await phone.solveWithAnswer();
    if ((await phone.button("Next").count()) > 0) await phone.press("Next");
  }
  await phone.pressEach("Back", "Back", "Puzzles", "Five", "Next puzzle");
  await phone.solveWithAnswer();

  await phone.page.reload();
  await phone.pressEach("Back", "Mixed");
  await phone.sees(/^1 of \d+ solved/);
  await phone.press("Back");
  await phone.sees("Lessons: 1 of");
  await phone.pressEach("My games (1)", "Open");
  await phone.seesPoint("a15, black stone");
});

test("an update waits for the next start, and the game goes on through both", async (t) => {
  const { site, phone } = await visit(t, "?computer=20");
  const running = () => phone.page.evaluate(() => document.querySelector("script")?.src);
  await installed(phone);
  await playOn(phone);
  const first = site.build();
  site.update("abcdef012345");
  await phone.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
  });
  // This ends the thinking worker, so the next move needs the old build's script again.
  await interrupt(phone, "o1", "undo");
  await phone.seesPoint("o1, empty");
  await playOn(phone);
  assert.ok((await running())?.includes(first));

  await phone.page.reload();
  await phone.seesPoint("a15, black stone");
  assert.ok((await running())?.includes("abcdef012345"));
  await playOn(phone);
});

test("thinking stops when the page is hidden, and goes on when it is back", async (t) => {
  const { phone } = await visit(t, "?computer=20");
  await playOn(phone);
  await interrupt(phone, "o15", "hide");
  assert.equal(await phone.page.locator('[aria-label*="white stone"]').count(), 1);
  await phone.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: false });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await phone.page.locator('[aria-label*="white stone"]').nth(1).waitFor();
});

test("a second tab takes the game over, and the first can take it back", async (t) => {
  const { site, phone, open } = await visit(t, "?computer=2");
  await playOn(phone);
  const second = await open(site.url, phone.page.context());
  await phone.sees("open in another tab");
  await playOn(second);
  await phone.press("Play here");
  await phone.page.locator('[aria-label*="white stone"]').nth(1).waitFor();
  await second.sees("open in another tab");
});

test("a game goes to another phone by a link, and everything by a file that the program reads", async (t) => {
  const { site, phone, open } = await visit(t);
  await phone.pressEach("Two players", "Start game");
  for (const point of "h8 h9 i8 i9 j8 a1 k8 g8 l8".split(" ")) {
    await phone.play(point);
    await phone.page.locator(`[aria-label^="${point},"][aria-label*="stone"]`).waitFor();
  }
  await phone.pressEach("Review", "Try again");
  await phone.solveWithAnswer();
  await phone.goBack();
  await phone.sees("Accuracy: ");
  await phone.goBack();
  await phone.press("Share");
  const link = await phone.page.getByRole("textbox", { name: "Share" }).inputValue();
  const friend = await open(link);
  await friend.seesPoint("l8, black stone");
  await friend.pressEach("Back", "Back");
  await friend.page.goto(link);
  await friend.press("Review");
  await friend.sees("Accuracy: ");

  await phone.pressEach("Close", "Leave");
  const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Export everything")]);
  const moves = execFileSync(PROGRAM, ["convert", await file.path(), "--to", "moves"], { encoding: "utf8" });
  assert.equal(moves.trim(), "h8 h9 i8 i9 j8 a1 k8 g8 l8");
  const other = await open(site.url);
  await other.page.getByLabel("Language").selectOption("zh-CN");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press("导入")]);
  await chooser.setFiles(await file.path());
  await other.sees("新对局：1");
  await other.page.getByLabel("粘贴链接").fill(link);
  await other.page.keyboard.press("Enter");
  await other.page.locator('[data-point="l8"].black').waitFor();
});

test("a browser that keeps nothing still plays, and says so", async (t) => {
  const { site, open } = await visit(t);
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  await context.route("**/database.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `const indexedDB = null;${await response.text()}` });
  });
  const phone = await open(`${site.url}?computer=1`, context);
  await playOn(phone);
  await phone.sees("refuses to keep");
});

test("the site is under 2 MB, and its engine searches exactly as the native one does", async (t) => {
  assert.ok(statSync(siteZip()).size < 2_000_000);
  const { phone } = await visit(t);
  const results = (/** @type {string} */ text) => text.replace(/nodes\/s.*/, "");
  assert.equal(results(await benchInWorker(phone.page)), results(benchNatively()));
});
