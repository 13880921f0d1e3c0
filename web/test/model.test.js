// What the picture shows at a time, with no browser and a wall clock that the test turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MathUtils } from "three";
import { Edit } from "../src/scene/edit.ts";
import { momentOf } from "../src/scene/moment.ts";
import { Programme } from "../src/scene/programme.ts";
import { inFrames, paced } from "../src/script.ts";

const camera = (x) => ({ position: { x }, rotation: { w: 1 }, verticalFovDegrees: 30, focusDistance: 2, fStop: 4 });
const shot = (seq, at, more) => ({ seq, at, shot: { framing: "FRAMING_OVERALL", camera: camera(100 * seq), ...more } });
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 0.01, `${actual} is not ${expected}`);

function watching(open, ...events) {
  let wall = 0;
  const programme = new Programme(() => wall);
  for (const event of [{ at: 0, open }, ...events]) programme.event(event);
  programme.command(shot(1, 0));
  const at = (seconds) => ((wall = seconds), programme.advance());
  return { programme, at };
}

test("a view is always within its own shot's cameras", () => {
  const [edit, starts] = [new Edit(), []];
  MathUtils.seededRandom(7);
  let at = 0;
  for (let seq = 1; seq <= 50; seq++) {
    starts.push(at);
    edit.add(shot(seq, at));
    while (MathUtils.seededRandom() < 0.8) {
      at += 0.1 * MathUtils.seededRandom();
      edit.add({ at, move: { shotSeq: seq, camera: camera(100 * seq + MathUtils.seededRandom()) } });
    }
    at += MathUtils.seededRandom() < 0.3 ? 0 : 0.2;
  }
  for (let time = 0; time < at; time += 0.003) {
    assert.equal(Math.floor(edit.viewAt(time).position.x / 100), starts.findLastIndex((start) => start <= time) + 1);
  }
});

test("moves are interpolated by their times, and not across a rest", () => {
  const edit = new Edit();
  edit.add(shot(1, 0));
  for (const [at, x] of [
    [5, 101],
    [5.1, 103],
  ])
    edit.add({ at, move: { shotSeq: 1, camera: camera(x) } });
  near(edit.viewAt(4).position.x, 100);
  near(edit.viewAt(5.05).position.x, 102);
});

test("the picture is the lookahead and a fifth of a second behind, whatever is sent ahead or taken", () => {
  near(watching({ lookahead: 2, clock: "CLOCK_PACED" }, { at: 50, tick: {} }).at(10).time, 7.8);
  const { programme, at } = watching({ lookahead: 2 });
  at(10);
  programme.event({ at: 8, take: {} });
  near(at(15).time, 12.8);
});

test("jitter in the events never turns the picture back", () => {
  const { programme, at } = watching({});
  MathUtils.seededRandom(3);
  let before = -Infinity;
  for (let step = 1; step < 600; step++) {
    const { time } = at(step / 60);
    programme.event({ at: step / 60 - 0.1 * MathUtils.seededRandom(), tick: {} });
    assert.ok(time > before && Math.abs(time - step / 60) < 0.35);
    before = time;
  }
});

test("a closed scene plays out while the next opening waits for its first shot", () => {
  const { programme, at } = watching({ lookahead: 3 });
  const first = at(10);
  programme.command({ seq: 2, at: 10, end: {} });
  programme.event({ at: 0, open: { lookahead: 3 } });
  assert.equal(at(12), first);
  near(first.time, 8.8);
  programme.command(shot(3, 0));
  assert.notEqual(at(14), first);
});

test("people face whom they talk with, unless they walk or are told otherwise", () => {
  const cast = [
    { id: "ada", position: {} },
    { id: "ben", position: { x: 2 } },
    { id: "cy", position: { z: -2 } },
    { id: "di", position: { x: -3 }, facing: { x: -1 } },
  ];
  const steps = [0, 1, 2, 3, 4].map((step) => ({
    at: 5 + step / 4,
    pose: { actor: "cy", position: { x: -step / 4, z: -2 } },
  }));
  const line = { at: 0, line: { speaker: "ada", to: ["cy"], duration: 4 } };
  const { at } = watching({ clock: "CLOCK_PACED", cast }, line, ...steps, { at: 8, leave: { actor: "ben" } });
  const { ada, ben, cy, di } = Object.fromEntries(momentOf(at(2.2)).people);
  [ada, ben, cy, di].forEach(({ heading }, index) => near(heading, [Math.PI, -Math.PI / 2, 0, -Math.PI / 2][index]));
  assert.ok(ada.speech && !cy.speech);

  const walker = momentOf(at(5.8)).people.get("cy");
  near(walker.feet.x, -0.6);
  near(walker.speed, 1);
  near(walker.heading, -Math.PI / 2);
  assert.deepEqual([...momentOf(at(9)).people.keys()], ["ada", "cy", "di"]);
});

test("a subject with no facing does not turn their back on the camera", () => {
  const cast = [
    { id: "ada", position: {} },
    { id: "ben", position: { x: -2 } },
  ];
  const { programme, at } = watching({ cast });
  programme.command(shot(2, 1, { subject: "ada", other: "ben" }));
  near(momentOf(at(3)).people.get("ada").heading, Math.PI / 2);
});

test("a long scene keeps only its last minute", () => {
  const { programme, at } = watching({});
  let recording;
  for (let second = 1; second <= 1000; second++) {
    recording = at(second);
    const passer = `passer${second}`;
    programme.event({ at: second, tick: { poses: [{ actor: "ada", position: {} }, { actor: passer }] } });
    programme.event({ at: second, leave: { actor: passer } });
    programme.event({ at: second, line: { speaker: "ada", duration: 1 } });
    programme.command(shot(second + 1, second));
    recording.forget();
  }
  const { stage, talk, edit } = recording;
  for (const size of [
    stage.cast.size,
    stage.cast.get("ada").feet.keys.length,
    talk.all.length,
    edit.cuts.keys.length,
  ]) {
    assert.ok(size >= 60 && size < 65, `${size} kept`);
  }
});

test("a script is opened paced, closed, and sent whole in small frames", () => {
  const lines = Array.from({ length: 3000 }, (_, at) => ({
    scene: "a",
    at,
    line: { text: "word ".repeat(9), duration: 2 },
  }));
  const events = paced([...lines, { scene: "b", at: 0, close: {} }]);
  assert.equal(events[0].open.clock, "CLOCK_PACED");
  assert.deepEqual(events.slice(1), [...lines, { at: 3004, close: {} }]);
  const frames = [...inFrames(events)];
  assert.deepEqual(frames.flat(), events);
  assert.ok(frames.every((frame) => JSON.stringify(frame).length < 65_536));
});
