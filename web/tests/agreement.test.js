// The same seed gives the same results on the page as on the command line.

import assert from "node:assert/strict";
import { countdown, KEYBOARD, story } from "./user.js";

const ROUND = "2 4 5 8 9 100 710 --seed 4471";
const LINK = "#explore?tiles=2,4,5,8,9,100&target=710&seed=4471&pace=max";

/** `count=5&solvable` as `--count 5 --solvable`. */
const asFlags = (query) => `--${query.replaceAll("&", " --").replaceAll("=", " ")}`;

/** The sample's rows, once the search has stopped, and the command line's events of `kind`. */
async function compare(user, query, kind) {
  await user.opens(`${LINK}&${query}`);
  await user.page.getByRole("button", { name: "Continue" }).waitFor();
  const numbers = (await user.reads(".rows .n")).map((n) => Number(n.replaceAll(",", "")));
  const attempts = await user.reads(".rows .notation");
  const events = countdown(`${ROUND} ${asFlags(query)}`).filter(({ event }) => event === kind);
  assert.deepEqual(
    numbers.map((n, at) => [n, attempts[at]]),
    events.map(({ n, notation }) => [n, notation]),
  );
  return events.length;
}

for (const strategy of ["blind", "methodical", "climb", "anneal", "breed"]) {
  story(`${strategy} makes the same attempts and hits`, KEYBOARD, async (user) => {
    assert.equal(await compare(user, `strategy=${strategy}&sample=1&attempts=50`, "attempt"), 50);
    assert.equal(await compare(user, `strategy=${strategy}&sample=0&hits=10`, "hit"), 10);
  });
}

story("another mix makes the same hits", KEYBOARD, async (user) => {
  const mix = "lengths=0,1,9&symbols=3,1,4,1,5,9,2";
  assert.equal(await compare(user, `${mix}&sample=0&hits=5`, "hit"), 5);
});

story("a seed alone deals the explorer the same round", KEYBOARD, async (user) => {
  await user.opens("#explore?seed=12&large=3");
  const [{ tiles, target }] = countdown("--seed 12 --large 3 --attempts 1");
  assert.deepEqual(await user.round(), [...tiles, target]);
});

story("orders are dealt the same rounds, with the same difficulties", KEYBOARD, async (user) => {
  for (const order of [
    "count=200&seed=1",
    "count=40&difficulty=hard&large=2&seed=2",
    "count=30&tiles=3-4&pool=1-99&from=10&to=100&use-all&solvable&seed=3",
  ]) {
    await user.opens(`#sheet?${order}`);
    const dealt = countdown(`deal ${asFlags(order)}`);
    const numbers = dealt.flatMap(({ tiles, target }) => [...tiles, target]);
    assert.deepEqual(await user.round(), numbers);
    const difficulties = dealt.map(({ difficulty }) => difficulty);
    assert.deepEqual(await user.reads(".difficulty"), difficulties);
  }
});
