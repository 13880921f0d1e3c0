import type { Vector3 } from "three";

export interface Key<T> {
  at: number;
  value: T;
}

/** A value through time. The picture runs behind the events, so nothing is kept as just its latest value. */
export class Track<T> {
  readonly keys: Key<T>[] = [];

  /** Of two values for one time, the one set later wins. */
  set(at: number, value: T): void {
    this.keys.splice(this.indexAt(at) + 1, 0, { at, value });
  }

  at(time: number): T | undefined {
    return this.keys[this.indexAt(time)]?.value;
  }

  /** The values either side of a time, and how far it is between them. A change takes at most `longest` seconds. */
  between(time: number, longest: number): [from: T, to: T, share: number] | undefined {
    const index = Math.max(this.indexAt(time), 0);
    const [from, to] = [this.keys[index], this.keys[index + 1]];
    if (!from) return undefined;
    if (!to || time < from.at) return [from.value, from.value, 0];
    const start = Math.max(from.at, to.at - longest);
    return [from.value, to.value, Math.max(0, (time - start) / (to.at - start))];
  }

  /** Drops what no time from this one on can need. */
  forget(before: number): void {
    this.keys.splice(0, Math.max(this.indexAt(before), 0));
  }

  /** The last key at or before a time, or -1. */
  indexAt(time: number): number {
    let [low, high] = [0, this.keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.keys[middle]?.at ?? Infinity) <= time) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

/** Metres. Nobody walks further than this between two poses. */
const TELEPORT = 5;

export function positionAt(track: Track<Vector3>, time: number): Vector3 | undefined {
  const [from, to, share = 0] = track.between(time, 0.6) ?? [];
  return from && to && from.clone().lerp(to, from.distanceTo(to) > TELEPORT ? 0 : share);
}
