import type { Open } from "../wire";

/** Seconds behind the director, so that a cut has arrived when its time comes and moves can be interpolated. */
const BUFFER = 0.2;
/** Further behind than this, the picture jumps instead of catching up. */
const LONGEST_LAG = 1;
/** A scene on the events clock advances in steps, which are played through if they are no longer than this. */
const LONGEST_STEP = 10;

/** The scene's time on screen. It follows the daemon's clock, less the lookahead, and never runs backwards. */
export class Playhead {
  time: number;
  private latest: number;
  /** Wall time minus scene time. */
  private offset: number;
  private wall: number;
  private closed = false;

  constructor(
    readonly open: Open,
    at: number,
    wall: number,
  ) {
    [this.latest, this.offset, this.wall] = [at, wall - at, wall];
    this.time = at - this.lookahead - BUFFER;
  }

  get lookahead(): number {
    return this.open.lookahead ?? 0;
  }

  /** The time of the director's decisions. */
  due(wall: number): number {
    return this.now(wall) - this.lookahead;
  }

  now(wall: number): number {
    return this.open.clock === "CLOCK_EVENTS" ? this.latest : wall - this.offset;
  }

  /** Notes an event. Only an `open` tells the time of a paced scene, whose other events come early. */
  observe(at: number, wall: number, isOpen: boolean): void {
    if (isOpen || (at > this.latest && this.open.clock !== "CLOCK_PACED")) this.offset = wall - at;
    this.latest = Math.max(this.latest, at);
  }

  /** Everything has been decided, so the rest plays at its own speed. */
  close(wall: number): void {
    this.advance(wall);
    this.closed = true;
  }

  advance(wall: number): number {
    const elapsed = wall - this.wall;
    const played = this.time + elapsed;
    this.wall = wall;
    if (this.closed) {
      this.time = played;
    } else if (!this.open.wholeScene) {
      this.time = Math.max(this.time, this.chase(played, elapsed));
    }
    return this.time;
  }

  private chase(played: number, elapsed: number): number {
    const due = this.due(this.wall);
    if (this.open.clock === "CLOCK_EVENTS") return due - played > LONGEST_STEP ? due : Math.min(played, due);
    // Jitter in the events is taken up by running slightly fast or slow.
    const lag = due - BUFFER - played;
    return Math.abs(lag) > LONGEST_LAG ? due - BUFFER : played + lag * Math.min(1, 2 * elapsed);
  }
}
