import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import test from "node:test";
import { ADDRESS, PATIENCE } from "./support/host.js";
import { exchange, table } from "./support/setup.js";

const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/**
 * @param {number} port
 * @param {string} path
 * @param {Record<string, string>} [headers]
 * @returns {Promise<import("node:http").IncomingMessage>}
 */
function head(port, path, headers) {
  return new Promise((resolve, reject) => {
    const request = get({ host: ADDRESS, port, path, headers, agent: false, timeout: PATIENCE });
    const answered = (/** @type {import("node:http").IncomingMessage} */ response) => {
      resolve(response);
      response.socket.destroy();
    };
    request.on("response", answered).on("upgrade", answered).on("error", reject);
  });
}

test("only the page's own files are served, and only to the page's own address", async (t) => {
  const { host } = await table(t);
  const status = async (/** @type {string} */ path, headers = {}) => (await head(host.port, path, headers)).statusCode;
  const policy = String((await head(host.port, "/")).headers["content-security-policy"]);
  assert.match(policy, /^default-src 'none'.*frame-ancestors 'none'/);
  assert.doesNotMatch(policy, /'unsafe|\*/);
  assert.equal(await status("/main.js"), 200);
  for (const path of ["/types.d.ts", "/../Cargo.toml", "/..%2fCargo.toml"]) assert.equal(await status(path), 404);
  assert.equal(await status("/", { host: `site.example:${host.port}` }), 403);
  assert.equal(await status("/socket/en", { ...UPGRADE, origin: host.url.slice(0, -1) }), 101);
  assert.equal(await status("/socket/en", { ...UPGRADE, origin: "http://site.example" }), 403);
  assert.equal(await status("/socket/en", { ...UPGRADE, origin: "http://site.example", host: "site.example" }), 403);
  assert.equal(await status("/socket/en", UPGRADE), 403);
});

test("a link on another site fills in the name, and takes no seat", async (t) => {
  const { host, phone } = await table(t);
  const guest = await phone("/");
  await guest.page.goto(`${host.url}?name=Eve`, { referer: "http://site.example/" });
  await guest.sees("Seat free");
  assert.equal(await guest.page.getByLabel("Your name").inputValue(), "Eve");
  await guest.page.getByLabel("Your name").fill("Bo");
  await guest.press("Play");
  assert.equal(await host.expect("connected"), "connected Bo");
});

test("with --no-browsers a browser is told so", async (t) => {
  const { phone } = await table(t, "--no-browsers");
  await (await phone("/?name=Bo")).sees("The host has turned browsers off.");
});

test("the passcode guards the seat and the computer", async (t) => {
  const { host, phone } = await table(t, "--passcode sesame --no-watchers");
  const guest = await phone("/?name=Bo");
  await guest.sees("needs a passcode");
  await guest.page.getByLabel("Passcode").fill("barley");
  await guest.press("Play the computer");
  await guest.press("Start game");
  await guest.sees("Wrong passcode");
  await guest.page.getByLabel("Passcode").fill("sesame");
  await guest.press("Start game");
  await guest.sees("Computer game");
  await guest.press("Leave");
  await guest.press("Play");
  await host.expect("connected Bo");
});

test("junk and slow clients are dropped, and a game is played among them", async (t) => {
  const { host, phone } = await table(t);
  const guest = await phone("/");
  const whyDropped = (/** @type {string} */ message, /** @type {number} */ times) =>
    guest.page.evaluate(
      async ({ message, times }) => {
        const { Handshake } = await import(`${location.origin}/channel/channel.js`);
        const [socket, handshake] = [new WebSocket(`ws://${location.host}/socket/en`), new Handshake()];
        let why = "";
        socket.binaryType = "arraybuffer";
        socket.onopen = () => socket.send(handshake.request());
        socket.onmessage = (reply) => {
          const channel = handshake.finish(new Uint8Array(reply.data));
          for (let sent = 0; sent < times; sent++) socket.send(channel.seal(new TextEncoder().encode(message)));
          socket.onmessage = ({ data }) => {
            why = JSON.parse(new TextDecoder().decode(channel.open(new Uint8Array(data)))).why ?? why;
          };
        };
        await new Promise((resolve) => socket.addEventListener("close", resolve));
        return why;
      },
      { message, times },
    );
  assert.match(await whyDropped('{"do":"sit"', 1), /did not understand/);
  // Each of these returns only once the host has hung up.
  await whyDropped(JSON.stringify({ do: "sit", name: "x".repeat(20_000), key: Array(16).fill(1) }), 1);
  await whyDropped(JSON.stringify({ leave: null }), 100);

  const slow = Array.from({ length: 200 }, () => connect(host.port, ADDRESS).resume());
  const dropped = slow.map((socket) => new Promise((resolve) => socket.on("error", () => {}).on("close", resolve)));
  await Promise.all(slow.map((socket) => once(socket, "connect")));
  for (const socket of slow) socket.write("GET / HTTP/1.1\r\n");
  await guest.page.goto(`${host.url}?name=Bo`);
  assert.equal(await host.expect("connected"), "connected Bo");
  await exchange(host, guest, "h8 h9");
  await Promise.all(dropped);
});
