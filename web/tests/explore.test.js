import assert from "node:assert/strict";
import { bothWays, KEYBOARD, story, TOUCH } from "./user.js";

const ROUND = "#explore?tiles=2,4,5,8,9,100&target=710&seed=4471";
const TALL = { ...TOUCH, viewport: { width: 390, height: 844 } };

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
  await user.pressesUnderMore("Step", ".");
  await user.sees(`Attempt ${before + 1}, worked out`);
  await user.findsNoFault();
  await user.presses("Close", "Escape");

  await user.presses("Sample fewer", "-");
  await user.sees("Sample: 1 in 10");
  await user.pressesUnderMore("Flat out", "f");
  await user.presses("Resume", " ");
  await user.sees("Hit!");
  assert.equal(await attempts(user), 5917);
  await user.sees("(100 − 5 × 4) × 9 − 8 − 2 = 710", ".closest");
  await user.findsNoFault();

  await user.activates(user.page.locator(".rows .hit"));
  await user.sees("That hits the target.", "dialog");
  await user.presses("Close", "Escape");

  await user.presses("Continue", "c");
  await user.sees("Found 2 of 25");
  await user.pressesUnderMore("Find all", "C");
  await user.sees("Found 24 of 25");
  await user.pressesUnderMore("Reveal", "r");
  assert.equal(await user.page.locator("dialog .workings button").count(), 25);
  await user.sees("out of reach", "dialog");
  await user.findsNoFault();
});

bothWays("it opens with a few controls, no chart and no count of the solutions", async (user) => {
  await user.opens(`${ROUND}&pace=1`);
  await user.sees("One attempt in 8,685 hits.");
  const names = (await user.page.locator("main.explore").ariaSnapshot()).matchAll(
    /button "(.*?)"/g,
  );
  assert.deepEqual(Array.from(names, (it) => it[1]).sort(), [
    "Clear: pace 1",
    "More",
    "New",
    "Pause",
    "Sample fewer",
    "Sample more",
    "Sample: 1 in 5",
  ]);
  assert.equal(await user.page.locator(".chart, .solutions").count(), 0);
});

for (const viewport of [TALL.viewport, KEYBOARD.viewport]) {
  story(`the sample has most of a window ${viewport.width} wide`, { viewport }, async (user) => {
    await user.opens("#explore?tiles=3,6,25,50,75,100&target=952&seed=1");
    const area = async (selector) => {
      const { width, height } = await user.page.locator(selector).boundingBox();
      return width * height;
    };
    assert.ok((await area(".sample")) > (await area("main.explore")) / 2);
  });
}

bothWays(
  "the sample thins by itself, but for a chosen rate, which is handed back",
  async (user) => {
    await user.opens("#explore?tiles=3,6,25,50,75,100&target=952&seed=1&pace=1000");
    await user.sees("Sample: thinned to 1 in 200");
    await user.presses("Sample more", "+");
    await user.sees("Sample: 1 in 100");
    await user.reaches(/sample=100/);
    await user.presses("Auto", "u");
    await user.sees("Sample: thinned to 1 in 200");
  },
);

story("a rate that is no whole number is refused as a rate, and is kept", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=1`);
  await user.presses("Sample: 1 in 5");
  for (const rate of ["1/100", "1.5"]) {
    await user.enters("Show one attempt in", rate);
    await user.sees("such as 100 for 1 in 100");
    assert.equal(await user.field("Show one attempt in").inputValue(), rate);
  }
});

bothWays("a round is entered, and one that cannot be searched is refused", async (user) => {
  await user.opens(`${ROUND}&pace=max`);
  await user.pressesUnderMore("Enter a round", "e");
  await user.enters("Or type the tiles and the target", "3 3 8 8 = 24");
  await user.sees("six tiles", "dialog .problem");
  await user.findsNoFault();
  await user.enters("Or type the tiles and the target", "3 5 6 7 7 10 759");
  await user.sees("Found 1 of 3");
  assert.equal(await user.link(), "#explore?tiles=3,5,6,7,7,10&target=759&seed=4472&pace=max");
});

story("the arrows go back through the sample, and digits set its rate", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=max&sample=5`);
  await user.sees("Hit!");
  for (const key of ["Home", "ArrowDown", "Enter"]) await user.page.keyboard.press(key);
  await user.sees("Attempt 10, worked out");
  await user.page.keyboard.press("Escape");
  await user.page.keyboard.press("2");
  await user.field("Show one attempt in").waitFor();
  await user.page.keyboard.type("50\n");
  await user.sees("Sample: 1 in 250");
});

story("a screen reader hears closest results and hits, and not the sample", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=beeb`);
  await user.page.locator(".rows li").first().waitFor();
  assert.match((await user.reads("[role=status]"))[0], /^Closest so far\. [\d,]+ away/);
  assert.doesNotMatch(await user.page.locator(".sample").ariaSnapshot(), /listitem/);
  await user.pressesUnderMore("Flat out");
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
    await user.pressesUnderMore("Flat out");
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
  await user.pressesUnderMore("Flat out", "f");
  await user.sees("Hit!");
  assert.equal(await user.page.evaluate(() => document.getAnimations().length), 0);
});

story("a key acts on the highlighted row, and not on the strategy", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=1&sample=1`);
  await user.presses("More");
  await user.presses("Strategy, mix");
  await user.presses("climb");
  await user.page.keyboard.press("Escape");
  await user.page.locator(".rows li").nth(2).waitFor();
  await user.page.locator("main.explore").focus();
  await user.presses("Pause", " ");
  await user.sees("Paused");
  const last = await attempts(user);
  await user.tabsTo(user.page.locator(".rows .row").last());
  for (const key of ["ArrowUp", "ArrowUp"]) await user.page.keyboard.press(key);
  await user.page.locator(".rows li:nth-last-child(2) [aria-current]:focus").waitFor();
  await user.page.keyboard.press("Enter");
  await user.sees(`Attempt ${last - 1}, worked out`);
  assert.match(await user.link(), /strategy=climb/);
});

story("the arrows keep the open solution on view under Reveal", KEYBOARD, async (user) => {
  await user.opens(`${ROUND}&pace=1`);
  await user.page.keyboard.press("r");
  for (let place = 2; place <= 25; place++) {
    await user.page.locator(`.workings li:nth-child(${place - 1}) .detail`).waitFor();
    await user.page.keyboard.press("ArrowDown");
  }
  await user.seesWithoutScrolling(".workings > li:last-child .steps li");
});

story("a hit's steps and its row are on view on a small phone", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=max&hits=24`);
  for (const link of [null, ...[1, 2, 3, 4, 5, 6].map((it) => `#explore?seed=${it}&pace=max`)]) {
    if (link) await user.page.evaluate((link) => (location.hash = link), link);
    await user.reaches(link ? new RegExp(link.match(/seed=\d/)[0] + "&") : /hits=24/);
    await user.page.getByRole("button", { name: "Continue" }).waitFor();
    await user.seesWithoutScrolling(".closest .passage:not(.extras) :is(p, li)");
    await user.seesWithoutScrolling(".rows li:last-child .n");
  }
});

story("an impossible round says so at once, on view", TOUCH, async (user) => {
  await user.opens("#explore?tiles=1,3,7,10,25,50&target=831&seed=1&pace=1");
  await user.sees("Impossible: 1 away at best.");
  await user.seesWithoutScrolling(".outlook p");
});

story("a row has its whole number and can be tapped, on a small phone", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=max&attempts=2000000`);
  await user.sees("Stopped");
  const rows = await user.page
    .locator(".rows .row")
    .evaluateAll((all) =>
      all.map((it) => [it.offsetHeight, it.firstChild.scrollWidth - it.firstChild.clientWidth]),
    );
  assert.ok(rows.length > 20 && rows.every(([height, cut]) => height >= 24 && cut <= 1), `${rows}`);
  await user.findsNoFault();
});

for (const device of [TOUCH, KEYBOARD]) {
  const sentence = `the controls stay put from a start to a hit, ${device.viewport.width} wide`;
  story(sentence, device, async (user) => {
    await user.opens(`${ROUND}&pace=1000`);
    const controls = user.page.locator(".run-controls > .buttons > button, .sample h2");
    await user.seesStayPut(controls, async () => {
      await user.sees("Hit!");
      await user.presses("Continue", "c");
      await user.sees("Found 2 of 25");
    });
  });
}

story("a tap that was meant to pause does not run on from a hit", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=1000`);
  const pause = await user.page.getByRole("button", { name: "Pause" }).elementHandle();
  // The tap comes in the very frame in which the button changes.
  await pause.evaluate(async (button) => {
    while (!button.textContent.startsWith("Continue")) await new Promise(requestAnimationFrame);
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  });
  await user.waits();
  assert.equal(await attempts(user), 5917);
});

story("two taps open a row once, and deal no round behind More", TALL, async (user) => {
  await user.opens(`${ROUND}&pace=max`);
  await user.sees("Hit!");
  const link = await user.link();
  await user.tapsAgainAndAgain(user.page.locator(".rows .hit"));
  await user.sees("Attempt 5,917, worked out");
  await user.presses("Close");
  await user.tapsAgainAndAgain(user.page.getByRole("button", { name: "More", exact: true }));
  await user.sees("The laboratory", "dialog");
  assert.equal(await user.link(), link);
});

story("a swipe that starts on any control changes nothing", TOUCH, async (user) => {
  await user.opens(`${ROUND}&pace=max&sample=2000`);
  await user.sees("Hit!");
  await user.scrollsFromEveryControl();
  await user.presses("More");
  await user.sees("The laboratory");
  await user.scrollsFromEveryControl();
  assert.equal(await attempts(user), 5917);
});

story("the sample stays where it was scrolled to, until the search goes on", TALL, async (user) => {
  await user.opens(`${ROUND}&pace=max&sample=5`);
  await user.sees("Hit!");
  const rows = user.page.locator(".rows");
  await user.activates(user.page.locator(".rows .hit"));
  await user.presses("Close");
  await rows.evaluate((it) => (it.scrollTop = -400));
  await user.pressesUnderMore("Mute");
  assert.equal(await rows.evaluate((it) => it.scrollTop), -400);
  await user.presses("Continue");
  await user.sees("Found 2 of 25");
  await user.seesWithoutScrolling(".rows li:last-child .hit");
});

story("Info says what each strategy does", TOUCH, async (user) => {
  await user.opens(ROUND);
  await user.presses("Info");
  const terms = await user.reads("dialog dt");
  for (const name of ["blind", "methodical", "climb", "anneal", "breed"]) {
    assert.ok(terms.includes(name), name);
  }
  await user.sees("underlines what it changed");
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
