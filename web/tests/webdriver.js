// Firefox and WebKit as Debian has them, which Playwright cannot drive, over plain WebDriver.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PAGE } from "./chromium.js";

/** Each paper's name in GTK, and its size in centimetres. */
export const PAPERS = {
  A4: { name: "iso_a4", width: 21, height: 29.7 },
  Letter: { name: "na_letter", width: 21.59, height: 27.94 },
};

/** Asks until the answer is truthy. After a minute it gives up, with the last error as its cause. */
async function eventually(ask, what) {
  let cause;
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Browser {
  #driver;
  #url;

  async start(command, capabilities) {
    const port = await freePort();
    // In a group of its own, so that its display and its browser end with it.
    this.#driver = spawn(command[0], [...command.slice(1), `--port=${port}`], {
      stdio: "ignore",
      detached: true,
    });
    await once(this.#driver, "spawn");
    this.#url = `http://127.0.0.1:${port}`;
    await eventually(() => this.send("GET", "/status"), command.join(" "));
    const session = await this.post("/session", { capabilities: { alwaysMatch: capabilities } });
    this.#url += `/session/${session.sessionId}`;
  }

  async stop() {
    await this.send("DELETE", "").finally(() => process.kill(-this.#driver.pid));
  }

  async send(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const { value } = await (await fetch(this.#url + path, { method, headers, body })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  post(path, body = {}) {
    return this.send("POST", path, JSON.stringify(body));
  }

  /** Calls `code` in the page, and gives what it returns or resolves to. */
  run(code, ...args) {
    return this.post("/execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  until(code, ...args) {
    return eventually(() => this.run(code, ...args), `${code} of ${args}`);
  }

  sees(text) {
    return this.until((text) => document.body.innerText.includes(text), text);
  }

  async opens(link) {
    await this.post("/url", { url: "about:blank" });
    await this.post("/url", { url: PAGE.href + link });
    await this.until(() => document.querySelector("main[tabindex]") !== null);
  }

  /** Clicks a button or a link by its name, at a person's pace. */
  async presses(name) {
    await sleep(600);
    const control = await this.until((name) => {
      const within = document.querySelector("dialog[open]") ?? document;
      const words = (it) => [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      const isIt = (it) => it.ariaLabel === name || words(it).some((node) => node.data === name);
      const control = [...within.querySelectorAll("button, a")].find(isIt);
      control?.scrollIntoView({ block: "center" });
      return control;
    }, name);
    await this.post(`/element/${Object.values(control)[0]}/click`);
  }

  async #element(selector) {
    const found = await this.until((selector) => document.querySelector(selector), selector);
    return `/element/${Object.values(found)[0]}`;
  }

  async clicks(selector) {
    await this.post(`${await this.#element(selector)}/click`);
  }

  async types(selector, text) {
    await this.post(`${await this.#element(selector)}/value`, { text });
  }

  async savesScreenshot(file) {
    // WebKit pictures what it last painted.
    await this.run(() => new Promise((it) => requestAnimationFrame(() => setTimeout(it, 300))));
    writeFileSync(file, await this.send("GET", "/screenshot"), "base64");
  }
}

export class Firefox extends Browser {
  start() {
    return super.start(["geckodriver"], { "moz:firefoxOptions": { args: ["-headless"] } });
  }

  async prints(link, { width, height }, file) {
    await this.opens(link);
    await this.until(() => document.querySelector(".paper") !== null);
    writeFileSync(file, await this.post("/print", { page: { width, height } }), "base64");
  }
}

export class WebKit extends Browser {
  static #DISPLAY = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"];

  start() {
    return super.start([...WebKit.#DISPLAY, "WebKitWebDriver"], {});
  }

  /** Its driver cannot print. */
  async prints(link, { name }, file) {
    const [command, ...flags] = WebKit.#DISPLAY;
    const script = fileURLToPath(new URL("print-in-webkit.js", import.meta.url));
    const words = [...flags, "gjs", "-m", script, PAGE.href + link, name, file];
    await promisify(execFile)(command, words, { timeout: 120_000 });
  }
}
