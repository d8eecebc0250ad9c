import assert from "node:assert/strict";
import test from "node:test";
import { ADDRESS, Host } from "./support/host.js";
import { relayTo } from "./support/relay.js";
import { exchange, table } from "./support/setup.js";

test("a capture of a whole game holds no name, chat, passcode or token, and the first load is small", async (t) => {
  const { host, phone } = await table(t, "--passcode open-sesame");
  const relay = await relayTo(host.port);
  t.after(() => relay.close());
  const guest = await phone(relay.url);
  await guest.sees("Seat free");
  assert.ok(relay.captured().length < 150_000, `${relay.captured().length} bytes`);

  // A browser masks what it sends, so its frames are also taken as they are before that.
  /** @type {Buffer[]} */
  const sent = [];
  guest.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(Buffer.from(payload))));
  await guest.page.reload();
  await guest.page.getByLabel("Your name").fill("Bartholomew");
  await guest.page.getByLabel("Passcode").fill("open-sesame");
  await guest.press("Play");
  await host.expect("connected Bartholomew");
  await exchange(host, guest, "h8 a1 i8 a2");
  const stored = await guest.page.evaluate(() => JSON.stringify(Object.values(localStorage)));
  const token = stored.match(/\[(\d+,){15}\d+\]/)?.[0] ?? assert.fail("the page keeps no token");
  await guest.page.reload();
  await guest.seesPoint("a2, white stone");
  host.type("say meet me at the gate");
  await exchange(host, guest, "j8 a3 k8 a4 l8");
  await host.expect("over black five");

  const everything = Buffer.concat([relay.captured(), ...sent]);
  assert.ok(sent.length > 6 && everything.includes("GET /socket/"));
  for (const secret of ["Bartholomew", "open-sesame", "at the gate", token, Buffer.from(JSON.parse(token))]) {
    assert.ok(!everything.includes(secret), String(secret));
  }
});

test("another host at the same address is told nothing, and the seat is kept", async (t) => {
  const { host, phone } = await table(t);
  const guest = await phone("/?name=Bo");
  await host.expect("connected Bo");
  await exchange(host, guest, "h8 h9");
  await host.kill();
  const stranger = new Host();
  t.after(() => stranger.close());
  await stranger.run(`host --text --name Ann --bind ${ADDRESS} --port ${host.port}`);
  await guest.sees("Another host has this address");
  await stranger.kill();
  await host.run("resume --text");
  await exchange(host, guest, "i8 i9");
});
