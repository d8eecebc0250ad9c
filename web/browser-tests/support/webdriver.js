// Safari's engine and Firefox, through WebDriver. They need a display, such as Xvfb's.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { PATIENCE } from "./host.js";

/** Each browser's driver: Debian's webkit2gtk-driver, and geckodriver. */
export const DRIVERS = { WebKit: "WebKitWebDriver", Firefox: "geckodriver" };

/** @param {string} driver Says why it cannot be used, if it cannot. */
export function lacks(driver) {
  return (spawnSync(driver, ["--help"]).error || !process.env.DISPLAY) && `no ${driver}, or no display`;
}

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
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await setTimeout(50)) {
    const found = await attempt().catch(() => undefined);
    if (found) return found;
  }
  return attempt();
}

/**
 * @param {import("node:test").TestContext} test
 * @param {string} program A driver.
 */
export async function drive(test, program) {
  const [home, port] = [mkdtempSync(join(tmpdir(), "gomoku-")), await freePort()];
  const env = { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";
  const call = async (/** @type {string} */ path, /** @type {object | null} */ body) => {
    const request = body
      ? { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }
      : { method: "DELETE" };
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${JSON.stringify(body)}: ${value?.error} ${value?.message}`);
    return value;
  };
  test.after(async () => {
    await call("", null).catch(() => {});
    driver.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  session = `/${(await eventually(() => call("", { capabilities: {} }))).sessionId}`;
  const find = async (/** @type {string} */ value) =>
    Object.values(await eventually(() => call("/element", { using: "xpath", value })))[0];
  const press = async (/** @type {string} */ name, within = "") => {
    const button = `${within}//button[(.="${name}" or @aria-label="${name}") and not(@disabled or @aria-disabled or ancestor::*[@hidden])]`;
    await call(`/element/${await find(button)}/click`, {});
  };
  return { call, find, press };
}
