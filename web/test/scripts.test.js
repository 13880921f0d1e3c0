import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shows, studio } from "./support.js";

const room = studio();

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

const sceneOf = (page) => new URL(page.url()).searchParams.get("scene");

test("a dropped script is directed to its end, under a fresh id each time", async (t) => {
  const page = await room.page(t, "");
  await shows(page, "#slate", "No scene is live");
  const script = "INT. DOCK - NIGHT\n\nADA\nWho had the watch?\n\nBEN\nI did.\n";
  await drop(page, "night wåtch.fountain", script);
  await shows(page, "#tally", "ended");
  const first = sceneOf(page);
  assert.match(first, /^night-w-tch-\w+$/);
  await shows(page, "#lines li", "Who had the watch?");
  await shows(page, "#subjects button", /ben/i);
  assert.ok((await page.locator("#shots li").count()) >= 1);
  assert.equal(await page.textContent("#notice"), "");

  await drop(page, "night wåtch.fountain", script);
  await page.waitForURL((url) => url.searchParams.get("scene") !== first);
  await shows(page, "#tally", "ended");
});

test("the demo, chosen with the button, is paced by the daemon", async (t) => {
  const page = await room.page(t, "scene=none");
  const buffer = readFileSync(new URL("../../config/demo.jsonl", import.meta.url));
  await page.setInputFiles("#script", { name: "demo.jsonl", mimeType: "text/plain", buffer });
  await shows(page, "#tally", "live");
  const game = await room.game(sceneOf(page));
  await page.keyboard.press("1");
  await shows(page, "#shot", "extreme close");
  assert.equal(game.heard("open")[0].clock, "CLOCK_PACED");
  assert.equal(await page.textContent("#notice"), "");
});

test("a bad script is named with its fault, and the scene on screen stays", async (t) => {
  const page = await room.page(t, "scene=stays");
  await drop(page, "<b>bad.jsonl", '{"at":0,"line":{"speaker":"ada"}}\n{"at":1,"line":\n');
  await shows(page, "#notice", /Could not play <b>bad\.jsonl.*2/s);
  await drop(page, "empty.fountain", "");
  await shows(page, "#notice", /Could not play empty\.fountain: \S/);
  assert.equal(sceneOf(page), "stays");
});
