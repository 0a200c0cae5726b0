import assert from "node:assert/strict";
import { bothWays, countdown, KEYBOARD, story, TOUCH } from "./user.js";

const ROUND = "#race?tiles=2,4,5,8,9,100&target=710";
const NARROW = { ...TOUCH, viewport: { width: 320, height: 640 } };

bothWays("a race is run live, run again, and then tried many times", async (user) => {
  await user.opens(`${ROUND}&seed=4471&pace=1`);
  await user.presses("Pause", " ");
  await user.sees("Paused");
  await user.findsNoFault();
  await user.pressesUnderMore("Flat out", "f");
  await user.presses("Resume", " ");
  await user.sees("Finished");
  const [{ strategies }] = countdown("race 2 4 5 8 9 100 710 --seed 4471 --trials 1");
  const attempts = (await user.reads(".standing")).map((it) => it.match(/in ([\d,]+)/)[1]);
  assert.deepEqual(
    attempts,
    strategies.map(({ trials }) => trials[0].toLocaleString("en")),
  );
  await user.findsNoFault();

  await user.presses("Again", "c");
  await user.page.waitForFunction(() => location.hash.includes("seed=4472"));
  await user.presses("Trials", "t");
  await user.page.locator(".status.white").waitFor();
  const trials = (await user.link()).match(/trials=(\d+)/)[1];
  const [tried] = countdown(`race 2 4 5 8 9 100 710 --seed 4472 --trials ${trials}`);
  assert.deepEqual(
    await user.reads(".statistics td:nth-child(4)"),
    tried.strategies.map((it) => Math.round(it.expected_attempts).toLocaleString("en")),
  );
  assert.deepEqual(await user.reads(".statistics th:last-child"), ["Recalled"]);
  const recalls = await user.reads(".statistics td:last-child");
  assert.match(`${recalls}`, /^-,-(,\d+ %){3}$/);
  await user.page.locator(".chart .lane-4").first().waitFor({ state: "attached" });
  await user.findsNoFault();
});

story("the trials' count and every column are on view, 320 wide", NARROW, async (user) => {
  await user.opens(`${ROUND}&seed=123456&strategies=blind,anneal:stage=10:memory=off&trials=20`);
  await user.page.locator(".status.white").waitFor();
  await user.sees("20 trials of each, with seeds from 123456.");
  await user.seesWithoutScrolling(".statistics :is(.terms, th, td), .status span");
  await user.findsNoFault();
});

story("a race says why it has no trials, and when nobody won", TOUCH, async (user) => {
  await user.opens("#race?tiles=1,3,7,10,25,50&target=831&seed=1");
  await user.sees("so there are no trials to run");
  await user.seesWithoutScrolling(".lanes .problem");
  await user.opens(`${ROUND}&seed=1&attempts=10&pace=max`);
  await user.sees("Nobody won");
  await user.presses("Clear: 10 attempts");
  await user.sees(/won, in/);
});

story("no key acts on the race behind a dialog", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&seed=1&pace=1`);
  const link = await user.link();
  await user.page.keyboard.press("e");
  await user.tabsTo(user.page.getByRole("button", { name: "Go" }));
  await user.page.keyboard.type("ctnv");
  await user.presses("Close", "Escape");
  await user.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await user.link(), link);
});

story("a race's controls stay put as it is run, and ignore a swipe", TOUCH, async (user) => {
  await user.opens(`${ROUND}&seed=4471&strategies=blind,climb&pace=1000`);
  const controls = user.page.locator(".run-controls > .buttons > button");
  await user.seesStayPut(controls, () => user.sees("Finished"));
  await user.scrollsFromEveryControl();
});
