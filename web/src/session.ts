import { Link } from "./link";
import { Programme } from "./scene/programme";
import type { Recording } from "./scene/recording";

export const wall = (): number => performance.now() / 1000;

export type State = "reconnecting" | "refused" | "waiting" | "live" | "ended";

/** The watching of one scene. */
export class Session {
  readonly programme = new Programme(wall);
  readonly link: Link;

  constructor(readonly scene: string) {
    this.link = new Link(scene, this.programme);
  }

  /** A word for the tally, and a sentence for the screen if the picture is not running. */
  describe(recording?: Recording): [State, string] {
    if (this.link.failure) return ["refused", this.link.failure];
    const ended = recording ? recording.over : this.programme.ended;
    if (ended) return ["ended", "The scene has ended. It will be back here if it opens again."];
    if (!this.link.connected && !recording?.closed) return ["reconnecting", "Connecting to the daemon…"];
    if (!recording) return ["waiting", `Waiting for ${this.scene} to open.`];
    if (recording.edit.cuts.at(recording.time)) return ["live", ""];
    const whole = recording.open.wholeScene && !recording.closed;
    return [
      "waiting",
      whole ? "This scene is edited as a whole, and plays when it closes." : "Waiting for the first shot.",
    ];
  }
}
