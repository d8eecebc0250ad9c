import assert from "node:assert/strict";
import test from "node:test";
import { exchange, members, PROJECTOR, table } from "./support/setup.js";

/**
 * Waits until all of `target` is on the screen.
 * @param {import("playwright-core").Locator} target
 */
async function inSight(target) {
  const isInside = (/** @type {Element} */ element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  };
  await target.page().waitForFunction(isInside, await target.evaluateHandle((element) => element));
}

test("the first screen offers no seat once the host has quit, and a crash is explained", async (t) => {
  const { host, phone } = await table(t);
  const [idle, guest] = [await phone("/"), await phone("/?name=Bo")];
  await host.expect("start");
  await exchange(host, guest, "h8 h9");
  await host.kill();
  await guest.sees(/ask them to choose Resume.*Your place is kept/);
  await host.run("resume --text");
  await idle.sees("Playing");
  host.type("quit");
  await idle.sees("The host has closed the table");
  assert.ok(await idle.button("Play").isDisabled());
  assert.ok(!(await idle.page.locator(".pill").isVisible()));
});

test("a watcher who is sent away is not told that the game was stopped", async (t) => {
  const { host, phone } = await table(t);
  const [guest, watcher] = [await phone("/?name=Bo"), await phone("/")];
  await host.expect("start");
  await watcher.page.getByLabel("Your name").fill("Cy");
  await watcher.press("Watch");
  await exchange(host, guest, "h8 h9");
  await watcher.seesPoint("h9, white stone");
  host.type("watchers off");
  await watcher.sees("Disconnected");
  assert.doesNotMatch(await watcher.page.innerText("#cards"), /stopped|to move/);
});

test("an offer and a turn are seen while scrolled down or looking back, and so is the chat", async (t) => {
  const { host, phone } = await table(t);
  const guest = await phone("/?name=Bo", { viewport: { width: 360, height: 420 } });
  await host.expect("start");
  await exchange(host, guest, "h8 h9");
  host.type("say hello");
  await guest.button("Chat (1 new)").waitFor();
  await exchange(host, guest, "a1");
  await guest.press("Chat (1 new)");
  for (let line = 0; line < 9; line++) {
    await guest.page.getByLabel("Message").fill(`line ${line}`);
    await guest.page.keyboard.press("Enter");
    await guest.sees(`line ${line}`);
    await inSight(guest.page.getByLabel("Message"));
  }
  await inSight(guest.button("Your turn"));
  await guest.press("Previous move");
  host.type("draw");
  await guest.page.getByLabel("Message").evaluate((field) => field.scrollIntoView());
  await guest.press("Ann offers a draw");
  await inSight(guest.button("Decline"));
  await guest.page.reload();
  await guest.sees("line 8");
  assert.ok(await guest.page.locator("#chat-log").evaluate((log) => log.scrollTop > 0));
});

test("a watcher hears a challenge, its refusal is told, and an absent player's table can be watched", async (t) => {
  const { host, phone } = await table(t, "club");
  const [bo, cy, di, ed] = await members(host, phone, ["Bo", "Cy", "Di", "Ed"]);
  await bo.press("Challenge Cy");
  await cy.press("Accept");
  await bo.play("h8");
  await cy.page.close();
  await host.expect("away 2");
  await di.press("Watch table 1");
  await di.seesPoint("h8, black stone");
  await ed.press("Challenge Di");
  await di.press("Decline");
  await ed.sees("Di has not taken up your challenge.");
  assert.ok(!host.log.includes("away 3"));
});

test("at 360 px the score and both names are seen, and turned no button breaks a word", async (t) => {
  const { host, phone } = await table(t, "--rule renju --clock 10+5");
  const guest = await phone("/?name=Wolfeschlegelsteinhausenbergerd");
  await host.expect("start");
  await exchange(host, guest, "h8 h9");
  const isCut = (/** @type {Element} */ text) => {
    const line = text.closest("p, h1");
    return !line || line.scrollWidth > line.clientWidth;
  };
  for (const text of ["Score 0–0", "Ann"])
    assert.ok(!(await guest.page.getByText(text, { exact: true }).evaluate(isCut)), text);
  await guest.page.setViewportSize({ width: 568, height: 300 });
  const lines = await guest.page
    .locator("#controls span")
    .evaluateAll((labels) => labels.map((label) => label.clientHeight));
  assert.ok(lines.length === 5 && lines.every((height) => height < 24), String(lines));
});

test("the hall view tells casual games, absent players, the bye and the winner", async (t) => {
  const { host, phone } = await table(t, "club --rounds 1");
  const [bo, cy] = await members(host, phone, ["Bo", "Cy"]);
  const hall = await phone("/", PROJECTOR);
  await hall.page.getByLabel("Your name").fill("Projector");
  await hall.press("Hall view");
  await bo.press("Challenge Cy");
  await cy.press("Accept");
  await hall.button("Enlarge table 1").getByText("casual").waitFor();
  await cy.page.close();
  await hall.button("Enlarge table 1").getByText("away").waitFor();
  host.type("add Di\nnext");
  await hall.sees("Bye: ");
  host.type("result 1 0.5");
  await hall.page.locator("#lists").getByText("First place: ").waitFor();
});

test("an arrival or a result costs a phone in a full room under 2 KB", async (t) => {
  const { host, phone, link } = await table(t, "club --rounds 9");
  for (let number = 1; number <= 250; number++) host.type(`add Pupil number ${number}`);
  for (let round = 1; round <= 7; round++) {
    host.type("next");
    for (let number = round < 7 ? 1 : 2; number <= 125; number++)
      host.type(`result ${number} ${[1, 0.5, 0][number % 3]}`);
  }
  await host.expect("round 7");
  await host.expect("result 125");
  const relay = await link();
  const pupil = await phone(`${relay.url}?name=Bo`);
  await pupil.sees("1 game is still being played");
  // The room comes first, and the phone's own place in it last.
  await pupil.sees("Meanwhile, challenge somebody");
  for (const [order, shown] of [
    ["add Cy", /^Cy$/],
    ["result 1 1", "Round 7 is over"],
  ]) {
    const before = relay.captured().length;
    host.type(String(order));
    await pupil.sees(shown);
    const bytes = relay.captured().length - before;
    t.diagnostic(`${order}: ${bytes} bytes`);
    assert.ok(bytes < 2000, `${order} cost ${bytes} bytes`);
  }
  host.type("standings");
  await host.expect("standing 1");
  host.type("position");
  await host.expect("position");
  const ranks = host.log.filter((line) => line.startsWith("standing")).map((line) => line.split(" "));
  const rows = await pupil.page
    .locator("#lists section:last-child li")
    .evaluateAll((all) => all.map((row) => `${row.children[0].textContent} ${row.children[1].textContent}`));
  assert.deepEqual(
    rows,
    ranks.map(([, rank, , , , ...name]) => `${rank} ${name.join(" ")}`),
  );
});
