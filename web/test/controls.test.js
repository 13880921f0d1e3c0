import assert from "node:assert/strict";
import { test } from "node:test";
import { opening, shows, studio, tick, until } from "./support.js";

const room = studio();

async function onAir(t, scene, more) {
  const game = await room.game(scene);
  await game.publish(opening({ minShot: 1, maxShot: 3, ...more }));
  const page = await room.page(t, `scene=${scene}`);
  await shows(page, "#tally", "live");
  return [game, page];
}

test("take, hold and release by mouse", async (t) => {
  const [game, page] = await onAir(t, "mouse");
  await page.getByRole("button", { name: "tobias" }).click();
  await page.getByRole("button", { name: "Take close over shoulder" }).click();
  await shows(page, "#shot", "close over shoulder · tobias");
  await shows(page, "#tally", "held");

  await page.click("#release");
  await shows(page, "#tally", "live");
  await game.publish(tick(4));
  await shows(page, "#readout", "0:04.0");
  assert.doesNotMatch(await page.textContent("#reason"), /operator/);

  await page.click("#hold");
  await shows(page, "#tally", "held");
  const shots = game.shots().length;
  await game.publish(tick(20));
  await shows(page, "#readout", "0:20.0");
  assert.equal(game.shots().length, shots, "a held shot outlasts the maximum");
  assert.deepEqual(game.heard("take").at(-1), {});
});

test("every framing has a key, as do the subject, hold and release", async (t) => {
  const [game, page] = await onAir(t, "keys");
  const sizes = ["close", "medium", "full"];
  const people = [
    "extreme close",
    ...["", " two", " over shoulder"].flatMap((kind) => sizes.map((size) => size + kind)),
  ];
  const labels = [...people.map((framing) => `${framing} · jonas`), "symbolic · logbook", "overall"];
  await page.keyboard.press("s");
  for (const [index, key] of [..."1234567890-="].entries()) {
    await page.keyboard.press(key);
    await shows(page, "#shot", new RegExp(`^${labels[index]}$`));
  }
  await page.keyboard.press("Alt+1");
  await page.keyboard.press("r");
  await shows(page, "#tally", "live");
  await page.keyboard.press("h");
  await shows(page, "#tally", "held");
  await until("the hold", () => game.heard("take").length >= 13);
  assert.deepEqual(game.heard("take").slice(12), [{}]);
});

test("a refused take says why", async (t) => {
  const [, page] = await onAir(t, "refused", { props: [] });
  await page.keyboard.press("-");
  await shows(page, "#notice", "no such prop");
});

test("style and pace are sent as updates, and follow other people's", async (t) => {
  const [game, page] = await onAir(t, "pace");
  await page.selectOption("#style", "brisk");
  await page.fill("#min-shot", "5");
  await until("two updates", () => game.heard("update").length === 2);
  assert.deepEqual(game.heard("update"), [{ style: "brisk" }, { minShot: 5, maxShot: 5 }]);

  await game.publish({ update: { style: "stately", maxShot: 12 } });
  await shows(page, "#max-shot + span", "12.0 s");
  assert.equal(await page.inputValue("#style"), "stately");
});

test("the list of live scenes switches between them", async (t) => {
  const [, page] = await onAir(t, "first");
  await (await room.game("second")).publish(opening({ cast: [{ id: "solo" }] }));
  await page.locator("#scenes a", { hasText: "second" }).click();
  await shows(page, "#subjects button", "solo");
  assert.equal(new URL(page.url()).searchParams.get("scene"), "second");
  assert.equal(await page.getAttribute("#clean", "href"), "?scene=second&clean");
});

test("markup in names and lines stays text", async (t) => {
  const [name, text] = ["<img src=x class=planted>", '<i class="planted">&amp;</i>'];
  const [game, page] = await onAir(t, "markup", {
    cast: [{ id: name }, { id: "__proto__" }],
    props: [{ id: text, position: { z: -3 } }],
  });
  await game.publish({ at: 0, line: { speaker: name, to: ["__proto__"], text, duration: 9 } });
  await game.publish({ at: 1, take: { framing: "close", subject: name } });
  for (const place of ["#shot", "#captions", "#lines", "#shots", "#subjects"]) await shows(page, place, name);
  for (const place of ["#captions", "#lines", "#subjects"]) await shows(page, place, text);
  assert.equal(await page.locator(".planted").count(), 0);
});
