// A real Chromium, as a phone. It finds everything as a player or a screen reader would.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE } from "./host.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en-GB" };

export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--no-proxy-server"], timeout: 3 * PATIENCE });
}

export class Phone {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    /** @type {string[]} Uncaught errors, and whatever the page's own policy blocked. */
    this.faults = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && this.faults.push(line.text()));
  }

  /** @param {string} name Such as `h8` or `h8, black stone`. */
  point(name) {
    return this.page.locator(`[aria-label^="${name.includes(",") ? name : `${name},`}"]`);
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string | RegExp} name */
  async press(name) {
    await this.button(name).tap();
  }

  /**
   * Taps a button, and then whatever is under the finger. A second tap that a busy machine has made
   * too late for a double tap is left out.
   * @param {string} name
   * @param {number} gap In milliseconds.
   */
  async doubleTap(name, gap) {
    const second = await this.page.evaluateHandle((gap) => {
      const again = (/** @type {MouseEvent} */ { clientX, clientY }, /** @type {(value: null) => void} */ done) => {
        const first = performance.now();
        setTimeout(() => {
          const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2, clientX, clientY });
          if (performance.now() - first < 350) document.elementFromPoint(clientX, clientY)?.dispatchEvent(tap);
          done(null);
        }, gap);
      };
      return {
        made: new Promise((done) =>
          addEventListener("click", (event) => again(event, done), { once: true, capture: true }),
        ),
      };
    }, gap);
    await this.button(name).last().tap();
    await second.evaluate(({ made }) => made);
  }

  /** The browser's own Back. */
  async goBack() {
    await this.page.evaluate(() => history.back());
  }

  /**
   * @param {string} name A button.
   * @returns {Promise<string[]>} The games in the file that it downloads.
   */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return (await readFile(await file.path(), "utf8")).split("(;").slice(1);
  }

  /** @param {string | RegExp} name The action of a question that is being asked. */
  async confirm(name) {
    await this.page.getByRole("alertdialog").getByRole("button", { name }).tap();
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** @param {string} name */
  async seesPoint(name) {
    await this.point(name).waitFor();
  }

  /** @param {string} point */
  async tapTwice(point) {
    await this.point(point).tap();
    await this.point(point).tap();
  }

  /** @param {string} point */
  async play(point) {
    await this.page.locator('[data-playable]:not([data-playable=""])').waitFor();
    await this.tapTwice(point);
  }

  /** @param {...string} names */
  async pressEach(...names) {
    for (const name of names) await this.press(name);
  }

  /** Solves an exercise of one move, by looking at the answer first. */
  async solveWithAnswer() {
    await this.press("Show answer");
    const said = await this.page.getByText(/^The answer: /).textContent();
    await this.press("Start over");
    await this.page.getByText(/^The answer: /).waitFor({ state: "detached" });
    await this.play(String(said?.match(/[a-v]\d+/)));
    await this.sees("Solved!");
  }
}
