import assert from "node:assert/strict";
import test from "node:test";
import { ADDRESS, Host } from "./support/host.js";
import { Phone } from "./support/phone.js";
import { members, PROJECTOR, table } from "./support/setup.js";

/**
 * Starts a round of two tables.
 * @template Player
 * @param {Host} host
 * @param {Player[]} players By number, less one.
 */
async function nextRound(host, players) {
  host.type("next");
  const lines = [await host.expect("pair 1"), await host.expect("pair 2")];
  return lines.map((line) =>
    line
      .split(" ")
      .slice(2)
      .map((number) => players[Number(number) - 1]),
  );
}

/**
 * Black begins.
 * @param {(Host | Phone)[]} seats
 * @param {string} moves
 */
async function play(seats, moves) {
  for (const [index, point] of moves.split(" ").entries()) {
    const [mover, color] = [seats[index % 2], index % 2 === 0 ? "black" : "white"];
    if (mover instanceof Phone) await mover.play(point);
    else mover.type(point);
    for (const player of seats) {
      if (player instanceof Phone) await player.seesPoint(`${point}, ${color} stone`);
      else await player.expect(`move ${color} ${point}`);
    }
  }
}

test("programs and phones play a Swiss through a kill of the organiser, under a hall view", async (t) => {
  const { host, phone } = await table(t, "club --rounds 2");
  /** @type {(Host | Phone)[]} */
  const players = [];
  const programs = [new Host(), new Host()];
  t.after(() => Promise.all(programs.map((program) => program.close())));
  for (const [index, name] of ["Bo", "Cy"].entries()) {
    await programs[index].run(`join ${ADDRESS}:${host.port} --text --name ${name}`);
    await host.expect("joined");
    players.push(programs[index], await phone(`/?name=<i>${name}ra`));
    await host.expect("joined");
  }
  const hall = await phone("/", PROJECTOR);
  await hall.page.getByLabel("Your name").fill("Projector");
  await hall.press("Hall view");
  await hall.page.getByRole("img", { name: host.url }).waitFor();
  await hall.sees("<i>Cyra");

  const everyProgram = (/** @type {string} */ line) => Promise.all(programs.map((program) => program.expect(line)));
  const first = await nextRound(host, players);
  await everyProgram("start");
  for (const seats of first) await play(seats, "h8 a1 i8 a2");
  await hall
    .button("Enlarge table 2")
    .locator('.light[d="M0 14h0M0 13h0"], .light[d="M0 13h0M0 14h0"]')
    .waitFor({ state: "attached" });

  await host.kill();
  await hall.sees("Connection lost");
  await host.run("resume --text");
  await everyProgram("restored");
  for (const [index, seats] of first.entries()) {
    await play(seats, "j8 a3 k8 a4 l8");
    await host.expect(`result ${index + 1} 1`);
  }
  await hall.press("Enlarge table 1");
  await hall.seesPoint("l8, black stone");
  await hall.page.locator("#leave").tap();

  const second = await nextRound(host, players);
  await everyProgram("start");
  for (const [index, seats] of second.entries()) {
    await play(seats, "c3 d4");
    host.type(`result ${index + 1} 0`);
  }
  await host.expect("finished");
  host.type("standings");
  assert.match(await host.expect("standing 1"), new RegExp(`^standing 1 ${players.indexOf(second[0][1]) + 1} 2 `));
  await hall.sees("Final standings");

  const bora = /** @type {Phone} */ (players[1]);
  await bora.page.reload();
  await bora.button("Back to the room").last().tap();
  const games = await bora.download("Download my games");
  assert.deepEqual(
    games.map((game) => game.match(/;[BW]\[/g)?.length),
    [9, 2],
  );
});

test("phones challenge each other in the room, and a third watches", async (t) => {
  const { host, phone } = await table(t, "club");
  const phones = await members(host, phone, ["Bo", "Cy", "Di"]);
  const [bo, cy, di] = phones;
  await bo.press("Challenge Cy");
  await cy.sees("Bo asks you for a casual game");
  await cy.press("Accept");
  await play([bo, cy], "h8 i9");
  await di.press("Watch table 1");
  await di.seesPoint("i9, white stone");
  await di.press("Back to the room");
  await di.sees("Waiting for the first round");
});

test("a phone keeps its place while the room is closed in mid-round", async (t) => {
  const { host, phone } = await table(t, "club");
  const phones = await members(host, phone, ["Bo", "Cy"]);
  host.type("next");
  const seats = (await host.expect("pair 1")) === "pair 1 1 2" ? phones : phones.reverse();
  await play(seats, "h8 a1");
  assert.equal(await seats[0].button("Stop").count(), 0);
  host.type("quit");
  await host.ended();
  await seats[0].sees("The organiser has closed the room.");
  await host.run("resume --text");
  await play(seats, "i8 a2");
});

test("standings that do not fit a projector take turns", async (t) => {
  const { host, phone } = await table(t, "club");
  const names = Array.from({ length: 24 }, (_, index) => `Pupil ${index + 10}`);
  for (const name of names) host.type(`add ${name}`);
  await host.expect("joined 24");
  const hall = await phone("/", PROJECTOR);
  await hall.page.getByLabel("Your name").fill("Projector");
  await hall.press("Hall view");
  for (const name of [names[0], names[23]]) {
    await hall.sees(name);
    assert.ok(await hall.page.evaluate("document.documentElement.scrollHeight <= innerHeight"));
  }
});

test("the computer is no coach while a tournament is under way", async (t) => {
  const { host, phone } = await table(t, "club");
  const pupil = await phone("/");
  await pupil.page.getByLabel("Your name").fill("Bo");
  await pupil.press("Play the computer");
  await pupil.press("Start game");
  await pupil.seesPoint("h8");
  host.type("add Cy\nadd Di\nnext");
  await pupil.sees("The computer does not play here during the tournament.");
  await pupil.press("Back to the menu");
  await pupil.button("Play the computer").waitFor({ state: "hidden" });
  host.type("result 1 1");
  await pupil.button("Play the computer").waitFor();
});
