import type { Vector3 } from "three";
import { type Actor, type Event, type Obstacle, type Open, type Prop, type Update, vector } from "../wire";
import { Track } from "./track";

export class Player {
  readonly present = new Track<boolean>();
  readonly feet = new Track<Vector3>();
  readonly facing = new Track<Vector3>();
  readonly height = new Track<number>();
}

/** Who and what is where, by time. */
export class Stage {
  readonly cast = new Map<string, Player>();
  readonly props = new Track<Prop[]>();
  readonly obstacles = new Track<Obstacle[]>();

  /** States the whole stage, so whatever it leaves out is gone. */
  open(at: number, open: Open): void {
    for (const player of this.cast.values()) player.present.set(at, false);
    for (const actor of open.cast ?? []) this.enter(at, actor);
    this.props.set(at, open.props ?? []);
    this.obstacles.set(at, open.obstacles ?? []);
  }

  hear(at: number, { enter, leave, pose, tick, update }: Event): void {
    if (enter) this.enter(at, enter);
    if (leave) this.cast.get(leave.actor)?.present.set(at, false);
    for (const { actor, ...rest } of tick?.poses ?? (pose ? [pose] : [])) this.pose(at, { id: actor, ...rest });
    if (update) this.update(at, update);
  }

  /** A stranger is on stage from their first pose; someone who has left stays off until they enter. */
  pose(at: number, { id, position, facing, height }: Actor): Player {
    const player = this.cast.get(id) ?? new Player();
    if (!this.cast.has(id)) player.present.set(at, true);
    this.cast.set(id, player);
    if (position) player.feet.set(at, vector(position));
    if (facing) player.facing.set(at, vector(facing));
    if (height) player.height.set(at, height);
    return player;
  }

  forget(before: number): void {
    for (const [id, { present, feet, facing, height }] of this.cast) {
      for (const track of [present, feet, facing, height]) track.forget(before);
      if (present.keys.length === 1 && present.at(before) === false) this.cast.delete(id);
    }
    this.props.forget(before);
    this.obstacles.forget(before);
  }

  private enter(at: number, actor: Actor): void {
    this.pose(at, actor).present.set(at, true);
  }

  private update(at: number, { props = [], removeProps = [], obstacles = [], clearObstacles }: Update): void {
    if (clearObstacles || obstacles.length > 0) this.obstacles.set(at, obstacles);
    if (props.length + removeProps.length === 0) return;
    const byId = new Map(this.props.at(at)?.map((prop) => [prop.id, prop]));
    for (const id of removeProps) byId.delete(id);
    for (const prop of props) byId.set(prop.id, { ...byId.get(prop.id), ...prop });
    this.props.set(at, [...byId.values()]);
  }
}
