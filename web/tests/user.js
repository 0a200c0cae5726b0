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

/** The JSON lines that the command line prints. A `command` is a line, or a list of its words. */
export function countdown(command) {
  const words = [...(command.split?.(" ") ?? command), "--format", "json"];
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
    await page.addInitScript(() =>
      addEventListener("click", (it) => (window.lastClick = it), true),
    );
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
  #tools;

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

  /** Presses one of the controls under More. At a keyboard, its `key` works from outside too. */
  async pressesUnderMore(name, key) {
    if (key && !this.touches) return this.page.keyboard.press(key);
    await this.presses("More");
    await this.page.locator("dialog.more").waitFor();
    const isSwitch = await this.page.locator("dialog.more [aria-pressed]").getByText(name).count();
    await this.presses(name);
    if (isSwitch) await this.presses("Close", "Escape");
    await this.page.locator("dialog.more").waitFor({ state: "detached" });
  }

  /** Waits until the address matches. */
  reaches(link) {
    return this.page.waitForFunction((link) => link.test(location.hash), link);
  }

  async activates(control, key = "Enter") {
    if (this.touches) return this.#taps(control);
    await this.tabsTo(control);
    await this.page.keyboard.press(key);
  }

  /** Taps a control. A script is quicker than a person, so a tap that is ignored is made again. */
  async #taps(control) {
    // What takes a slider's taps is the box round it.
    const box = control.locator("xpath=parent::*[@class='slider']");
    for (let tries = 0; tries < 3; tries++) {
      await control.or(box).first().tap();
      if (!(await this.page.evaluate(() => window.lastClick?.defaultPrevented))) return;
      await this.waits();
    }
  }

  /** Waits as long as a person takes to see what has changed. */
  waits() {
    return this.page.waitForTimeout(600);
  }

  /** The middle of a control, once it has been scrolled into view. */
  async #middleOf(control) {
    await control.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Taps one spot, where `control` is at first, whatever comes to lie there. The taps are stamped
   * 150 ms apart, however slow the machine. `between` runs after each.
   */
  async tapsAgainAndAgain(control, times = 2, between = () => {}) {
    await control.waitFor();
    await this.waits();
    const spot = await this.#middleOf(control);
    const start = Date.now();
    for (let tap = 0; tap < times; tap++) {
      await this.#touch([spot], start + 150 * tap);
      await this.page.waitForTimeout(150);
      await between(tap);
    }
    await this.waits();
  }

  /** Drags a finger from the middle of `control`. A negative `down` scrolls on through the page. */
  async swipes(control, { across = 4, down = -120 } = {}, between = () => {}) {
    const { x, y } = await this.#middleOf(control);
    const path = Array.from({ length: 9 }, (_, at) => ({
      x: x + (across * at) / 8,
      y: Math.max(0, y + (down * at) / 8),
    }));
    await this.#touch(path, undefined, between);
  }

  async #touch(path, milliseconds, between = () => {}) {
    this.#tools ??= await this.page.context().newCDPSession(this.page);
    const timestamp = milliseconds && milliseconds / 1000;
    const send = (type, ...touchPoints) =>
      this.#tools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", path[0]);
    for (const point of path.slice(1)) {
      await send("touchMove", point);
      await between();
    }
    await send("touchEnd");
  }

  /** Starts a scroll on each control in turn, and fails if the link or any value changes. */
  async scrollsFromEveryControl() {
    const within = await this.#foreground();
    const all = within.locator(":is(button, select, textarea, .field input, .switch, .slider)");
    const controls = await all.filter({ visible: true }).all();
    const state = () =>
      this.page.evaluate(() => [
        location.hash,
        document.querySelectorAll("dialog[open], [aria-pressed=true], [aria-expanded=true]").length,
        ...[...document.querySelectorAll("input, select, textarea")].map((it) => it.value),
      ]);
    const before = await state();
    assert.ok(controls.length > 0);
    for (const control of controls) {
      await this.swipes(control);
      assert.deepEqual(await state(), before, `${control}`);
    }
  }

  /** Fails if any of `controls` is seen anywhere else on the screen, in any frame of `doing`. */
  async seesStayPut(controls, doing) {
    await controls.first().waitFor();
    await this.page.evaluate(() => document.getAnimations().forEach((it) => it.cancel()));
    await controls.evaluateAll((all) => {
      const place = (it) => ["x", "y", "width"].map((side) => it.getBoundingClientRect()[side]);
      const places = all.map(place);
      const moved = (window.moved = new Set());
      const look = () => {
        all.forEach((it, at) => {
          const hasMoved = place(it).some((now, side) => Math.abs(now - places[at][side]) > 1);
          if (it.isConnected && hasMoved) moved.add(it.outerHTML);
        });
        requestAnimationFrame(look);
      };
      look();
    });
    await doing();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual(await this.page.evaluate(() => [...window.moved]), []);
  }

  /** Fails unless all of each thing that `selector` finds is on the screen, with nothing over it. */
  async seesWithoutScrolling(selector) {
    await this.page.locator(selector).first().waitFor();
    const hidden = await this.page.locator(selector).evaluateAll((all) => {
      const shows = (it) => {
        const { left, top, bottom } = it.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          it.contains(document.elementFromPoint(left + 4, y)),
        );
      };
      return all.filter((it) => !shows(it)).map((it) => it.textContent);
    });
    assert.deepEqual(hidden, [], await this.link());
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
