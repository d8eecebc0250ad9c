import assert from "node:assert/strict";
import test from "node:test";
import { ADDRESS } from "./support/host.js";
import { exchange, table } from "./support/setup.js";

test("a guest plays a whole game by touch, reviews it, takes it away and asks for another", async (t) => {
  const { host, phone } = await table(t, "--clock 30+5");
  const guest = await phone("/");
  assert.equal(await guest.page.evaluate(() => isSecureContext), ADDRESS === "127.0.0.1");
  await guest.sees("Ann’s table");
  await guest.page.getByLabel("Your name").fill("<img src=x>Bo");
  await guest.press("Play");
  await host.expect("connected <img src=x>Bo");
  await guest.sees("<img src=x>Bo");

  await exchange(host, guest, "a1");
  await guest.point("c3").tap();
  await guest.point("h7").tap();
  await guest.press("Aim up");
  await guest.press("Choose h8");
  assert.equal(await host.expect("move"), "move white h8", "a first tap only aims");

  host.type("say <b>well</b> played");
  await guest.sees("Ann: <b>well</b> played");
  await guest.page.getByLabel("Message").fill("谢谢");
  await guest.press("Send");
  await host.expect("chat 谢谢");

  await guest.press("Undo");
  await host.expect("offer undo");
  host.type("accept");
  await guest.seesPoint("h8, empty");
  host.type("draw");
  await guest.press("Decline");
  await host.expect("declined draw");

  await guest.play("h8");
  await host.expect("move white h8");
  await exchange(host, guest, "a3 i8 a5 j8 a7 k8 a9 l8");
  await host.expect("over white five");
  await guest.sees("You won");

  const [sgf] = await guest.download("Download SGF");
  assert.equal(sgf.match(/;[BW]\[/g)?.length, 10);
  assert.match(sgf, /PB\[Ann\]/);

  await guest.press("Review");
  await guest.sees("Turning point");
  await guest.press("To the start");
  await guest.press("Next move");
  await guest.sees("1. Black a1");
  await guest.seesPoint("h8, empty");
  await guest.press("Close");

  await guest.press("Start");
  await host.expect("offer start");
  host.type("accept");
  await guest.sees("Black · you");
  await guest.press("Resign");
  await guest.confirm("Resign");
  await host.expect("over white resign");
});

test("a Taraguchi opening with ten proposals leads to a whole game", async (t) => {
  const { host, phone } = await table(t, "--rule renju --opening taraguchi10 --play white");
  const guest = await phone("/?name=Bo");
  await guest.seesPoint("a1, empty, outside the zone");
  await guest.play("a1");
  await guest.page.locator("#cards .warning", { hasText: "a1" }).waitFor();
  await guest.seesPoint("a1, empty");

  for (const [black, white] of [
    ["h8", "h9"],
    ["h10", "h7"],
  ]) {
    await guest.play(black);
    await host.expect("choose");
    host.type(`take white\n${white}`);
    await guest.seesPoint(`${white}, white stone`);
    if (white === "h9") await guest.press("Play Black");
  }
  await guest.press("Propose ten moves");
  await guest.sees(/0 of 10/);
  await guest.play("i8");
  await guest.seesPoint("g8, symmetrical to proposal 1");
  await guest.play("g8");
  await guest.sees(/g8 .*i8|i8 .*g8/);
  await guest.page.reload();
  await guest.sees(/1 of 10/);
  for (const [index, point] of "i8 j1 j2 j3 j4 j5 j6 j7 j9 j10".split(" ").entries()) {
    if (index > 0) await guest.play(point);
    await guest.seesPoint(`${point}, proposal ${index + 1}`);
  }
  await guest.press(/10 of 10/);
  await host.expect("keep");
  host.type("keep i8");
  for (const [white, black] of [
    ["a1", "j8"],
    ["a3", "k8"],
    ["a5", "l8"],
  ]) {
    host.type(white);
    await guest.seesPoint(`${white}, white stone`);
    await guest.play(black);
    await host.expect(`move black ${black}`);
  }
  await host.expect("over black five");
  await guest.sees("You won");
});

test("a guest declares a number, and in the next game keeps a proposal", async (t) => {
  const { host, phone } = await table(t, "--rule renju --opening yamaguchi");
  const guest = await phone("/?name=Bo");
  await host.expect("start");
  host.type("h8\nh9\nh10\ndeclare 2");
  await guest.press("Play White");
  await guest.play("i9");
  await host.expect("propose 2");
  host.type("propose g7 j9");
  await guest.seesPoint("j9, proposal 2");
  await guest.play("j9");
  await host.expect("move black j9");

  host.type("start");
  await guest.press("Accept");
  await guest.seesPoint("h8, empty");
  for (const point of ["h8", "h9", "h10"]) {
    await guest.play(point);
    await guest.page.locator(`[aria-label^="${point},"][aria-label$="stone"]`).waitFor();
  }
  await guest.button("Declare 2").waitFor();
  await guest.press("More");
  host.type("say hm");
  await guest.sees("Ann: hm");
  await guest.press("Declare 3");
  await host.expect("declared 3");
});

test("one click or the keyboard plays, in the browser's language", async (t) => {
  const { host, phone } = await table(t, "--play white");
  const desk = { viewport: { width: 1000, height: 700 }, hasTouch: false, isMobile: false, locale: "zh-CN" };
  const guest = await phone("/?name=Bo", desk);
  await guest.sees("轮到你");
  await guest.point("h8").click();
  await host.expect("move black h8");
  host.type("a1");
  await guest.seesPoint("a1, 白");
  for (const key of ["ArrowRight", "ArrowUp", "Enter"]) await guest.page.keyboard.press(key);
  await host.expect("move black i9");
});

test("the largest boards fill the narrowest phone, and fit a turned one", async (t) => {
  const { host, phone } = await table(t, "--size 19 --clock 120+30");
  const guest = await phone("/?name=Wolfeschlegelsteinhausenbergerd", { viewport: { width: 320, height: 568 } });
  await host.expect("start");
  await exchange(host, guest, "j10 s19");
  const measure = () =>
    guest.page.evaluate(() => ({
      board: document.getElementById("board")?.getBoundingClientRect().toJSON(),
      page: document.documentElement.scrollWidth,
    }));
  const upright = await measure();
  assert.ok(upright.board.width >= 312 && upright.page === 320, JSON.stringify(upright));
  await guest.page.setViewportSize({ width: 568, height: 320 });
  await exchange(host, guest, "j11 a1");
  const turned = await measure();
  assert.ok(turned.board.top >= 0 && turned.board.bottom <= 320 && turned.page === 568, JSON.stringify(turned));
});

test("the computer plays a few browsers while the seat is taken, and leaves no file", async (t) => {
  const { host, phone } = await table(t);
  const guest = await phone("/?name=Bo");
  await host.expect("connected");
  const startSolo = async () => {
    const player = await phone("/");
    await player.sees("Playing");
    await player.press("Play the computer");
    await player.page.getByLabel("Level").selectOption("Easy");
    await player.press("Start game");
    return player;
  };
  const first = await startSolo();
  await first.play("h8");
  await first.page.locator('[aria-label$="white stone"]').waitFor();
  await first.page.reload();
  await first.seesPoint("h8, black stone");
  await first.sees("Your turn");

  for (let others = 0; others < 3; others++) await (await startSolo()).sees("Computer (Easy)");
  const fifth = await startSolo();
  await fifth.sees("already playing 4 games");
  await exchange(host, guest, "h8 h9");

  await first.press("Resign");
  await first.confirm("Resign");
  await first.sees("You lost");
  await first.press("Leave");
  await first.sees("Ann’s table");
  await fifth.press("Start game");
  await fifth.sees("Your turn");
  assert.equal(host.files("games").length, 1);
  assert.equal(host.files("resume").filter((name) => name.endsWith(".json")).length, 1);
});
