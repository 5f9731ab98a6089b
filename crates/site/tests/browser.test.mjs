// Web exports, played in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = new URL("../../..", import.meta.url);
const inCheckout = (file) => path.resolve(decodeURIComponent(root.pathname), file);
const program = inCheckout(path.join(process.env.CARGO_TARGET_DIR ?? "target", "release/smallkey"));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "smallkey web "));
const inScratch = (file) => path.join(scratch, file);
const smallkey = (...words) => execFileSync(program, words, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
// It sends no header of its own, not even a type.
const server = http.createServer((request, response) =>
  fs.readFile(inScratch(`${request.url}/index.html`), (_, page) => response.end(page)),
);
let browser;

before(async () => {
  smallkey("export", "--for", "web", "-o", "demo");
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
});

const served = (folder) => `http://127.0.0.1:${server.address().port}/${folder}`;
const until = (page, condition) =>
  page.waitForFunction(
    `window.smallkey && (({ ticks, state, room, hero, flags, cutscene }) => ${condition})(smallkey.summary())`,
  );
const summary = (page) => page.evaluate("smallkey.summary()");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function open(t, url, { prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale: "en", ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  await until(page, "ticks > 0");
  return page;
}

/** Presses a key, then lets the game take it in. */
async function press(page, key, ticks = 20) {
  await page.keyboard.press(key);
  await until(page, `ticks > ${(await summary(page)).ticks + ticks}`);
}

async function pressUntil(page, key, isThere) {
  for (let tries = 0; !isThere(await summary(page)); tries++) {
    assert.ok(tries < 100, JSON.stringify(await summary(page)));
    await press(page, key);
  }
}

/** The dungeon template, starting in play, with these files besides. */
function exportDungeon(name, title, files = {}) {
  smallkey("new", name);
  const manifest = inScratch(`${name}/game.toml`);
  const settings = `title = ${JSON.stringify(title)}\nfirst_state = "play"`;
  fs.writeFileSync(manifest, fs.readFileSync(manifest, "utf8").replace(/title = .*/, settings));
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(inScratch(`${name}/${file}`)), { recursive: true });
    fs.writeFileSync(inScratch(`${name}/${file}`), text);
  }
  smallkey("export", name, "--for", "web", "-o", `${name}-web`);
  return `${name}-web`;
}

test("each playthrough ends as it does on the desktop", async (t) => {
  fs.cpSync(inCheckout("games/duel"), inScratch("duel"), { recursive: true });
  smallkey("export", "duel", "--for", "web", "-o", "duel-web");
  for (const [name, folder, game] of [
    ["lantern", "demo", []],
    ["duel", "duel-web", ["duel"]],
  ]) {
    const replay = inCheckout(`games/${name}/tests/playthrough.replay`);
    const page = await open(t, served(folder));
    const played = await page.evaluate((text) => smallkey.replay(text), fs.readFileSync(replay, "utf8"));
    assert.deepEqual(played, JSON.parse(smallkey("run", ...game, "--headless", "--replay", replay)));
  }
});

test("keys play it, it is heard, and a save outlives a reload and moves to another browser", async (t) => {
  const prepare = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  };
  const page = await open(t, served("demo"), { prepare });
  const isPlaying = ({ state, cutscene, hero }) => state === "play" && hero && !cutscene;
  await pressUntil(page, "Enter", ({ state }) => state === "file_select");
  await press(page, "KeyZ", 40);
  await press(page, "KeyZ");
  await pressUntil(page, "Enter", ({ dialogue }) => dialogue === "opening-ask");
  await pressUntil(page, "KeyZ", isPlaying);
  const { hero, room } = await summary(page);
  await page.keyboard.down("ArrowDown");
  await until(page, `hero.y > ${hero.y + 8}`);
  await page.keyboard.up("ArrowDown");
  await page.waitForFunction("loudest > 0.01");

  const screenshot = (await page.screenshot({ path: process.env.SCREENSHOT })).toString("base64");
  const colours = await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(640, 360).getContext("2d");
    context.drawImage(image, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, 640, 360).data.buffer)).size;
  }, screenshot);
  assert.ok(colours > 20, `${colours} colours`);

  const key = "smallkey/smallkey-lantern/file1.save";
  // The opening saves as it ends.
  const saved = (await stored(page))[key];
  assert.ok(saved.startsWith("smallkey-save 1 ") && saved.includes('"promised":1'));
  const { flags } = await summary(page);
  await page.reload();
  await until(page, "ticks > 0");
  await pressUntil(page, "Enter", ({ state }) => state === "file_select");
  await pressUntil(page, "KeyZ", isPlaying);
  assert.deepEqual([(await summary(page)).room, (await summary(page)).flags], [room, flags]);

  await page.click("#open-menu");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export")]);
  const other = await open(t, served("demo"));
  other.on("dialog", (dialog) => dialog.accept());
  await other.click("#open-menu");
  const buffer = Buffer.from(saved.slice(0, -9));
  await other.setInputFiles("#chosen", { name: "file1.save", mimeType: "text/plain", buffer });
  await other.getByText("file1.save cannot be used: its checksum is wrong").waitFor();
  assert.deepEqual(await stored(other), {});
  await Promise.all([other.waitForEvent("load"), other.setInputFiles("#chosen", await download.path())]);
  assert.equal((await stored(other))[key], saved);
});

test("it opens from disk, and a title and credits stay text", async (t) => {
  const text = `</title></script><img src=x onerror="window.ran = 1"> &amp; é`;
  const folder = exportDungeon("odd", text, { "notices/thanks.txt": text });
  const page = await open(t, pathToFileURL(inScratch(`${folder}/index.html`)).href);
  await page.click("#open-menu");
  assert.equal(await page.locator("title").textContent(), text);
  assert.ok((await page.textContent("#notices")).includes(text));
  assert.deepEqual([await page.locator("img").count(), await page.evaluate("window.ran")], [0, undefined]);
});

test("a gamepad and fingers play it", async (t) => {
  const prepare = () => (navigator.getGamepads = () => [null, window.pad ?? null]);
  const page = await open(t, served(exportDungeon("pads", "Pads")), { prepare, hasTouch: true, isMobile: true });
  await until(page, "hero");
  const { x, y } = (await summary(page)).hero;
  await page.evaluate("window.pad = { axes: [0, -1], buttons: [] }");
  await until(page, `hero.y < ${y - 8}`);
  await page.evaluate("window.pad = { axes: [], buttons: Object.assign([], { 14: { pressed: true } }) }");
  await until(page, `hero.x < ${x - 8}`);
  await page.evaluate("window.pad = null");

  const cross = await page.locator("#cross").boundingBox();
  const touchPoints = [{ x: cross.x + cross.width - 10, y: cross.y + cross.height / 2 }];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await until(page, `hero.x > ${x + 8}`);
});

test("a fault and an endless loop each end one actor, as on the desktop", async (t) => {
  const actor = (body) => `#include <smallkey.h>
    typedef struct { volatile int* at; } Bad;
    static void update(Bad* self, SkActor me) { ${body} }
    SK_ACTOR(Bad, logic, .update = update);`;
  const folder = exportDungeon("faults", "Faults", {
    "src/actor/stray.c": actor("*self->at = 1;"),
    "src/actor/stuck.c": actor("while (!self->at) sk_actor_position(me);"),
    "cutscenes/bad.kdl": "scene dungeon:hall\nstart on-enter\nspawn stray\nspawn stuck",
  });
  const page = await open(t, served(folder));
  const told = [];
  page.on("console", (message) => told.push(message.text()));
  const played = await page.evaluate("smallkey.replay('90 -\\n20 up')");
  await page.evaluate("0");
  assert.match(told.join(), /`stray` faulted.*null pointer/);
  assert.match(told.join(), /`stuck` faulted.*too long/);
  assert.ok(played.hero.y < 328);
});
