// The real server on free ports, Debian's Chromium, and a plain telnet player.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export const PASSWORD = "open sesame";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Waits for text from a stream, and gives all that was unread up to the end of it. */
export function reader(stream) {
  let unread = "";
  stream.on("data", (bytes) => (unread += bytes));
  return async (pattern) => {
    const signal = AbortSignal.timeout(60_000);
    while (!pattern.test(unread)) {
      await once(stream, "data", { signal }).catch(() =>
        Promise.reject(new Error(`no ${pattern} in: ${unread}`)),
      );
    }
    const match = pattern.exec(unread);
    unread = unread.slice(match.index + match[0].length);
    return match;
  };
}

/** Serves a copy of a data folder, in which `edits` replaces a pattern in each file that it names. */
export async function startServer(edits = {}, source = "data") {
  const folder = await mkdtemp(join(tmpdir(), "ninefold-test-"));
  const data = join(folder, "data");
  await cp(source, data, { recursive: true });
  for (const [name, [pattern, replacement]] of Object.entries(edits)) {
    const text = await readFile(join(data, name), "utf8");
    await writeFile(join(data, name), text.replace(pattern, replacement));
  }
  const program = spawn(
    process.env.NINEFOLD ?? "build/debug/ninefold",
    [
      "serve",
      "--port",
      "0",
      "--web-port",
      "0",
      "--seed",
      "1",
      "--data",
      data,
      "--state",
      join(folder, "state"),
    ],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  const until = reader(program.stdout);
  const [, port] = await until(/listening on [\d.]+:(\d+)\n/);
  const [, url] = await until(/web client on (\S+)\n/);
  const stop = async () => {
    program.kill();
    await once(program, "exit");
    await rm(folder, { recursive: true });
  };
  return { port: Number(port), url, program, until, stop };
}

export function startBrowser() {
  return chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/** Opens the page. Any error in it, a breach of its security policy included, goes in `faults`. */
export async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 780 }, ...options });
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.faults.push(message.text()));
  await page.goto(url);
  return page;
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const reads = (page, text) =>
  page.locator("#log p", { hasText: text }).last().waitFor({ state: "attached" });

/** Waits for something that may be on the page too briefly for a locator, which polls. */
export const glimpses = (page, selector, text = "") =>
  page.evaluate(
    ([selector, text]) =>
      new Promise((seen, missed) => {
        const look = () =>
          [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text)) &&
          seen();
        new MutationObserver(look).observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        });
        setTimeout(() => missed(new Error(`no ${selector} with "${text}"`)), 60_000);
        look();
      }),
    [selector, text],
  );

export async function type(page, line) {
  await page.locator("#command").fill(line);
  await page.keyboard.press("Enter");
}

export async function create(page, name) {
  await page.locator("#name").fill(name);
  await button(page, "Play").click();
  await page.locator("#new-password").fill(PASSWORD);
  await page.locator("#repeat-password").fill(PASSWORD);
  await button(page, "Create").click();
  await button(page, /^human/i).click();
  await button(page, /^warrior/i).click();
  await reads(page, "Exits:");
}

export async function telnetPlayer(port, name) {
  const socket = connect(port, "127.0.0.1");
  const until = reader(socket);
  const types = (line) => socket.write(`${line}\r\n`);
  [name, "yes", PASSWORD, PASSWORD, "human", "warrior"].forEach(types);
  await until(/hp.*> /);
  return { types, until, leave: () => socket.destroy() };
}

/** What the accessibility checker finds wrong. */
export async function barriers(page) {
  await page.evaluate(
    await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  );
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
