// The built page, and the browser that opens it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/countdown.html", import.meta.url);

export const FLAGS = ["--disable-gpu", "--disable-quic"];

/**
 * The browser that `CHROMIUM` names, or else the one on `PATH`.
 * @returns {string}
 */
export function findChromium() {
  if (!existsSync(PAGE)) throw new Error("there is no page: run web/build");
  const onPath = (process.env.PATH ?? "").split(delimiter).map((it) => join(it, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error("install Chromium, or name it in CHROMIUM");
  return path;
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}
