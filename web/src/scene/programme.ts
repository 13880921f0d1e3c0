import type { Command, Event } from "../wire";
import { Recording } from "./recording";

/** A scene through all its openings. One that has closed plays out while the next is waiting for its first shot. */
export class Programme {
  /** Whether the scene has been seen to end, even if only its end was seen. */
  ended = false;
  private onScreen?: Recording;
  private latest?: Recording;
  /** The latest, while the daemon is still adding to it. */
  private incoming?: Recording;

  constructor(private readonly wall: () => number) {}

  event(event: Event): void {
    const at = event.at ?? 0;
    // An `open` also follows each reconnection, and then continues the recording unless time has gone back.
    const lastCut = this.incoming?.edit.cuts.keys.at(-1)?.at ?? -Infinity;
    if (event.open && (!this.incoming || at < lastCut)) {
      this.incoming = this.latest = new Recording(event.open, at, this.wall());
      this.ended = false;
    }
    this.incoming?.hear(at, event, this.wall());
  }

  command(command: Command): void {
    this.incoming?.obey(command, this.wall());
    if (command.end) {
      this.ended = true;
      this.incoming = undefined;
    }
  }

  restart(): void {
    this.incoming = undefined;
  }

  /** Brings the picture's time up to the wall's, and gives the recording to show. */
  advance(): Recording | undefined {
    for (const recording of [this.onScreen, this.latest]) recording?.playhead.advance(this.wall());
    if (!this.onScreen || this.latest?.edit.cuts.at(this.latest.time)) this.onScreen = this.latest;
    return this.onScreen;
  }
}
