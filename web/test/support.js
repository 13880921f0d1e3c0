// A real daemon and a real Chromium for one test file.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { resolve } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import WebSocket from "ws";

const PATIENCE_MS = 90_000;
export const BINARY = resolve(process.env.SHOTCALLER ?? resolve(import.meta.dirname, "../../target/debug/shotcaller"));

/** Waits for a check to give something, and returns it. */
export async function until(what, check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export async function startDaemon(...options) {
  assert.ok(existsSync(BINARY), `${BINARY} is missing: run \`cargo build\`, or set SHOTCALLER`);
  const child = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", ...options], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const [, port] = await until("the daemon's address", () => {
    assert.equal(child.exitCode, null, log);
    return log.match(/127\.0\.0\.1:(\d+)\D/);
  });
  return { port: Number(port), stop: () => (child.kill("SIGKILL"), exited) };
}

export function launchBrowser() {
  const find = "command -v chromium || { echo 'chromium is not on PATH: install it' >&2; exit 1; }";
  const executablePath = execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
}

/** The game's side of a scene: it publishes, and keeps all that the daemon says until the scene ends. */
export async function game(port, scene) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/v1/ws?scene=${scene}&story=true`);
  const frames = [];
  socket.on("message", (data) => frames.push(JSON.parse(data)));
  await once(socket, "open");
  const all = (key) => frames.filter((frame) => key in frame);
  return {
    shots: () => all("shot"),
    moves: () => all("move"),
    heard: (kind) => all("event").flatMap(({ event }) => event[kind] ?? []),
    async publish(...events) {
      const sender = new WebSocket(`ws://127.0.0.1:${port}/v1/ws`);
      await once(sender, "open");
      sender.send(JSON.stringify({ events: events.map((event) => ({ scene, ...event })) }));
      const [answer] = await once(sender, "message");
      sender.close();
      assert.ok(
        JSON.parse(answer).results?.every(({ accepted }) => accepted),
        String(answer),
      );
    },
  };
}

/** A network between the page and a daemon, which a test can cut and mend. */
export async function cable(t, port) {
  const sockets = new Set();
  const server = createServer((near) => {
    if (port === undefined) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const plug = (to) => {
    port = to;
    sockets.forEach((socket) => socket.destroy());
  };
  t.after(() => (plug(), server.close()));
  return { port: server.address().port, plug };
}

/** Runs in the page: notes each camera that reaches the graphics card, whatever the viewer believes it drew. */
function watchCameras() {
  const gl = WebGL2RenderingContext.prototype;
  const { getUniformLocation, uniformMatrix4fv } = gl;
  const names = new WeakMap();
  window.drawn = { views: [], projection: undefined };
  gl.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    if (location) names.set(location, name);
    return location;
  };
  gl.uniformMatrix4fv = function (location, transpose, matrix) {
    if (names.get(location) === "viewMatrix") window.drawn.views.push([...matrix]);
    if (names.get(location) === "projectionMatrix" && matrix[11] === -1) window.drawn.projection = [...matrix];
    uniformMatrix4fv.call(this, location, transpose, matrix);
  };
}

/** Starts a daemon and a browser around the calling file's tests. */
export function studio() {
  let daemon, browser;
  before(async () => {
    daemon = await startDaemon();
    browser = await launchBrowser();
  });
  after(() => Promise.all([daemon?.stop(), browser?.close()]));
  return {
    port: () => daemon.port,
    game: (scene) => game(daemon.port, scene),
    /** A page that fails its test if it throws, breaks the content policy or asks anything of another host. */
    async page(t, query, { port = daemon.port, width = 780, height = 400, hash = "" } = {}) {
      const [page, faults] = [await browser.newPage({ viewport: { width, height } }), []];
      const origin = `http://127.0.0.1:${port}`;
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (entry) => /Content Security|THREE\./.test(entry.text()) && faults.push(entry.text()));
      page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
      t.after(async () => {
        await page.close();
        assert.deepEqual(faults, []);
      });
      await page.addInitScript(watchCameras);
      await page.goto(`${origin}/?fps=4&${query}${hash}`);
      return page;
    },
  };
}

export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor({ state: "attached" });

/** Two people who cannot be mistaken for each other or for their mirror image, on a clock that only the test moves. */
export const opening = (more = {}) => ({
  at: 0,
  open: {
    clock: "CLOCK_EVENTS",
    cast: [
      { id: "jonas", position: { x: -0.4, z: 0.3 }, height: 1.9 },
      { id: "tobias", position: { x: 1.1, z: -0.2 }, height: 1.6 },
    ],
    props: [{ id: "logbook", position: { x: 3, y: 1, z: -2 } }],
    ...more,
  },
});

export const tick = (at) => ({ at, tick: {} });
