import assert from "node:assert/strict";
import test from "node:test";
import { exchange, members, table } from "./support/setup.js";

test("Play and Enter pressed twice on a slow link get one seat", async (t) => {
  const { host, phone, link } = await table(t);
  const relay = await link();
  const guest = await phone(relay.url);
  await guest.sees("Seat free");
  relay.slow(300);
  await guest.page.getByLabel("Your name").fill("Bo");
  await guest.page.keyboard.press("Enter");
  await host.expect("connected Bo");
  await guest.page.evaluate(() => document.querySelector("form")?.requestSubmit());
  await exchange(host, guest, "h8 h9");
});

for (const [flags, heard] of [
  ["", "disconnected"],
  ["club", "withdrew 1"],
]) {
  test(`the host hears "${heard}" of a guest who left while the link was down`, async (t) => {
    const { host, phone, link } = await table(t, flags);
    const relay = await link();
    const guest = await phone(`${relay.url}?name=Bo`);
    await guest.sees(flags ? "Waiting for the first round" : "Opponent’s turn");
    if (flags) host.type("add Cy\nadd Di\nadd Ed\nnext");
    await guest.sees(flags ? "You play" : "Opponent’s turn");
    relay.cut();
    await guest.sees("Connection lost");
    await guest.press("Leave");
    await guest.confirm(/Leave|Disconnect/);
    await guest.sees("The host has yet to hear that you left");
    relay.mend();
    await host.expect(heard);
    await guest.press("Play");
    await guest.page.locator("#table").waitFor();
  });
}

test("a phone that wakes after its place was handed over is told so, and enters nobody", async (t) => {
  const { host, phone, link } = await table(t, "club");
  const relay = await link();
  const old = await phone(`${relay.url}?name=Li`);
  await host.expect("joined 1");
  relay.cut();
  await host.expect("away 1");
  await phone("/?name=Newphone");
  await host.expect("joined 2");
  host.type("give 2 1");
  await host.expect("back 1");
  relay.mend();
  await old.sees("given your place to another device");
  assert.equal(host.log.filter((line) => line.startsWith("joined")).length, 2);
});

test("the back arrow and the browser's Back go back one step", async (t) => {
  const { host, phone } = await table(t, "club");
  const [bo, cy] = await members(host, phone, ["Bo", "Cy"]);
  await bo.press("Challenge Cy");
  await cy.press("Accept");
  await bo.play("h8");
  await cy.seesPoint("h8, black stone");
  await cy.page.locator("#leave").tap();
  await cy.sees("Your turn");
  await cy.press("Back to your game");
  await cy.press("Resign");
  await cy.confirm("Resign");
  await cy.press("Review");
  await cy.button("Close").waitFor();
  await cy.goBack();
  await cy.sees("You lost");
  await cy.goBack();
  await cy.sees("Waiting for the first round");
  assert.ok(!host.log.some((line) => line.startsWith("withdrew")));
});

test("a double tap on Accept or on Undo does one thing, and a pass asks first", async (t) => {
  const { host, phone } = await table(t, "--rule renju");
  const guest = await phone("/?name=Bo");
  await host.expect("start");
  await exchange(host, guest, "h8 h9 a1 a3 a5 c1");
  host.type("undo");
  await guest.doubleTap("Accept", 150);
  await host.expect("undone");
  await guest.doubleTap("Undo", 150);
  await host.expect("offer undo");
  host.type("accept");
  await host.expect("undone");
  await guest.press("Pass");
  await guest.sees("Pass this turn?");
  await guest.confirm("Cancel");
  await guest.play("k8");
  assert.equal(await host.expect("move"), "move white k8");
  assert.ok(!host.log.some((line) => /pass|withdrawn/.test(line)));
});

test("a game against the computer outlasts a link with a name, and comes back at any strength", async (t) => {
  const { host, phone } = await table(t);
  const player = await phone("/");
  await player.page.getByLabel("Your name").fill("Bo");
  await player.press("Play the computer");
  assert.equal(await player.page.getByLabel("Level").locator("option").count(), 20);
  await player.page.getByLabel("Level").selectOption({ index: 2 });
  await player.press("Start game");
  await player.play("h8");
  await player.seesPoint("h8, black stone");
  await player.page.goto(`${host.url}?name=Bo`);
  await host.expect("connected Bo");
  await player.press("Leave");
  await player.confirm("Disconnect");
  await player.press("Resume");
  await player.seesPoint("h8, black stone");

  await host.kill();
  await host.run(`host --text --bind ${new URL(host.url).hostname} --port ${host.port} --passcode sesame`);
  await player.sees("needs a passcode");
  await player.press("Back to the menu");
  await player.page.getByLabel("Passcode").fill("sesame");
  await player.press("Resume");
  await player.seesPoint("h8, black stone");
  await player.press("Resign");
  await player.confirm("Resign");
  await player.press("Stronger (4)");
  await player.seesPoint("h8, empty");
  await player.page.reload();
  await player.sees(/Computer \(.*4\)/);
});

test("a phone that slept through a round gets its true records, and keeps them after the close", async (t) => {
  const { host, phone, link } = await table(t, "club --rounds 2");
  const relay = await link();
  const bo = await phone(`${relay.url}?name=Bo`);
  await host.expect("joined");
  host.type("add Cy\nadd Di\nadd Ed\nnext");
  await bo.sees("You play");
  relay.cut();
  host.type("result 1 1\nresult 2 1\nnext\nresult 1 0.5 1\nresult 2 0.5 1\nresult 1 0.5\nresult 2 0.5");
  await host.expect("finished");
  relay.mend();
  await bo.sees("The tournament is over");
  host.type("quit");
  await bo.press("Back to the menu");
  await bo.page.locator("summary").tap();
  await bo.sees("1. Ed · 1");
  const games = await bo.download("Download my games");
  assert.deepEqual(
    games.map((game) => game.match(/RE\[(.*?)\]/)?.[1]),
    ["0", "0"],
  );
});

test("a new phone takes over the time that the old one has used", async (t) => {
  const { host, phone } = await table(t, "club --clock 1+0");
  const phones = await members(host, phone, ["Bo", "Cy"]);
  host.type("next");
  const number = Number((await host.expect("pair 1")).split(" ")[2]);
  await phones[number - 1].sees(/^0:4\d$/);
  await phones[number - 1].page.close();
  await host.expect(`away ${number}`);
  const second = await phone(`/?name=${["Bo", "Cy"][number - 1]}`);
  await host.expect("waits 3");
  host.type(`give 3 ${number}`);
  await second.play("h8");
  await phones[2 - number].seesPoint("h8, black stone");
  await second.sees(/^0:[0-4]\d$/);
});
