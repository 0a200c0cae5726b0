import assert from "node:assert/strict";
import { bothWays, KEYBOARD, story, TOUCH } from "./user.js";

const ROUND = "#play?tiles=2,4,5,8,9,100&target=710&seed=1";
const TALL = { ...TOUCH, viewport: { width: 390, height: 844 } };

const button = (user, name) => user.page.getByRole("button", { name });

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
  await user.pressesUnderMore("Give up: explore");
  await user.sees("Closest so far");
  await user.page.goBack();
  await user.sees("You: 0 points", ".notices");
});

bothWays("a game under other rules is passed on to a friend", async (user) => {
  await user.opens("#play?seed=5&tiles=4");
  await user.presses("Rules", "o");
  await user.ticks("divide");
  await user.findsNoFault();
  await user.presses("Done");
  await user.presses("Deal", "d");
  await user.sees("House rules: no ÷.");
  const tiles = await user.reads(".rack button");
  assert.equal(tiles.length, 4);
  if (!user.touches) await user.page.keyboard.press("Escape");
  await user.pressesUnderMore("Give up: reveal", "r");
  await user.page.evaluate(() =>
    addEventListener("copy", (it) => (window.copied = it.target.value)),
  );
  await user.presses("More");
  await user.presses("For a friend");
  await user.sees("Link copied");
  await user.opens(new URL(await user.page.evaluate(() => window.copied)).hash);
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
  const today = await user.reads(".rack button, .goal");
  await user.opens("#play?seed=20310309");
  await user.presses("Deal", "d");
  assert.deepEqual(await user.reads(".rack button, .goal"), today);
});

bothWays("a match of hard rounds says which round it is, and ends with a list", async (user) => {
  await user.opens("#play?seed=3&rounds=2&seconds=0");
  await user.sees("Exact scores 10");
  await user.sees(/The Beeb gets about \d+ % of television rounds exactly/);
  await user.pressesUnderMore("Rules", "o");
  await user.chooses("Difficulty of a deal", "hard");
  await user.chooses("Large tiles in a deal", "2-4");
  await user.presses("Done");
  await user.reaches(/large=2-4&difficulty=hard/);
  for (const round of [1, 2]) {
    await user.presses("Deal", "d");
    await user.page.locator(".rack").waitFor();
    await user.sees(`Round ${round} of 2`);
    const tiles = (await user.reads(".rack button")).map(Number);
    assert.ok(tiles.filter((tile) => tile >= 25).length >= 2, `${tiles}`);
    await user.enters("Your working", `${tiles[0]}`);
    await user.sees(/is hard/, ".notices");
  }
  await user.sees(/^2\. .*: you \d+, best \d+/, ".scorecard");
  await user.seesWithoutScrolling(".scorecard .passage:not(.extras) p");
  await user.findsNoFault();
  await user.presses("Clear: hard rounds");
  await user.reaches(/^(?!.*difficulty).*large=2-4/);
  await user.sees("The match");
});

story("a second tap on Deal, Declare or Hand in costs nothing", TALL, async (user) => {
  await user.opens("#play?seed=1&opponent=none&seconds=300");
  await user.tapsAgainAndAgain(button(user, "Deal"), 3);
  assert.equal(await user.field("Your working").inputValue(), "");
  assert.deepEqual(await user.reads(".hints"), [""]);
  await writes(user, "25 × 8");
  await user.skips(300);
  await user.tapsAgainAndAgain(button(user, "Declare"), 3);
  await user.sees("You declared 200.");
  await user.tapsAgainAndAgain(button(user, "Hand in"), 3);
  await user.sees("Round 1");
  await user.sees("The round", ".notices");
});

story("taps on Hand in as the time runs out declare nothing", TALL, async (user) => {
  await user.opens(`${ROUND}&opponent=none&seconds=300`);
  await writes(user, "100 ×");
  const controls = user.page.locator(".answer button, .rack button, .signs .erase");
  await user.seesStayPut(controls, () =>
    user.tapsAgainAndAgain(button(user, "Hand in"), 8, (tap) => tap === 2 && user.skips(300)),
  );
  await user.sees("Time's up!");
  assert.equal(await user.field("Declare your number").inputValue(), "");
});

story("with nothing typed, no tap on Declare gives the round up", TOUCH, async (user) => {
  await user.opens(`${ROUND}&opponent=none`);
  await user.skips(30);
  await user.tapsAgainAndAgain(button(user, "Declare"), 1);
  await user.sees("Time's up!");
});

story("hints and a refusal are on view, and move no control", TOUCH, async (user) => {
  await user.opens(`${ROUND}&seconds=0`);
  await user.seesStayPut(user.page.locator("main button"), async () => {
    for (let hints = 0; hints < 3; hints++) await user.presses("Hint");
    await user.seesWithoutScrolling(".hints p:last-child");
    await writes(user, "( (");
    await user.presses("Hand in");
    await user.seesWithoutScrolling(".problem");
  });
  await user.scrollsFromEveryControl();
});

story("five taps on Versus go through five opponents, and move nothing", TALL, async (user) => {
  await user.opens("#play?seed=1&seconds=0");
  await user.seesStayPut(user.page.locator("main button"), () =>
    user.tapsAgainAndAgain(button(user, "Versus"), 5),
  );
  assert.equal(await user.link(), "#play?seconds=0&opponent=none&seed=1");
});

story("a swipe changes nothing while tiles are picked or a target chosen", TOUCH, async (user) => {
  await user.opens("#play?seed=1");
  await user.scrollsFromEveryControl();
  await user.presses("Pick for me");
  const round = await user.reads(".description");
  await user.scrollsFromEveryControl();
  assert.deepEqual(await user.reads(".description"), round);
});

story("a typed target is played without Set, and a bad one holds the clock", TALL, async (user) => {
  await user.opens("#play?seed=1");
  await user.presses("Pick for me");
  await user.types("Type a target", "7x");
  await button(user, "Start").tap();
  await user.sees("A target is a whole number");
  await user.types("Type a target", "432");
  await user.presses("Start");
  assert.deepEqual(await user.reads(".goal"), ["Target 432"]);
});

story("a rule that is refused is not half used", TOUCH, async (user) => {
  await user.opens("#play?seed=1");
  await user.presses("Rules");
  await user.field("Targets up to").pressSequentially("20000");
  await user.presses("Close");
  await user.sees("10,000 targets at most", "dialog");
  await user.seesWithoutScrolling("dialog .problem");
  await user.presses("Discard");
  assert.equal(await user.link(), "#play?seed=1");
});

story("a sign that is typed after a hint goes on with the working", KEYBOARD, async (user) => {
  for (const sign of "*x") {
    await user.opens(`${ROUND}&seconds=0`);
    await user.types("Your working", "100");
    await user.page.keyboard.press("Escape");
    await user.page.keyboard.type(`h${sign}8`);
    await user.sees("= 800");
  }
});

story("the terminal's keys choose a target", KEYBOARD, async (user) => {
  await user.opens("#play?seed=1");
  await user.presses("Pick for me", "a");
  const slider = user.page.getByRole("slider");
  let rank = Number(await slider.inputValue());
  for (const [key, by] of Object.entries({ ArrowLeft: -18, "+": 1, ArrowRight: 18, "-": -1 })) {
    await user.page.keyboard.press(key);
    rank += by;
    await user.page.waitForFunction(
      (it) => document.querySelector("[type=range]").value == it,
      rank,
    );
  }
  await user.page.keyboard.type("t432\n");
  await user.sees(/^432 is/);
});

story("a pasted working keeps its lines", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&seconds=0&opponent=none`);
  await user.enters("Your working", "5+2=7\n7x100=700\n700+8");
  await user.sees("You: 7 points", ".notices");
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
