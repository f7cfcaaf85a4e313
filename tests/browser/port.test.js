// The web port as other programs meet it: the `ws` library, a plain fetch, and a reverse proxy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import WebSocket from "ws";
import { PASSWORD, create, reads, startBrowser, startServer, type, visit } from "./support.js";

let server, browser;
before(async () => {
  server = await startServer({
    "server.json": ['"origins": []', '"origins": ["https://friend.example"]'],
  });
  browser = await startBrowser();
});
after(() => Promise.all([browser.close(), server.stop()]));

const open = (protocol, options) =>
  new WebSocket(`${server.url.replace("http", "ws")}/ws`, protocol, options);

function heard(socket, isWanted) {
  return new Promise((resolve) =>
    socket.on("message", (data, isBinary) => isWanted(data, isBinary) && resolve(data)),
  );
}

test("another library plays in the GMCP subprotocol", async () => {
  const socket = open("gmcp.mudstandards.org");
  await once(socket, "open");
  const vitals = heard(socket, (data, isBinary) => !isBinary && data.includes("Char.Vitals "));
  socket.send(Buffer.from("Ann\r\nyes\r\n"), { fin: false });
  socket.ping("there?");
  assert.equal(String(await once(socket, "pong")), "there?");
  socket.send(Buffer.from(`${PASSWORD}\n${PASSWORD}\nhuman\nwarrior\n`));
  assert.equal(JSON.parse((await vitals).subarray("Char.Vitals ".length)).hp, 20);
  socket.send(Buffer.from("quit\n"));
  assert.equal((await once(socket, "close"))[0], 1000);
});

test("the telnet subprotocol carries the whole stream", async () => {
  const socket = open("telnet.mudstandards.org");
  const greeting = await heard(socket, (data) => data.includes("Name: "));
  assert.deepEqual([...greeting.subarray(0, 2), ...greeting.subarray(-2)], [255, 253, 255, 249]);
  socket.send(Buffer.alloc(65_537));
  assert.equal((await once(socket, "close"))[0], 1009);
});

test("another site's page is refused unless it is listed", async () => {
  const [refusal] = await once(
    open("gmcp.mudstandards.org", { origin: "https://other.example" }),
    "error",
  );
  assert.match(refusal.message, /403/);
  const friend = open("gmcp.mudstandards.org", { origin: "https://friend.example" });
  await once(friend, "open");
  friend.close();
});

test("it serves the page's own files, under 200 KB in all, and nothing else", async () => {
  let weight = 0;
  for (const name of (await readdir("web")).filter((file) => !file.endsWith(".ts"))) {
    const response = await fetch(`${server.url}/${name}`);
    assert.match(
      response.headers.get("content-security-policy"),
      /^default-src 'none'; script-src 'self';/,
    );
    weight += (await response.arrayBuffer()).byteLength;
  }
  assert.ok(weight < 200_000);
  for (const path of ["/server.json", "/..%2fREADME.md", "/gmcp.d.ts", "/metrics"]) {
    assert.equal((await fetch(server.url + path)).status, 404);
  }
});

test("the page works behind a reverse proxy, under a path", async (t) => {
  const { port } = new URL(server.url);
  const inner = (asked) => asked.url.replace(/^\/games\/mud/, "");
  const proxy = createServer((asked, answer) => {
    const options = {
      port,
      host: "127.0.0.1",
      path: inner(asked) === asked.url ? "/missing" : inner(asked),
      headers: asked.headers,
    };
    request(options, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    ).end();
  }).on("upgrade", (asked, client) => {
    const game = connect(port, "127.0.0.1").on("error", () => client.destroy());
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    game.write(`GET ${inner(asked)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    client
      .on("error", () => game.destroy())
      .pipe(game)
      .pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  const page = await visit(browser, `http://127.0.0.1:${proxy.address().port}/games/mud/`);
  await create(page, "Bea");
  assert.deepEqual(page.faults, []);
  await page.context().close();
});

test("over TLS, the page takes a game's own words, and lives through a restart", async (t) => {
  const folder = await mkdtemp(`${tmpdir()}/ninefold-test-`);
  const [key, certificate] = [`${folder}/key.pem`, `${folder}/certificate.pem`];
  execFileSync(
    "openssl",
    [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-subj",
      "/CN=localhost",
      "-keyout",
      key,
      "-out",
      certificate,
    ],
    { stdio: "ignore" },
  );
  const secure = await startServer({
    "server.json": [
      /"tls": null,(\s*"web": .*"tls": )false/,
      `"tls": ${JSON.stringify({ key, certificate, port: 0 })},$1true`,
    ],
    "game.json": [
      '"name": "Ninefold",',
      '"name": "<Station>", "words": {"health": "hull", "coins": "credits"},',
    ],
  });
  t.after(() => secure.stop().then(() => rm(folder, { recursive: true })));
  assert.match(secure.url, /^https:/);
  const page = await visit(browser, secure.url, { ignoreHTTPSErrors: true });
  await create(page, "Cal");
  await type(page, "say over");
  await reads(page, 'You say, "over"');
  secure.program.kill("SIGUSR2");
  await secure.until(/restarted/);
  await type(page, "say and out");
  await reads(page, 'You say, "and out"');
  assert.equal(await page.title(), "<Station>");
  assert.match(await page.locator("body").textContent(), /Hull 20\/20[^]*20 credits/);
});
