// A tab that is really hidden. Playwright keeps every tab in view, so these tests speak to Chromium
// themselves, through its DevTools pipe.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findChromium, FLAGS, PAGE } from "./chromium.js";

const HIDDEN_SECONDS = 3;
const LIMIT = { timeout: 120_000 };

const profile = mkdtempSync(join(tmpdir(), "countdown-"));
const awaited = [];
let browser;

before(() => {
  const flags = [...FLAGS, "--headless", "--remote-debugging-pipe", `--user-data-dir=${profile}`];
  flags.push("--no-first-run", "--disable-background-networking");
  flags.push("--disable-component-update", "--disable-sync");
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
  browser = spawn(findChromium(), [...flags, "about:blank"], { stdio });
  let unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const { id, result } of messages.map((it) => JSON.parse(it))) awaited[id]?.(result);
  });
});

after(async () => {
  send("Browser.close");
  await once(browser, "exit");
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
});

function send(method, params, sessionId) {
  browser.stdio[3].write(`${JSON.stringify({ id: awaited.length, method, params, sessionId })}\0`);
  return new Promise((resolve) => awaited.push(resolve));
}

/**
 * Opens `link` and minimises its window for a while. Gives the times that the page read its clock
 * meanwhile, as it does in every frame, and the first change on return in the number at `selector`.
 */
async function hide(link, selector) {
  const { targetId } = await send("Target.createTarget", { url: PAGE.href + link });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  const { windowId } = await send("Browser.getWindowForTarget", { targetId });
  const become = (windowState) =>
    send("Browser.setWindowBounds", { windowId, bounds: { windowState } });
  const run = async (code) => {
    const call = { expression: `(${code})("${selector}")`, awaitPromise: true };
    return (await send("Runtime.evaluate", call, sessionId))?.result.value;
  };
  const until = async (code) => {
    while (!(await run(code))) await sleep(50);
  };
  const number = (text) => parseInt(text.replaceAll(",", ""));

  await until((selector) => document.querySelector(selector) !== null);
  await become("minimized");
  await until(() => document.hidden);
  await sleep(500);
  const before = await run((selector) => {
    const now = performance.now.bind(performance);
    const figure = document.querySelector(selector);
    window.readings = 0;
    performance.now = () => (window.readings++, now());
    window.next = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(figure.textContent));
      observer.observe(figure, { subtree: true, characterData: true, childList: true });
    });
    return figure.textContent;
  });
  await sleep(HIDDEN_SECONDS * 1000);
  const readings = await run(() => window.readings);
  await become("normal");
  const next = await run(() => window.next);
  await send("Target.closeTarget", { targetId });
  return { readings, change: number(next) - number(before) };
}

const SEARCH = "#explore?seed=1&attempts=1000000000000";

test("a hidden search does no work, even flat out", LIMIT, async () => {
  assert.equal((await hide(`${SEARCH}&pace=max`, ".status span")).readings, 0);
});

test("a search does not make up for the time that it was hidden", LIMIT, async () => {
  const { change } = await hide(`${SEARCH}&pace=1000`, ".status span");
  assert.ok(change > 0 && change < 1000, `${change} attempts`);
});

test("a hidden game does no work, and gains no time", LIMIT, async () => {
  const { readings, change } = await hide("#play?today&seconds=300", ".clock span");
  assert.equal(readings, 0);
  assert.ok(change <= -HIDDEN_SECONDS, `${change} seconds`);
});
