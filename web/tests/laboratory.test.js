// Changing the search, seeing why it sticks, and taking a picture away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { bothWays, countdown, story, TOUCH } from "./user.js";

const ROUND = "tiles=2,4,5,8,9,100&target=710&seed=4471";

bothWays("the strategy, its parameters and the mix go into the link", async (user) => {
  await user.opens(`#explore?${ROUND}&pace=1`);
  await user.pressesUnderMore("Strategy, mix", "x");
  const [odds] = await user.reads("dialog .odds");
  await user.activates(user.page.getByRole("slider", { name: "d divide" }), "End");
  await user.reaches(/symbols=/);
  assert.notEqual((await user.reads("dialog .odds"))[0], odds);
  await user.presses("The 8BS mix", "u");

  await user.presses("anneal");
  await user.sees("sometimes keeps a worse attempt", "dialog");
  await user.sees("Changes at each temperature", "dialog");
  await user.presses("Raise stage");
  await user.presses("Lower memory");
  await user.reaches(/memory=off/);
  assert.equal(await user.link(), `#explore?${ROUND}&strategy=anneal:stage=100:memory=off&pace=1`);
  await user.findsNoFault();
  await user.presses("breed", "s");
  await user.reaches(/strategy=breed&/);
  await user.presses("Close", "x");
  await user.presses("Clear: breed");
  await user.reaches(/4471&pace=1$/);
});

story("a swipe over the parameters and the dials changes none", TOUCH, async (user) => {
  await user.opens(`#explore?${ROUND}&strategy=climb&pace=max`);
  await user.pressesUnderMore("Strategy, mix");
  await user.scrollsFromEveryControl();
});

bothWays("a person climbs by hand until stuck, and that counts no attempt", async (user) => {
  await user.opens(`#explore?${ROUND}&attempts=10&pace=max`);
  await user.sees("Stopped");
  const status = await user.reads(".status");
  await user.activates(user.page.locator(".rows .row").last());
  const [start] = await user.reads(".inspection .attempt .notation");
  const [{ neighbours }] = countdown(`landscape 2 4 5 8 9 100 710 --around ${start}`);
  assert.deepEqual(
    await user.reads(".neighbours .notation"),
    neighbours.map((it) => it.notation),
  );
  await user.findsNoFault();

  let changes = 0;
  for (; /^\d/.test((await user.reads(".neighbours h3"))[0]); changes++) {
    const [nearest] = await user.reads(".neighbours .notation");
    await (user.touches
      ? user.activates(user.page.locator(".nearer").first())
      : user.page.keyboard.press("n"));
    await user.sees(`after ${changes + 1} change`);
    assert.equal((await user.reads(".inspection .attempt .notation"))[0], nearest);
  }
  assert.ok(changes > 1);
  await user.presses("Undo", "u");
  await user.sees(`after ${changes - 1} change`);
  assert.deepEqual(await user.reads(".status"), status);
});

bothWays("charts are shown once they have something to show, and put away", async (user) => {
  await user.opens(`#explore?${ROUND}&strategy=anneal&attempts=100&pace=max`);
  await user.pressesUnderMore("Charts", "h");
  await user.page.locator(".chart .current").first().waitFor({ state: "attached" });
  assert.deepEqual(await user.reads(".chart .heading"), [
    "Where attempts land",
    "How far away it stands",
  ]);
  const scales = await user.page
    .locator(".chart svg")
    .evaluateAll((all) => all.map((it) => it.getScreenCTM().a));
  assert.ok(Math.min(...scales) > 0.9, `the labels are shrunk by ${scales}`);
  await user.findsNoFault();
  await user.presses("Continue", "c");
  await user.sees("Solutions found", ".charts");
  await user.pressesUnderMore("Hide charts", "h");
  await user.page.locator(".charts").waitFor({ state: "detached" });
});

bothWays("the landscape fills in, agrees with the command, and is saved on white", async (user) => {
  await user.opens(`#explore?${ROUND}&pace=5`);
  await user.pressesUnderMore("Landscape", "w");
  await user.sees(/^\d{1,2} of 100,000 climbs/);
  await user.sees(/stick at/);
  await user.pressesUnderMore("Watch", "w");
  await user.sees("Closest so far");

  await user.opens(`#landscape?${ROUND}&trials=2000&pace=max`);
  await user.sees("Finished");
  const [{ ends }] = countdown("landscape 2 4 5 8 9 100 710 --seed 4471 --trials 2000");
  const traps = ends.filter(({ value }) => value !== 710).map((it) => it.notation);
  assert.deepEqual(await user.reads(".traps .notation"), traps.slice(0, 10));
  await user.findsNoFault();

  const saving = user.page.waitForEvent("download");
  await user.presses("Save: Where climbs end");
  const download = await saving;
  assert.equal(download.suggestedFilename(), "where-climbs-end.svg");
  const picture = readFileSync(await download.path(), "utf8");
  assert.match(picture, /^<svg xmlns=.* width="800"[^]*fill="#fff"[^]*>712<[^]*<\/svg>\s*$/);
});
