// A short tour in Firefox and WebKit. Its screenshots and sheets are left in target/web/tour.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE } from "./chromium.js";
import { Firefox, PAPERS, WebKit } from "./webdriver.js";

const FOLDER = fileURLToPath(new URL("tour", PAGE));
const ROUND = "tiles=2,4,5,8,9,100&target=710";
/** WebDriver's keys. */
const [ENTER, CONTROL] = ["\uE007", "\uE009"];

const TOUR = {
  async explore(user) {
    await user.opens(`#explore?${ROUND}&seed=4471&pace=max`);
    await user.sees("5,917");
    await user.presses("Continue");
    await user.sees("2 of 25");
  },
  async race(user) {
    await user.opens(`#race?${ROUND}&seed=4471&pace=max`);
    await user.sees("5,917");
    await user.sees("won");
  },
  async landscape(user) {
    await user.opens(`#landscape?${ROUND}&seed=1&trials=500&pace=max`);
    await user.sees("of climbs hit");
    await user.sees("712");
  },
  async solve(user) {
    await user.opens("#solve");
    for (const tap of "3 3 8 8 Target 2 4 Go".split(" ")) await user.presses(tap);
    await user.types("#working", `3+3=6${ENTER}8+8+6`);
    await user.sees("2 away");
    await user.clicks(".slider");
    await user.sees("No exact solution");
  },
  async play(user) {
    await user.opens(`#play?${ROUND}&seed=1&seconds=300`);
    for (const tap of ["100", "×", "8"]) await user.presses(tap);
    await user.types("#answer", `-9*5*2${ENTER}`);
    await user.sees("10 points");
  },
  async sheet(user) {
    await user.opens("#sheet?seed=1");
    await user.types("#count", "4");
    await user.sees("4 rounds, seed 1");
  },
};

/** The words on each page of a PDF, each with its left edge in points. */
function wordsOf(file) {
  const text = execFileSync("pdftotext", ["-bbox", file, "-"], { encoding: "utf8" });
  const word = /xMin="(\S+)" yMin="\S+" xMax="\S+" yMax="\S+">([^<]+)/g;
  const read = ([, left, text]) => ({ text, left });
  const pages = text.split("<page ").slice(1);
  return pages.map((page) => [...page.matchAll(word)].map(read));
}

for (const Engine of [Firefox, WebKit]) {
  describe(`in ${Engine.name}`, () => {
    const user = new Engine();
    const kept = (name) => `${FOLDER}/${Engine.name}-${name}`.replaceAll(" ", "-");
    before(async () => {
      mkdirSync(FOLDER, { recursive: true });
      await user.start();
    });
    after(() => user.stop());

    for (const [view, visit] of Object.entries(TOUR)) {
      test(`${view} works, and fits a narrow window and a wide one`, async () => {
        await visit(user);
        for (const width of [500, 1280]) {
          await user.post("/window/rect", { width, height: 850 });
          await user.until((width) => Math.abs(innerWidth - width) < 50, width);
          const spill = () => document.documentElement.scrollWidth - innerWidth;
          assert.ok((await user.run(spill)) <= 0);
          await user.savesScreenshot(kept(`${view}-${width}.png`));
        }
      });
    }

    test("the typeface loads, and a button's words cannot be selected", async () => {
      await user.opens("#solve");
      await user.until(() => [...document.fonts].some((face) => face.status === "loaded"));
      const selecting = await user.run(() => {
        const style = getComputedStyle(document.querySelector("button"));
        return style.userSelect ?? style.webkitUserSelect;
      });
      assert.equal(selecting, "none");
    });

    test("the link is copied", async () => {
      await user.opens(`#solve?${ROUND}`);
      await user.presses("Copy the link");
      await user.types("#working", `${CONTROL}v`);
      const link = `${PAGE.href}#solve?${ROUND}`;
      await user.until((link) => document.querySelector("#working").value === link, link);
    });

    const skip = Engine === Firefox && "its driver lifts the limit";
    test("the address catches up after too many quick changes", { skip }, async () => {
      await user.opens("#solve?tiles=3,3,8,8&target=24");
      const changeOften = () => {
        for (let n = 0; n < 150; n++) history.replaceState(null, "", `#${n}`);
      };
      await assert.rejects(user.run(changeOften));
      await user.types("#working", "150");
      await user.until(() => location.hash.endsWith("working=150"));
    });

    for (const [name, paper] of Object.entries(PAPERS)) {
      test(`ten rounds fill a page of ${name}, with tiles that can be read`, async () => {
        const rules = "use-all&fractions&without=divide";
        await user.prints(
          `#sheet?count=20&seed=1&large=4&${rules}&answers`,
          paper,
          kept(`${name}.pdf`),
        );
        const pages = wordsOf(kept(`${name}.pdf`));
        assert.equal(pages.length, 3);
        for (const page of pages.slice(0, 2)) {
          const lefts = (tile) => page.filter(({ text }) => text === tile).map(({ left }) => left);
          assert.equal(lefts("75").length, 10);
          // A tile is about a centimetre wide, which is 28 points.
          const width = lefts("75")[0] - lefts("50")[0];
          assert.ok(width > 26 && width < 40, `${width} points`);
        }
      });
    }
  });
}
