import assert from "node:assert/strict";
import { bothWays, countdown, story, TOUCH } from "./user.js";

const ENTRY = "Or type the tiles and the target";
const WORKING = "Your working, written any way";

bothWays("a round is solved, explained and listed, and a working checked", async (user) => {
  await user.opens("#solve");
  await user.findsNoFault();
  if (user.touches) {
    for (const tap of "100 2 5 9 8 4 7 1 0".split(" ")) await user.presses(tap);
  } else {
    await user.page.keyboard.type("100 2 5 9 8 4 710\n");
  }
  const [{ route }] = countdown("solve 100 2 5 9 8 4 710 --explain");
  assert.deepEqual(await user.reads(".reasons li"), route.reasons);
  await user.sees(/^710 is \w+: 25 solutions/);
  assert.equal(await user.page.locator(".workings button").count(), 25);
  await user.activates(user.page.locator(".workings button").first());
  await user.sees("400 − 45 = 355", ".workings");

  await user.types(WORKING, "5+2=7, 7x100=700, 700+9=710");
  await user.sees("700 + 9 is 709, not 710");
  assert.deepEqual(await user.reads("mark"), ["700+9=710"]);
  await user.findsNoFault();
  await user.types(WORKING, "5+2=7, 7x100+8");
  await user.sees("2 away, 7 points.");

  assert.ok((await user.page.getByRole("slider").inputValue()) > 450);
  await user.activates(user.page.getByRole("slider"), "End");
  await user.page.waitForFunction(() => !location.hash.includes("target=710"));
  await user.sees(`${(await user.round())[6]} is `, ".route");

  await user.presses("Another", "n");
  await user.sees("Tap the six tiles");
});

bothWays("house rules change the answer, and a clash is explained", async (user) => {
  await user.opens("#solve?tiles=3,3,8,8&target=24");
  await user.sees("8 × 3 = 24", ".route");
  await user.presses("Rules", "h");
  await user.ticks("Use every tile");
  await user.ticks("Allow fractions and negatives");
  await user.types("Tiles that must be used", "7");
  await user.sees("7 is required more often", "dialog");
  await user.findsNoFault();
  await user.types("Tiles that must be used", "8");
  await user.presses("Close", "Escape");
  await user.sees("8 ÷ (3 − 8 ÷ 3) = 24", ".route");
});

story("a mistyped round gets a message, and is kept", TOUCH, async (user) => {
  await user.opens("#solve");
  await user.enters(ENTRY, "100 2 five 9 8 4 710");
  await user.sees('"five" is not a number');
  assert.equal(await user.field(ENTRY).inputValue(), "100 2 five 9 8 4 710");
  await user.findsNoFault();
});

story("impossible, targetless, long and large rounds all fit a phone", TOUCH, async (user) => {
  for (const [round, text] of [
    ["1,3,7,10,25,50&target=831", "No exact solution. The closest is 1 away"],
    ["1,2,3,4,5,50", "7 impossible"],
    ["1,2,3,4,5,6,7,8,100&target=9876", "= 9876"],
    ["1000003,999983,7&target=7000021", "1000003 × 7 = 7000021"],
  ]) {
    await user.opens(`#solve?tiles=${round}`);
    await user.sees(text);
    await user.findsNoFault();
  }
});

story("a mistaken tap is mended without starting again", TOUCH, async (user) => {
  await user.opens("#solve?tiles=2,4,5,8,9,100&target=711");
  for (const button of ["Mend", "Erase", "0"]) await user.presses(button);
  await user.sees("100 × 8 − 9 × 5 × 2 = 710");
  await user.findsNoFault();
});
