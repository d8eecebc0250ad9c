// Safari's engine, through Debian's webkit2gtk-driver. It needs a display, such as Xvfb's.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { Host, PATIENCE } from "./support/host.js";

const skip =
  (spawnSync("WebKitWebDriver", ["--help"]).error || !process.env.DISPLAY) && "no WebKitWebDriver, or no display";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * WebDriver tells of no events, so whatever is awaited is asked for again.
 * @template T
 * @param {() => Promise<T>} attempt
 */
async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await setTimeout(50)) {
    const found = await attempt().catch(() => undefined);
    if (found) return found;
  }
  return attempt();
}

test("a guest plays a whole game in WebKit, through a reload, and finds it kept", { skip }, async (t) => {
  const [host, port] = [await Host.start("--clock 30+5"), await freePort()];
  const env = { ...process.env, HOME: host.home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";
  const call = async (/** @type {string} */ path, /** @type {object | null} */ body) => {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : { method: "DELETE" };
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${JSON.stringify(body)}: ${value?.error}`);
    return value;
  };
  t.after(async () => {
    await call("", null).catch(() => {});
    driver.kill();
    await host.close();
  });
  session = `/${(await eventually(() => call("", { capabilities: {} }))).sessionId}`;
  const find = async (/** @type {string} */ value) =>
    Object.values(await eventually(() => call("/element", { using: "xpath", value })))[0];
  const press = async (/** @type {string} */ name) => {
    const button = `//button[(.="${name}" or @aria-label="${name}") and not(@disabled or @aria-disabled or ancestor::*[@hidden])]`;
    await call(`/element/${await find(button)}/click`, {});
  };

  await call("/url", { url: host.url });
  const field = await find('//input[@id="name" and not(ancestor::*[@hidden])]');
  await call(`/element/${field}/value`, { text: "Bo" });
  await press("Play");
  await host.expect("connected Bo");
  for (const [black, white] of ["a1 h8", "a3 i8", "a5 j8", "a7 k8", "a9 l8"].map((pair) => pair.split(" "))) {
    host.type(black);
    if (black === "a5") await call("/refresh", {});
    await find(`//*[@aria-label="${black}, black stone"]`);
    await press(`${white}, empty`);
    await host.expect(`move white ${white}`);
  }
  await host.expect("over white five");
  await find('//p[.="You won"]');
  await call("/back", {});
  await press("Disconnect");
  await host.expect("disconnected");
  await find('//details//p[.="Ann – Bo · You won"]');
});
