import assert from "node:assert/strict";
import { bothWays, KEYBOARD, story } from "./user.js";

const ROUND = "#play?tiles=2,4,5,8,9,100&target=710&seed=1";

/** Taps a working together, or types it. */
async function writes(user, working) {
  if (!user.touches) return user.page.keyboard.type(working.replaceAll(" ", ""));
  for (const tap of working.split(" ")) await user.presses(tap);
}

bothWays("a game goes from picking the tiles to the score, and on", async (user) => {
  await user.opens("#play?seed=1&seconds=300");
  await user.findsNoFault();
  await user.presses("Face up", "f");
  for (const tile of ["100", "2", "4", "5", "8", "9"]) await user.presses(tile);
  await user.presses("Easy", "e");
  await user.sees(/^\d+ is easy/);
  await user.findsNoFault();
  await user.enters("Type a target", "710");
  await user.presses("Start", "s");

  await user.page.getByRole("timer").waitFor();
  await writes(user, "100 × 8");
  await user.sees("= 800, 90 away");
  assert.deepEqual(await user.reads(".rack .used"), ["8", "100"]);
  await user.findsNoFault();
  await writes(user, "− 9 × 5 × 2");
  await user.presses("Hand in", "Enter");
  await user.sees("You: 10 points", ".notices");
  await user.presses("Reveal", "r");
  await user.sees("= 710", ".notices .panel.green");
  await user.findsNoFault();

  await user.presses("Deal", "d");
  await user.page.getByRole("timer").waitFor();
  await user.sees(/^You 10/);
});

bothWays("when time is up, a number is declared and then shown", async (user) => {
  await user.opens(`${ROUND}&opponent=none`);
  await user.skips(30);
  await user.sees("Time's up!");
  await user.findsNoFault();
  await user.skips(2);
  await writes(user, "7 0 8");
  await user.presses("Declare", "Enter");
  await user.sees("You declared 708.");
  await writes(user, "( 5 + 2 ) × 100 + 8");
  await user.presses("Hand in", "Enter");
  await user.sees("You: 7 points", ".notices");
});

bothWays("a hint gives the idea, and the game waits while the search is watched", async (user) => {
  await user.opens(`${ROUND}&seconds=0`);
  if (!user.touches) await user.page.keyboard.press("Escape");
  await user.presses("Hint", "h");
  await user.sees("Get near with 100 × 8");
  await user.presses("Explorer", "x");
  await user.sees("Closest so far");
  await user.page.goBack();
  await user.sees("You: 0 points", ".notices");
});

bothWays("a game under other rules is passed on to a friend", async (user) => {
  await user.opens("#play?seed=5&tiles=4");
  await user.presses("Rules", "o");
  await user.ticks("divide");
  await user.findsNoFault();
  await user.presses("Close", "Escape");
  await user.presses("Deal", "d");
  await user.sees("House rules: no ÷.");
  const tiles = await user.reads(".rack button");
  assert.equal(tiles.length, 4);
  if (!user.touches) await user.page.keyboard.press("Escape");
  await user.presses("Reveal", "r");
  const opening = user.page.context().waitForEvent("page");
  await user.presses("For a friend");
  const friend = await opening;
  await friend.waitForURL(/rounds=/);
  await user.sees("Next round");
  await user.opens(new URL(friend.url()).hash);
  await user.sees("Round 1 of 1");
  await user.opens(await user.link());
  await user.findsNoFault();
  await user.presses("Deal", "d");
  assert.deepEqual(await user.reads(".rack button"), tiles);
});

story("what is still being typed as the clock stops is passed over", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&opponent=none&seconds=300`);
  await user.types("Your working", "100*8");
  await user.sees("= 800");
  // The time of day stops at the end of the round, so that no pause can come between the keys.
  await user.page.evaluate(() => {
    const end = Date.now() + 300_000;
    Date.now = () => end;
  });
  await user.sees("Time's up!");
  await user.page.keyboard.type("-9x5\n");
  await user.sees("You declared 800.");
});

story("the round of the day is the one that the date seeds", KEYBOARD, async (user) => {
  await user.page.addInitScript(() => {
    window.Date = class extends Date {
      constructor() {
        super(2031, 2, 9);
      }
    };
  });
  await user.opens("#play");
  await user.presses("Round of the day");
  await user.page.getByRole("timer").waitFor();
  const today = await user.link();
  assert.match(today, /seed=20310309/);
  await user.opens("#play?seed=20310309");
  await user.presses("Deal", "d");
  await user.page.getByRole("timer").waitFor();
  assert.equal(await user.link(), today);
});

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

story("full screen, digits are a twelfth of the screen's height", PROJECTOR, async (user) => {
  await user.opens(ROUND);
  await user.presses("Full screen");
  await user.page.waitForFunction(() => document.fullscreenElement);
  // A digit of the page's typeface is seven tenths of its size.
  const heights = await user.page
    .locator(".rack button, .goal, .clock span")
    .evaluateAll((all) => all.map((it) => 0.7 * parseFloat(getComputedStyle(it).fontSize)));
  assert.equal(heights.length, 8);
  assert.ok(Math.min(...heights) >= 90, `${heights}`);
  await user.findsNoFault();
});
