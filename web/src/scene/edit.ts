import { MathUtils, type Quaternion, type Vector3 } from "three";
import { type Camera, type Command, type Shot, quaternion, vector } from "../wire";
import { Track } from "./track";

/** After a rest, a move takes no longer than this. */
const LONGEST_MOVE = 0.15;

export interface Cut {
  seq: number;
  shot: Shot;
  /** Each shot has its own cameras, so no frame can lie between two shots. */
  cameras: Track<Camera>;
}

export interface View {
  position: Vector3;
  rotation: Quaternion;
  fovDegrees: number;
  focusDistance: number;
  fStop: number;
}

/** The director's commands, by time. */
export class Edit {
  readonly cuts = new Track<Cut>();
  end = Infinity;

  add({ seq = 0, at, shot, move, end }: Command): void {
    if (shot) {
      this.cuts.set(at, { seq, shot, cameras: new Track() });
      this.cuts.at(at)?.cameras.set(at, shot.camera);
    }
    if (move) this.cuts.keys.findLast(({ value }) => value.seq === move.shotSeq)?.value.cameras.set(at, move.camera);
    if (end) this.end = at;
  }

  viewAt(time: number): View | undefined {
    const [from, to, share = 0] = this.cuts.at(time)?.cameras.between(time, LONGEST_MOVE) ?? [];
    if (!from || !to) return undefined;
    return {
      position: vector(from.position).lerp(vector(to.position), share),
      rotation: quaternion(from.rotation).slerp(quaternion(to.rotation), share),
      fovDegrees: MathUtils.lerp(from.verticalFovDegrees, to.verticalFovDegrees, share),
      focusDistance: MathUtils.lerp(from.focusDistance, to.focusDistance, share),
      fStop: from.fStop,
    };
  }

  forget(before: number): void {
    this.cuts.forget(before);
    this.cuts.keys[0]?.value.cameras.forget(before);
  }
}
