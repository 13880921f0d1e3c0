import type { Command, Event, Open, Settings } from "../wire";
import { Edit } from "./edit";
import { Playhead } from "./playhead";
import { Stage } from "./stage";
import { Talk } from "./talk";
import { Track } from "./track";

/** Seconds of the past that are kept for the timeline. */
const HISTORY = 60;
const OPERATOR = "the operator's take";

/** One opening of a scene: all that has been heard of it, and how far the picture has got. */
export class Recording {
  readonly stage = new Stage();
  readonly talk = new Talk();
  readonly edit = new Edit();
  readonly playhead: Playhead;
  /** Whether the operator has the shot. */
  readonly held = new Track<boolean>();
  /** The latest that were asked for, which the picture may not yet show. */
  settings: Settings = {};
  /** Changes with every message. */
  revision = 0;

  constructor(
    readonly open: Open,
    at: number,
    wall: number,
  ) {
    this.playhead = new Playhead(open, at, wall);
    this.stage.open(-Infinity, open);
  }

  get closed(): boolean {
    return this.edit.end < Infinity;
  }

  get time(): number {
    return Math.min(this.playhead.time, this.edit.end);
  }

  get over(): boolean {
    return this.playhead.time >= this.edit.end;
  }

  hear(at: number, event: Event, wall: number): void {
    // One that applied at once to what was on air has the picture's time, which says nothing of the scene's clock.
    const atOnce = (event.take ?? event.release ?? event.blocked) && at < this.playhead.now(wall);
    if (!atOnce) this.playhead.observe(at, wall, Boolean(event.open));
    this.revision++;
    // An `open` states the stage as of the last decision; what has happened since follows it.
    if (event.open && !event.open.wholeScene) this.stage.open(at - this.playhead.lookahead, event.open);
    this.stage.hear(at, event);
    this.talk.hear(at, event);
    if (event.take ?? event.release) this.held.set(at, Boolean(event.take));
    this.settings = { ...this.settings, ...event.open, ...event.update };
  }

  obey(command: Command, wall: number): void {
    const { at, shot, end } = command;
    this.revision++;
    this.edit.add(command);
    for (const { actor, position } of shot?.staged ?? []) this.stage.pose(at, { id: actor, position });
    if (shot) this.held.set(at, shot.reason?.startsWith(OPERATOR) ?? false);
    if (end) this.playhead.close(wall);
    if (end && this.open.wholeScene) this.playhead.time = this.edit.cuts.keys[0]?.at ?? at;
  }

  forget(): void {
    for (const part of [this.stage, this.talk, this.edit, this.held]) part.forget(this.time - HISTORY);
  }
}
