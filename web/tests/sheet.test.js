import assert from "node:assert/strict";
import { bothWays, KEYBOARD, story, TOUCH } from "./user.js";

bothWays("an order is made up, dealt and sent to the printer", async (user) => {
  await user.opens("#sheet");
  await user.sees("10 rounds");
  await user.findsNoFault();
  await user.types("Rounds", "4");
  await user.chooses("Tiles in a round", "3");
  await user.types("Targets from", "10");
  await user.types("Targets up to", "30");
  await user.types("Or tiles, as 1-20", "1-9");
  await user.ticks("divide");
  await user.sees("Make the target with + − ×, using");

  const numbers = await user.round();
  assert.equal(numbers.length, 4 * 4);
  numbers.forEach((number, at) => assert.ok(at % 4 < 3 ? number <= 9 : number >= 10));
  const targets = numbers.filter((_, at) => at % 4 === 3);
  const results = (await user.reads(".answers li")).map((it) => Number(it.split(" = ")[1]));
  assert.deepEqual(results, targets);

  await user.page.evaluate(() => (window.print = () => (document.title = "printed")));
  await user.presses("Print");
  await user.page.waitForFunction(() => document.title === "printed");
  await user.findsNoFault();
});

story("an order that cannot be met says why, and is kept", TOUCH, async (user) => {
  await user.opens("#sheet?count=lots");
  await user.sees("It must be a whole number from 1 to 1,000.");
  assert.equal(await user.field("Rounds").inputValue(), "lots");
  await user.findsNoFault();
  await user.opens("#sheet?count=50&tiles=2&pool=1-2&target=3");
  await user.seesWithoutScrolling(".bar .problem");
  assert.equal(await user.page.locator(".paper").count(), 0);
});

story(
  "ten rounds fill a page of A4 or Letter, and answers start another",
  KEYBOARD,
  async (user) => {
    const pages = async (order, format) => {
      await user.opens(`#sheet?seed=1&${order}`);
      await user.page.locator(".paper").first().waitFor();
      return (await user.page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
    };
    for (const format of ["A4", "Letter"]) {
      assert.equal(await pages("count=10&use-all&fractions&require=&large=2", format), 1);
      assert.equal(await pages("count=1&answers", format), 2);
      assert.equal(await pages("count=20&answers", format), 3);
      assert.equal(await pages("count=31", format), 4);
    }
  },
);

story("an empty field shows in grey what is used in its place", TOUCH, async (user) => {
  await user.opens("#sheet?to=50&count=200&seed=1");
  const targets = (await user.reads(".target")).map(Number);
  const from = await user.field("Targets from").getAttribute("placeholder");
  assert.equal(Math.min(...targets), Number(from));
});

story("a range of large tiles mixes the rounds", TOUCH, async (user) => {
  await user.opens("#sheet?count=40&seed=1");
  await user.chooses("Large tiles", "2-3");
  await user.page.waitForFunction(() => location.hash.includes("large=2-3"));
  const rounds = await user.page.locator(".paper .round").all();
  const tiles = await Promise.all(rounds.map((it) => it.locator(".tile").allTextContents()));
  const counts = tiles.map((round) => round.filter((tile) => tile > 10).length);
  assert.deepEqual(new Set(counts), new Set([2, 3]));
});

story("Back returns to the last deal, and not through a seed's digits", TOUCH, async (user) => {
  await user.opens("#sheet?seed=1");
  await user.presses("Deal again");
  await user.types("Seed", "4");
  await user.page.keyboard.type("471");
  await user.sees("seed 4471");
  await user.page.goBack();
  await user.sees(/seed 1$/);
});

story("the Sheet's controls hold still, and scrolling changes none", TOUCH, async (user) => {
  await user.opens("#sheet?seed=1");
  await user.seesWithoutScrolling(".questions li:first-child .round");
  await user.scrollsFromEveryControl();
  await user.types("Rounds", "5");
  await user.seesStayPut(user.page.locator(".bar button, #count"), async () => {
    await user.page.keyboard.type("0000");
    await user.seesWithoutScrolling(".bar .problem");
  });
});
