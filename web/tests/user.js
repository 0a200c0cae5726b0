// Somebody using the page, from the disk and with the network off, by touch or by keyboard.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { launch, PAGE } from "./chromium.js";

export const TOUCH = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const KEYBOARD = { viewport: { width: 1280, height: 720 } };

const PROGRAM =
  process.env.COUNTDOWN ?? fileURLToPath(new URL("../../target/debug/countdown", import.meta.url));

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** The JSON lines that the command line prints. */
export function countdown(command) {
  const words = [...command.split(" "), "--format", "json"];
  const { stdout, stderr, error } = spawnSync(PROGRAM, words, { encoding: "utf8" });
  assert.ok(stdout, error ?? stderr);
  const lines = stdout.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** A test that also fails on any console error, and on any request but that for the file. */
export function story(sentence, device, tell) {
  test(sentence, async () => {
    const context = await browser.newContext({ ...device, offline: true });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (it) => ["error", "warning"].includes(it.type()) && faults.push(it.text()));
    page.on("request", (it) => it.url().split("#")[0] !== PAGE.href && faults.push(it.url()));
    try {
      await tell(new User(page, Boolean(device.hasTouch)));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** The same story twice: on a phone by touch, and on a laptop by keyboard alone. */
export function bothWays(sentence, tell) {
  story(`${sentence}, by touch`, TOUCH, tell);
  story(`${sentence}, by keyboard`, KEYBOARD, tell);
}

class User {
  constructor(page, touches) {
    this.page = page;
    this.touches = touches;
  }

  /** Loads the page afresh. */
  async opens(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE.href + link);
    await this.page.locator(".surround").waitFor();
  }

  /** Puts the time of day on by some seconds. */
  skips(seconds) {
    return this.page.evaluate((seconds) => {
      const now = Date.now;
      Date.now = () => now() + seconds * 1000;
    }, seconds);
  }

  /** The address from its `#` on. */
  link() {
    return this.page.evaluate(() => location.hash);
  }

  /** The open dialog, if there is one, since it covers all else. */
  async #foreground() {
    const dialog = this.page.locator("dialog[open]");
    return (await dialog.count()) > 0 ? dialog : this.page;
  }

  /** Presses a button or a link. At a keyboard, that is by its `key`, or else by Tab and Enter. */
  async presses(name, key) {
    const within = await this.#foreground();
    const role = (role) => within.getByRole(role, { name, exact: true, disabled: false });
    const control = role("button").or(role("link")).first();
    if (this.touches || !key) return this.activates(control);
    await control.waitFor();
    await this.page.keyboard.press(key);
  }

  async activates(control, key = "Enter") {
    if (this.touches) return control.tap();
    await this.tabsTo(control);
    await this.page.keyboard.press(key);
  }

  async tabsTo(control) {
    const element = await control.elementHandle();
    for (let tabs = 0; tabs < 150; tabs++) {
      if (await element.evaluate((it) => it === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches ${control}`);
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Types over what is in a field. */
  async types(label, text) {
    await (this.touches ? this.field(label).tap() : this.tabsTo(this.field(label)));
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async enters(label, text) {
    await this.types(label, text);
    await this.page.keyboard.press("Enter");
  }

  ticks(label) {
    return this.activates(this.field(label), "Space");
  }

  async chooses(label, choice) {
    const list = this.page.getByRole("combobox", { name: label, exact: true });
    // A phone's own picker is no part of the page.
    if (this.touches) return list.selectOption({ label: choice });
    await this.tabsTo(list);
    const place = (await list.locator("option").allTextContents()).indexOf(choice);
    await this.page.keyboard.press("Home");
    for (let step = 0; step < place; step++) await this.page.keyboard.press("ArrowDown");
  }

  /** Waits until some text shows. */
  sees(text, where = "body") {
    return this.page.locator(where).getByText(text).filter({ visible: true }).first().waitFor();
  }

  async reads(selector) {
    await this.page.locator(selector).first().waitFor({ state: "attached" });
    return this.page.locator(selector).allTextContents();
  }

  /** The round on the board, as its tiles and then its target. */
  async round() {
    return (await this.reads("main .round :is(.tile, .target)")).map(Number);
  }

  /** Fails if the page scrolls sideways, or breaks any of axe's rules. */
  async findsNoFault() {
    await this.page.evaluate(() => document.getAnimations().forEach((it) => it.cancel()));
    const spilling = await this.page.evaluate(() =>
      [...document.querySelectorAll("html, main, dialog, .panel, .scrolls")]
        .filter((it) => it.scrollWidth > it.clientWidth + 1)
        .map((it) => `${it.tagName} ${it.className}`),
    );
    assert.deepEqual(spilling, []);
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], preload: false }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
}
