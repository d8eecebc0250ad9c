// One browser for a file of tests; a host and phones for each test, put away after it.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Host } from "./host.js";
import { launch, PHONE, Phone } from "./phone.js";
import { relayTo } from "./relay.js";

export const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };

export const browser = await launch();
after(() => browser.close());

/**
 * @param {import("node:test").TestContext} test
 * @param {string} [flags]
 */
export async function table(test, flags) {
  const host = await Host.start(flags);
  /** @type {Phone[]} */
  const phones = [];
  test.after(async () => {
    for (const context of browser.contexts()) await context.close();
    await host.close();
    assert.deepEqual(
      phones.flatMap((phone) => phone.faults),
      [],
    );
  });

  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} url
   */
  async function tab(context, url) {
    const phone = new Phone(await context.newPage());
    phones.push(phone);
    await phone.page.goto(new URL(url, host.url).href);
    return phone;
  }

  /**
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} [device]
   */
  async function phone(url, device) {
    return tab(await browser.newContext({ ...PHONE, ...device }), url);
  }

  /** Another way to the host, which a test can make slow or cut. */
  async function link() {
    const relay = await relayTo(host.port);
    test.after(relay.close);
    return relay;
  }

  return { host, phone, tab, link };
}

/**
 * Phones that join a club, one after another.
 * @param {Host} host
 * @param {(url: string) => Promise<Phone>} phone
 * @param {string[]} names
 */
export async function members(host, phone, names) {
  const phones = [];
  for (const name of names) {
    phones.push(await phone(`/?name=${name}`));
    await host.expect("joined");
  }
  return phones;
}

/**
 * The host plays Black and the phone White, in turn.
 * @param {Host} host
 * @param {Phone} guest
 * @param {string} moves
 */
export async function exchange(host, guest, moves) {
  for (const [index, point] of moves.split(" ").entries()) {
    const color = index % 2 === 0 ? "black" : "white";
    if (color === "black") host.type(point);
    else await guest.play(point);
    await host.expect(`move ${color} ${point}`);
    await guest.seesPoint(`${point}, ${color} stone`);
  }
}
