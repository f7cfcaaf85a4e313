// Playing in a real browser, against the real server.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  PASSWORD,
  PHONE,
  barriers,
  button,
  create,
  glimpses,
  reads,
  startBrowser,
  startServer,
  telnetPlayer,
  type,
  visit,
} from "./support.js";

const QUICK_ROUNDS = { "game.json": ['"round_seconds": 2', '"round_seconds": 0.5'] };

let server, browser;
before(async () => {
  server = await startServer(QUICK_ROUNDS);
  browser = await startBrowser();
});
after(() => Promise.all([browser.close(), server.stop()]));

async function play(name, options) {
  const page = await visit(browser, server.url, options);
  await create(page, name);
  return page;
}

test("a newcomer finishes the guided start by clicking, dodge and all", async () => {
  const page = await play("Ann");
  const next = (command) =>
    page.locator("#quests .link").getByText(command, { exact: true }).click();
  const until = (words) => page.locator("#quests", { hasText: words }).waitFor({ timeout: 90_000 });
  for (const command of [
    "north",
    "wear cap",
    "attack dummy",
    "stop",
    "explain",
    "west",
    "attack rat",
    "get all corpse",
    "attack rat",
  ]) {
    await next(command);
  }
  await button(page, /^Bash/).click();
  await next("style offensive");
  await until("drill gallery");
  await page.locator("#fight").waitFor({ state: "hidden" });
  for (const command of ["east", "up", "attack sergeant"]) {
    await next(command);
  }

  await glimpses(page, ".spot.centre.struck", "!!");
  await Promise.all([
    glimpses(page, ".spot:not(.centre) .fighter.you"),
    glimpses(page, ".fighter.enemy mark", "Open"),
    button(page, "dodge").click(),
  ]);
  assert.deepEqual(await barriers(page), []);
  await page.locator("#fight").waitFor({ state: "hidden", timeout: 90_000 });
  await next("rest");
  await reads(page, "That is the whole trade.");
  assert.deepEqual(page.faults, []);
});

test("a browser and a telnet player talk, and their words stay text", async () => {
  const page = await play("Bea");
  const cal = await telnetPlayer(server.port, "Cal");
  const words = "<img src=x onerror=alert(1)> {red}& type 'quit'";
  cal.types(`tell bea ${words}`);
  await page.locator("#chat", { hasText: `Cal tells you, "${words}"` }).waitFor();
  await reads(page, words);
  assert.equal(await page.locator("img, #log p:has-text('onerror') .link").count(), 0);
  await type(page, "reply Grüße");
  await cal.until(/Bea tells you, "Grüße"/);
  cal.types("mail bea A <b>letter</b>.");
  await button(page, "Letter from Cal").click();
  await reads(page, "A <b>letter</b>.");
  await type(page, "trade cal");
  await cal.until(/Bea would like to trade/);
  cal.types("trade bea");
  cal.types("trade offer 3 coins");
  await page.locator("#trade", { hasText: "Cal offers 3 coins." }).waitFor();
  await button(page, "Cancel").click();
  await cal.until(/Bea calls the trade off/);
  cal.leave();
  assert.deepEqual(page.faults, []);
});

test("a lost link is told of, a wrong password is asked again, and none is kept", async () => {
  const page = await play("Dot");
  const usurper = await visit(browser, server.url);
  const logIn = async (where, password) => {
    await where.locator("#name").fill("dot");
    await where.locator("#password").fill(password);
    await button(where, "Play").click();
  };
  await logIn(usurper, "not this one");
  await reads(usurper, "Wrong password");
  await logIn(usurper, PASSWORD);
  await page.getByRole("alert").getByText("has closed").waitFor();
  assert.deepEqual(await barriers(page), []);

  await button(page, "Reconnect").click();
  await logIn(page, PASSWORD);
  await reads(page, "You take over your body");
  await type(page, "password");
  await page.locator("#command[type=password]").waitFor();
  for (const line of [PASSWORD, "shut sesame", "shut sesame"]) {
    await type(page, line);
  }
  await page.locator("#command[type=text]").waitFor();
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.locator("#command").inputValue(), "password");
  const kept = await page.evaluate(() =>
    [
      document.body.textContent,
      JSON.stringify(localStorage),
      location.href,
      ...[...document.querySelectorAll("input")].map((input) => input.value),
    ].join(),
  );
  assert.doesNotMatch(kept, /sesame/);
});

test("the map grows, a click on it walks there, and things offer their commands", async () => {
  const page = await play("Eli");
  const start = await page.locator("#log .room").first().textContent();
  await page.locator("#log .exits .link", { hasText: "north" }).click();
  await page.locator("#log .link[data-thing=dummy]").click();
  await button(page, "look dummy").click();
  await reads(page, "look dummy");
  await button(page, "west").click();
  await button(page, `Walk to: ${start}`).and(page.locator(".seen")).waitFor();
  await reads(page, "The Tithe Granary");
  await button(page, `Walk to: ${start}`).click();
  await reads(page, "run e,s");
  await button(page, `Walk to: ${start}`).and(page.locator(".here")).waitFor();
});

test("the keyboard alone walks, completes, fights and leaves the command line", async () => {
  const page = await play("Fay");
  await page.keyboard.press("Numpad8");
  await page.locator("#log .link[data-thing=dummy]").waitFor();
  for (const keys of ["atta", "Tab", " dum", "Tab"]) {
    await (keys === "Tab" ? page.keyboard.press(keys) : page.keyboard.type(keys));
  }
  assert.equal(await page.locator("#command").inputValue(), "attack dummy");
  await page.keyboard.press("Enter");
  await page.locator("#fight").waitFor();
  await page.keyboard.press("Alt+ArrowLeft");
  await page.locator(".spot.left .fighter.you").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("x");
  await page.locator(".fighter.you", { hasText: "guards top" }).waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Send");
  assert.equal(await page.locator("[aria-live], [role=status], #gauges [role]").count(), 0);
});

test("a phone with its keyboard up shows the text, the fight and the command line", async (t) => {
  // In the shared game, the sergeant has been beaten and may not be back yet.
  const fresh = await startServer(QUICK_ROUNDS);
  t.after(fresh.stop);
  const page = await visit(browser, fresh.url, {
    ...PHONE,
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await page.locator("#name").waitFor();
  assert.deepEqual(await barriers(page), []);
  await create(page, "Gus");
  await button(page, "Panels").tap();
  assert.deepEqual(await barriers(page), []);
  await button(page, "Panels").tap();
  await page.setViewportSize({ width: 360, height: 330 });
  for (const line of ["north", "up", "attack sergeant"]) {
    await type(page, line);
  }
  await page.locator(".telegraph").waitFor({ timeout: 90_000 });
  const boxes = await page.evaluate(() =>
    ["#log", "#spots", "#manoeuvres button", "#command"].map((part) =>
      document.querySelector(part).getBoundingClientRect().toJSON(),
    ),
  );
  for (const box of boxes) {
    assert.ok(
      box.top >= 0 && box.bottom <= 330 && box.left >= 0 && box.right <= 360,
      JSON.stringify(box),
    );
  }
  assert.ok(boxes[0].height >= 70);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  assert.deepEqual(await barriers(page), []);
});

test("after 100,000 lines it holds 5,000, keeps still while one reads, and can search", async () => {
  const page = await visit(browser, server.url);
  let link;
  await page.routeWebSocket(/ws$/, (route) => (link = route));
  await page.reload();
  const pour = async (from, to) => {
    for (let first = from; first < to; first += 1000) {
      link.send(
        Buffer.from(
          Array.from({ length: 1000 }, (_, i) => `\x1b[33mLine\x1b[0m ${first + i}.\r\n`).join(""),
        ),
      );
    }
    await reads(page, `Line ${to - 1}.`);
  };
  await page.waitForTimeout(200);
  await pour(0, 100_000);
  assert.equal(await page.locator("#log p").count(), 5000);

  await page.evaluate(() => (document.body.dataset.stage = "play"));
  await button(page, "Search").click();
  await page.keyboard.type("line 98765");
  await button(page, "↓ Latest").waitFor();
  const top = async () => Math.round((await page.locator(".found").boundingBox()).y);
  const read = await top();
  await pour(100_000, 101_000);
  assert.ok(Math.abs((await top()) - read) <= 1);
});
