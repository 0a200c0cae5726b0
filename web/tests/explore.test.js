import assert from "node:assert/strict";
import { bothWays, KEYBOARD, story, TOUCH } from "./user.js";

const ROUND = "#explore?tiles=2,4,5,8,9,100&target=710&seed=4471";

const attempts = async (user) => parseInt((await user.reads(".status span"))[0].replace(/,/g, ""));

bothWays("with no set-up, it is already searching a dealt round", async (user) => {
  await user.opens();
  await user.page.locator(".rows li").first().waitFor();
  const round = await user.round();
  assert.equal(round.length, 7);
  const link = `#explore\\?tiles=${round.slice(0, 6)}&target=${round[6]}&seed=\\d+$`;
  assert.match(await user.link(), new RegExp(link));
  await user.findsNoFault();
});

bothWays("a search is paused, inspected, run to a hit, continued and revealed", async (user) => {
  await user.opens(`${ROUND}&pace=beeb`);
  await user.presses("Pause", " ");
  await user.sees("Paused");
  const before = await attempts(user);
  await user.presses("Step", ".");
  await user.sees(`Attempt ${before + 1}, worked out`);
  await user.findsNoFault();
  await user.presses("Close", "Escape");

  await user.presses("Sample fewer", "-");
  await user.sees("Sample: 1 in 10");
  await user.presses("Flat out", "f");
  await user.presses("Resume", " ");
  await user.sees("Hit!");
  assert.equal(await attempts(user), 5917);
  await user.sees("(100 − 5 × 4) × 9 − 8 − 2 = 710", ".closest");
  await user.findsNoFault();

  await user.activates(user.page.locator(".rows .hit"));
  await user.sees("That hits the target.", "dialog");
  await user.presses("Close", "Escape");

  await user.presses("Continue", "c");
  await user.sees("2 of 25 found");
  await user.presses("Find all", "C");
  await user.sees("24 of 25 found");
  await user.presses("Reveal", "r");
  assert.equal(await user.page.locator("dialog .workings button").count(), 25);
  await user.sees("out of reach", "dialog");
  await user.findsNoFault();
});

bothWays("a round is entered, and its mix and strategy go into the link", async (user) => {
  await user.opens(`${ROUND}&pace=max`);
  await user.presses("Enter a round", "e");
  await user.enters("Or type the tiles and the target", "3 3 8 8 = 24");
  await user.sees("six tiles", "dialog .problem");
  await user.findsNoFault();
  await user.enters("Or type the tiles and the target", "3 5 6 7 7 10 759");
  await user.sees("1 of 3 found");

  await user.presses("Mix", "x");
  const [odds] = await user.reads("dialog .odds");
  await user.activates(user.page.getByRole("slider", { name: "d divide" }), "End");
  await user.page.waitForFunction(() => location.hash.includes("symbols="));
  assert.notEqual((await user.reads("dialog .odds"))[0], odds);
  await user.findsNoFault();
  await user.presses("The 8BS mix");
  await user.presses("Close", "Escape");

  await user.chooses("Strategy", "climb");
  await user.sees("Hit!");
  const link = "#explore?tiles=3,5,6,7,7,10&target=759&seed=4472&pace=max&strategy=climb";
  assert.equal(await user.link(), link);
  await user.findsNoFault();
});

story("the arrows go back through the sample, and digits set its rate", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=max`);
  await user.sees("Hit!");
  for (const key of ["Home", "ArrowDown", "Enter"]) await user.page.keyboard.press(key);
  await user.sees("Attempt 10, worked out");
  await user.page.keyboard.press("Escape");
  await user.page.keyboard.press("2");
  await user.field("Show one attempt in").waitFor();
  await user.page.keyboard.type("50\n");
  await user.sees("Sample: 1 in 250");
});

story("the list of strategies follows the s key", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=1`);
  await user.chooses("Strategy", "methodical");
  await user.page.keyboard.press("Tab");
  for (const strategy of ["climb", "anneal", "breed", "blind", "methodical"]) {
    await user.page.keyboard.press("s");
    await user.page.waitForFunction(
      (it) => document.querySelector("select").value === it,
      strategy,
    );
  }
});

story("a screen reader hears closest results and hits, and not the sample", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=beeb`);
  await user.page.locator(".rows li").first().waitFor();
  assert.match((await user.reads("[role=status]"))[0], /^Closest so far\. [\d,]+, [\d,]+ away/);
  assert.doesNotMatch(await user.page.locator(".sample").ariaSnapshot(), /listitem/);
  await user.presses("Flat out");
  await user.sees("Hit!");
  const spoken = await user.reads("[role=status], [role=log], [role=alert], [aria-live]");
  assert.equal(spoken.length, 1);
  assert.match(spoken[0], /1 of 25, verified\. \(100 − 5 × 4\) × 9 − 8 − 2 = 710\./);
});

story("the bell is always seen, and is heard after a touch unless muted", TOUCH, async (user) => {
  await user.page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function () {
      window.tones++;
      start.call(this);
    };
  });
  const hasSounded = async () => {
    await user.sees("Hit!");
    await user.page.locator(".bell").waitFor();
    return user.page.evaluate(() => window.tones > 0);
  };
  await user.opens(`${ROUND}&pace=max`);
  assert.equal(await hasSounded(), false);
  for (const [mute, isHeard] of Object.entries({ "": true, "&mute": false })) {
    await user.opens(`${ROUND}&pace=1${mute}`);
    await user.presses("Flat out");
    assert.equal(await hasSounded(), isHeard);
  }
});

story("an endless run deals again after resting on its hit", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=max&endless`);
  await user.sees("Hit!");
  await user.page.waitForFunction(() => location.hash.includes("seed=4472"));
});

story("with reduced motion, nothing slides or flashes", KEYBOARD, async (user) => {
  const moves = async () => {
    await user.opens(`${ROUND}&pace=50&sample=1`);
    await user.page.locator(".rows li").first().waitFor();
    return user.page.locator(".rows ol").evaluate((it) => getComputedStyle(it).animationName);
  };
  assert.notEqual(await moves(), "none");
  await user.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await moves(), "none");
  await user.presses("Flat out", "f");
  await user.sees("Hit!");
  assert.equal(await user.page.evaluate(() => document.getAnimations().length), 0);
});

story("the keys do what they say, whatever was last used", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=max`);
  await user.presses("Mix", "x");
  await user.page.keyboard.press("b");
  await user.page.waitForFunction(() => location.hash.includes("lengths="));
  await user.page.keyboard.press("u");
  await user.page.keyboard.press("x");
  await user.page.getByLabel("Strategy").focus();
  await user.page.getByLabel("Strategy").selectOption("climb");
  await user.page.keyboard.press("Escape");
  await user.page.keyboard.press("m");
  await user.page.waitForFunction(() => location.hash.endsWith("pace=max&strategy=climb&mute"));
});

story("a search and a game are each gone back to as they were left", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=max`);
  await user.sees("1 of 25 found");
  await user.presses("Continue", "c");
  await user.sees("2 of 25 found");
  await user.presses("Mute", "m");
  await user.presses("Race it", "v");
  await user.sees("won");
  assert.match(await user.link(), /^#race.*&mute/);
  await user.presses("Watch", "v");
  await user.sees("2 of 25 found");

  await user.opens("#play?tiles=2,4,5,8,9,100&target=710&seed=1");
  await user.enters("Your working", "100*8-9*5*2");
  await user.sees("You 10");
  await user.presses("Explorer", "x");
  await user.sees("Sample: 1 in 5");
  await user.page.keyboard.press("g");
  await user.sees("You 10");
});

story("a new round is brought into view on a phone", TOUCH, async (user) => {
  await user.opens(ROUND);
  await user.presses("Enter a round");
  await user.enters("Or type the tiles and the target", "3 5 6 7 7 10 759");
  await user.page.waitForFunction(() => location.hash.includes("759") && scrollY === 0);
});

story("the search waits while Info covers it", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=1000&hits=all`);
  await user.presses("Info", "?");
  await user.sees("Reading an attempt", "dialog");
  const before = await user.reads(".sample");
  await user.page.waitForTimeout(300);
  assert.deepEqual(await user.reads(".sample"), before);
  await user.page.keyboard.press("Escape");
  await user.sees("1 of 25 found");
});
