import assert from "node:assert/strict";
import { bothWays, countdown } from "./user.js";

bothWays("a race is run live, run again, and then tried many times", async (user) => {
  await user.opens("#race?tiles=2,4,5,8,9,100&target=710&seed=4471&pace=1");
  await user.presses("Pause", " ");
  await user.sees("Paused");
  await user.findsNoFault();
  await user.presses("Flat out", "f");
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
  assert.equal(await user.page.locator(".chart polyline").count(), strategies.length);
  await user.findsNoFault();
});
