// MONKEY_SEED picks another run. MONKEY_GAMES and MONKEY_CLUBS make it longer.

import assert from "node:assert/strict";
import test from "node:test";
import { ADDRESS, Host } from "./support/host.js";
import { gamesOf, Monkey } from "./support/monkey.js";
import { table } from "./support/setup.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const GAMES = Number(process.env.MONKEY_GAMES ?? 5);
const CLUBS = Number(process.env.MONKEY_CLUBS ?? 1);

test(`a monkey keeps its seat and its moves through ${GAMES} games`, async (t) => {
  const { host, phone, tab, link } = await table(t, "--rule renju --clock 30+5");
  const relay = await link();
  const monkey = new Monkey(SEED, relay, await phone(relay.url), tab);
  await monkey.join();
  for (let game = 0; game < GAMES; game++) {
    await host.expect("start");
    await monkey.play(host, false);
    await monkey.tap("Start");
    await host.expect("offer start");
    host.type("accept");
  }
});

for (let club = 0; club < CLUBS; club++) {
  test(`a monkey plays the three rounds of club ${club + 1}, and takes their records home`, async (t) => {
    const { host, phone, tab, link } = await table(t, `club --rule renju --system round-robin --seed ${SEED}`);
    const [relay, programs] = [await link(), [new Host(), new Host(), new Host()]];
    t.after(() => Promise.all(programs.map((program) => program.close())));
    host.type("allow undo");
    for (const [index, program] of programs.entries()) {
      await program.run(`join ${ADDRESS}:${host.port} --text --name ${["Bo", "Cy", "Di"][index]}`);
      await host.expect("joined");
    }
    const monkey = new Monkey(1000 * SEED + club, relay, await phone(relay.url), tab);
    await monkey.join();
    await host.expect("joined 4 Monkey");
    await monkey.waitForRound();
    const lengths = [];
    for (let round = 0; round < 3; round++) {
      host.type("next");
      const pairs = [await host.expect("pair 1"), await host.expect("pair 2")].map((line) => line.split(" ").slice(2));
      const own = pairs.findIndex((pair) => pair.includes("4"));
      const rival = programs[Number(pairs[own].find((number) => number !== "4")) - 1];
      for (const program of programs) await program.expect("start");
      host.type(`result ${2 - own} 0.5`);
      await monkey.play(rival, true);
      lengths.push(gamesOf(rival).slice(-1)[0].moves.length);
    }
    await monkey.phone.sees("The tournament is over");
    assert.deepEqual(
      host.log.filter((line) => /^(withdrew|waits|joined 5)/.test(line)),
      [],
    );
    host.type("quit");
    await monkey.phone.press("Back to the menu");
    await monkey.phone.page.locator("summary").tap();
    const games = await monkey.phone.download("Download my games");
    assert.deepEqual(
      games.map((game) => game.match(/;[BW]\[/g)?.length ?? 0),
      lengths,
    );
  });
}
