// What holds for the page as a whole: links, Back and old browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE } from "./chromium.js";
import { bothWays, KEYBOARD, story, TOUCH } from "./user.js";

test("the page is under 600 KB compressed", () => {
  assert.ok(gzipSync(readFileSync(PAGE)).length < 600_000);
});

bothWays("every view is a press away, and Back returns", async (user) => {
  await user.opens("#explore?seed=7");
  const [first, round] = [await user.link(), await user.round()];
  await user.presses("New", "n");
  await user.page.waitForFunction(() => location.hash.includes("seed=8"));
  await user.page.goBack();
  await user.page.getByRole("img", { name: `Target ${round[6]}.` }).waitFor();
  assert.equal(await user.link(), first);

  for (const view of ["Race", "Solve", "Play", "Sheet"]) {
    await user.presses(view);
    await user.page.locator(`main.${view.toLowerCase()}`).waitFor();
  }
  await user.page.goBack();
  await user.sees("Pick six tiles");
  await user.presses("Explore");
  await user.page.locator("main.explore").waitFor();
  assert.equal(await user.link(), first);
  await user.presses("Info", "?");
  await user.sees("Reading an attempt", "dialog");
  await user.findsNoFault();
  assert.equal(await user.page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

story("a link opens its view as it was, and is written back the same", TOUCH, async (user) => {
  for (const [link, text] of [
    ["#explore?tiles=2,4,5,8,9,100&target=710&seed=4471&hits=2&pace=max&sample=50&mute", "2 of 25"],
    ["#race?tiles=2,4,5,8,9,100&target=710&seed=3&strategies=blind,climb&pace=max", "2nd"],
    ["#solve?tiles=2,4,5,8,9,100&target=710&without=minus&working=100*8", "90 away"],
    ["#play?seconds=0&opponent=none&tiles=2,4,5,8,9,100&target=710&seed=9", "No clock."],
    ["#sheet?count=3&difficulty=easy&seed=5", "3 rounds, seed 5"],
  ]) {
    await user.opens(link);
    await user.sees(text);
    assert.equal(await user.link(), link);
  }
});

story("a mangled link gets a message, is kept, and can be mended", TOUCH, async (user) => {
  for (const [link, message] of [
    ["#expl", 'There is no view called "expl"'],
    ["#explore?sede=1", "explore takes only"],
    ["#explore?seed=1&seed=2", '"seed": it is given twice'],
    ["#explore?mute=no", '"mute": it takes no value'],
    ["#explore?tiles=3,3,8,8&target=24", "six tiles"],
    ["#race?strategies=blind,clmib", "the strategies are"],
    ["#solve?tiles=2,4,%E0%A4%A&target=710", "is not a number"],
    ["#explore?pace=fast", '"pace": it must be ramp'],
  ]) {
    await user.opens(link);
    await user.sees(message);
    assert.equal(await user.field("The end of the link").inputValue(), link);
    assert.equal(await user.link(), link);
  }
  await user.findsNoFault();
  await user.enters("The end of the link", "#explore?pace=beeb");
  await user.sees("Beeb's pace");
});

bothWays("one control copies the link", async (user) => {
  await user.opens("#solve?tiles=3,3,8,8&target=24");
  await user.presses("Copy the link");
  await user.sees("Link copied");
  await user.types("Your working, written any way", "?");
  await user.page.keyboard.press("ControlOrMeta+v");
  const pasted = await user.field("Your working, written any way").inputValue();
  assert.equal(pasted, `?${PAGE.href}#solve?tiles=3,3,8,8&target=24`);
});

story("markup in a link or a field stays text", KEYBOARD, async (user) => {
  const markup = "<img/src=x>";
  for (const link of ["#solve?tiles=", "#sheet?difficulty=", "#explore?", "#"]) {
    await user.opens(link + markup);
    await user.sees("img/src");
    assert.equal(await user.page.locator("img").count(), 0);
  }
  await user.opens("#solve");
  await user.enters("Or type the tiles and the target", markup);
  await user.sees("<img/src");
  assert.equal(await user.page.locator("img").count(), 0);
});

story("a browser without WebAssembly is told so", TOUCH, async (user) => {
  await user.page.addInitScript(() => delete window.WebAssembly);
  await user.page.goto(PAGE.href);
  await user.sees("This browser cannot run the page");
  await user.findsNoFault();
});

story("a browser that is too old for the styles is told so", TOUCH, async (user) => {
  await user.page.addInitScript(() => (CSS.supports = () => false));
  await user.page.goto(PAGE.href);
  await user.sees("Firefox 121");
});

story("a browser without JavaScript is told so", { javaScriptEnabled: false }, async (user) => {
  await user.page.goto(PAGE.href);
  assert.match(await user.page.locator("body").innerText(), /This page needs JavaScript/);
});
