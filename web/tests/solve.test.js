import assert from "node:assert/strict";
import { bothWays, countdown, KEYBOARD, story, TOUCH } from "./user.js";

const ENTRY = "Or type the tiles and the target";
const ROUND = "#solve?tiles=2,4,5,8,9,100&target=710";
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
  assert.equal(await user.field(WORKING).inputValue(), "5+2=7, 7x100+8");

  await user.presses("Another", "n");
  await user.sees("Tap six tiles");
});

bothWays("house rules change the answer, and a clash is explained", async (user) => {
  await user.opens("#solve?tiles=3,3,8,8&target=24");
  await user.sees("8 × 3 = 24", ".route");
  await user.presses("Rules", "h");
  await user.ticks("Use every tile");
  await user.ticks("Allow fractions and negatives");
  await user.types("Must use these tiles", "7");
  await user.sees("7 is required more often", "dialog");
  await user.findsNoFault();
  await user.types("Must use these tiles", "8");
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

story("the keypad finishes a round of any size, and mends one", TOUCH, async (user) => {
  for (const [from, taps, round] of [
    ["", "3 3 8 8 Target 2 4 Go", "3,3,8,8&target=24"],
    ["", "1 2 3 4 5 6 Target 25 Target 1 2 3 4 Go", "1,2,3,4,5,6,25&target=1234"],
    ["", "1 2 3 4 5 6 Erase 50 Go", "1,2,3,4,5,50"],
    ["2,4,5,8,9,100&target=711", "Mend 7 1 0", "2,4,5,8,9,100&target=710"],
    ["2,4,5,8,9,100&target=711", "Mend Erase 0", "2,4,5,8,9,100&target=710"],
    ["3,3,8,8&target=24", "Mend Erase 5 Go", "3,3,8,8&target=25"],
  ]) {
    await user.opens(from ? `#solve?tiles=${from}` : "#solve");
    for (const tap of taps.split(" ")) await user.presses(tap);
    await user.page.locator(".board").waitFor();
    assert.equal(await user.link(), `#solve?tiles=${round}`);
  }
});

story("the keypad goes on from a typed line", TOUCH, async (user) => {
  await user.opens("#solve");
  for (const [typed, tap, line] of [
    ["100 2 5 9 8 4 711", "Erase", "2 4 5 8 9 100 = 71"],
    ["12, 37, 6", "Erase", "12 37"],
    ["12 37", "25", "12 37 25"],
  ]) {
    await user.types(ENTRY, typed);
    await user.presses(tap);
    assert.equal(await user.field(ENTRY).inputValue(), line);
  }
});

story("a pasted working keeps its lines, and gets the verdict of check", TOUCH, async (user) => {
  await user.opens(ROUND);
  await user.types(WORKING, "5+2\nx100\n+8");
  await user.sees("it could be 213 or 708", ".verdict");
  for (const working of ["5+2=7\n7x100=700\n700+8", "1. 100x8=800\n2. 9x5x2=90\n3. 800-90=710"]) {
    await user.types(WORKING, working);
    const [{ value, points }] = countdown(["check", working, "100 2 5 9 8 4 710"]);
    await user.sees(`= ${value}`, ".verdict");
    await user.sees(`${points} points`, ".verdict");
    await user.opens(await user.link());
    assert.equal(await user.field(WORKING).inputValue(), working);
  }
});

story("scrolling from any of Solve's controls changes nothing", TOUCH, async (user) => {
  await user.opens("#solve?tiles=3,6,25,50,75,100&target=952&working=100*6");
  await user.scrollsFromEveryControl();
  await user.opens("#solve");
  await user.scrollsFromEveryControl();
});

story("the spectrum stays under a dragging finger, and shows its number", TOUCH, async (user) => {
  await user.opens("#solve?tiles=2,4,5,8,9,100");
  const [slider, targets] = [user.page.locator(".slider"), new Set()];
  await user.seesStayPut(slider, () =>
    user.swipes(slider, { across: 150, down: 0 }, async () => targets.add(await user.link())),
  );
  assert.ok(targets.size > 3);
  assert.deepEqual(await user.reads(".marker"), [String((await user.round())[6])]);
});

story("Back undoes a drag along the spectrum", TOUCH, async (user) => {
  await user.opens(ROUND);
  await user.swipes(user.page.locator(".slider"), { across: 150, down: 0 });
  assert.notEqual(await user.link(), ROUND);
  await user.page.goBack();
  await user.sees("710 is", ".route");
});

story("a second tap does not reach what replaces the keypad", TOUCH, async (user) => {
  await user.opens("#solve");
  await user.types(ENTRY, "2 4 5 8 9 100 = 71");
  await user.tapsAgainAndAgain(user.page.getByRole("button", { name: "1", exact: true }), 3);
  assert.equal(await user.link(), "#solve?tiles=2,4,5,8,9,100&target=711");
  await user.tapsAgainAndAgain(user.page.getByRole("button", { name: "Mend" }), 3);
  assert.equal(await user.field(ENTRY).inputValue(), "2 4 5 8 9 100 = 711");
});

story("quick taps on one key all count", TOUCH, async (user) => {
  await user.opens("#solve");
  await user.tapsAgainAndAgain(user.page.getByRole("button", { name: "7", exact: true }), 8);
  assert.equal(await user.field(ENTRY).inputValue(), "7 7 7 7 7 7 = 77");
});

story("house rules show until they are cleared, each with a tap", TOUCH, async (user) => {
  await user.opens("#solve?tiles=3,3,8,8&target=24&use-all&fractions");
  await user.presses("Another");
  await user.seesWithoutScrolling(".in-force button");
  await user.enters(ENTRY, "100 6 2 1 3 4 602");
  await user.waits();
  await user.tapsAgainAndAgain(user.page.getByRole("button", { name: "Clear: use every tile" }));
  assert.deepEqual(await user.reads(".in-force button"), ["fractions allowed ✕"]);
  await user.findsNoFault();
  await user.presses("Clear: fractions allowed");
  assert.equal(await user.link(), "#solve?tiles=1,2,3,4,6,100&target=602");
});

bothWays("a refused rule keeps its dialog open, and none of it is used", async (user) => {
  await user.opens(ROUND);
  await user.presses("Rules", "h");
  await user.types("Tiles to use, at most", "4");
  await user.page.keyboard.type("0");
  assert.equal(await user.field("Tiles to use, at most").getAttribute("inputmode"), "numeric");
  for (let closings = 0; closings < 3; closings++) {
    await user.presses("Close", "Escape");
    await user.waits();
    await user.seesWithoutScrolling("dialog .problem");
  }
  assert.equal(await user.field("Tiles to use, at most").inputValue(), "40");
  await user.presses("Discard");
  await user.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await user.link(), ROUND);
});

story("Esc leaves the working, and no key acts that cannot", KEYBOARD, async (user) => {
  const round = "#solve?tiles=3,3,8,8&target=24";
  await user.opens(round);
  await user.types(WORKING, "8x3");
  for (const key of ["Escape", "x", "h"]) await user.page.keyboard.press(key);
  await user.page.locator("dialog .contents").focus();
  await user.page.keyboard.press("n");
  await user.sees("Use every tile", "dialog");
  assert.equal(await user.link(), `${round}&working=8x3`);
});

for (const device of [TOUCH, KEYBOARD]) {
  story(`a route is on view in a window ${device.viewport.width} wide`, device, async (user) => {
    const dealt = countdown("deal --count 8 --seed 1 --difficulty hard");
    const rounds = dealt.map(({ tiles, target }) => `${tiles}&target=${target}`);
    for (const round of ["3,6,25,50,75,100&target=952", "1,3,7,10,25,50&target=831", ...rounds]) {
      await user.opens(`#solve?tiles=${round}`);
      await user.seesWithoutScrolling(".route :is(.equation, li)");
    }
  });
}
