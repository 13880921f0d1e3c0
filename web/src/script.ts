// Turns a script's events into a scene that the daemon plays at its own speed.

import type { Event } from "./wire";

/** Seconds. The first decision waits this long, by when the opening lines have arrived. */
const LOOKAHEAD = 1;
/** Seconds from the last event to the end, in a script that states no end. */
const TAIL = 3;
/** Characters of JSON in a frame: well under what the daemon accepts. */
const FRAME = 60_000;

/** A scene id that tells which file it came from, and that nobody else is using. */
export function freshScene(fileName: string): string {
  const stem = fileName
    .replace(/\.[^.]*$/, "")
    .replace(/[^\w-]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 40);
  return `${stem || "script"}-${Math.random().toString(36).slice(2, 8)}`;
}

/** The first scene of a script, paced, from its `open` to its `close`. */
export function paced(script: Event[]): Event[] {
  const [first] = script;
  if (!first) throw new Error("it has no lines");
  const own = script.filter(({ scene }) => scene === first.scene);
  const close = own.findIndex((event) => event.close);
  const events = own.slice(first.open ? 1 : 0, close < 0 ? undefined : close + 1);
  if (close < 0) {
    const last = own.reduce((latest, { at = 0, line }) => Math.max(latest, at + (line?.duration ?? 0)), -Infinity);
    events.push({ at: last + TAIL, close: {} });
  }
  const open = { ...first.open, clock: "CLOCK_PACED", wholeScene: false, lookahead: LOOKAHEAD } as const;
  return [{ at: first.at, open }, ...events];
}

export function* inFrames(events: Event[]): Generator<Event[]> {
  let [frame, size]: [Event[], number] = [[], 0];
  for (const event of events) {
    const length = JSON.stringify(event).length;
    if (size > 0 && size + length > FRAME) {
      yield frame;
      [frame, size] = [[], 0];
    }
    frame.push(event);
    size += length;
  }
  yield frame;
}
