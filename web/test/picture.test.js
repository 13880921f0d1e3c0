import assert from "node:assert/strict";
import { test } from "node:test";
import { Matrix4, PerspectiveCamera, Vector3 } from "three";
import { quaternion, vector } from "../src/wire.ts";
import { opening, shows, studio, tick, until } from "./support.js";

const room = studio();
const SMALL = { width: 320, height: 180 };

function cameraOf({ position, rotation, verticalFovDegrees }, aspect = 16 / 9) {
  const camera = new PerspectiveCamera(verticalFovDegrees, aspect);
  camera.position.copy(vector(position));
  camera.quaternion.copy(quaternion(rotation));
  camera.updateMatrixWorld();
  return camera;
}

const matches = (view, camera) =>
  cameraOf(camera).matrixWorldInverse.elements.every((number, index) => Math.abs(number - view[index]) < 1e-3);
const views = (page) => page.evaluate(() => window.drawn.views);

/** The colour on screen at a point of the world, as this camera should show it. */
async function colourAt(page, camera, point) {
  const { x, y } = new Vector3(...point).project(camera);
  const png = await page.locator("#picture").screenshot();
  return page.evaluate(
    async ([bytes, x, y]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(((1 + x) / 2) * image.width, ((1 - y) / 2) * image.height, 1, 1).data];
    },
    [[...png], x, y],
  );
}

for (const [scene, aspect, far] of [
  ["wide", 16 / 9, 0],
  ["portrait", 9 / 16, 0],
  ["far", 16 / 9, 5e6],
]) {
  test(`people are where the director's camera puts them: ${scene}`, async (t) => {
    const game = await room.game(scene);
    const cast = opening().open.cast.map((actor) => ({
      ...actor,
      position: { ...actor.position, x: actor.position.x + far },
    }));
    await game.publish(opening({ aspect, cast }), { at: 1, take: { framing: "full_two", subject: "jonas" } });
    const page = await room.page(t, `scene=${scene}&clean`, { width: 400, height: 400 });
    await shows(page, "#shot", "full two");
    const camera = cameraOf(game.shots().at(-1).shot.camera, aspect);

    const [jonas, tobias] = [
      await colourAt(page, camera, [far - 0.4, 1.35, 0.3]),
      await colourAt(page, camera, [far + 1.1, 1.15, -0.2]),
    ];
    assert.ok(jonas[0] > 1.8 * jonas[2], `a red coat, not ${jonas}`);
    assert.ok(tobias[1] > 1.3 * tobias[0], `a teal coat, not ${tobias}`);
    const projection = await page.evaluate(() => window.drawn.projection);
    for (const index of [0, 5]) assert.ok(Math.abs(projection[index] - camera.projectionMatrix.elements[index]) < 1e-3);
    const { width, height } = await page.locator("#picture").boundingBox();
    assert.ok(Math.abs(width / height - aspect) < 0.01);
  });
}

test("no frame lies between two shots", async (t) => {
  const game = await room.game("cut");
  const page = await room.page(t, "scene=cut");
  const take = (at, subject) => ({ at, take: { framing: "close", subject } });
  await shows(page, "#slate", "Waiting for cut");
  await game.publish(opening({ lookahead: 1 }), take(0, "jonas"), take(2, "tobias"));
  // The picture is stopped just before the cut and exactly on it, which is where a blend would show.
  for (const [at, readout, subject] of [
    [2.95, "0:01.9", "jonas"],
    [3, "0:02.0", "tobias"],
  ]) {
    await game.publish(tick(at));
    await shows(page, "#readout", readout);
    await shows(page, "#shot", `close · ${subject}`);
  }
  const cameras = [...game.shots().map(({ shot }) => shot.camera), ...game.moves().map(({ move }) => move.camera)];
  const drawn = await views(page);
  assert.ok(matches(drawn.at(-1), game.shots().at(-1).shot.camera));
  for (const view of drawn) {
    const position = new Vector3().setFromMatrixPosition(new Matrix4().fromArray(view).invert());
    assert.ok(
      cameras.some((camera) => vector(camera.position).distanceTo(position) < 0.02),
      `a camera at ${[...position]}`,
    );
  }
  assert.ok(
    drawn.some((view) => !matches(view, game.shots().at(-1).shot.camera)),
    "the first shot was drawn too",
  );
});

test("the camera follows the director's moves", async (t) => {
  const game = await room.game("walk");
  const page = await room.page(t, "scene=walk&clean", SMALL);
  await game.publish(opening(), { at: 0, take: { framing: "medium", subject: "jonas" } });
  await shows(page, "#shot", "medium");
  const steps = [1, 2, 3, 4, 5].map((step) => ({
    at: step / 5,
    pose: { actor: "jonas", position: { x: -0.4 - step / 5, z: 0.3 } },
  }));
  await game.publish(...steps, { at: 3, close: {} });
  await shows(page, "#slate", "ended");
  const { camera } = game.moves().at(-1).move;
  assert.ok(vector(camera.position).distanceTo(vector(game.shots().at(-1).shot.camera.position)) > 0.5);
  await until("the last move on screen", async () => matches((await views(page)).at(-1), camera));
});

test("the picture runs behind by the lookahead, and the timeline shows what is coming", async (t) => {
  const game = await room.game("behind");
  const page = await room.page(t, "scene=behind");
  await shows(page, "#slate", "Waiting for behind");
  await game.publish(opening({ lookahead: 2 }), { at: 3, line: { speaker: "jonas", text: "Not yet.", duration: 5 } });
  await shows(page, "#readout", "0:01.0");
  await shows(page, "#lines li", "Not yet.");
  assert.equal(await page.textContent("#captions"), "");
  assert.equal(await page.textContent("#delay"), "2 s lookahead");
  await game.publish(tick(5.5));
  await shows(page, "#readout", "0:03.5");
  assert.equal(await page.textContent("#captions"), "jonasNot yet.");
  const { seq, shot } = game.shots().at(-1);
  await shows(page, `#shots .on-air[data-seq="${seq}"]`, shot.reason);
});

test("the clean URL is only the picture, with captions unless they are turned off", async (t) => {
  const game = await room.game("obs");
  const pages = [
    await room.page(t, "scene=obs&clean", SMALL),
    await room.page(t, "scene=obs&clean&captions=off", SMALL),
  ];
  for (const page of pages) await shows(page, "#slate", "Waiting for obs");
  assert.equal((await pages[0].innerText("body")).trim(), "");
  await game.publish(opening(), { at: 0, line: { speaker: "jonas", text: "On air.", duration: 5 } }, tick(1));
  for (const [page, words] of [
    [pages[0], "jonasOn air."],
    [pages[1], ""],
  ]) {
    await shows(page, "#readout", "0:01.0");
    assert.equal((await page.innerText("body")).trim(), words);
    assert.deepEqual(await page.locator("#picture").boundingBox(), { x: 0, y: 0, ...SMALL });
    await page.keyboard.press("1");
  }
  await game.publish(tick(2));
  await shows(pages[0], "#readout", "0:02.0");
  assert.deepEqual(game.heard("take"), []);
});
