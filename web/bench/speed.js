// Times the built page beside its baselines, in one browser, and prints a table.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, PAGE } from "../tests/chromium.js";
import { quantumTombola, textbookSearch } from "./baselines.js";

/** @typedef {import("playwright-core").Page} Page */

const ROUND = { tiles: [2, 4, 5, 8, 9, 100], target: 710 };
/** One set for each count of large tiles, and two more with the usual one. */
const SETS = [
  [2, 3, 5, 6, 8, 9],
  [2, 4, 5, 8, 9, 100],
  [1, 3, 7, 7, 10, 50],
  [3, 7, 8, 8, 9, 25],
  [1, 4, 6, 10, 25, 75],
  [2, 7, 9, 50, 75, 100],
  [3, 6, 25, 50, 75, 100],
];
const RUNS = 3;

const browser = await launch();

/**
 * Does `job` in a new tab.
 * @template T
 * @param {(page: Page) => Promise<T>} job
 * @returns {Promise<T>}
 */
async function inTab(job) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const result = await job(page);
  await page.close();
  return result;
}

/** @param {number[]} figures */
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * Opens `link`, and gives the milliseconds from the start of loading until each of `selectors` has
 * entered the page, until it is painted, and until the start of every task of over 50 ms.
 * @param {Page} page
 * @param {string} link
 * @param {string[]} selectors
 * @returns {Promise<{ entered: number[], times: number[], longTasks: number[] }>}
 */
async function watch(page, link, selectors) {
  await page.addInitScript((selectors) => {
    /** @type {any} */ (window).watched = new Promise((resolve) => {
      /** @type {Record<"entered" | "times" | "longTasks", number[]>} */
      const seen = { entered: [], times: [], longTasks: [] };
      new PerformanceObserver((tasks) => {
        seen.longTasks.push(...tasks.getEntries().map((task) => task.startTime));
      }).observe({ type: "longtask" });
      new MutationObserver(() => {
        while (
          seen.entered.length < selectors.length &&
          document.querySelector(selectors[seen.entered.length])
        ) {
          seen.entered.push(performance.now());
          // A timer that is set in a frame goes off once that frame is painted.
          const note = () =>
            seen.times.push(performance.now()) === selectors.length && resolve(seen);
          requestAnimationFrame(() => setTimeout(note));
        }
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  }, selectors);
  await page.goto(PAGE.href + link);
  return page.evaluate(() => /** @type {any} */ (window).watched);
}

/**
 * Millions of attempts a second, flat out in Explore with the sample and every chart showing.
 * @param {string} strategy
 * @param {number} attempts
 */
async function flatOut(strategy, attempts) {
  const round = `tiles=${ROUND.tiles}&target=${ROUND.target}&seed=1`;
  const link = `#explore?${round}&pace=max&strategy=${strategy}&attempts=${attempts}`;
  const { entered, times, longTasks } = await inTab(async (page) => {
    await page.addInitScript(() => {
      // The key that shows the charts is pressed as soon as there is a search.
      new MutationObserver((_, observer) => {
        const status = document.querySelector(".status");
        status?.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
        if (status) observer.disconnect();
      }).observe(document, { subtree: true, childList: true });
    });
    return watch(page, link, [".status", ".chart svg", ".status.white"]);
  });
  const [opened, , stopped] = times;
  // The tasks before the charts are in the page are its loading.
  const whileSearching = longTasks.filter((start) => start > entered[1]);
  return { rate: attempts / (stopped - opened) / 1000, longTasks: whileSearching };
}

async function search() {
  const [ours, theirs, longTasks] = /** @type {number[][]} */ ([[], [], []]);
  for (let run = 0; run < RUNS; run++) {
    const flat = await flatOut("blind", 4e8);
    ours.push(flat.rate);
    longTasks.push(...flat.longTasks);
    const job = { ...ROUND, attempts: 1e7 };
    const { seconds } = await inTab((page) => page.evaluate(textbookSearch, job));
    theirs.push(job.attempts / seconds / 1e6);
  }
  const [best, baseline] = [Math.max(...ours), Math.max(...theirs)];
  const textbook = `textbook loop in JavaScript, ${baseline.toFixed(1)} M/s`;
  row(
    "the search, flat out on screen",
    `${best.toFixed(0)} M/s`,
    textbook,
    (best / baseline).toFixed(1),
  );
  const climb = await flatOut("climb", 1e7);
  row("the same with `climb`", `${climb.rate.toFixed(1)} M/s`, "", "");
  row(
    "tasks over 50 ms while flat out, in those four runs",
    `${longTasks.length + climb.longTasks.length}`,
    "",
    "",
  );
}

/**
 * The milliseconds from pressing Go in Solve until every target is counted and rated, which is when
 * the page starts to draw. Quantum Tombola's drawing is left out likewise.
 * @param {Page} page
 * @param {number[]} tiles
 * @returns {Promise<number>}
 */
async function ourSpectrum(page, tiles) {
  await page.locator("#round").fill(tiles.join(" "));
  const time = await page.evaluate(() => {
    return new Promise((resolve) => {
      // Yew makes each element by cloning one.
      const clone = Node.prototype.cloneNode;
      Node.prototype.cloneNode = function (isDeep) {
        resolve(performance.now() - start);
        Node.prototype.cloneNode = clone;
        return clone.call(this, isDeep);
      };
      const start = performance.now();
      document.querySelector("form")?.requestSubmit();
    });
  });
  await page.locator(".skyline").waitFor();
  // A real click, so soon after the last, would be ignored as a double tap.
  await page.getByRole("button", { name: "Another" }).dispatchEvent("click");
  return time;
}

/**
 * Each set's best time, in one tab.
 * @param {(page: Page) => Promise<unknown>} open
 * @param {(page: Page, tiles: number[]) => Promise<number>} time
 * @param {number} runs
 */
function timeSets(open, time, runs) {
  return inTab(async (page) => {
    await open(page);
    const best = SETS.map(() => Infinity);
    for (let run = 0; run < runs; run++) {
      for (const [at, tiles] of SETS.entries())
        best[at] = Math.min(best[at], await time(page, tiles));
    }
    return best;
  });
}

async function allTargets() {
  const ours = await timeSets((page) => page.goto(`${PAGE.href}#solve`), ourSpectrum, RUNS);
  const [job, figure] = ["all 900 targets, counted and rated", `${median(ours).toFixed(1)} ms`];
  const path = process.env.QUANTUM_TOMBOLA;
  if (!path) return row(job, figure, "", "");
  for (const [call, what] of /** @type {const} */ ([
    ["solverRunAllTargets", "one solution of each"],
    ["solverRunAllSolutions", "every solution"],
  ])) {
    const theirs = await timeSets(
      (page) => page.addScriptTag({ path }),
      (page, tiles) => page.evaluate(quantumTombola, { tiles, call }),
      RUNS,
    );
    const ratio = median(theirs.map((time, at) => time / ours[at]));
    row(job, figure, `Quantum Tombola, ${what}, ${median(theirs).toFixed(0)} ms`, ratio.toFixed(1));
  }
}

async function startUp() {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const slowly = async (/** @type {Page} */ page) => {
      const tools = await page.context().newCDPSession(page);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return watch(page, "", [".rows .notation"]);
    };
    times.push((await inTab(slowly)).times[0]);
  }
  row(
    "first attempts on screen, processor slowed four times",
    `${median(times).toFixed(0)} ms`,
    "",
    "",
  );
}

const file = readFileSync(PAGE);
const kilobytes = (/** @type {Buffer} */ bytes) => `${Math.round(bytes.length / 1000)} KB`;

console.log(`Chromium ${browser.version()}\n`);
row("job", "ours", "baseline", "ratio");
row("---", "---", "---", "---");
await search();
await allTargets();
await startUp();
row("the file", `${kilobytes(file)}, or ${kilobytes(gzipSync(file))} compressed`, "", "");
await browser.close();
