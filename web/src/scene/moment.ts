// Everything that the picture and the plan show at one time.

import type { Vector3 } from "three";
import type { Obstacle, Prop } from "../wire";
import type { Cut, View } from "./edit";
import type { Recording } from "./recording";
import type { Speech } from "./talk";
import { positionAt } from "./track";

export const EYE_LEVEL = 0.93;
const USUAL_HEIGHT = 1.75;
/** Velocity is measured over this many seconds, which hides the steps between poses. */
const PACE_SECONDS = 0.3;
/** Metres a second: slower is standing, faster is a teleport. */
const WALKING = { least: 0.3, most: 15 };
/** People turn to an exchange this long before it begins, where that is known, and stay turned this long after. */
const ATTENTION = { before: 0.3, after: 20 };
/** Radians from the camera beyond which a face is lost. */
const TURNED_AWAY = 2;

export interface Person {
  id: string;
  feet: Vector3;
  height: number;
  /** Metres a second, if walking. */
  speed: number;
  /** Radians about Y from +Z, for the body. */
  heading: number;
  /** From the eyes, for the head. */
  gaze?: Vector3;
  speech?: Speech;
}

export interface Moment {
  time: number;
  aspect: number;
  cut: Cut;
  view: View;
  people: Map<string, Person>;
  props: Prop[];
  obstacles: Obstacle[];
  /** The level of the lowest feet. */
  floor: number;
  speeches: Speech[];
}

export const headingOf = (direction: Vector3): number => Math.atan2(direction.x, direction.z);

const eyesOf = ({ feet, height }: Person): Vector3 => feet.clone().setY(feet.y + EYE_LEVEL * height);

export function momentOf({ time, edit, stage, talk, open }: Recording): Moment | undefined {
  const [cut, view] = [edit.cuts.at(time), edit.viewAt(time)];
  if (!cut || !view) return undefined;
  const speeches = talk.during(time);
  const people = new Map<string, Person>();
  const settled = new Set<string>();
  for (const [id, player] of stage.cast) {
    const feet = positionAt(player.feet, time);
    if (!feet || !player.present.at(time)) continue;
    const step = feet.clone().sub(positionAt(player.feet, time - PACE_SECONDS) ?? feet);
    const pace = Math.hypot(step.x, step.z) / PACE_SECONDS;
    const speed = pace > WALKING.least && pace < WALKING.most ? pace : 0;
    const stated = player.facing.at(time);
    const gaze = stated?.lengthSq() ? stated : undefined;
    const heading = gaze ? headingOf(gaze) : speed ? headingOf(step) : 0;
    const speech = speeches.findLast(({ speaker }) => speaker === id);
    people.set(id, { id, feet, height: player.height.at(time) ?? USUAL_HEIGHT, speed, heading, gaze, speech });
    if (gaze) settled.add(id);
  }

  const recent = talk.during(time - ATTENTION.after, time + ATTENTION.before).reverse();
  const everyone = [...people.keys()].slice(0, 2);
  for (const person of people.values()) {
    if (settled.has(person.id)) continue;
    const wishes = [...attention(person.id, cut, recent), ...everyone];
    const partner = people.get(wishes.find((id) => id !== person.id && people.has(id)) ?? "");
    person.gaze = partner && eyesOf(partner).sub(eyesOf(person));
    const toCamera = view.position.clone().sub(person.feet).setY(0);
    if (person.id === cut.shot.subject && person.gaze && person.gaze.angleTo(toCamera) > TURNED_AWAY) {
      // The camera was placed for something else, such as a walk that has ended. A subject plays to it.
      person.gaze = toCamera.normalize().addScaledVector(person.gaze.setY(0).normalize(), 0.6);
    }
    if (person.gaze && !person.speed) person.heading = headingOf(person.gaze);
  }
  const [props, obstacles] = [stage.props.at(time) ?? [], stage.obstacles.at(time) ?? []];
  const floor = people.size > 0 ? Math.min(...[...people.values()].map(({ feet }) => feet.y)) : 0;
  return { time, floor, aspect: open.aspect ?? 16 / 9, cut, view, people, props, obstacles, speeches };
}

/** Whom someone would look at, best first. The shot's pair face each other, as the camera was placed for that. */
function attention(id: string, { shot: { subject = "", other = "" } }: Cut, latestFirst: Speech[]): string[] {
  const paired = id === subject ? [other] : id === other ? [subject] : [];
  return [...paired, ...latestFirst.slice(0, 8).flatMap(({ speaker, to }) => (speaker === id ? to : [speaker]))];
}
