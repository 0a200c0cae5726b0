// Going from one view to another, and Back, loses no score, search or setting.

import assert from "node:assert/strict";
import { bothWays, countdown, KEYBOARD, story, TOUCH } from "./user.js";

const TILES = "tiles=2,4,5,8,9,100&target=710";
const SEARCH = `#explore?${TILES}&seed=4471`;
const GAME = `#play?${TILES}&seed=1&seconds=0&opponent=none`;

async function scoresTen(user, link = GAME) {
  await user.opens(link);
  await user.enters("Your working", "100*8-9*5*2");
  await user.sees("You 10");
}

async function givesUp(user) {
  await user.page.locator(".rack").waitFor();
  const round = await user.reads(".rack button, .goal");
  await user.pressesUnderMore("Give up: reveal");
  return round;
}

story("a search and a race are each found as they were left", KEYBOARD, async (user) => {
  await user.opens(`${SEARCH}&pace=max`);
  await user.presses("Continue", "c");
  await user.sees("2 of 25 found");
  await user.page.keyboard.type("mv");
  for (let race = 0; race < 2; race++) await user.presses("Again", "c");
  await user.reaches(/^#race.*seed=4473.*&mute/);
  await user.sees("Finished");
  const wins = await user.reads(".wins");
  assert.equal(
    wins.reduce((sum, it) => sum + (parseInt(it) || 0), 0),
    3,
  );
  await user.presses("Solve");
  await user.sees("How to find it");
  assert.deepEqual(await user.round(), [2, 4, 5, 8, 9, 100, 710]);
  await user.presses("Race");
  assert.deepEqual(await user.reads(".wins"), wins);
  await user.page.keyboard.press("v");
  await user.sees("2 of 25 found");
});

story("one of Info's rounds keeps the bell, the pace and the strategy", TOUCH, async (user) => {
  await user.opens(`${SEARCH}&pace=beeb&strategy=climb`);
  await user.pressesUnderMore("Mute");
  await user.presses("Info");
  await user.presses("3 5 6 7 7 10 → 759");
  await user.reaches(/target=759.*strategy=climb&pace=beeb&mute/);
});

story(
  "the explorer is handed the opponent's own search, and the game waits",
  KEYBOARD,
  async (user) => {
    await scoresTen(user, `#play?${TILES}&seed=1&strategy=breed`);
    await user.presses("Explorer", "x");
    await user.reaches(/^#explore.*seed=1&strategy=breed/);
    await user.page.keyboard.press("g");
    await user.sees("You 10");
  },
);

bothWays(
  "Back and Forward cost no score, even where the visit began with the game",
  async (user) => {
    await scoresTen(user);
    for (let round = 2; round <= 3; round++) {
      await user.presses("Deal");
      await givesUp(user);
    }
    await user.page.goBack();
    await user.page.locator("main.explore").waitFor();
    await user.page.goForward();
    await user.sees("After 3 rounds: you 10");
    await user.pressesUnderMore("New game");
    await user.sees("You 0");
    await user.sees("Round 1");
  },
);

story("a half-typed working waits while another view is open", TOUCH, async (user) => {
  await user.opens(GAME);
  await user.types("Your working", "100*8");
  await user.presses("Sheet");
  await user.page.locator("main.sheet").waitFor();
  await user.page.goBack();
  await user.sees("= 800");
  assert.equal(await user.field("Your working").inputValue(), "100*8");
});

story("a round from Solve is played within the game", KEYBOARD, async (user) => {
  await scoresTen(user);
  await user.presses("Solve");
  await user.enters("Or type the tiles and the target", "3 3 8 8 = 24");
  await user.sees("How to find it");
  await user.page.keyboard.press("g");
  await user.sees("Round 2");
  await user.sees("You 10");
  assert.deepEqual(await user.reads(".rack button"), ["3", "3", "8", "8"]);
});

story(
  "the round of the day keeps the terms, and tomorrow's does not follow",
  TOUCH,
  async (user) => {
    await user.page.clock.setFixedTime(new Date(2031, 2, 9));
    await scoresTen(user);
    await user.presses("Next round");
    await user.presses("Round of the day");
    await user.sees("No clock.");
    assert.deepEqual(await user.reads(".score span"), ["You 10"]);
    assert.equal(await user.link(), "#play?seconds=0&opponent=none&today");
    await givesUp(user);
    await user.presses("Deal");
    await user.reaches(/seed=3$/);
  },
);

story("after a change of rules, the address deals a friend the same round", TOUCH, async (user) => {
  await user.opens("#play?seed=20270104&rounds=1&seconds=0");
  await user.presses("Deal");
  await givesUp(user);
  await user.presses("Next round");
  await user.presses("Rules");
  await user.chooses("Large tiles in a deal", "2");
  await user.presses("Done");
  await user.reaches(/large=2/);
  await user.sees("Round 2");
  const link = await user.link();
  await user.presses("Deal");
  const round = await givesUp(user);
  await user.opens(link);
  await user.presses("Deal");
  assert.deepEqual(await user.reads(".rack button, .goal"), round);
});

bothWays("Back returns from a new round, with Endless on", async (user) => {
  await user.opens(`${SEARCH}&pace=1`);
  await user.pressesUnderMore("Endless", "l");
  await user.presses("New", "n");
  await user.reaches(/seed=4472/);
  await user.page.goBack();
  await user.page.getByRole("img", { name: "Target 710." }).waitFor();
  assert.match(await user.link(), /seed=4471.*endless/);
});

story("a target alone is dealt tiles, as on the command line", KEYBOARD, async (user) => {
  await user.opens("#explore?target=710&seed=5");
  const [{ tiles }] = countdown("-t 710 --seed 5 --attempts 1");
  assert.deepEqual(await user.round(), [...tiles, 710]);
});

story(
  "a limit on attempts and the best mix are seen, and end with their round",
  TOUCH,
  async (user) => {
    await user.opens(`${SEARCH}&attempts=100&pace=1`);
    await user.pressesUnderMore("Strategy, mix");
    await user.presses("Best for this round");
    await user.presses("Close");
    await user.sees("another mix");
    await user.sees("100 attempts", ".in-force");
    await user.presses("New");
    await user.reaches(/seed=4472&pace=1$/);
    await user.presses("Clear: pace 1");
    await user.sees("Speeding up");
  },
);
