import test from "node:test";
import { exchange, table } from "./support/setup.js";

test("a game goes on through a reload, a cut link and a closed tab", async (t) => {
  const { host, phone, tab, link } = await table(t);
  const relay = await link();
  const guest = await phone(`${relay.url}?name=Bo`);
  await host.expect("connected Bo");
  await exchange(host, guest, "a1 h8 a3");
  await guest.page.reload();
  await guest.play("i8");
  await host.expect("move white i8");
  await exchange(host, guest, "a5");

  relay.cut();
  await guest.play("j8");
  await host.expect("lost");
  await guest.sees("Connection lost");
  relay.mend();
  await host.expect("move white j8");
  await guest.seesPoint("j8, white stone");

  const context = guest.page.context();
  await guest.page.close();
  await host.expect("lost");
  host.type("a7");
  const again = await tab(context, relay.url);
  await again.seesPoint("a7, black stone");
  await again.play("k8");
  await host.expect("move white k8");
  await exchange(host, again, "a9 l8");
  await host.expect("over white five");
});

test("a phone is charged for thinking while its link is cut", async (t) => {
  const { host, phone, link } = await table(t, "--clock 60/1");
  const relay = await link();
  const guest = await phone(`${relay.url}?name=Bo`);
  await host.expect("connected Bo");
  await exchange(host, guest, "h8");
  relay.cut();
  await guest.sees("Your clock is running");
  await guest.sees(/^0:4\d$/);
  await guest.play("i9");
  relay.mend();
  await host.expect("move white i9");
  await guest.seesPoint("i9, white stone");
  await guest.page.reload();
  await guest.sees(/^0:[1-4]\d$/);
});

test("thinking in a gap is still charged after the tab is closed", async (t) => {
  const { host, phone, tab, link } = await table(t, "--clock 60/1");
  const relay = await link();
  const guest = await phone(`${relay.url}?name=Bo`);
  await host.expect("connected Bo");
  await exchange(host, guest, "h8");
  relay.cut();
  await guest.sees(/^0:4\d$/);
  await guest.page.close();
  relay.mend();
  const again = await tab(guest.page.context(), relay.url);
  await again.play("i9");
  await host.expect("move white i9");
  await again.sees(/^0:(50|[0-4]\d)$/);
});

test("a line of chat that a gap has swallowed comes back to its field", async (t) => {
  const { host, phone, link } = await table(t);
  const relay = await link();
  const guest = await phone(`${relay.url}?name=Bo`);
  await host.expect("connected Bo");
  await exchange(host, guest, "h8");
  const field = guest.page.locator("#chat-text");
  await field.fill("hello");
  relay.cut();
  await field.press("Enter");
  await guest.sees("Connection lost");
  relay.mend();
  await guest.page.locator("#chat-send:enabled").tap();
  await host.expect("chat hello");
});

test("the guest is back in the seat when a killed host resumes, even in a later game", async (t) => {
  const { host, phone } = await table(t, "--play black");
  const guest = await phone("/?name=Bo");
  for (const score of ["1–0", "2–0"]) {
    await host.expect("start");
    host.type("resign\nstart");
    await guest.sees(`Score ${score}`);
    await guest.press("Accept");
  }
  await host.expect("start");
  await exchange(host, guest, "h8 h9 h10");
  await host.kill();
  await guest.sees("Connection lost");
  await guest.play("i9");
  await host.run("resume --text");
  await host.expect("restored");
  await host.expect("move white i9");
  await exchange(host, guest, "j8 j9");
  await guest.sees("Score 2–0");
});

test("a second tab takes the seat over, and the first can take it back", async (t) => {
  const { host, phone, tab } = await table(t);
  const first = await phone("/?name=Bo");
  await host.expect("connected");
  await exchange(host, first, "h8 h9");
  const second = await tab(first.page.context(), "/?name=Bo");
  await first.sees("another tab");
  await exchange(host, second, "i8 i9");
  await first.page.bringToFront();
  await first.press("Play here");
  await second.sees("another tab");
  await exchange(host, first, "j8 j9");
});

test("a guest hears of its removal, and a watcher that the host has gone", async (t) => {
  const { host, phone } = await table(t);
  const guest = await phone("/?name=Bo");
  await host.expect("connected");
  const watcher = await phone("/?name=Cy");
  await watcher.sees("The table is full");
  await watcher.press("Watch");
  await exchange(host, guest, "h8 h9");
  await watcher.seesPoint("h9, white stone");
  await guest.page.goto("about:blank");
  await watcher.page.locator("#cards .warning").waitFor();
  await guest.page.goto(host.url);
  await guest.seesPoint("h9, white stone");
  await exchange(host, guest, "i8 i9");
  await watcher.seesPoint("i9, white stone");
  host.type("remove");
  await guest.sees("The host removed you");
  await guest.page.goto(`${host.url}?name=Bo`);
  await guest.sees("The host removed you");
  host.type("quit");
  await watcher.sees("The host has closed the table");
});
