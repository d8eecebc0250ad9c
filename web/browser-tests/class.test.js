import assert from "node:assert/strict";
import test from "node:test";
import { exchange, members, table } from "./support/setup.js";

test("a class does what the teacher sets while it waits, through a reload and into a round", async (t) => {
  const { host, phone } = await table(t, "club");
  const [bo, cy] = await members(host, phone, ["Bo", "Cy"]);
  await bo.sees("While you wait");
  host.type("assign 1");
  await host.expect("assigned Five in a row");

  await bo.press("Five in a row");
  await bo.play("j8");
  await bo.press("Next");
  await bo.sees("2 of 4");
  await bo.page.reload();
  await bo.sees("2 of 4");
  await bo.solveWithAnswer();
  await cy.press("Five in a row");
  await cy.play("a1");
  await cy.sees("Try another move");

  host.type("next");
  for (const player of [bo, cy]) await player.button("Resign").waitFor();
  host.type("class");
  await host.expect("class 4 Five in a row");
  const report = [await host.expect("pupil"), await host.expect("pupil"), await host.expect("missed")];
  assert.deepEqual(report, ["pupil 2 +~.. Bo", "pupil 0 x... Cy", "missed 1 1 2"]);
});

test("a member's progress is theirs on another phone, at another evening", async (t) => {
  const { host, phone } = await table(t, "club");
  const [bo] = await members(host, phone, ["Bo"]);
  await bo.pressEach("Puzzles", "Five", "Next puzzle");
  await bo.solveWithAnswer();
  host.type("quit");
  await host.ended();

  await host.run(`club --text --name Ann --bind ${new URL(host.url).hostname} --port 0`);
  const [again, cy] = await members(host, phone, ["bo", "Cy"]);
  for (const player of [again, cy]) await player.press("Puzzles");
  await again.sees(/^1 of \d+ solved/);
  await cy.sees(/^0 of \d+ solved/);
});

test("what a member does after the organiser has renamed them counts for the new name", async (t) => {
  const { host, phone } = await table(t, "club");
  const [bo] = await members(host, phone, ["Cy"]);
  host.type("assign 1");
  await bo.press("Five in a row");
  await bo.sees("1 of 4");
  host.type("rename 1 Bo");
  await bo.press("Five in a row");
  await bo.play("j8");
  await bo.press("Next");
  await bo.sees("2 of 4");
  host.type("quit");
  await host.ended();
  await host.run(`club --text --name Ann --bind ${new URL(host.url).hostname} --port 0`);
  host.type("class");
  assert.equal(await host.expect("pupil"), "pupil 1 +... Bo");
});

test("a rematch is accepted from a try at a mistake", async (t) => {
  const { host, phone } = await table(t);
  const bo = await phone("/?name=Bo");
  await host.expect("connected");
  await exchange(host, bo, "h8 h9 i8 i9 j8 a1 k8 g8 l8");
  await bo.pressEach("Review", "Try again");
  await bo.sees("Find a better move");
  host.type("start");
  await bo.press("Accept");
  await bo.button("Resign").waitFor();
});
