// The built page, and the browser that opens it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/countdown.html", import.meta.url);

/**
 * Starts the browser that `CHROMIUM` names, or else the one on `PATH`.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch() {
  if (!existsSync(PAGE)) throw new Error("there is no page: run web/build");
  const onPath = (process.env.PATH ?? "").split(delimiter).map((it) => join(it, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
