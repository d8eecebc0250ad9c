// A real Chromium, as a phone. It finds everything as a player or a screen reader would.

import { existsSync } from "node:fs";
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

  /** @param {string} name The action of a question that is being asked. */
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
}
